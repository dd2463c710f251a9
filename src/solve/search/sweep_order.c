#include "solve/search/sweep_order.h"

#include <string.h>

enum { SAMPLED_KEYS = 64, MOVES_OF_A_KEY = 16, LONGEST_STRETCH = 256 };

typedef struct {
    Key from, to;
} SampledMove;

typedef struct {
    Key keys[2 * SAMPLED_KEYS];
    size_t key_count;
    SampledMove moves[2 * SAMPLED_KEYS * MOVES_OF_A_KEY];
    size_t move_count;
} Sample;

/* Keeps every `gap`th key, and doubles the gap whenever the sample is full. */
static void sample_key(Sample *sample, Key key, size_t met, size_t *gap) {
    if (met & (*gap - 1)) return;
    sample->keys[sample->key_count++] = key;
    if (sample->key_count < COUNT_OF(sample->keys)) return;
    for (size_t i = 0; i < SAMPLED_KEYS; i++) sample->keys[i] = sample->keys[2 * i];
    sample->key_count = SAMPLED_KEYS;
    *gap *= 2;
}

static void widen_digits(Digit *digits, Key key) {
    for (Digit *digit = digits; digit < digits + MOST_KEY_FIELDS; digit++) {
        Key value = key & digit->mask;
        if (value < digit->first) digit->first = value;
        if (value > digit->last) digit->last = value;
    }
}

/* Widens each digit, which counts up, to the values that it has. Within a stretch only the lowest
 * field differs, so its first and last keys say all. */
static bool look_at_keys(const KeyArray *cells, size_t cell_size, Job *job, Digit *digits,
                         Sample *sample) {
    static const uint8_t unmet[LONGEST_STRETCH * sizeof *cells->numbers];
    size_t stretch =
        (size_t)least_of(INT64_C(1) << __builtin_popcountll(cells->masks[0]), LONGEST_STRETCH);
    size_t size = stretch * cell_size;
    for (size_t index = 0, met = 0, gap = 1; index < cells->count; index += stretch) {
        if (!job_tick(job, 4 + (int64_t)size / 64)) return false;
        if (memcmp(cells->results + index * cell_size, unmet, size) == 0) continue;
        size_t first = index, last = index + stretch - 1;
        while (!is_cell_met(cells, cell_size, first)) first++;
        while (!is_cell_met(cells, cell_size, last)) last--;
        Key ends[] = {key_of_cell(cells, first), key_of_cell(cells, last)};
        for (size_t i = 0; i < COUNT_OF(ends); i++) widen_digits(digits, ends[i]);
        /* Not by turns, as the sample takes every second key, then every fourth, and so on. */
        sample_key(sample, ends[__builtin_parityll(met)], met, &gap);
        met++;
    }
    return true;
}

static void sample_moves(Sample *sample, Packing *packing) {
    Batch batch = {.take = batch_stop};
    for (size_t i = 0; i < sample->key_count; i++) {
        batch.count = 0;
        packing->moves(packing, sample->keys[i], &batch);
        size_t kept = (size_t)least_of((int64_t)batch.count, MOVES_OF_A_KEY);
        for (size_t n = 0; n < kept; n++)
            sample->moves[sample->move_count++] =
                (SampledMove){sample->keys[i], batch.edges[n * batch.count / kept].key};
    }
}

/* A digit can count slowest if no move takes it one of the two ways. It then counts that way, and
 * the moves that change it are dropped, as they lead to earlier keys whatever the other digits do.
 */
static bool make_slowest(Digit *digit, Sample *sample) {
    bool rises = false, falls = false;
    for (const SampledMove *move = sample->moves; move < sample->moves + sample->move_count;
         move++) {
        rises |= (move->to & digit->mask) > (move->from & digit->mask);
        falls |= (move->to & digit->mask) < (move->from & digit->mask);
    }
    if (rises && falls) return false;
    if (rises) *digit = (Digit){digit->mask, digit->last, digit->first};
    size_t kept = 0;
    for (size_t i = 0; i < sample->move_count; i++)
        if (!((sample->moves[i].from ^ sample->moves[i].to) & digit->mask))
            sample->moves[kept++] = sample->moves[i];
    sample->move_count = kept;
    return true;
}

/* Higher fields are preferred as the slower ones, so that the sweep follows the memory. */
static bool order_digits(Digit *digits, Sample *sample) {
    for (int unplaced = MOST_KEY_FIELDS; unplaced > 0; unplaced--) {
        int chosen = unplaced - 1;
        while (chosen >= 0 && !make_slowest(&digits[chosen], sample)) chosen--;
        if (chosen < 0) return false;
        Digit slowest = digits[chosen];
        for (int i = chosen; i + 1 < unplaced; i++) digits[i] = digits[i + 1];
        digits[unplaced - 1] = slowest;
    }
    return true;
}

bool sweep_order_find(const KeyArray *cells, const Space *space, Key root, Key falling,
                      SweepOrder *order) {
    Job *job = space->pool->job;
    Pool pool = pool_of(job);
    for (int i = 0; i < MOST_KEY_FIELDS; i++) {
        Key mask = cells->masks[i];
        order->digits[i] = (Digit){mask, root & mask & ~falling, root & mask};
    }
    size_t cell_size = space->game->scoring ? sizeof *cells->numbers : sizeof *cells->results;
    Sample *sample = pool_alloc(&pool, 1, sizeof *sample);
    bool found = sample && look_at_keys(cells, cell_size, job, order->digits, sample);
    if (found) sample_moves(sample, space->packing);
    found = found && job_ok(job) && order_digits(order->digits, sample);
    order->key_count = 1;
    for (int i = 0; found && i < MOST_KEY_FIELDS; i++)
        order->key_count *= digit_count(order->digits[i]);
    pool_clear(&pool);
    return found;
}
