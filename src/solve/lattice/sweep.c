/* The sweep keeps the last few levels of each plane in a ring. Cells outside the lattice hold a
 * void value that no best ever takes, so the loops over a row need no tests.
 *
 * A wide box is cut into strips, whose rings fit the cache. Each strip hands the cells along its
 * edge to the next, which another thread may follow closely. */
#include "solve/lattice/sweep.h"

#include <stdlib.h>

#include "base/sort.h"
#include "solve/lattice/strip.h"

enum { STRIP_BYTES = 4096, LEVELS_A_HANDOVER = 64 };

bool sweep_probes(Pool *pool, const SweepPlan *plan, Numbers cells, Probes *probes) {
    Place *places = pool_alloc(pool, cells.count, sizeof *places);
    int64_t *rows = pool_alloc(pool, cells.count, sizeof *rows);
    if (!places || !rows) return false;
    for (size_t i = 0; i < cells.count && job_tick_at(pool->job, i); i++) {
        int64_t point[MOST_AXES] = {0};
        box_point(plan->lattice, plan->corner, cells.at[i], point);
        places[i] = plan_place(plan, point);
        rows[i] = places[i].level * plan->layers + places[i].layer;
    }
    *probes = (Probes){cells.count, places, sorted_order(pool, (Numbers){rows, cells.count})};
    return job_ok(pool->job);
}

/* One edge serves all the strips. Each takes a place's cells some levels before it gives its own
 * there, and the next strip waits for that. */
static char *edge_at(const SweepRun *run, int64_t place) {
    return run->edge + (size_t)place * run->edge_level_bytes;
}

static bool await_strip(SweepRun *run, int64_t strip, int64_t level) {
    for (int64_t round = 0;
         atomic_load_explicit(&run->levels_done[strip], memory_order_acquire) <= level; round++) {
        if (!job_ok(run->job) || run->overflowed) return false;
        thread_wait(round);
    }
    return true;
}

static bool sweep_levels(SweepRun *run, Strip *strip, int64_t index) {
    const SweepPlan *plan = run->sweep->plan;
    Ticker ticker = {run->job};
    int64_t depth = plan->corner[plan->down], last = strip->cells.most + depth;
    int64_t taken_from = index ? strip->cells.least - plan->margin : 0;
    int64_t given_from = strip->cells.most + 1 - plan->margin;
    for (int64_t level = taken_from; level <= last; level++) {
        bool takes = index && level < strip->cells.least + depth;
        bool gives = index + 1 < run->strip_count && level >= given_from;
        if (takes && !await_strip(run, index - 1, level)) return false;
        if (takes) strip_take_edge(strip, edge_at(run, level - taken_from));
        if (level >= strip->cells.least && !strip_sweep_level(strip, level, &ticker)) return false;
        if (gives) strip_give_edge(strip, edge_at(run, level - given_from));
        strip_turn_rings(strip);
        if (level % LEVELS_A_HANDOVER == 0 || level == last)
            atomic_store_explicit(&run->levels_done[index], level + 1, memory_order_release);
    }
    return true;
}

static bool sweep_strip(void *context, int64_t index, int thread) {
    SweepRun *run = context;
    const SweepPlan *plan = run->sweep->plan;
    if (!thread && run->strip_count > 1 && !thread_number())
        PROGRESS(run->job, index, run->strip_count, "strip {0} of {1}", "第 {0} 条，共 {1} 条",
                 index + 1, run->strip_count);
    Pool pool = pool_of(run->job);
    Range cells = {index * run->strip_width,
                   least_of((index + 1) * run->strip_width - 1, plan->corner[plan->across])};
    Strip strip;
    bool done = strip_open(&strip, run, cells, &pool) && sweep_levels(run, &strip, index);
    pool_clear(&pool);
    return done;
}

/* Returns the bytes of the edge. One strip serves where that would be wide, or would not fit. */
static size_t cut_strips(SweepRun *run) {
    const SweepPlan *plan = run->sweep->plan;
    int64_t width = plan->corner[plan->across] + 1;
    int64_t strip_width = most_of(STRIP_BYTES / (int64_t)run->cell_bytes, 32 * (plan->margin + 1));
    int64_t count = (width + strip_width - 1) / strip_width;
    Wide level_bytes = (Wide)plan->margin * plan->layers * plan->plane_count * run->cell_bytes;
    Wide edge_bytes = level_bytes * (plan->corner[plan->down] + plan->margin);
    run->strip_width = width;
    run->strip_count = 1;
    if (width < 2 * strip_width || edge_bytes > job_memory_left(run->job) / 8 / run->sharers)
        return 0;
    run->strip_width = strip_width;
    run->strip_count = count;
    run->edge_level_bytes = (size_t)level_bytes;
    return (size_t)edge_bytes;
}

static bool sweep_strips(SweepRun *run, RowType type, size_t lanes) {
    static const size_t item_bytes[] = {
        [ROW_INT16] = 2, [ROW_INT32] = 4, [ROW_INT64] = 8, [ROW_BITS] = 8};
    run->type = type;
    run->loops = ISA_PICK(run->job->isa, row_loops)(type);
    run->lanes = lanes;
    run->item_bytes = item_bytes[type];
    run->cell_bytes = lanes * run->item_bytes;
    size_t edge_bytes = cut_strips(run);
    Pool pool = pool_of(run->job);
    run->edge = pool_alloc(&pool, edge_bytes + 1, 1);
    run->levels_done = pool_alloc(&pool, (uint64_t)run->strip_count, sizeof *run->levels_done);
    int threads = (int)least_of(run->sweep->threads, run->strip_count);
    bool done = run->edge && run->levels_done &&
                (run->strip_count == 1
                     ? sweep_strip(run, 0, 0)
                     : threads_for_each(run->job, threads, run->strip_count, sweep_strip, run));
    pool_clear(&pool);
    return done && job_ok(run->job);
}

bool sweep_run(Job *job, const Sweep *sweep, int64_t *values) {
    const SweepPlan *plan = sweep->plan;
    SweepRun run = {job, sweep, values, .sharers = most_of(1, job->threads / sweep->threads)};
    if (sweep->endings.count) {
        for (size_t i = 0; i < sweep->endings.count; i++)
            run.bound = most_of(run.bound, llabs(sweep->endings.at[i]));
        run.bound += sweep->scale * (int64_t)lattice_most_points(plan->lattice, plan->corner);
        /* Points may be added to a void value, or taken from it, and it stays beyond all leads. */
        run.void_value = 2 * run.bound + 1;
        RowType type = run.bound < INT16_MAX / 3   ? ROW_INT16
                       : run.bound < INT32_MAX / 3 ? ROW_INT32
                                                   : ROW_INT64;
        return sweep_strips(&run, type, sweep->endings.count);
    }
    for (size_t words = 1; sweep_is_feasible(job, plan->lattice, plan->corner, 8 * (double)words);
         words *= 2) {
        run.overflowed = false;
        if (sweep_strips(&run, ROW_BITS, words)) return true;
        if (!job_ok(job)) break;
    }
    return false;
}
