/* The theorem of Sprague and Grundy: a position's nim-value is the least that no move leads to, and
 * that of a sum is the xor of its parts' values.
 *
 * A frame has room for a set of small values, as bits. If its nim-value turns out to be larger, or
 * a move waits for more than one part, it is expanded again once all its moves are known. */
#include "solve/search/nim_values.h"

#include "model/parts.h"
#include "solve/search/mex.h"

_Static_assert((int)NIM_NONE >= (int)LEAST_PART_VALUE, "the arrays hold every value");

typedef struct {
    Walk walk;
    PartTable *table;
    Allowance *allowance; /* or NULL */
    int64_t most_moves;   /* that the allowance leaves to this expansion */
    bool of_parts;
    int64_t least_value; /* of this expansion's moves, or 0: it shows the three special ones */
    /* Moves that leave two parts of one number each, which are looked up together. */
    int64_t pairs[PART_BATCH];
    size_t paired;
} NimWalk;

enum { VALUES_IN_A_FRAME = 62 };
#define FULL_FRAME ((INT64_C(1) << VALUES_IN_A_FRAME) - 1)

static const ValueKind nim_kind;

INLINE bool reach(NimWalk *nim, int64_t value) {
    if (value >= 0) return mex_reach(nim->table, nim->walk.space, value);
    nim->least_value = least_of(nim->least_value, value);
    return true;
}

/* Moves as keys, from a packing. */

INLINE bool see_edge(Walk *walk, Edge edge, int64_t value) {
    return reach((NimWalk *)walk, edge.key & AGAIN ? NIM_NONE : value);
}

static bool take_batch(Batch *batch) {
    return walk_look_up_batch((Walk *)batch, &nim_kind, see_edge);
}

/* Moves as numbers, which the arrays of small parts can serve. */

/* The value of a move so far: that of its solved parts, and the key of one that is not, or 0. */
typedef struct {
    int64_t value;
    Key unsolved;
} PartialSum;

INLINE bool add_part(Walk *walk, PartialSum *sum, int64_t value, Key unsolved) {
    sum->value = nim_add(sum->value, value);
    if (!unsolved) return true;
    Key other = sum->unsolved;
    sum->unsolved = unsolved;
    walk->frame->complete &= !other;
    return !other || walk_keep_waiting(walk, (Edge){other});
}

/* A waiting edge has the value of the move's other parts in place of points. */
INLINE bool see_sum(NimWalk *nim, PartialSum sum) {
    return sum.unsolved ? walk_keep_waiting(&nim->walk, (Edge){sum.unsolved, sum.value})
                        : reach(nim, sum.value);
}

INLINE bool see_move(NimWalk *nim, Position to) {
    Walk *walk = &nim->walk;
    PartialSum sum = {0};
    if (!nim->of_parts)
        return part_value(nim->table, walk->space, to, &sum.value, &sum.unsolved) &&
               see_sum(nim, sum);
    while (to.count) {
        int64_t value;
        Key unsolved;
        if (!part_value(nim->table, walk->space, part_numbers(next_part(&to)), &value, &unsolved) ||
            !add_part(walk, &sum, value, unsolved))
            return false;
    }
    return see_sum(nim, sum);
}

static bool see_pairs(NimWalk *nim) {
    Walk *walk = &nim->walk;
    int64_t values[PART_BATCH];
    Key unsolved[PART_BATCH];
    size_t count = nim->paired;
    nim->paired = 0;
    walk->moves += (int64_t)count / 2;
    if (!part_values(nim->table, walk->space, (Numbers){nim->pairs, count}, values, unsolved))
        return false;
    for (size_t i = 0; i + 1 < count; i += 2) {
        if (!(unsolved[i] | unsolved[i + 1])) {
            if (!reach(nim, nim_add(values[i], values[i + 1]))) return false;
            continue;
        }
        PartialSum sum = {values[i], unsolved[i]};
        if (!add_part(walk, &sum, values[i + 1], unsolved[i + 1]) || !see_sum(nim, sum))
            return false;
    }
    return job_tick(walk->space->pool->job, 4 * (int64_t)count);
}

/* Where one part of a run's moves is unsolved, they all wait for it. Past some number of such
 * edges it is quicker to expand the position again. */
static bool waits_in_vain(const Walk *walk) {
    enum { MANY_EDGES = 64 };
    const Stack *stack = &walk->space->stack;
    size_t end = stack->edge_count;
    return end - walk->first_edge > MANY_EDGES &&
           stack->edges[end - 1].key == stack->edges[end - 2].key;
}

static bool see_run(NimWalk *nim, const Move *move) {
    Space *space = nim->walk.space;
    const Run *run = move->run;
    int64_t numbers[WIDEST_RUN];
    Position to = move->to;
    for (int64_t done = 0; done < run->count;) {
        /* The result fits, so it does no harm if the product wraps. */
        for (size_t i = 0; done && i < to.count; i++)
            numbers[i] =
                (int64_t)((uint64_t)move->to.at[i] + (uint64_t)run->steps[i] * (uint64_t)done);
        if (done) to.at = numbers;
        size_t edges = space->stack.edge_count;
        int64_t seen = mex_reach_run(nim->table, space, to, run->steps, run->count - done);
        if ((!seen && !see_move(nim, to)) || !job_tick(space->pool->job, 8 + seen)) return false;
        if (space->stack.edge_count > edges && waits_in_vain(&nim->walk)) {
            nim->walk.frame->complete = false;
            break;
        }
        done += most_of(seen, 1);
    }
    return true;
}

static bool visit_move(void *context, const Move *move) {
    NimWalk *nim = context;
    Walk *walk = &nim->walk;
    int64_t moves = move->run ? least_of(move->run->count, INT32_MAX) : 1;
    walk->moves += moves;
    /* The arrays go through a run of small positions faster than a packing would. */
    if (!move->run || move->to.count > 2) walk->space->plain_steps += moves;
    if (move->again) nim->least_value = NIM_NONE;
    return walk->moves <= nim->most_moves &&
           (move->run ? see_run(nim, move) : see_move(nim, move->to)) &&
           job_tick(walk->space->pool->job, 4 + (int64_t)move->to.count);
}

static bool visit_move_of_part(void *context, const Move *move) {
    NimWalk *nim = context;
    const volatile int64_t *to = move->to.at; /* just written, so a wider load would stall */
    if (move->run || move->to.count != 4 || to[0] != 1 || to[2] != 1) return visit_move(nim, move);
    size_t count = nim->paired;
    nim->pairs[count] = to[1];
    nim->pairs[count + 1] = to[3];
    nim->paired = count + 2;
    return count + 2 < PART_BATCH || see_pairs(nim);
}

/* In a survey no frame is partial. Until it is complete, its value is the steps that it has been
 * charged. */
static void charge(NimWalk *nim) {
    Walk *walk = &nim->walk;
    Frame *frame = walk->frame;
    const Stack *stack = &walk->space->stack;
    int64_t charged = most_of(frame->value, 0);
    int64_t steps = walk->moves * (1 + (int64_t)(walk->space->position.count / 4));
    frame->value = most_of(charged, steps);
    walk->steps_left -= frame->value - charged;
    for (size_t i = walk->first_edge; i < stack->edge_count; i++)
        if (*key_map_find(nim->allowance->too_large, stack->edges[i].key)) walk->steps_left = -1;
}

static int64_t value_at_the_end(const NimWalk *nim) {
    Ending ending = space_ending(nim->walk.space);
    if (nim->of_parts && ending.ends_sum)
        return ending.winner == WINNER_SECOND ? NIM_JUST_WON : NIM_WINS_AT_ONCE;
    return ending.winner == WINNER_SECOND ? 0 : NIM_NONE;
}

/* Moves the small values that the expansion has reached into its frame, if that can do any good. */
static void keep_partial(const NimWalk *nim) {
    Frame *frame = nim->walk.frame;
    const NumberList *reached = &nim->table->reached;
    int64_t bits = 0;
    for (size_t i = 0; i < reached->count && i < VALUES_IN_A_FRAME; i++)
        bits |= (int64_t)(reached->at[i] == nim->walk.space->expansions) << i;
    frame->complete = frame->is_partial =
        !nim->allowance && nim->least_value == 0 && bits != FULL_FRAME;
    if (frame->is_partial) frame->value = bits;
}

INLINE bool take_in(Walk *walk, Edge edge, int64_t value) {
    Frame *frame = walk->frame;
    if (!frame->is_partial) return true;
    value = edge.key & AGAIN ? NIM_NONE : nim_add(edge.points, value);
    if (value >= 0 && value < VALUES_IN_A_FRAME) frame->value |= INT64_C(1) << value;
    if (value < 0 || frame->value == FULL_FRAME) frame->complete = frame->is_partial = false;
    return true;
}

INLINE bool close_position(Walk *walk, const Frame *frame) {
    Frame solved = *frame;
    if (frame->is_partial) solved.value = __builtin_ctzll(~(uint64_t)frame->value);
    return slots_close(walk, &solved);
}

INLINE void see_all_moves(NimWalk *nim) {
    Walk *walk = &nim->walk;
    Space *space = walk->space;
    Key key = walk->frame->key;
    nim->paired = 0;
    if (nim->of_parts) {
        if (space_visit(space, key, visit_move_of_part, nim) && nim->paired) see_pairs(nim);
    } else if (!space->packing) {
        space_visit(space, key, visit_move, nim);
    } else if (space_expand(space, key, &walk->batch)) {
        walk_look_up_batch(walk, &nim_kind, see_edge);
    }
}

INLINE bool expand(Walk *walk) {
    NimWalk *nim = (NimWalk *)walk;
    Space *space = walk->space;
    Frame *frame = walk->frame;
    nim->least_value = 0;
    if (nim->allowance) nim->most_moves = walk->steps_left + most_of(frame->value, 0);
    see_all_moves(nim);
    if (!job_ok(space->pool->job)) return false;
    if (nim->allowance) charge(nim);
    if (!frame->complete) return true;
    if (space->stack.edge_count > walk->first_edge)
        keep_partial(nim);
    else if (!walk->moves)
        frame->value = value_at_the_end(nim);
    else if (nim->least_value == NIM_NONE)
        frame->value = NIM_NONE;
    else if (nim->least_value == NIM_JUST_WON)
        frame->value = NIM_WINS_AT_ONCE;
    else
        frame->value = mex_of_expansion(nim->table, space);
    return job_ok(space->pool->job);
}

static const ValueKind nim_kind = {.find = slots_find,
                                   .open = slots_open,
                                   .expand = expand,
                                   .take_in = take_in,
                                   .close = close_position};

WalkEnd nim_values_solve(PartTable *table, Space *space, Key root, Allowance *allowance) {
    assert(!allowance || !space->may_pack);
    if (!part_table_ready(table)) return WALK_FAILED;
    NimWalk nim;
    nim.table = table;
    nim.allowance = allowance;
    nim.most_moves = INT64_MAX;
    nim.of_parts = space->of_parts;
    walk_begin(&nim.walk, space, &table->known);
    nim.walk.batch.take = take_batch;
    if (allowance) nim.walk.steps_left = allowance->steps_left;
    WalkEnd end = walk_from(&nim.walk, &nim_kind, root);
    if (allowance) allowance->steps_left = nim.walk.steps_left;
    return end;
}
