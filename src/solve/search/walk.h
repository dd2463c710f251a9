/* The depth-first walk, which gives a value to a position once it has those of its moves.
 *
 * The walk knows nothing of what a value is. A ValueKind says that, and keeps the values in a table
 * of its own: see outcomes.c, scores.c, nim_values.c and misere_parts.c. The walk is all inline, so
 * each kind gets a loop of its own, with no call for each move.
 *
 * Expanding a position takes in the moves whose values are known and keeps a few of the others
 * waiting. If some did not fit, it is expanded again later with room for more. So a long line of
 * play costs little memory, however many moves each position has, and none of it is on the C stack.
 */
#pragma once

#include <assert.h>

#include "solve/search/crew.h"

/* A position on the line of play that is being walked. */
typedef struct Frame {
    Key key;
    int64_t value;     /* so far; it starts as NO_VALUE_YET */
    uint32_t waiting;  /* its edges, which are the last of the stack's; the next is on top */
    uint8_t room_bits; /* its next expansion may keep 2^room_bits edges waiting */
    bool complete;     /* no move is left but those that wait */
    bool is_partial;   /* the kind's own: `value` is only the makings of one */
} Frame;

/* A kind's own walk has this as its first member, so that its functions find the rest. */
typedef struct {
    Batch batch; /* first, so that its `take` finds the walk */
    Space *space;
    KeyMap *table;
    Frame *frame;       /* the top one */
    size_t first_edge;  /* of the expansion in progress */
    int64_t moves;      /* that it has seen, apart from those still in the batch */
    bool has_all_moves; /* for a kind that concludes: nothing has stopped them */
    int64_t steps_left; /* a kind that counts steps ends the walk by taking this below 0 */
} Walk;

/* What a table says of a position. One that is met and not solved is on the stack. */
typedef struct {
    bool met, solved;
    int64_t value;
} Finding;

typedef struct {
    Key page;      /* bits that are set in the table's keys, where neighbours share a slot */
    bool cuts_off; /* a value above 0 cannot be bettered, so the other moves are not needed */
    bool has_crew; /* its walks go through crew_solve */
    bool is_hand;  /* this is the variant for the hands of that crew */
    Finding (*find)(const KeyMap *table, Key key);
    /* Marks a new position as met. */
    bool (*open)(Walk *walk, Key key);
    /* Goes through the moves of the top frame, as far as there is room for those that must wait. */
    bool (*expand)(Walk *walk);
    /* Optional. The part of that which waits for memory, so that other walks may go on first. */
    bool (*conclude)(Walk *walk);
    /* Takes in the value of a move. NULL if the kind rather expands the position again. */
    bool (*take_in)(Walk *walk, Edge edge, int64_t value);
    /* Enters the frame's final value in the table. */
    bool (*close)(Walk *walk, const Frame *frame);
} ValueKind;

/* The usual table, with a slot for each position. */

enum { MARK_SOLVED = 1, NEAR_KEYS = 4 };

/* Opens it unless it is open. Neighbouring keys get slots side by side. */
static inline bool slots_ready(KeyMap *table, Pool *pool) {
    if (table->slots) return true;
    if (!key_map_open(table, pool)) return false;
    table->near = NEAR_KEYS - 1;
    return true;
}

static inline Finding slots_find(const KeyMap *table, Key key) {
    const Slot *slot = key_map_find(table, key);
    return (Finding){*slot != 0, slot_mark(slot) != 0, slot_number(slot)};
}

static inline bool slots_open(Walk *walk, Key key) {
    return key_map_add(walk->table, key) != NULL;
}

static inline bool slots_close(Walk *walk, const Frame *frame) {
    Slot *slot = key_map_find(walk->table, frame->key);
    slot_set_mark(slot, MARK_SOLVED);
    slot_set_number(slot, frame->value);
    return true;
}

/* For a kind's `expand`. */

/* False if the frame has no room for it. */
static inline bool walk_keep_waiting(Walk *walk, Edge edge) {
    Stack *stack = &walk->space->stack;
    if ((stack->edge_count - walk->first_edge) >> walk->frame->room_bits) {
        walk->frame->complete = false;
        return false;
    }
    if (!POOL_RESERVE(walk->space->pool, stack->edges, stack->edge_capacity, stack->edge_count + 1))
        return false;
    stack->edges[stack->edge_count++] = edge;
    return true;
}

static inline bool is_past_cache(const KeyMap *table) {
    enum { CACHED_KEYS = 1 << 12 };
    return table->count > CACHED_KEYS;
}

/* Empties the batch. `take_in` gets the moves whose values are known, and the others wait. Returns
 * false if the expansion is to stop. */
INLINE bool walk_look_up_batch(Walk *walk, const ValueKind *kind,
                               bool (*take_in)(Walk *walk, Edge edge, int64_t value)) {
    enum { AHEAD = 16 };
    const KeyMap *table = walk->table;
    const Edge *edges = walk->batch.edges;
    size_t count = walk->batch.count;
    walk->batch.count = 0;
    walk->moves += (int64_t)count;
    bool fetches = !walk->batch.table && is_past_cache(table);
    for (size_t i = 0; fetches && i < count && i < AHEAD; i++)
        key_map_prefetch(table, (edges[i].key & KEY_MASK) | kind->page);
    for (size_t i = 0; i < count; i++) {
        if (fetches && i + AHEAD < count)
            key_map_prefetch(table, (edges[i + AHEAD].key & KEY_MASK) | kind->page);
        Finding found = kind->find(table, edges[i].key & KEY_MASK);
        if (!(found.solved ? take_in(walk, edges[i], found.value)
                           : walk_keep_waiting(walk, edges[i])))
            return false;
        if (kind->cuts_off && walk->frame->value > 0) return false;
    }
    return job_tick(walk->space->pool->job, (int64_t)count * 4);
}

/* The walk itself. */

/* Only the fields that must be set: the batch is large, and most walks are short. */
static inline void walk_begin(Walk *walk, Space *space, KeyMap *table) {
    walk->space = space;
    walk->table = table;
    walk->steps_left = INT64_MAX;
    walk->batch.filter = NULL;
    walk->batch.row.left = 0;
    walk->batch.judge = (Judge){0};
}

/* Lets the batch judge moves by an array, which may have moved since the last expansion. */
static inline void walk_lend_cells(Walk *walk, const KeyArray *cells, int64_t worst) {
    if (walk->batch.judge.cells.count != cells->count) walk->batch.judge.cells = *cells;
    walk->batch.judge.best = worst;
}

/* Afterwards. Returns whether the position has any move. */
static inline bool walk_take_in_judged(Walk *walk) {
    const Batch *batch = &walk->batch;
    if (batch->judge.judged) walk->frame->value = most_of(walk->frame->value, batch->judge.best);
    return walk->moves || batch->count || batch->judge.judged;
}

/* So that the first move to wait is on top. */
static inline void reverse_edges(Edge *edges, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        Edge edge = edges[i];
        edges[i] = edges[count - 1 - i];
        edges[count - 1 - i] = edge;
    }
}

INLINE bool walk_begin_expansion(Walk *walk, const ValueKind *kind) {
    walk->frame->complete = true;
    walk->first_edge = walk->space->stack.edge_count;
    walk->moves = walk->batch.judge.judged = 0;
    walk->batch.count = 0;
    walk->batch.table = is_past_cache(walk->table) ? walk->table : NULL;
    walk->batch.page = kind->page;
    return kind->expand(walk);
}

INLINE bool walk_end_expansion(Walk *walk, const ValueKind *kind) {
    enum { MOST_ROOM_BITS = 30 };
    Stack *stack = &walk->space->stack;
    Frame *frame = walk->frame;
    if (kind->conclude && !kind->conclude(walk)) return false;
    walk->space->moves += walk->moves + walk->batch.judge.judged + (int64_t)walk->batch.count;
    frame->waiting = (uint32_t)(stack->edge_count - walk->first_edge);
    if (frame->waiting > 1 && !(kind->is_hand && walk->space->hand->goes_backwards))
        reverse_edges(stack->edges + walk->first_edge, frame->waiting);
    frame->room_bits = (uint8_t)least_of(frame->room_bits + 2, MOST_ROOM_BITS);
    return true;
}

/* Makes room for one more frame, within the search's budget. */
bool walk_grow_stack(Space *space);
/* Gives back the memory of a stack that has grown large. */
void walk_shrink_stack(Space *space);

INLINE bool walk_enter(Walk *walk, const ValueKind *kind, Key key) {
    enum { SHALLOW = 4096, SHALLOW_ROOM_BITS = 6, DEEP_ROOM_BITS = 1 };
    Stack *stack = &walk->space->stack;
    if ((stack->depth == stack->frame_capacity && !walk_grow_stack(walk->space)) ||
        !kind->open(walk, key))
        return false;
    walk->frame = &stack->frames[stack->depth++];
    *walk->frame =
        (Frame){key, NO_VALUE_YET,
                .room_bits = stack->depth < SHALLOW ? SHALLOW_ROOM_BITS : DEEP_ROOM_BITS};
    return true;
}

INLINE bool walk_leave(Walk *walk, const ValueKind *kind) {
    Stack *stack = &walk->space->stack;
    const Frame *frame = walk->frame;
    assert(stack->edge_count >= frame->waiting && frame->value != NO_VALUE_YET);
    stack->edge_count -= frame->waiting;
    if (--stack->depth) walk->frame--;
    return kind->close(walk, frame);
}

/* Puts the top edge last among its frame's, unless it has been put off before. */
static inline bool put_off(Stack *stack, const Frame *frame) {
    const Key was_put_off = AGAIN << 1;
    Edge *first = stack->edges + stack->edge_count - frame->waiting,
         top = first[frame->waiting - 1];
    if (top.key & was_put_off || frame->waiting == 1) return false;
    memmove(first + 1, first, (frame->waiting - 1) * sizeof *first);
    *first = (Edge){top.key | was_put_off, top.points};
    return true;
}

INLINE bool must_pause(const Walk *walk, const ValueKind *kind) {
    Space *space = walk->space;
    if (!kind->has_crew || space->moves < space->next_pause) return false;
    return kind->is_hand ? !hand_may_go_on(space->hand)
                         : lone_walk_should_pause(space, (const CellTable *)walk->table);
}

/* Goes on until the top frame is to be expanded. It returns false, with the reason in `end`, if the
 * walk is over before that. */
INLINE bool walk_on(Walk *walk, const ValueKind *kind, WalkEnd *end) {
    Space *space = walk->space;
    Stack *stack = &space->stack;
    bool ok = true;
    while (ok && stack->depth) {
        Frame *frame = walk->frame;
        if ((kind->cuts_off && frame->value > 0) || (!frame->waiting && frame->complete)) {
            ok = walk_leave(walk, kind);
        } else if (!frame->waiting) {
            if (space_wants_packing(space) && space_repack(space))
                *end = job_ok(space->pool->job) ? WALK_REPACKED : WALK_FAILED;
            else if (must_pause(walk, kind))
                *end = WALK_TOO_LONG;
            else
                return true;
            return false;
        } else {
            Edge edge = stack->edges[stack->edge_count - 1];
            Finding found = kind->find(walk->table, edge.key & KEY_MASK);
            if (found.solved) {
                ok = !kind->take_in || kind->take_in(walk, edge, found.value);
                frame->waiting--;
                stack->edge_count--;
            } else if (found.met && !kind->is_hand) {
                *end = WALK_MET_CYCLE;
                return false;
            } else if (!found.met || !put_off(stack, frame)) { /* another hand is working on it */
                ok = walk_enter(walk, kind, edge.key & KEY_MASK);
            }
        }
    }
    *end = ok ? WALK_DONE : WALK_FAILED;
    return false;
}

INLINE bool walk_enter_root(Walk *walk, const ValueKind *kind, Key root) {
    walk->space->stack.depth = walk->space->stack.edge_count = 0;
    return walk_enter(walk, kind, root);
}

/* Solves the root and whatever that needs. Unless it ends with WALK_DONE, it leaves open positions
 * in the table, which must then be thrown away. */
INLINE WalkEnd walk_from(Walk *walk, const ValueKind *kind, Key root) {
    if (!root) return WALK_FAILED;
    if (kind->find(walk->table, root).solved) return WALK_DONE;
    Stack *stack = &walk->space->stack;
    if (stack->resumes)
        walk->frame = &stack->frames[stack->depth - 1];
    else if (!walk_enter_root(walk, kind, root))
        return WALK_FAILED;
    stack->resumes = false;
    WalkEnd end;
    while (walk_on(walk, kind, &end)) {
        if (!walk_begin_expansion(walk, kind) || !walk_end_expansion(walk, kind))
            return WALK_FAILED;
        if (walk->steps_left < 0) return WALK_TOO_LONG;
    }
    return end;
}

/* The hands of one thread take turns: each asks for the memory that its moves need, and looks at
 * that only when the others have had their turn. It returns once any of them stops. */
INLINE void walk_by_turns(Walk *const *walks, int count, const ValueKind *kind, Key root) {
    if (count < 1 || kind->find(walks[0]->table, root).solved) return;
    WalkEnd end;
    for (bool has_begun = false;; has_begun = true)
        for (int i = 0; i < count; i++) {
            Walk *walk = walks[i];
            if (!(has_begun ? walk_end_expansion(walk, kind) : walk_enter_root(walk, kind, root)) ||
                !walk_on(walk, kind, &end) || !walk_begin_expansion(walk, kind))
                return;
        }
}
