/* Fills a dense table from the ends of play upwards, as a programmer's loop would.
 *
 * It is chosen once the depth-first walk has solved a good share of an array. A sweep needs no
 * stack, makes each position's moves once and follows the memory, so a position costs a fraction of
 * what it does in the walk.
 *
 * The order is only a guess, and no value rests on it. A cell is filled only if the cells of its
 * moves say what it is worth. Any other is left to the walk, as is a position in which the rules
 * fail: play may never reach it. */
#pragma once

#include "solve/search/cell_table.h"
#include "solve/search/space.h"

/* What a sweep needs of the kind of value. */
typedef struct {
    bool (*grow)(CellTable *table); /* calls cell_table_widen, and moves the hashed keys */
    NumberList *lost; /* or NULL; else it gets the keys that are found to be lost, in their order */
    Pool *pool;       /* of that list */
} SweptKind;

/* Sweeps the table if that is likely to pay, and sets when to consider it again. It may solve
 * cells that a paused walk has open. False on failure. */
bool sweep_table(CellTable *table, Space *space, Key root, SweptKind kind);
