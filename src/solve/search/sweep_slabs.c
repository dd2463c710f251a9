#include "solve/search/sweep_slabs.h"

#include "solve/search/side_job.h"

enum {
    KEYS_BETWEEN_TICKS = 1 << 10,
    KEYS_BETWEEN_REPORTS = 1 << 16,
    /* So many keys in a row that are not positions end that row, as at the edge of a triangle. */
    MISSES_THAT_END_A_ROW = 4,
    /* The order is wrong if more keys are missed than this, and one for so many that are solved. */
    MISSES_ALLOWED = 256,
    SOLVED_FOR_A_MISS = 8,
    /* If one value of the slowest digit has fewer keys than the first, a slab has about the second.
     */
    FEWEST_KEYS_OF_A_SLAB = 1 << 7,
    KEYS_OF_A_THICK_SLAB = 1 << 13,
    /* A helper leaves after so many slabs in a row that it could not begin before its turn. */
    MOST_IDLE_SLABS = 8,
    ROUNDS_OF_A_WAIT = 64
};
#define NO_SLAB INT64_MAX

typedef struct {
    Batch batch;
    struct Sweep *sweep;
    SideJob side;
    Packing *packing;
    _Atomic int64_t slab;  /* that it is in, or an earlier one */
    bool leads;            /* the earlier slabs are known to be finished */
    int64_t solved_behind; /* in this slab, before it led */
    int64_t solved, missed;
} Sweeper;

typedef struct Sweep {
    const SweepOrder *order;
    Space *space;
    bool scored;
    NumberList *lost;
    Pool *pool; /* of that list */
    int slowest;
    int64_t thickness, slab_count; /* a slab has so many values of the slowest digit */
    Sweeper *sweepers[MOST_SEARCH_THREADS];
    int count;
    int64_t next_report;
    int at_work; /* of those, in this round */
    atomic_bool round_is_over;
    atomic_bool is_hopeless;
    _Alignas(64) _Atomic int64_t next_slab;
} Sweep;

static bool is_first(const Sweeper *sweeper) {
    const Sweep *sweep = sweeper->sweep;
    for (int i = 0; i < sweep->count; i++)
        if (sweep->sweepers[i]->slab < sweeper->slab) return false;
    return true;
}

/* The packing has stopped at a key that it could not settle. That is easy if play ends there. */
static bool settle_ending(Sweeper *sweeper, Key *key) {
    Batch *batch = &sweeper->batch;
    bool scored = sweeper->sweep->scored;
    Ending ending;
    if (batch->count || batch->judge.judged || !sweeper->packing->ending(sweeper->packing, &ending))
        return false;
    batch->judge.best = scored ? ending.points : result_of(ending.winner);
    return job_ok(sweeper->side.ticker.job) && job_ok(&sweeper->side.job) &&
           row_settle(&batch->row, &batch->judge, scored, key);
}

/* Returns how many keys it has solved, which is `count` unless the next was missed. */
static int64_t solve_keys(Sweeper *sweeper, Key first, int64_t count) {
    Batch *batch = &sweeper->batch;
    bool scored = sweeper->sweep->scored;
    batch->row.left = count;
    Key key = first;
    row_skip_solved(&batch->row, &batch->judge.cells, scored, &key);
    while (batch->row.left) {
        batch->count = 0;
        judge_begin_position(&batch->judge, scored);
        PackedEnd end = sweeper->packing->moves(sweeper->packing, key, batch);
        if (!batch->row.left) break;
        key = first + (Key)(count - batch->row.left) * batch->row.step;
        /* A batch that is full only says that many moves are not solved yet. */
        if (end == PACKED_STOPPED && (sweeper->leads || batch->count < BATCH))
            sweeper->sweep->is_hopeless = true;
        if (end != PACKED_DONE || !settle_ending(sweeper, &key)) break;
    }
    return count - batch->row.left;
}

static void note_losses(const Sweeper *sweeper, Key key, int64_t count) {
    const Sweep *sweep = sweeper->sweep;
    for (; sweep->lost && count > 0; count--, key += sweeper->batch.row.step)
        if (result_cell(&sweeper->batch.judge.cells, key) == CELL_LOST)
            list_push(sweep->pool, sweep->lost, (int64_t)key);
}

/* The query's own thread reports for all, and sees when a core comes free. */
static void look_around(Sweeper *sweeper) {
    Sweep *sweep = sweeper->sweep;
    if (sweep->at_work < sweep->count && space_free_threads(sweep->space) > sweep->at_work)
        sweep->round_is_over = true;
    if (sweeper->solved < sweep->next_report) return;
    sweep->next_report = sweeper->solved + KEYS_BETWEEN_REPORTS;
    int64_t done = (int64_t)((Wide)sweep->order->key_count * sweeper->slab / sweep->slab_count);
    PROGRESS(sweep->space->pool->job, done, sweep->order->key_count,
             "searching: {0} positions visited", "正在搜索：已访问 {0} 个局面", done);
}

/* Returns whether the sweep goes on. */
static bool count_work(Sweeper *sweeper, int64_t solved, bool missed) {
    Sweep *sweep = sweeper->sweep;
    sweeper->solved += solved;
    sweeper->missed += missed;
    if (!sweeper->leads) sweeper->solved_behind += solved;
    if (sweeper == sweep->sweepers[0]) look_around(sweeper);
    if (!ticker_tick(&sweeper->side.ticker, 16 + 4 * solved) || !job_ok(&sweeper->side.job) ||
        sweeper->missed > MISSES_ALLOWED + sweeper->solved / SOLVED_FOR_A_MISS)
        sweep->is_hopeless = true;
    return !sweep->is_hopeless;
}

/* Long enough to fall behind a little, or the threads would fight over the same cache lines. */
static void wait_for_those_ahead(Sweeper *sweeper, int64_t *round) {
    do thread_wait((*round)++);
    while (*round % ROUNDS_OF_A_WAIT && *round < ROUNDS_OF_SPINNING);
    sweeper->leads = is_first(sweeper);
    if (*round >= ROUNDS_OF_SPINNING) job_poll(sweeper->side.ticker.job);
}

static bool sweep_row(Sweeper *sweeper, Key key, int64_t length) {
    for (int64_t misses = 0, round = 0; length > 0 && misses < MISSES_THAT_END_A_ROW;) {
        int64_t count = least_of(length, KEYS_BETWEEN_TICKS),
                solved = solve_keys(sweeper, key, count);
        bool waits = solved < count && sweeper->batch.count && !sweeper->leads;
        bool missed = solved < count && !waits;
        note_losses(sweeper, key, solved);
        if (!count_work(sweeper, solved, missed)) return false;
        if (solved) misses = round = 0;
        misses += missed;
        length -= solved + missed;
        key += (Key)(solved + missed) * sweeper->batch.row.step;
        if (waits) wait_for_those_ahead(sweeper, &round);
    }
    return true;
}

/* To the start of the next row; false after the last. */
static bool next_row(const SweepOrder *order, Key *key) {
    for (const Digit *digit = order->digits + 1; digit < order->digits + MOST_KEY_FIELDS; digit++) {
        if ((*key & digit->mask) != digit->last) {
            *key += digit_step(*digit);
            return true;
        }
        *key += digit->first - digit->last;
    }
    return false;
}

static bool sweep_slab(Sweeper *sweeper, int64_t index) {
    const Sweep *sweep = sweeper->sweep;
    SweepOrder slab = *sweep->order;
    Digit whole = slab.digits[sweep->slowest];
    int64_t start = index * sweep->thickness;
    int64_t end = least_of(start + sweep->thickness, digit_count(whole));
    slab.digits[sweep->slowest] = (Digit){whole.mask, whole.first + (Key)start * digit_step(whole),
                                          whole.first + (Key)(end - 1) * digit_step(whole)};
    Key key = sweeper->batch.judge.cells.fixed;
    for (int i = 0; i < MOST_KEY_FIELDS; i++) key |= slab.digits[i].first;
    do
        if (!sweep_row(sweeper, key, digit_count(slab.digits[0]))) return false;
    while (next_row(&slab, &key));
    return true;
}

static void take_slabs(void *context, int thread) {
    Sweep *sweep = context;
    Sweeper *sweeper = sweep->sweepers[thread];
    sweeper->slab = 0; /* so that nobody leads while this one takes a slab */
    for (int idle_slabs = 0; !sweep->round_is_over && (!thread || idle_slabs < MOST_IDLE_SLABS);) {
        int64_t index = sweep->next_slab++, before = sweeper->solved;
        if (index >= sweep->slab_count) break;
        sweeper->slab = index;
        sweeper->leads = is_first(sweeper);
        sweeper->solved_behind = 0;
        if (!sweep_slab(sweeper, index)) break;
        idle_slabs = 16 * sweeper->solved_behind < sweeper->solved - before ? idle_slabs + 1 : 0;
    }
    sweeper->slab = NO_SLAB;
}

/* The thickness is a power of two, so that moves which clear one bit keep their places too. */
static void cut_slabs(Sweep *sweep) {
    const Digit *digits = sweep->order->digits;
    for (int i = 1; i < MOST_KEY_FIELDS; i++)
        if (digit_count(digits[i]) > 1) sweep->slowest = i;
    int64_t values = digit_count(digits[sweep->slowest]);
    int64_t keys_of_a_value = sweep->order->key_count / values;
    sweep->thickness = keys_of_a_value >= FEWEST_KEYS_OF_A_SLAB
                           ? 1
                           : 2 * KEYS_OF_A_THICK_SLAB >> bit_width((uint64_t)keys_of_a_value);
    sweep->slab_count = (values + sweep->thickness - 1) / sweep->thickness;
}

/* Only one that works alone may use the space's own packing, as that fails the query's job for a
 * moment at each key that is unfit. False if there is no memory for it. */
static bool add_sweeper(Sweep *sweep, const KeyArray *cells, bool is_alone, Pool *pool) {
    Sweeper *sweeper = pool_alloc(pool, 1, sizeof *sweeper);
    if (!sweeper) return false;
    Packing *packing = sweep->space->packing;
    side_job_open(&sweeper->side, pool->job);
    sweeper->packing = is_alone ? packing : packing->copy(packing, &sweeper->side.pool);
    if (!sweeper->packing) {
        pool_clear(&sweeper->side.pool);
        return false;
    }
    sweeper->sweep = sweep;
    sweeper->slab = NO_SLAB;
    sweeper->batch.take = batch_stop;
    sweeper->batch.judge.cells = *cells;
    sweeper->batch.row.step = digit_step(sweep->order->digits[0]);
    sweep->sweepers[sweep->count++] = sweeper;
    return true;
}

int64_t sweep_slabs(const KeyArray *cells, const SweepOrder *order, Space *space, int threads,
                    NumberList *lost, Pool *pool) {
    Pool scratch = pool_of(space->pool->job);
    Sweep sweep = {order, space, space->game->scoring, lost, pool};
    cut_slabs(&sweep);
    while (threads > 1 && sweep.count < threads && add_sweeper(&sweep, cells, false, &scratch)) continue;
    if (!sweep.count) add_sweeper(&sweep, cells, true, &scratch);
    while (job_ok(scratch.job) && !sweep.is_hopeless && sweep.next_slab < sweep.slab_count) {
        sweep.at_work = (int)least_of(sweep.count, space_free_threads(space));
        sweep.round_is_over = false;
        threads_run(scratch.job, sweep.at_work, take_slabs, &sweep);
    }
    int64_t solved = 0;
    for (int i = 0; i < sweep.count; i++) {
        solved += sweep.sweepers[i]->solved;
        pool_clear(&sweep.sweepers[i]->side.pool);
    }
    pool_clear(&scratch);
    return solved;
}
