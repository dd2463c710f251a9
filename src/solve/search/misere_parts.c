/* Two facts from Conway's On Numbers and Games, chapter 12, that make misère sums small.
 *
 * The mex rule holds in misère play if a move leads to 0 or 1. A part whose moves all lead to Nim
 * heaps then equals one, and may be replaced by it in any sum.
 *
 * A tame position is firm, with the same nim-value in normal and misère play, or fickle, with 0 in
 * one and 1 in the other; and so are all that follow from it. A sum of tame parts plays like Nim.
 */
#include "solve/search/misere_parts.h"

#include "model/parts.h"
#include "solve/search/mex.h"

typedef struct {
    Walk walk;
    MisereParts *parts;
    int64_t flags;          /* of all this expansion's moves */
    bool misere_reached[2]; /* a tame move has that nim-value in misère play */
} MisereWalk;

static bool visit_move(void *context, const Move *move) {
    MisereWalk *own = context;
    Walk *walk = &own->walk;
    PartTable *classes = &own->parts->classes;
    int64_t sum = 0;
    for (Position rest = move->to; rest.count;) {
        int64_t part_class;
        Key unsolved;
        if (!part_value(classes, walk->space, part_numbers(next_part(&rest)), &part_class,
                        &unsolved))
            return false;
        walk->frame->complete &= !unsolved;
        if (unsolved && !walk_keep_waiting(walk, (Edge){unsolved})) return false;
        sum = class_add(sum, part_class);
    }
    int64_t value = class_nim_value(sum);
    walk->moves++;
    own->flags |= sum;
    if (value <= 1) own->misere_reached[value ^ !(sum & CLASS_FIRM)] = true;
    return mex_reach(classes, walk->space, value) && job_tick(walk->space->pool->job, 8);
}

static bool visit_moves(void *context, const Move *move) {
    const MisereWalk *own = context;
    return move->run ? run_each_move(own->walk.space->pool->job, move, visit_move, context)
                     : visit_move(context, move);
}

static int64_t class_from_moves(const MisereWalk *own) {
    if (!own->walk.moves) return 0;
    int64_t value = mex_of_expansion(&own->parts->classes, own->walk.space);
    const bool *reached = own->misere_reached;
    int64_t misere_value = !reached[0] ? 0 : !reached[1] ? 1 : most_of(value, 2);
    bool firm = misere_value == value, fickle = misere_value + value == 1;
    bool tame = !(own->flags & CLASS_WILD) && (firm || fickle);
    bool nimber = !(own->flags & CLASS_NO_NIMBER) && (reached[0] || reached[1]);
    assert(tame || !nimber);
    return value * CLASS_OF_ONE_STONE | (firm ? CLASS_FIRM : 0) | (nimber ? 0 : CLASS_NO_NIMBER) |
           (tame ? 0 : CLASS_WILD);
}

INLINE bool expand(Walk *walk) {
    MisereWalk *own = (MisereWalk *)walk;
    own->flags = 0;
    own->misere_reached[0] = own->misere_reached[1] = false;
    space_visit(walk->space, walk->frame->key, visit_moves, own);
    if (!job_ok(walk->space->pool->job)) return false;
    if (walk->frame->complete) walk->frame->value = class_from_moves(own);
    return true;
}

INLINE bool close_part(Walk *walk, const Frame *frame) {
    MisereParts *parts = ((MisereWalk *)walk)->parts;
    slots_close(walk, frame);
    if (frame->value & CLASS_NO_NIMBER) return true;
    /* A Nim heap has moves to all smaller ones, so the list is mostly long enough. */
    size_t heap = (size_t)class_nim_value(frame->value);
    while (parts->nim_heaps.count <= heap)
        if (!list_push(parts->classes.pool, &parts->nim_heaps, 0)) return false;
    if (!parts->nim_heaps.at[heap]) parts->nim_heaps.at[heap] = (int64_t)frame->key;
    return true;
}

static const ValueKind class_kind = {
    .find = slots_find, .open = slots_open, .expand = expand, .close = close_part};

WalkEnd misere_parts_solve(MisereParts *parts, Space *space, Key root) {
    if (!part_table_ready(&parts->classes)) return WALK_FAILED;
    MisereWalk own;
    own.parts = parts;
    walk_begin(&own.walk, space, &parts->classes.known);
    return walk_from(&own.walk, &class_kind, root);
}
