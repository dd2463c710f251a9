/* Positions, and the moves between them. */
#pragma once

#include "base/number.h"

/* A game's whole state. For most games it is the POSITION as typed. */
typedef Numbers Position;

typedef struct {
    Position to;
    int64_t pile, take;    /* where it takes from one pile, counted from 1; else pile is 0 */
    int64_t detail[2];     /* the game's own: a diagonal's corners, the parts of a split */
    int64_t points;        /* scored by the mover */
    int64_t points_unit;   /* if not 0, `points` counts in 1 / this; never from a Generator */
    bool again;            /* the same player moves next */
    const char *text;      /* the move in words, where the ruleset has no `describe` */
    const struct Run *run; /* only from a Generator: this is the first of many moves */
} Move;

/* Moves whose numbers and points go up or down evenly, as in "take 1, 2, 3, ...". */
enum { WIDEST_RUN = 12 };
typedef struct Run {
    int64_t count, steps[WIDEST_RUN], points_step;
} Run;

/* Goes on to the run's next move. A wider store, and then a load of part of it, would stall. Being
 * volatile prevents that. */
static inline void run_step(const Run *run, volatile int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) numbers[i] += run->steps[i];
}

/* Sees a move, whose position and text last only for the call. Returns false to stop. */
typedef bool MoveVisitor(void *context, const Move *move);
