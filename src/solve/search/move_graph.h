/* All the positions that can be reached from a root, and for each the moves that lead to it. */
#pragma once

#include "solve/search/retrograde.h"

/* A position's state is a count above a mark. While it is open, the count is of its moves that are
 * not known to lose. After that it says how far the end is. */
typedef uint32_t State;

/* A mark other than MARK_OPEN is the result for the player to move, plus MARK_DRAWN. */
enum { MARK_OPEN, MARK_LOST, MARK_DRAWN, MARK_WON, MARK_BITS = 2 };

static inline State state_of(uint32_t mark, size_t count) {
    return (State)count << MARK_BITS | mark;
}

static inline uint32_t state_mark(State state) {
    return state % (1 << MARK_BITS);
}

static inline uint32_t state_count(State state) {
    return state >> MARK_BITS;
}

/* A position that is still open once its graph is solved is drawn. */
static inline State final_state(State state) {
    return state_mark(state) == MARK_OPEN ? MARK_DRAWN : state;
}

/* The index of the node at a move's other end, doubled, plus 1 if the same player moves again. */
typedef uint32_t Link;

/* A loop that fetches ahead may read so many links past the last. */
enum { SPARE_LINKS = 4 };

/* Positions that an earlier query has solved are ends of it, at their own distances. */
typedef struct {
    State *states; /* of its nodes, which are the last of the Fates */
    size_t count;
    Link *sources;    /* the moves that lead to each node in turn */
    uint32_t *starts; /* of each node's sources, and the end of the last */
    uint32_t *spare;  /* room for an index of each node */
} MoveGraph;

/* Adds the positions to `fates`. What only the graph has comes from `scratch`. It gives
 * WALK_TOO_LONG if there are more than `most_moves` moves. */
WalkEnd move_graph_make(MoveGraph *graph, Pool *scratch, Fates *fates, Space *space, Key root,
                        int64_t most_moves);
