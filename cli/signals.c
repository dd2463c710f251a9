/* Ctrl-C asks the library to stop, so that it can save its work and remove half-written files. */
#include <signal.h>

#include "host.h"

static volatile sig_atomic_t caught;

static void note_signal(int number) {
    caught = number;
}

void catch_signals(void) {
    /* Without SA_RESTART, a read that is waiting returns at once. */
    struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* These then come back from write() as errors, which are reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int stop_signal(void) {
    return caught;
}
