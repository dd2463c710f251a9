/* Which problems suit which game and level. */
#pragma once

#include "teach/worksheet.h"

/* The parts of a lesson, in order. */
typedef enum {
    TOPIC_ONE_PILE,
    TOPIC_MISERE,
    TOPIC_AT_LEAST_TWO,
    TOPIC_TWO_PILES,
    TOPIC_BOARDS,
    TOPIC_CHOCOLATE,
    TOPIC_DIAGONALS,
    TOPIC_HORSES,
    TOPIC_BEYOND /* not in the lesson */
} Topic;

typedef struct {
    const char *game;
    int level;
    Topic topic;
    const char *position; /* numbers and ranges, as for `table` */
    const char *options;  /* <2 5> is a number from 2 to 5, and [2 5] one that is not used yet */
} Recipe;

Phrase topic_title(Topic topic);
/* The recipe for one problem of the sheet. That of a rule file has a level and nothing else. */
Recipe recipe_for(const Worksheet *sheet, size_t index, Random *random);
/* `growth` widens each range by so many quarters. */
const char *recipe_options(const Recipe *recipe, int64_t growth, Random *random, Pool *pool);
int64_t random_in(Random *random, Range range, int64_t growth);
