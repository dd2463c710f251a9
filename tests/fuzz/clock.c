/* Stands in for clock_gettime in the library. Each reading is a millisecond later, so a time limit
 * ends a query at the same point on every machine, and a seed repeats a run. */
#include <time.h>

int fuzz_clock(clockid_t clock, struct timespec *now);

int fuzz_clock(clockid_t clock, struct timespec *now) {
    (void)clock;
    static long readings;
    readings++;
    *now = (struct timespec){readings / 1000, readings % 1000 * 1000000};
    return 0;
}
