/* The methods among which search.c chooses. Each solves a position and fills in the answer. */
#pragma once

#include "solve/search/dense_table.h"
#include "solve/search/nim_values.h"
#include "solve/search/outcomes.h"
#include "solve/search/retrograde.h"

/* What the methods know of a game. The tables are keyed by the space, and are void with its keys.
 */
typedef struct {
    Space space;
    Pool *table_pool;
    Outcomes outcomes;
    PartTable nim_values;
    DenseTable scores;
    Fates fates;
} Tables;

void tables_forget(Tables *tables);

typedef struct {
    Tables *tables;
    Position position;
    Answer *answer;
    bool may_hide_cycles; /* so that the first listed move must be chosen to bring play to an end */
} Problem;

/* Unless it gives WALK_DONE, the answer is untouched and the tables must be forgotten. */
typedef WalkEnd SearchMethod(const Problem *problem);

SearchMethod solve_by_scores, solve_by_outcomes, solve_by_retrograde;

/* Fails if the start has so many moves that they could not all be solved. */
bool check_first_moves(Generator *generator, Position start);

/* Fills in the answer from a table that has the position, whose value is not NIM_NONE. */
bool answer_from_nim_values(PartTable *table, Space *space, Position position, Answer *answer);
