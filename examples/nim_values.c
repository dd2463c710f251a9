/* The nim-values of the first piles, when a move takes 1, 3 or 4.
 * Prints: 0 1 0 1 2 3 2 0 1 0 1 2 3 2 */
#include <inttypes.h>
#include <laststone.h>
#include <stdio.h>

enum { COUNT = 14 };

int main(void) {
    ls_session *session = ls_open(NULL);
    if (!session) return 1;
    int64_t values[COUNT];
    ls_status status = ls_nim_values(session, "take --moves 1,3,4", 0, COUNT, values);
    if (status != LS_OK) fprintf(stderr, "%s\n", ls_error(session));
    for (size_t i = 0; status == LS_OK && i < COUNT; i++)
        printf("%" PRId64 "%c", values[i], i + 1 < COUNT ? ' ' : '\n');
    ls_close(session);
    return (int)status;
}
