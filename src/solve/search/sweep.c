/* Decides when a sweep is worth its cost, and which keys it covers. */
#include "solve/search/sweep.h"

#include "solve/search/sweep_slabs.h"

/* Costs are counted in the time that a sweep takes for one move. */
enum {
    SWEEP_COST_OF_A_KEY = 2,
    WALK_COST_OF_A_KEY = 24, /* and 1 more than a sweep for each move */
    /* A sweep may cost so many times what the walk has so far, which is all that a wrong guess
     * loses. */
    MOST_RISKED = 4,
    FEW_CELLS = 1 << 14,
    COST_WORTH_THREADS = 1 << 20
};

static int64_t moves_of_a_key(const Space *space) {
    return space->moves / most_of(space->expansions, 1);
}

/* A walk and a sweep both pay this. */
static int64_t cost_of_making_moves(const Space *space) {
    return most_of(moves_of_a_key(space), space->packing->least_cost);
}

static Wide sweep_cost(const Space *space, Wide key_count) {
    return key_count * (SWEEP_COST_OF_A_KEY + cost_of_making_moves(space));
}

/* How many cells the walk must have filled before a sweep of so many keys. With cut-offs it often
 * ends soon by itself, so less is risked, unless it is far down one long line. */
static Wide cells_before_sweep(const CellTable *table, const Space *space, Wide key_count) {
    Wide cells = sweep_cost(space, key_count) / MOST_RISKED /
                 (WALK_COST_OF_A_KEY + moves_of_a_key(space) + cost_of_making_moves(space));
    bool may_end_soon = !space->game->scoring && table->filled > 2 * (int64_t)space->stack.depth;
    return may_end_soon ? 2 * cells + FEW_CELLS : cells;
}

/* The batch takes a move's points as they are, and only a packing can run through a row. */
static bool can_sweep(const KeyArray *cells, const Space *space, Key root) {
    return space->packing && has_cell(cells, root) && is_packed(cells->fixed) &&
           is_packed(cells->fixed | cells->varying) && space->game->points_unit == 1;
}

/* The bits that the numbers which have only fallen from the root would go through, down to 0. */
static Key bits_down_to_zero(const KeyArray *cells, const SweepOrder *order, Key counters,
                             Key root) {
    Key highest = cells->fixed, bits = 0;
    for (const Digit *digit = order->digits; digit < order->digits + MOST_KEY_FIELDS; digit++)
        highest |= digit->first > digit->last ? digit->first : digit->last;
    for (Key number; counters; counters -= number) {
        number = lowest_field(counters);
        Key changing = number & cells->varying;
        if (changing && root & number && (highest & number) == (root & number))
            bits |= -(changing & -changing) & UINT64_MAX >> __builtin_clzll(root & number);
    }
    return bits;
}

static Wide keys_down_to_zero(const SweepOrder *order, Key falling, Key root) {
    Wide count = 1;
    for (const Digit *digit = order->digits; digit < order->digits + MOST_KEY_FIELDS; digit++)
        if (digit->mask & ~falling) count *= digit_count(*digit);
    for (Key number; falling && count < INT64_MAX; falling -= number) {
        number = lowest_field(falling);
        count *= (root & number) / (number & -number) + 1;
    }
    return count < INT64_MAX ? count : INT64_MAX;
}

/* False if the array cannot be made to hold those bits. */
static bool extend_down_to_zero(CellTable *table, const Space *space, Key root, Key falling,
                                SweptKind kind, SweepOrder *order) {
    const KeyArray *cells = &table->cells;
    table->wanted_bits = falling & ~cells->varying;
    if (table->wanted_bits) kind.grow(table);
    table->wanted_bits = 0;
    return !(falling & ~cells->varying) && can_sweep(cells, space, root) &&
           sweep_order_find(cells, space, root, falling, order);
}

/* Finds the keys of a sweep that is due. Otherwise it may bring the next look forward. */
static bool plan_sweep(CellTable *table, const Space *space, Key root, SweptKind kind,
                       SweepOrder *order) {
    if (!sweep_order_find(&table->cells, space, root, 0, order)) return false;
    int64_t walked = table->filled - table->swept;
    /* The walk may not have seen yet how far down the numbers go, and mostly that is to 0. */
    Key falling = bits_down_to_zero(&table->cells, order, space->packing->counters, root);
    Wide lacking =
        cells_before_sweep(table, space, keys_down_to_zero(order, falling, root)) - walked;
    if (falling && lacking <= 0)
        return extend_down_to_zero(table, space, root, falling, kind, order);
    bool has_met_an_end = table->filled > (int64_t)space->stack.depth;
    if (has_met_an_end && (!falling || lacking > walked))
        lacking = cells_before_sweep(table, space, order->key_count) - walked;
    else if (lacking <= 0)
        return false;
    if (lacking > 0 && lacking < table->sweep_due - table->filled)
        table->sweep_due = table->filled + (int64_t)lacking;
    return lacking <= 0;
}

static int threads_for(const SweepOrder *order, const Space *space) {
    if (space->stays_alone || !space->packing->copy ||
        sweep_cost(space, order->key_count) < COST_WORTH_THREADS)
        return 1;
    return (int)most_of(least_of(space->pool->job->threads, MOST_SEARCH_THREADS), 1);
}

bool sweep_table(CellTable *table, Space *space, Key root, SweptKind kind) {
    /* A look costs a pass over the array, so the walk does a good deal between two. */
    int64_t gap = 1 + table->filled - table->swept + (int64_t)table->cells.count / CELLS_FOR_A_LOOK;
    table->sweep_due = table->filled + gap;
    SweepOrder order;
    if (!can_sweep(&table->cells, space, root) || !plan_sweep(table, space, root, kind, &order))
        return job_ok(space->pool->job);
    int threads = threads_for(&order, space);
    space->has_had_crew |= threads > 1;
    int64_t solved = sweep_slabs(&table->cells, &order, space, threads, kind.lost, kind.pool);
    int64_t added = most_of(solved - table->filled, 0); /* at least */
    table->swept += added;
    table->filled += added;
    table->sweep_due = table->filled + gap;
    space->moves += solved * moves_of_a_key(space);
    space->expansions += solved;
    return job_ok(space->pool->job);
}
