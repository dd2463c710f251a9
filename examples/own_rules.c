/* A game of one's own, with the rule file lent to the library from memory.
 * Prints: piles lost for the player to move: 0 2 5 7 10 12 */
#include <inttypes.h>
#include <laststone.h>
#include <stdio.h>
#include <string.h>

static const char rules[] = "position n = 12\n"
                            "move if n >= 1: n -= 1\n"
                            "move if n >= 4: n -= 4\n";

static int read_rules(void *context, const char *path, ls_deliver *deliver, void *receiver) {
    (void)context, (void)path;
    deliver(receiver, rules, strlen(rules));
    return 0;
}

int main(void) {
    ls_session *session = ls_open(&(ls_host){.read_file = read_rules});
    if (!session) return 1;
    ls_status status = LS_OK;
    printf("piles lost for the player to move:");
    for (int64_t pile = 0; pile <= 12 && status == LS_OK; pile++) {
        ls_winner winner;
        status = ls_find_winner(session, "mine.game", &pile, 1, &winner);
        if (status == LS_OK && winner == LS_SECOND) printf(" %" PRId64, pile);
    }
    printf("\n%s", ls_error(session));
    ls_close(session);
    return (int)status;
}
