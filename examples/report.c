/* Any command's answer, read from its report by the keys of --json.
 * Prints: 810 of 2024 starts are lost */
#include <inttypes.h>
#include <laststone.h>
#include <stdio.h>

int main(void) {
    ls_session *session = ls_open(NULL);
    if (!session) return 1;
    ls_status status = ls_run_line(session, "table take 0..2023 --moves 1,4 --summary");
    const ls_value *report = ls_report(session);
    if (status == LS_OK)
        printf("%" PRId64 " of %" PRId64 " starts are lost\n",
               ls_number(ls_get(report, "second_wins")), ls_number(ls_get(report, "positions")));
    else
        fprintf(stderr, "%s\n", ls_error(session));
    ls_close(session);
    return (int)status;
}
