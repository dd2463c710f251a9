/* What the search's large tables have in common: an array for the keys that are dense
 * (model/key_array.h), and a hash table for the others. */
#pragma once

#include "model/key_array.h"
#include "model/key_map.h"

/* It starts as zeros. */
typedef struct {
    KeyMap hashed; /* first, so that the walk's table leads to the rest */
    KeyArray cells;
    int64_t filled;    /* cells that are open or solved */
    int64_t swept;     /* how many of those a sweep has filled */
    int64_t sweep_due; /* when that many are solved, a sweep is considered (sweep.h) */
    Key wanted_bits;   /* that a sweep needs the array to gain, or 0 */
} CellTable;

/* Looking at so many cells for a sweep takes far less time than the walk takes to fill one. */
enum { CELLS_FOR_A_LOOK = 64 };

/* key_array_widen, after which the new array may be swept. */
static inline bool cell_table_widen(CellTable *table, ArrayNeeds needs) {
    needs.wanted_bits = table->wanted_bits;
    if (!key_array_widen(&table->cells, needs)) return false;
    table->sweep_due = table->swept + (int64_t)(table->cells.count / CELLS_FOR_A_LOOK);
    return true;
}

/* How many more cells must be solved before that. */
static inline int64_t cells_until_sweep(const CellTable *table) {
    return table->cells.count ? table->sweep_due - table->filled : INT64_MAX;
}
