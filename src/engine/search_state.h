/* What the search's methods share. Only the files named search*.c include this. */
#pragma once

#include "engine/keys.h"
#include "engine/ruleset.h"

typedef enum {
    BY_OUTCOMES,   /* depth first, leaving a position at its first winning move */
    BY_SCORES,     /* depth first, every move */
    BY_NIM_VALUES, /* depth first, every move, each independent part alone */
    BY_RETROGRADE, /* backwards from the ends, where positions repeat */
    METHOD_COUNT
} Method;

typedef enum { WALK_DONE, WALK_FAILED, WALK_MET_CYCLE, WALK_TOO_LONG } WalkEnd;

/* A position's mark is its result for the player to move, plus MARK_DRAWN. */
enum { MARK_OPEN, MARK_LOST, MARK_DRAWN, MARK_WON };

typedef struct {
    Key key; /* plus AGAIN if the same player moves next */
    int64_t points;
} Edge;

#define AGAIN (UINT64_C(1) << KEY_BITS)

typedef struct Frame Frame;

typedef struct Search {
    Game *game;
    Pool *pool;
    Keys keys;
    /* Numbered by score, by nim-value, or by the moves that are left in best play. */
    KeyMap known[METHOD_COUNT];
    /* BY_OUTCOMES also numbers its lost positions in the order of their proofs. A bit for each
     * hash value rules out most other positions without leaving the processor's cache. */
    KeyMap lost;
    uint64_t *sieve;
    int sieve_shift;
    NumberList piles;  /* the nim-values of single piles again, as an array; 0 is not yet known */
    bool repeats;      /* a cycle was met */
    bool too_large;    /* to visit every position just for a nim-value */
    bool other_ending; /* than the loss of the player who cannot move */

    /* The walk in progress. */
    NumberList position;
    Frame *frames;
    size_t depth, frame_capacity;
    Edge *edges; /* the moves of all frames that wait for a result */
    size_t edge_count, edge_capacity;
    NumberList reached; /* for each nim-value, the last expansion that met it */
    int64_t expansions;
} Search;

/* Visits the moves of a key's position, which it leaves in search->position. */
bool search_expand(Search *search, Key key, MoveVisitor *visit, void *context);
/* Fails on a line of play so long that the game most likely never ends, long before it has filled
 * the machine's memory. Where the user has chosen the memory, that is the only bound. */
bool search_may_reach(Search *search, size_t depth);
/* The score, or 1, 0 or -1, of search->position, which has no move. */
int64_t search_ending(Search *search, bool *ends_sum);

/* Where a goal in one part ends the whole game, two more values join the nim-values: the last move
 * has won, or the next can. A move to the second kind is as good as no move. */
enum { NIM_JUST_WON = -2, NIM_WINS_AT_ONCE = -1 };

static inline int64_t nim_sum(int64_t a, int64_t b) {
    return (a | b) < 0 ? least_of(a, b) : a ^ b;
}

/* Sums can be solved part by part only in normal play. */
static inline bool adds_nim_values(const Game *game) {
    return game->sum_of_parts && !game->misere;
}

/* Each enters the position in its method's table. A walk gives up after `budget` steps. */
WalkEnd search_walk(Search *search, Method method, Key root, int64_t budget);
bool search_retrograde(Search *search, Key root);

/* The score, nim-value or result (1, 0, -1) in a solved position's slot. */
static inline int64_t slot_value(Method method, const Slot *slot) {
    return method == BY_SCORES || method == BY_NIM_VALUES ? slot_number(slot)
                                                          : slot_mark(slot) - MARK_DRAWN;
}
