/* Where the payoff of Scoring Nim bends, as the bonus for the last stone changes.
 * Prints: bonus -1: lead 4 */
#include <inttypes.h>
#include <laststone.h>
#include <stdio.h>

int main(void) {
    ls_session *session = ls_open(NULL);
    if (!session) return 1;
    const int64_t piles[] = {7, 4};
    ls_payoff payoff;
    ls_status status = ls_scoring_payoff(session, piles, 2, &payoff);
    if (status != LS_OK) fprintf(stderr, "%s\n", ls_error(session));
    for (size_t i = 0; i < payoff.breakpoint_count; i++)
        printf("bonus %" PRId64 ": lead %" PRId64 "\n", payoff.breakpoints[i].bonus,
               payoff.breakpoints[i].value);
    ls_close(session);
    return (int)status;
}
