/* The nim-values of a subtraction game, computed until they provably repeat. */
#pragma once

#include "base/scan.h"

/* The amounts that may be taken: ascending ranges with gaps between them. */
typedef struct {
    Range *at;
    size_t count, capacity;
} MoveSet;

typedef struct {
    Pool *pool;
    MoveSet set;
    uint32_t *values;
    size_t known, capacity;
    int64_t preperiod, period; /* the period is 0 until it is proved */
} Subtraction;

/* Computes values until that of this heap is known. */
bool subtraction_reach(Subtraction *game, int64_t heap);

static inline int64_t subtraction_value(const Subtraction *game, int64_t heap) {
    if (heap >= (int64_t)game->known)
        heap = game->preperiod + (heap - game->preperiod) % game->period;
    return game->values[heap];
}
