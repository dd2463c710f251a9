/* A source of moves for one worker of a search.
 *
 * The rules in a Game do not change. Whatever a move generator scribbles on, such as a machine's
 * registers or a packing that it has learned, belongs to its Generator, of which each worker opens
 * its own. Its memory comes from the pool that it was opened with, so it needs no closing. */
#pragma once

#include "model/play.h"

typedef struct Generator Generator;

struct Generator {
    Game *game;
    /* Like Play's `moves`, but bare: only `to`, `points` and `again` are filled in, a move may come
     * twice, and a move with a `run` stands for many. The visitor must not use the generator. */
    bool (*moves)(Generator *generator, Position from, MoveVisitor *visit, void *context);
    /* Of a position that has no moves. */
    Ending (*ending)(Generator *generator, Position position);
    /* Optional. A packing (model/packing.h) that fits every position whose moves were asked for so
     * far, which may be the last one again. NULL if there is none. */
    struct Packing *(*pack)(Generator *generator);
    /* Optional. Fails the job at the place in the rules which makes the move that is visited at
     * `index`, counted from 0, and says which number grows. `advice` ends the message. */
    void (*blame_growth)(Generator *generator, Position from, int64_t index, const char *advice);
    /* Optional. Whether a core is busy making the moves faster, and should be left to that. */
    bool (*is_building)(Generator *generator);
};

/* The ruleset's own generator, or else one that calls its `moves`. NULL on failure. */
Generator *game_open_generator(Game *game, Pool *pool);

/* Visits the moves of a run one by one. `move` is its first. */
bool run_each_move(Job *job, const Move *move, MoveVisitor *visit, void *context);
/* Like generator->moves, but the moves of a run are visited one by one. */
bool generator_each_move(Generator *generator, Position from, MoveVisitor *visit, void *context);
