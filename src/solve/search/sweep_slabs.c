#include "solve/search/sweep_slabs.h"

#include "solve/search/side_job.h"

enum {
    KEYS_BETWEEN_TICKS = 1 << 10,
    KEYS_BETWEEN_REPORTS = 1 << 16,
    /* So many keys in a row that are not positions end that row, as at the edge of a triangle. */
    MISSES_THAT_END_A_ROW = 4,
    /* No slab is begun so far ahead of an unfinished one. A sweep that is cut short still does
     * these, and so ends at the same slab on any number of threads. */
    MOST_SLABS_AHEAD = 2 * MOST_SEARCH_THREADS,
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
    int64_t solved;
    int64_t waited_ms; /* in long waits for the others */
} Sweeper;

typedef struct Sweep {
    const SweepOrder *order;
    Space *space;
    bool scored;
    bool hides_later_slabs;
    int slowest;
    int64_t thickness, slab_count; /* a slab has so many values of the slowest digit */
    _Atomic int64_t end;           /* of the slabs that are to be done */
    Sweeper *sweepers[MOST_SEARCH_THREADS];
    int count;
    int64_t next_report;
    int at_work; /* of those, in this round */
    atomic_bool round_is_over;
    int64_t started_ms;
    atomic_bool is_held_up; /* the query's thread is, by its helpers */
    _Alignas(64) _Atomic int64_t next_slab;
} Sweep;

static int64_t earliest_slab(const Sweep *sweep) {
    int64_t earliest = NO_SLAB;
    for (int i = 0; i < sweep->count; i++) earliest = least_of(earliest, sweep->sweepers[i]->slab);
    return earliest;
}

static bool is_first(const Sweeper *sweeper) {
    return earliest_slab(sweeper->sweep) == sweeper->slab;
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

/* Returns how many keys it has solved, which is `count` unless the next was missed. `end` then says
 * how its moves ended. */
static int64_t solve_keys(Sweeper *sweeper, Key first, int64_t count, PackedEnd *end) {
    Batch *batch = &sweeper->batch;
    bool scored = sweeper->sweep->scored;
    batch->row.left = count;
    Key key = first;
    row_skip_solved(&batch->row, &batch->judge.cells, scored, &key);
    while (batch->row.left) {
        batch->count = 0;
        judge_begin_position(&batch->judge, scored);
        *end = sweeper->packing->moves(sweeper->packing, key, batch);
        if (!batch->row.left) break;
        key = first + (Key)(count - batch->row.left) * batch->row.step;
        if (*end != PACKED_DONE || !settle_ending(sweeper, &key)) break;
    }
    return count - batch->row.left;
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

/* False if the query or the sweeper has failed. */
static bool count_work(Sweeper *sweeper, int64_t solved) {
    sweeper->solved += solved;
    if (!sweeper->leads) sweeper->solved_behind += solved;
    if (sweeper == sweeper->sweep->sweepers[0]) look_around(sweeper);
    return ticker_tick(&sweeper->side.ticker, 16 + 4 * solved) && job_ok(&sweeper->side.job);
}

static void wait_a_round(Sweeper *sweeper, int64_t round) {
    if (round < ROUNDS_OF_SPINNING) {
        thread_wait(round);
        return;
    }
    int64_t before = clock_ms();
    thread_wait(round);
    sweeper->waited_ms += clock_ms() - before;
    job_poll(sweeper->side.ticker.job);
}

/* Where threads outnumber the free cores, each slab waits for the system to give one its turn, and
 * one thread alone is far quicker. */
static bool mostly_waits(const Sweeper *sweeper) {
    enum { BEARABLE_MS = 8 };
    return sweeper->waited_ms > BEARABLE_MS &&
           2 * sweeper->waited_ms > clock_ms() - sweeper->sweep->started_ms;
}

/* Long enough to fall behind a little, or the threads would fight over the same cache lines. */
static void wait_for_those_ahead(Sweeper *sweeper, int64_t *round) {
    do wait_a_round(sweeper, (*round)++);
    while (*round % ROUNDS_OF_A_WAIT && *round < ROUNDS_OF_SPINNING);
    sweeper->leads = is_first(sweeper);
}

/* False on failure, and at a key whose moves take far too long. */
static bool sweep_row(Sweeper *sweeper, Key key, int64_t length) {
    const Batch *batch = &sweeper->batch;
    for (int64_t misses = 0, round = 0; length > 0 && misses < MISSES_THAT_END_A_ROW;) {
        PackedEnd end = PACKED_DONE;
        int64_t count = least_of(length, KEYS_BETWEEN_TICKS),
                solved = solve_keys(sweeper, key, count, &end);
        bool waits = solved < count && batch->count && !sweeper->leads;
        bool missed = solved < count && !waits;
        if (!count_work(sweeper, solved) ||
            (missed && end == PACKED_STOPPED && batch->count < BATCH))
            return false;
        if (solved) misses = round = 0;
        misses += missed;
        length -= solved + missed;
        key += (Key)(solved + missed) * batch->row.step;
        if (waits) wait_for_those_ahead(sweeper, &round);
    }
    return true;
}

static bool sweep_slab(Sweeper *sweeper, int64_t index) {
    const Sweep *sweep = sweeper->sweep;
    SweepOrder slab = *sweep->order;
    Digit whole = slab.digits[sweep->slowest];
    int64_t start = index * sweep->thickness;
    int64_t end = least_of(start + sweep->thickness, digit_count(whole));
    slab.digits[sweep->slowest] = (Digit){whole.mask, whole.first + (Key)start * digit_step(whole),
                                          whole.first + (Key)(end - 1) * digit_step(whole)};
    Judge *judge = &sweeper->batch.judge;
    if (sweep->hides_later_slabs)
        judge->hidden_from = (judge->cells.fixed & -digit_unit(whole)) +
                             slab.digits[sweep->slowest].last + digit_unit(whole);
    Key key = sweep_first_key(&slab, &judge->cells);
    do
        if (!sweep_row(sweeper, key, digit_count(slab.digits[0]))) return false;
    while (sweep_next_row(&slab, &key));
    return true;
}

static void cut_short(Sweep *sweep, int64_t end) {
    for (int64_t old = sweep->end;
         end < old && !atomic_compare_exchange_weak(&sweep->end, &old, end);)
        continue;
}

/* False if there is none left. */
static bool take_slab(Sweeper *sweeper) {
    Sweep *sweep = sweeper->sweep;
    Job *job = sweeper->side.ticker.job;
    int64_t index = sweep->next_slab++;
    sweeper->slab = index;
    for (int64_t round = 0; earliest_slab(sweep) < index - MOST_SLABS_AHEAD && job_ok(job); round++)
        wait_a_round(sweeper, round);
    sweeper->leads = is_first(sweeper);
    sweeper->solved_behind = 0;
    return index < sweep->end && job_ok(job);
}

static void take_slabs(void *context, int thread) {
    Sweep *sweep = context;
    Sweeper *sweeper = sweep->sweepers[thread];
    sweeper->slab = -1; /* so that nobody leads while this one takes a slab */
    for (int idle_slabs = 0; !sweep->round_is_over && take_slab(sweeper);) {
        int64_t before = sweeper->solved;
        if (!sweep_slab(sweeper, sweeper->slab))
            cut_short(sweep, sweeper->slab + 1 + MOST_SLABS_AHEAD);
        idle_slabs = 16 * sweeper->solved_behind < sweeper->solved - before ? idle_slabs + 1 : 0;
        if (thread == 0 && mostly_waits(sweeper)) sweep->is_held_up = true;
        if (thread > 0 &&
            (idle_slabs == MOST_IDLE_SLABS || sweep->is_held_up || mostly_waits(sweeper)))
            break;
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
    sweep->end = sweep->slab_count = (values + sweep->thickness - 1) / sweep->thickness;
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

/* Whether the keys of each slab are all above those of the slabs before it. */
static bool do_slabs_ascend(const Sweep *sweep, const KeyArray *cells) {
    Digit digit = sweep->order->digits[sweep->slowest];
    return digit.first < digit.last && (cells->varying & ~digit.mask) < digit.mask;
}

static void note_losses(const KeyArray *cells, const SweepOrder *order, NumberList *lost,
                        Pool *pool) {
    Key row = sweep_first_key(order, cells), step = digit_step(order->digits[0]);
    int64_t length = digit_count(order->digits[0]);
    do
        for (int64_t i = 0; i < length && job_tick(pool->job, 1); i++)
            if (result_cell(cells, row + (Key)i * step) == CELL_LOST)
                list_push(pool, lost, (int64_t)(row + (Key)i * step));
    while (job_ok(pool->job) && sweep_next_row(order, &row));
}

/* A thread could use what another has solved further on, which a single one would not have yet. So
 * where the solved cells must not depend on the threads, none sees past its own slab. */
int64_t sweep_slabs(const KeyArray *cells, const SweepOrder *order, Space *space, int threads,
                    NumberList *lost, Pool *pool) {
    Pool scratch = pool_of(space->pool->job);
    Sweep sweep = {order, space, space->game->scoring};
    cut_slabs(&sweep);
    sweep.hides_later_slabs = lost && do_slabs_ascend(&sweep, cells);
    if (lost && !sweep.hides_later_slabs) threads = 1;
    while (threads > 1 && sweep.count < threads && add_sweeper(&sweep, cells, false, &scratch))
        continue;
    if (!sweep.count) add_sweeper(&sweep, cells, true, &scratch);
    while (job_ok(scratch.job) && sweep.next_slab < sweep.end) {
        sweep.at_work = (int)least_of(sweep.count, space_free_threads(space));
        sweep.round_is_over = false;
        sweep.started_ms = clock_ms();
        threads_run(scratch.job, sweep.at_work, take_slabs, &sweep);
    }
    int64_t solved = 0;
    for (int i = 0; i < sweep.count; i++) {
        solved += sweep.sweepers[i]->solved;
        pool_clear(&sweep.sweepers[i]->side.pool);
    }
    pool_clear(&scratch);
    if (lost) note_losses(cells, order, lost, pool);
    return solved;
}
