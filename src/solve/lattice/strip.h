/* One strip of a sweep: the cells within a range across, from the first level to the last. */
#pragma once

#include "base/threads.h"
#include "solve/lattice/rows.h"
#include "solve/lattice/sweep.h"

/* What the strips of a sweep share. */
typedef struct {
    Job *job;
    const Sweep *sweep;
    int64_t *values;
    int64_t sharers; /* how many sweeps may be running at once */

    RowType type;
    RowLoops loops;
    size_t lanes, item_bytes, cell_bytes; /* a cell has an item for each lane */
    int64_t bound, void_value;            /* no lead passes the bound */
    atomic_bool overflowed;               /* a nim-value needs more bits */

    int64_t strip_width, strip_count;
    char *edge;
    size_t edge_level_bytes;
    _Atomic int64_t *levels_done; /* by each strip */
} SweepRun;

typedef struct {
    char *start;
    int64_t now; /* the place of the present level */
} Ring;

typedef struct {
    SweepRun *run;
    const SweepPlan *plan;
    Range cells;
    Ring *rings; /* one for each plane */
    char *void_row;
    size_t row_bytes, margin_bytes;
    size_t block; /* the loops run over whole blocks of so many items: a vector, or 1 */
    size_t next_probe;
} Strip;

bool strip_open(Strip *strip, SweepRun *run, Range cells, Pool *pool);
bool strip_sweep_level(Strip *strip, int64_t level, Ticker *ticker);
/* Goes on to the next level. */
void strip_turn_rings(Strip *strip);
/* The present level's last cells, as far as taps look across, and their place in the next strip. */
void strip_give_edge(const Strip *strip, char *edge);
void strip_take_edge(const Strip *strip, const char *edge);
