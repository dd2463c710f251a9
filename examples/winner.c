/* Who wins Nim from 3 4 5, and how.
 * Prints: take 2 from pile 1 */
#include <inttypes.h>
#include <laststone.h>
#include <stdio.h>

int main(void) {
    ls_session *session = ls_open(NULL);
    if (!session) return 1;
    const int64_t piles[] = {3, 4, 5};
    ls_solution solution;
    ls_status status = ls_solve(session, "nim", piles, 3, &solution);
    if (status == LS_OK)
        printf("The %s player wins.\n", solution.winner == LS_FIRST ? "first" : "second");
    else
        fprintf(stderr, "%s\n", ls_error(session));
    for (size_t i = 0; i < solution.move_count; i++)
        printf("take %" PRId64 " from pile %" PRId64 "\n", solution.moves[i].take,
               solution.moves[i].pile);
    ls_close(session);
    return (int)status;
}
