/* The writing of a solution. Besides their arguments, its patterns may hold
 *
 *     {W} {L}   the player whom the strategy serves, and the other
 *     {A} {B}   the first player and the second
 *     {U} {T}   "match" and "matches"; in Chinese, the measure word and the thing */
#pragma once

#include "teach/explain.h"
#include "teach/strategy.h"

typedef enum { PART_ANSWER, PART_CASES, PART_PATTERN, PART_FIRST, PART_LATER, PART_WHY } Part;

struct Prose {
    const Strategy *strategy;
    Pool *pool;
    Value *document;
    Nouns nouns;
    Wording wording;
    Text paragraph;   /* not yet in the document */
    const char *part; /* that the paragraph opens, or NULL */
};

/* Starts a paragraph with the part's label. */
void prose_part(Prose *prose, Part part);
/* Ends the paragraph, and returns its block; NULL if it was empty. */
Value *prose_break(Prose *prose);
/* Ends the paragraph, and returns the rows of a new table. */
Value *prose_table(Prose *prose);

const char *prose_fill(const Prose *prose, const Fill *fills);
void prose_add(Prose *prose, const char *sentence);
#define WORDS(prose, ...) prose_fill(prose, FILLS(__VA_ARGS__))
/* Adds sentences to the paragraph. */
#define TELL(prose, ...) prose_add(prose, WORDS(prose, __VA_ARGS__))

/* "12 matches", "12 根火柴". */
const char *prose_amount(const Prose *prose, Wide count);
/* The game's words for a move, with the thing's measure word. */
const char *prose_move(const Prose *prose, Position from, const Move *move);

/* The part that names the winner. */
void tell_winner(Prose *prose);
/* The strategy's opening, as a sentence. */
void tell_opening(Prose *prose);
/* Which other first moves are as good. */
void tell_other_openings(Prose *prose);
