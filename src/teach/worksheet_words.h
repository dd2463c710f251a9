/* A problem in words, as a textbook would set it. */
#pragma once

#include "teach/explain.h"

/* It is worded from the open game, so the words say what is solved. */
const char *word_problem(Game *game, Position position, Wording wording, Pool *pool);
