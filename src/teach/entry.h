/* Moves as a player types them. */
#pragma once

#include "engine/game.h"

enum { LONGEST_MENU = 100000 };

/* Fails with FAULT_INPUT and the rule that the move breaks. */
bool entry_read(Game *game, Position from, const char *typed, Pool *pool, Move *move);
/* What entry_read takes for this move. */
const char *entry_of(Game *game, Position from, const Move *move, Pool *pool);
/* The same for a move at a known place in the list of legal moves, counted from 0. */
const char *entry_of_listed(const Game *game, Position from, const Move *move, size_t place,
                            Pool *pool);
const char *entry_help(const Game *game, Position from, Pool *pool);
