/* Retrograde analysis: lists every position that can be reached, then works back from the ends in
 * order of distance. A position is won once one move wins, and lost once all its moves lose. What
 * is left is drawn, by the rules or by endless play. This is the method of chess endgame tables
 * (Ströhlein, 1970), and is chosen once a cycle has been met. */
#include "solve/search/retrograde.h"

#include <assert.h>

#include "base/sort.h"
#include "solve/search/move_graph.h"

/* Asks for what the next nodes of the queue will need, in three stages: each reads what the last
 * has fetched. */
INLINE void fetch_ahead(const MoveGraph *graph, const uint32_t *queue, size_t count) {
    const size_t stage = 8;
    if (count <= 3 * stage) return;
    __builtin_prefetch(&graph->starts[queue[3 * stage]]);
    __builtin_prefetch(&graph->sources[graph->starts[queue[2 * stage]]]);
    const Link *sources = &graph->sources[graph->starts[queue[stage]]];
    for (int i = 0; i < SPARE_LINKS; i++) __builtin_prefetch(&graph->states[sources[i] / 2]);
}

/* Tells the node's sources that it is won or lost, and adds those that this decides to the queue.
 * Returns the queue's new end. */
INLINE uint32_t *tell_sources(const MoveGraph *graph, uint32_t node, uint32_t *queue_end) {
    State *states = graph->states;
    uint32_t distance = state_count(states[node]) + 1;
    bool is_won = state_mark(states[node]) == MARK_WON;
    const Link *end = graph->sources + graph->starts[node + 1];
    for (const Link *link = graph->sources + graph->starts[node]; link < end; link++) {
        State *state = &states[*link / 2];
        if (state_mark(*state) != MARK_OPEN) continue;
        bool wins = is_won == *link % 2;
        if (!wins && (*state -= state_of(0, 1))) continue;
        *state = state_of(wins ? MARK_WON : MARK_LOST, distance);
        *queue_end++ = *link / 2;
    }
    return queue_end;
}

/* Begins the queue with the ends of play that are won or lost, and returns where it ends. Those
 * that an earlier query has solved at a distance go to `far`, as that distance above the node. */
static uint32_t *find_ends(const MoveGraph *graph, Pool *pool, NumberList *far) {
    uint32_t *queue_end = graph->spare;
    for (uint32_t node = 0; node < graph->count && job_tick_at(pool->job, node); node++) {
        State state = graph->states[node];
        if (state_mark(state) != MARK_WON && state_mark(state) != MARK_LOST) continue;
        if (state_count(state))
            list_push(pool, far, (int64_t)state_count(state) << 32 | node);
        else
            *queue_end++ = node;
    }
    return queue_end;
}

static bool work_back(MoveGraph graph, Pool *pool) {
    NumberList unsorted = {0};
    uint32_t *next = graph.spare, *end = find_ends(&graph, pool, &unsorted);
    Numbers far = sorted_numbers(pool, list_numbers(unsorted));
    for (size_t taken = 0; next < end || taken < far.count;) {
        bool takes_far = taken < far.count &&
                         (next == end || far.at[taken] >> 32 < state_count(graph.states[*next]));
        uint32_t node = takes_far ? (uint32_t)far.at[taken++] : *next++;
        fetch_ahead(&graph, next, (size_t)(end - next));
        end = tell_sources(&graph, node, end);
        if (!job_tick(pool->job, 8 + graph.starts[node + 1] - graph.starts[node])) return false;
    }
    return job_ok(pool->job);
}

Fate retrograde_fate(const Fates *fates, Key key) {
    if (!key) return (Fate){0};
    Finding place = dense_find(&fates->places, key);
    assert(place.solved);
    State state = final_state(fates->states[place.value]);
    return (Fate){(int64_t)state_mark(state) - MARK_DRAWN, state_count(state)};
}

WalkEnd retrograde_solve(Fates *fates, Pool *pool, Space *space, Key root, int64_t most_moves) {
    if (!root || !dense_ready(&fates->places, pool)) return WALK_FAILED;
    if (dense_find(&fates->places, root).met) return WALK_DONE;
    Pool scratch = pool_of(pool->job);
    MoveGraph graph;
    WalkEnd end = move_graph_make(&graph, &scratch, fates, space, root, most_moves);
    if (end == WALK_DONE && !work_back(graph, &scratch)) end = WALK_FAILED;
    pool_clear(&scratch);
    return end;
}
