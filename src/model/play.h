/* How a game is played: its moves and its endings. This is all that the search needs. */
#pragma once

#include "model/answer.h"

typedef struct Game Game;

/* Takes the first independent part off a position that is not empty. */
static inline Position next_part(Position *rest) {
    Position part = {rest->at, (size_t)rest->at[0] + 1};
    *rest = (Position){rest->at + part.count, rest->count - part.count};
    return part;
}

/* The result for the player to move, where there is no move. */
typedef struct {
    Winner winner;
    int64_t points; /* in a scoring game, added to that player's lead, in 1 / game->points_unit */
    bool ends_sum;  /* a goal in this part ends the play in all the others too */
} Ending;

/* Who moves, in a game whose players have different moves or aims. In a rule file Left is `first`.
 */
typedef enum { MOVER_LEFT, MOVER_RIGHT, MOVER_EITHER } Mover;

typedef struct {
    bool may_repeat; /* nothing is known to keep a position from coming again */
    bool solo;       /* every move is the first player's */

    /* Visits every legal move, and returns false if it was stopped or failed. Only this and a way
     * to word moves are required: the search can solve a game from it. */
    bool (*moves)(Game *game, Position from, MoveVisitor *visit, void *context);
    /* By default MOVER_EITHER, for a state in which it makes no difference whose turn it is. */
    Mover (*mover)(const Game *game, Position position);
    /* Symmetry. Rewrites a position, in place, as the one that stands for all those that play
     * exactly like it, such as its reflections. The search then solves only that one. */
    void (*canonical)(const Game *game, int64_t *numbers, size_t count);
    /* A faster source of moves for one worker (model/generator.h). NULL on failure. */
    struct Generator *(*open_generator)(Game *game, Pool *pool);
    /* `moves`, if wording them is costly: it visits those whose bare form `is_wanted` accepts. */
    bool (*chosen_moves)(Game *game, Position from, MoveVisitor *is_wanted, MoveVisitor *visit,
                         void *context);
    /* For a game with a bonus, whose search has no cut-offs. These bare moves make a game of the
     * same value with fewer choices: one may stand for several, by taking nothing and leaving the
     * same player to move `again` in a position that has just those. */
    bool (*nested_moves)(Game *game, Position from, MoveVisitor *visit, void *context);
    /* By default the player who cannot move loses, or wins in misère play. */
    Ending (*ending)(Game *game, Position position);
} Play;
