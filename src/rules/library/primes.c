/* Primes, factors and divisors. Where many numbers are asked about, a sieve is made. */
#include <string.h>

#include "model/prime.h"
#include "rules/library/library.h"

enum { LARGEST_FACTOR_SIEVE = 1 << 24, STEPS_OF_A_TEST = 64 };

/* Gives each odd number below `end` its least prime factor, or 0 if it is a prime. */
static void sieve_factors(Machine *machine, uint32_t end) {
    uint16_t *least = pool_alloc(machine->pool, end / 2, sizeof *least);
    for (uint32_t n = 3; least && n * n < end; n += 2) {
        if (least[n / 2]) continue;
        if (!job_tick(machine->pool->job, end / n)) return;
        for (uint32_t multiple = n * n; multiple < end; multiple += 2 * n)
            if (!least[multiple / 2]) least[multiple / 2] = (uint16_t)n;
    }
    if (!least) return;
    pool_free(machine->pool, machine->factors.least);
    machine->factors.least = least;
    machine->factors.end = end;
}

/* Counts the steps that a number took without the sieve, and makes one once that would have been
 * cheaper. */
static void note_unsieved(Machine *machine, int64_t number, int64_t steps) {
    int64_t end = INT64_C(1) << bit_width((uint64_t)least_of(number, LARGEST_FACTOR_SIEVE));
    if (end > LARGEST_FACTOR_SIEVE || (machine->factors.steps_without += steps) < end ||
        (uint64_t)end > job_memory_left(machine->pool->job) / 4)
        return;
    machine->factors.steps_without = 0;
    sieve_factors(machine, (uint32_t)end);
}

int64_t call_is_prime(const Call *call) {
    enum { SMALL = 41 * 41 };
    Machine *machine = call->machine;
    if (call->x < SMALL) return is_prime(call->x);
    if (call->x < machine->factors.end) return call->x % 2 && !machine->factors.least[call->x / 2];
    machine->fuel -= STEPS_OF_A_TEST;
    note_unsieved(machine, call->x, STEPS_OF_A_TEST);
    return is_prime(call->x);
}

static bool sieve_primes(Machine *machine, int64_t end) {
    Job *job = machine->pool->job;
    uint8_t *struck = machine_spend(machine, least_of(end, MOST_STEPS + 1))
                          ? pool_alloc(machine->pool, (uint64_t)end + 1, 1)
                          : NULL;
    machine->primes.count = 0;
    for (int64_t n = 2; struck && n <= end && job_tick(job, 1); n++) {
        if (struck[n]) continue;
        for (int64_t multiple = n * n; multiple <= end && job_tick(job, 1); multiple += n)
            struck[multiple] = 1;
        if (!list_push(machine->pool, &machine->primes, n) || !job_ok(job)) break;
    }
    pool_free(machine->pool, struck);
    machine->primes_end = job_ok(job) ? end : 0;
    return job_ok(job);
}

int64_t call_primes(const Call *call) {
    enum { SHORT_SIEVE = 1 << 17 };
    Machine *machine = call->machine;
    int64_t end = most_of(call->x, least_of(2 * machine->primes_end, SHORT_SIEVE));
    if (call->x < 2 || (call->x > machine->primes_end && !sieve_primes(machine, end))) return 0;
    size_t count = 0;
    for (size_t above = machine->primes.count; count < above;) {
        size_t middle = (count + above) / 2;
        if (machine->primes.at[middle] <= call->x)
            count = middle + 1;
        else
            above = middle;
    }
    List list = list_new(machine, count);
    memcpy(list_items(machine, list), machine->primes.at, list_length(list) * sizeof(int64_t));
    return list;
}

static bool divides(int64_t divisor, int64_t n) {
    return (n <= UINT32_MAX ? (uint32_t)n % (uint32_t)divisor : n % divisor) == 0;
}

static bool push_factors_by_trial(Machine *machine, int64_t number) {
    int64_t rest = number, factor = 2;
    for (; factor * factor <= rest; factor += 1 + (factor > 2)) {
        if (!machine_spend(machine, 2)) return false;
        for (; divides(factor, rest); rest /= factor)
            if (!machine_push(machine, factor)) return false;
    }
    note_unsieved(machine, number, factor);
    return rest == 1 || machine_push(machine, rest);
}

int64_t call_prime_factors(const Call *call) {
    enum { MOST_SIEVED_FACTORS = 32 };
    Machine *machine = call->machine;
    if (!call_expect(call, call->x, 1)) return 0;
    size_t height = machine->stack.count, count = 0;
    if (call->x >= machine->factors.end)
        return push_factors_by_trial(machine, call->x) ? machine_collect(machine, height) : 0;
    if (!machine_reserve(machine, &machine->heap, MOST_SIEVED_FACTORS)) return 0;
    int64_t *factors = machine->heap.at + machine->heap.count;
    uint32_t rest = (uint32_t)call->x;
    for (; rest % 2 == 0; rest /= 2) factors[count++] = 2;
    for (uint32_t factor; (factor = machine->factors.least[rest / 2]); rest /= factor)
        factors[count++] = factor;
    factors[count] = rest;
    return list_new(machine, count + (rest > 1));
}

int64_t call_divisors(const Call *call) {
    Machine *machine = call->machine;
    NumberList *stack = &machine->stack;
    size_t heap_before = machine->heap.count;
    List primes = call_prime_factors(call);
    size_t height = stack->count, newest = height;
    Numbers factors = list_view(machine, primes);
    if (!machine_ok(machine) || !machine_push(machine, 1)) return 0;
    for (size_t i = 0; i < factors.count; i++) {
        /* A repeated factor multiplies only the divisors that its last use made. */
        size_t from = i && factors.at[i] == factors.at[i - 1] ? newest : height;
        for (newest = stack->count; from < newest; from++)
            if (!machine_push(machine, stack->at[from] * factors.at[i])) return 0;
    }
    machine_release(machine, heap_before);
    return list_tidied(machine, machine_collect(machine, height), LIST_PLAIN);
}
