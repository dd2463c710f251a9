/* Subtraction games: what `take` and `count` share. Their game->rules is a Subtraction. */
#pragma once

#include "engine/heaps/subtraction.h"
#include "games/piles.h"

// clang-format off
#define MOVES_OPTION \
    {"moves", OPTION_WORD, "SET", .label = {"Amounts allowed", "每次的数量"}, \
     .help = {"the amounts allowed, such as 1..3 or 1,3,7", "每次允许的数量，如 1..3 或 1,3,7"}, \
     .example = "1..3", .required = true}
// clang-format on

bool take_setup(Game *game);
bool take_moves(Game *game, Position piles, MoveVisitor *visit, void *context);
bool take_solve(Game *game, Position piles, Answer *answer);
/* Fails with the rule if this amount is not in the set. */
bool take_check_amount(Game *game, int64_t amount);
void take_sample_moves(Random *random, Text *words);

/* Whether the amounts are one range a..b, and which. */
bool take_is_range(const Game *game, Range *range);
/* The nim-value of one pile. */
bool take_value(Game *game, int64_t pile, int64_t *value);
/* The proved period of the nim-values, computing it if need be. */
bool take_period(Game *game, int64_t *preperiod, int64_t *period);
