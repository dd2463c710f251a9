/* Who wins where positions may come again, and in how many moves. Endless play is a draw. */
#pragma once

#include "solve/search/dense_table.h"

typedef struct {
    int64_t result; /* 1, 0 or -1, for the player to move */
    /* The moves that are left if the winner hurries and the loser delays; 0 in a draw. */
    int64_t remoteness;
} Fate;

/* It starts as zeros. */
typedef struct {
    DenseTable places; /* of each position in `states` */
    uint32_t *states;  /* see move_graph.h */
    size_t count, capacity;
} Fates;

/* Solves all that can be reached from the root, unless that has more than `most_moves` moves. The
 * table takes its memory from `pool`, and is void unless this gives WALK_DONE. */
WalkEnd retrograde_solve(Fates *fates, Pool *pool, Space *space, Key root, int64_t most_moves);
/* Of a position that was solved. */
Fate retrograde_fate(const Fates *fates, Key key);
