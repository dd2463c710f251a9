/* What every verb asks of a game. Each falls back on a default where the ruleset has no hook. */
#pragma once

#include "engine/ruleset.h"

/* Checks a typed POSITION against the ruleset's declaration, and makes it a state. */
bool game_start(Game *game, Numbers typed, Pool *pool, Position *start);
Numbers game_shown(const Game *game, Position state, Pool *pool);
Ending game_ending(Game *game, Position position);

bool game_solve(Game *game, Position position, Answer *answer);
/* Only who wins. */
bool game_winner(Game *game, Position position, Winner *winner);

bool game_is_over(Game *game, Position position);
/* Lists up to answer->max_moves legal moves; count_unknown says that there are more. */
bool game_list_moves(Game *game, Position from, Answer *answer);
/* See `reach` in the ruleset. */
bool game_reach(Game *game, Position from, Numbers typed, Pool *pool, Move *move);
/* Whether two typed POSITIONs are the same, for piles in any order. */
bool game_same_position(const Game *game, Numbers a, Numbers b);

const char *game_move_text(const Game *game, Position from, const Move *move, Pool *pool);
/* The options that were given, in words: "Amounts allowed: 1..3. The last move loses." */
const char *game_options_text(const Game *game, Pool *pool);
const char *game_position_text(const Game *game, Position state, Pool *pool);

static inline Fraction move_points(const Move *move) {
    return (Fraction){move->points, 1};
}

/* Fails where the options leave the game open, as Scoring Nim is without a bonus. */
static inline bool game_has_moves_defined(Game *game, Position position) {
    game_is_over(game, position);
    return job_ok(game->job);
}

static inline bool game_is(const Game *game, const char *ruleset_name) {
    return strcmp(game->ruleset->name, ruleset_name) == 0;
}
