/* Negamax with a table and no cut-offs: a position's lead is the best, over its moves, of the
 * points scored less the opponent's lead afterwards. */
#include "solve/search/scores.h"

#include "solve/search/sweep.h"

static const ValueKind scores_kind;

INLINE bool take_in(Walk *walk, Edge edge, int64_t lead) {
    Space *space = walk->space;
    if (!(edge.key & AGAIN)) lead = -lead;
    if (__builtin_mul_overflow(edge.points, space->game->points_unit, &edge.points) ||
        __builtin_add_overflow(lead, edge.points, &lead) || lead <= NO_VALUE_YET)
        return FAIL(space->pool->job, FAULT_LIMIT, "a score does not fit in 64 bits",
                    "得分超出了 64 位整数的范围");
    walk->frame->value = most_of(walk->frame->value, lead);
    return true;
}

static bool take_batch(Batch *batch) {
    return walk_look_up_batch((Walk *)batch, &scores_kind, take_in);
}

INLINE bool expand(Walk *walk) {
    Space *space = walk->space;
    /* The batch takes a move's points as they are. */
    if (space->game->points_unit == 1)
        walk_lend_cells(walk, &((DenseTable *)walk->table)->cells, NO_VALUE_YET);
    walk->has_all_moves = space_expand(space, walk->frame->key, &walk->batch);
    return true;
}

INLINE bool conclude(Walk *walk) {
    Space *space = walk->space;
    if (walk->has_all_moves && walk->batch.count) walk_look_up_batch(walk, &scores_kind, take_in);
    if (!walk_take_in_judged(walk) && job_ok(space->pool->job))
        take_in(walk, (Edge){AGAIN}, space_ending(space).points);
    return job_ok(space->pool->job);
}

static const ValueKind scores_kind = {.has_crew = true,
                                      .find = dense_kind_find,
                                      .open = dense_kind_open,
                                      .expand = expand,
                                      .conclude = conclude,
                                      .take_in = take_in,
                                      .close = dense_kind_close};

static const ValueKind hand_kind = {.has_crew = true,
                                    .is_hand = true,
                                    .find = dense_kind_find,
                                    .open = dense_hand_open,
                                    .expand = expand,
                                    .conclude = conclude,
                                    .take_in = take_in,
                                    .close = dense_hand_close};

static Walk *begin(Walk *walk, DenseTable *table, Space *space) {
    walk_begin(walk, space, &table->hashed);
    walk->batch.take = take_batch;
    return walk;
}

static WalkEnd walk_alone(void *table, Space *space, Key root) {
    Walk walk;
    return walk_from(begin(&walk, table, space), &scores_kind, root);
}

static void walk_hands(void *table, Hand *const *hands, int count, Key root) {
    Walk own[HANDS_OF_A_THREAD], *walks[HANDS_OF_A_THREAD];
    for (int i = 0; i < count; i++) walks[i] = begin(&own[i], table, &hands[i]->space);
    walk_by_turns(walks, count, &hand_kind, root);
}

static bool sweep(void *table, Space *space, Key root) {
    return sweep_table(table, space, root, (SweptKind){dense_grow});
}

WalkEnd scores_solve(DenseTable *table, Pool *pool, Space *space, Key root) {
    static const SharedKind shared = {walk_alone,    walk_hands,      dense_is_solved,
                                      dense_abandon, dense_make_room, sweep};
    return dense_ready(table, pool) ? crew_solve(&shared, table, space, root) : WALK_FAILED;
}
