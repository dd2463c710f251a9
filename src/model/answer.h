/* What a solver finds out about a position. */
#pragma once

#include "base/document.h"
#include "model/move.h"

typedef enum { WINNER_FIRST, WINNER_SECOND, WINNER_DRAW } Winner; /* first: the one to move */

/* What an answer rests on. */
typedef enum {
    BASIS_THEOREM,
    BASIS_PERIOD,
    BASIS_SEARCH,
    BASIS_PROOF /* one that the program found for every start, and checked */
} Basis;

enum { LONGEST_SHOWN_POSITION = 100, DEFAULT_MAX_MOVES = 1000 };
/* A move among a million piles takes megabytes, so the list also stops at this much for each move
 * that was asked for. */
enum { BYTES_FOR_A_MOVE = 1 << 17 };

typedef struct {
    /* The request. */
    Pool *pool;
    size_t max_moves;
    bool outcome_only;      /* no move or count is needed, so a solver may skip them */
    bool one_move;          /* one best move is enough: a solver may stop, with `count_unknown` */
    bool wants_nim_value;   /* of an impartial game in normal play, by a search if need be */
    bool prefers_nim_value; /* only if it is a search that solves it, which then has no cut-offs */
    bool keep_positions;    /* fill in `to` however long it is */
    /* How many positions the query asks about, as a table's rows, if that is known. */
    int64_t position_count;
    /* For the report: the names of the mover and of the other player, or NULL. */
    const char *const *players;

    /* The result. */
    Winner winner;
    Basis basis;
    const char
        *method; /* in words: "theorem", "proved period", "full search" or "proof", and more */
    Move *moves; /* those that win, or else that keep a draw; in a scoring game, the optimal ones */
    size_t listed, capacity;
    uint64_t listed_bytes;
    Wide move_count;    /* listed or not */
    bool count_unknown; /* there may be more than move_count */
    bool has_nim_value, has_value;
    int64_t nim_value;
    Fraction value; /* the mover's points less the other's */
    void *details;  /* for the ruleset's own `report` */
} Answer;

static inline Answer answer_request(Pool *pool, size_t max_moves) {
    return (Answer){.pool = pool, .max_moves = max_moves};
}

static inline bool answer_has_room(const Answer *answer) {
    return answer->listed < answer->max_moves &&
           answer->listed_bytes / BYTES_FOR_A_MOVE < answer->max_moves;
}

/* Whether a move from this position needs its `to`. */
static inline bool answer_wants_position(const Answer *answer, Position from) {
    return answer->keep_positions || from.count <= LONGEST_SHOWN_POSITION;
}

static inline Winner winner_by_sign(Wide lead) {
    return lead > 0 ? WINNER_FIRST : lead < 0 ? WINNER_SECOND : WINNER_DRAW;
}

static inline Winner winner_if(bool mover_wins) {
    return mover_wins ? WINNER_FIRST : WINNER_SECOND;
}

/* The same result, seen by the other player. */
static inline Winner winner_reversed(Winner winner) {
    return winner == WINNER_DRAW ? winner : winner_if(winner == WINNER_SECOND);
}

/* "first", "second" or "draw". */
const char *winner_key(Winner winner);
/* "theorem", "period", "search" or "proof". */
const char *basis_key(Basis basis);

/* Copies the move's position and text into the pool. */
Move move_copy(Pool *pool, Move move);
/* Counts a move, and lists a copy if there is room. */
bool answer_add(Answer *answer, Move move);
/* Counts the moves that take from `least` to `most` from the pile at `index` (from 0), and lists
 * those that there is room for. */
bool answer_add_takes(Answer *answer, Position from, size_t index, int64_t least, int64_t most);

void answer_set_nim_value(Answer *answer, int64_t nim_value);
void answer_set_method(Answer *answer, Basis basis, const Fill *fills);
/* METHOD(answer, BASIS_THEOREM, "Bouton's rule", "异或法则") gives "theorem: Bouton's rule". */
#define METHOD(answer, basis, ...) answer_set_method(answer, basis, FILLS(__VA_ARGS__))
