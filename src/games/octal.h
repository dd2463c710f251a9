/* Octal games and Grundy's game. A state is a list of heaps; a ring of n is the one heap -n. */
#pragma once

#include "engine/heaps/octal.h"
#include "games/piles.h"

typedef struct {
    OctalCode code;
    HeapSequence heaps;
    struct Sums *sums; /* the tables of the misère search */
} OctalRules;

/* NULL for any other game. */
static inline const OctalCode *octal_code(const Game *game) {
    return game->heaps ? game->heaps->code : NULL;
}

static inline bool octal_is_ring(Position position) {
    return position.count == 1 && position.at[0] < 0;
}

/* The move that makes this cut in the heap at `index`. Its detail is the two parts. `to` has room
 * for one more heap than `from`, or is NULL if the position is not wanted. */
Move octal_move(Position from, size_t index, Cut cut, int64_t *to);

bool octal_solve(Game *game, Position position, Answer *answer);
bool octal_stretch(Game *game, Stretch *stretch);

/* Misère Kayles by Sibert and Conway's theorem: what it needs to know of a position. */
typedef struct {
    int64_t sum;       /* of the nim-values */
    int64_t sized[26]; /* how many heaps have each small size */
    int64_t heaps;     /* that are not empty */
} KaylesTally;

enum { LARGEST_KAYLES_EXCEPTION = 25 };

/* `change` is 1 to add the heap and -1 to remove it. */
void kayles_count(KaylesTally *tally, const HeapSequence *heaps, int64_t heap, int change);
bool kayles_misere_lost(const KaylesTally *tally);

/* Who wins a sum of heaps in misère play, by search. */
bool sums_misere_winner(Game *game, Position position, Winner *winner);
