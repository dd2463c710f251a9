/* Solves any ruleset from its move generator alone. */
#pragma once

#include "engine/ruleset.h"

bool search_solve(Game *game, Position position, Answer *answer);
