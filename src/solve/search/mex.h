/* The mex rule: a position's nim-value is the least that none of its moves has. */
#pragma once

#include "solve/search/part_table.h"

bool mex_make_room(PartTable *table, size_t count);

INLINE bool mex_reach(PartTable *table, const Space *space, int64_t nim_value) {
    if ((size_t)nim_value >= table->reached.count && !mex_make_room(table, (size_t)nim_value + 1))
        return false;
    table->reached.at[nim_value] = space->expansions;
    return true;
}

/* Reaches the values of up to `count` moves of a run, for as long as the arrays know them, and
 * returns how many that was. `to` is the first, and is a row if the space is of parts. */
int64_t mex_reach_run(PartTable *table, const Space *space, Position to, const int64_t *steps,
                      int64_t count);

static inline int64_t mex_of_expansion(const PartTable *table, const Space *space) {
    size_t value = 0;
    while (value < table->reached.count && table->reached.at[value] == space->expansions) value++;
    return (int64_t)value;
}
