/* A radix sort: qsort is several times slower on a million numbers, cannot be stopped, and takes
 * memory that the job's limit does not see. */
#include "base/sort.h"

typedef struct {
    uint64_t key;
    int64_t index;
} Keyed;

enum { RADIX_BITS = 8, RADIX = 1 << RADIX_BITS, FEW = 48 };

static bool distribute(Job *job, const Keyed *from, Keyed *to, size_t count, int shift) {
    size_t starts[RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[(from[i].key >> shift) % RADIX + 1]++;
    for (size_t digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count && job_tick_at(job, i); i++)
        to[starts[(from[i].key >> shift) % RADIX]++] = from[i];
    return job_ok(job);
}

static Numbers order_by_insertion(Numbers numbers, int64_t *order) {
    for (size_t i = 0; i < numbers.count; i++) {
        size_t place = i;
        for (; place > 0 && numbers.at[order[place - 1]] > numbers.at[i]; place--)
            order[place] = order[place - 1];
        order[place] = (int64_t)i;
    }
    return (Numbers){order, numbers.count};
}

Numbers sorted_order(Pool *pool, Numbers numbers) {
    size_t count = numbers.count;
    int64_t *order = pool_scrap(pool, count * sizeof *order);
    if (order && count <= FEW) return order_by_insertion(numbers, order);
    Keyed *both = pool_alloc(pool, 2 * (uint64_t)count, sizeof *both);
    if (!order || !both) return (Numbers){0};
    Keyed *from = both, *to = both + count;
    uint64_t differing = 0;
    for (size_t i = 0; i < count && job_tick_at(pool->job, i); i++) {
        from[i] = (Keyed){(uint64_t)numbers.at[i] ^ (UINT64_C(1) << 63), (int64_t)i};
        differing |= from[i].key ^ from[0].key;
    }
    for (int shift = 0; shift < 64; shift += RADIX_BITS) {
        if ((differing >> shift) % RADIX == 0) continue;
        if (!distribute(pool->job, from, to, count, shift)) break;
        Keyed *filled = to;
        to = from;
        from = filled;
    }
    for (size_t i = 0; i < count && job_tick_at(pool->job, i); i++) order[i] = from[i].index;
    pool_free(pool, both);
    return job_ok(pool->job) ? (Numbers){order, count} : (Numbers){0};
}

Numbers sorted_numbers(Pool *pool, Numbers numbers) {
    Numbers sorted = sorted_order(pool, numbers);
    int64_t *own = (int64_t *)sorted.at;
    for (size_t i = 0; i < sorted.count; i++) own[i] = numbers.at[own[i]];
    return sorted;
}

Numbers sorted_piles(Pool *pool, Numbers piles) {
    Numbers sorted = sorted_numbers(pool, piles);
    for (; sorted.count && sorted.at[0] == 0; sorted.count--) sorted.at++;
    return sorted;
}
