/* What a game declares (a Ruleset), and one such game with its options chosen (a Game). */
#pragma once

#include "base/random.h"
#include "engine/answer.h"
#include "engine/family.h"
#include "engine/option.h"

typedef struct Ruleset Ruleset;

typedef struct {
    const char *const *at;
    size_t count;
} Words;

/* A session keeps a game from query to query, so that what it has worked out is used again. After a
 * query that fails past a limit the game is thrown away, so a solver may leave it half updated. */
typedef struct Game {
    Job *job;
    Pool *pool; /* lives as long as the game */
    const Ruleset *ruleset;
    const char *name;    /* as typed: "kayles", "0.77", "examples/chomp.game" */
    Arguments arguments; /* the game's own options */
    bool misere;
    bool scoring;      /* decided by points */
    bool sum_of_parts; /* a state is a row of independent parts, each led by its length */
    bool parts_apart; /* the search is moving in single parts, and needs no order in what they leave
                       */
    bool takes_runs;  /* the search is calling `bare_moves`, and accepts a Run */
    bool partisan;    /* the players' moves or aims differ, so nim-values say nothing */
    bool by_chance;   /* the players do best to draw lots, so the answer is only an average */
    int64_t points_unit;        /* 1 unless `setup` changes it */
    void *rules;                /* the ruleset's reading of the options, and its tables */
    struct Search *search;      /* the search's tables */
    struct HeapSequence *heaps; /* a heap game's nim-values (engine/heaps/sequence.h), or NULL */
} Game;

/* Takes the first independent part off a position that is not empty. */
static inline Position next_part(Position *rest) {
    Position part = {rest->at, (size_t)rest->at[0] + 1};
    *rest = (Position){rest->at + part.count, rest->count - part.count};
    return part;
}

/* Moves whose numbers and points go up or down evenly, as in "take 1, 2, 3, ...". */
enum { WIDEST_RUN = 8 };
typedef struct Run {
    int64_t count, steps[WIDEST_RUN], points_step;
} Run;

/* A wider store, and then a load of part of it, would stall. Being volatile prevents that. */
static inline void run_step(const Run *run, volatile int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) numbers[i] += run->steps[i];
}

/* Sees a move, whose position and text last only for the call. Returns false to stop. */
typedef bool MoveVisitor(void *context, const Move *move);

/* The result for the player to move, where there is no move. */
typedef struct {
    Winner winner;
    int64_t points; /* in a scoring game, added to that player's lead, in 1 / game->points_unit */
    bool ends_sum;  /* a goal in this part ends the play in all the others too */
} Ending;

/* How a player types a move. */
typedef enum {
    ENTRY_TARGET, /* the POSITION that it leaves */
    ENTRY_TAKE,   /* a pile's number (if there are several) and an amount */
    ENTRY_DETAIL, /* the move's `detail`: its first `detail_count` numbers */
    ENTRY_MENU    /* its number in the list of legal moves */
} Entry;

typedef struct {
    const char *shape; /* in help: "PILES...", "ROWS COLUMNS" */
    Phrase label;
    const Phrase *names; /* of each number, where there is a fixed count; may be NULL */
    size_t fewest, most; /* how many numbers; a `most` of SIZE_MAX is any */
    int64_t least;       /* of each number */
    bool unordered;      /* piles: their order and empty ones do not matter */
    bool swappable;      /* two numbers that mean the same either way round */
    bool is_size;        /* of a rectangle, which may be typed 3x7 */
} PositionShape;

/* The winners and nim-values of single piles first, first + 1, ... for `table`. */
typedef struct {
    int64_t first, last; /* `last` is the largest pile that will be asked for */
    size_t count;
    uint8_t *winners;    /* Winner values to fill in */
    int64_t *nim_values; /* NULL if they are not wanted; the ruleset sets it NULL if it has none */
} Stretch;

struct Ruleset {
    const char *name;
    bool (*answers_to)(const char *word); /* for a family with many names: the octal codes */
    Phrase title, rule;
    const char *example; /* the words after the game's name */
    PositionShape position;
    const Option *options;
    bool no_misere;  /* otherwise --misere is an option */
    bool may_repeat; /* nothing is known to keep a position from coming again */
    bool solo;       /* every move is the first player's */
    Entry entry;
    size_t detail_count;
    const char *detail_key; /* the key of those numbers in JSON, if they have one */
    Phrase entry_help;      /* how to type a move, if `entry` does not say enough */
    const void *variant;    /* what tells apart rulesets that share their functions */

    /* Visits every legal move, and returns false if it was stopped or failed. Only this and a way
     * to word moves are required: the search can solve a game from it. */
    bool (*moves)(Game *game, Position from, MoveVisitor *visit, void *context);
    /* The same for the search's inner loop, if it is faster: only `to`, `points` and `again` are
     * filled in, and a move may come twice. */
    bool (*bare_moves)(Game *game, Position from, MoveVisitor *visit, void *context);
    /* A packing (engine/packing.h) that fits every position whose bare moves were asked for so
     * far, which may be the last one again. NULL if there is none. */
    struct Packing *(*pack)(Game *game);
    /* For a game that might grow without end: the largest number, at least 1, that its rules hold
     * or work out from the options. */
    int64_t (*largest_constant)(Game *game);
    /* `moves`, if wording them is costly: it visits those whose bare form `is_wanted` accepts. */
    bool (*chosen_moves)(Game *game, Position from, MoveVisitor *is_wanted, MoveVisitor *visit,
                         void *context);
    /* Words a move, in lower case: "take 2, leaving 2012". `move->to` may be absent. */
    void (*describe)(const Game *game, Position from, const Move *move, Text *text);

    /* Reads game->arguments into game->rules. */
    bool (*setup)(Game *game);
    /* Checks a typed POSITION, and makes it a state if that differs. */
    bool (*start)(Game *game, Numbers typed, Pool *pool, Position *start);
    /* The inverse of `start`, for a move's `to`; `at` is NULL if the state cannot be typed. */
    Numbers (*shown)(const Game *game, Position state, Pool *pool);
    /* Adds the words for `next` that carry the rest of the state. They replace options of the same
     * name. */
    void (*state_options)(const Game *game, Position state, Value *words);
    /* A state in words, where `shown` would not say enough. */
    void (*describe_position)(const Game *game, Position state, Text *text);
    /* Adds the options that were given as words, such as blocked squares, as numbers. */
    void (*report_setting)(const Game *game, Value *setting);
    /* By default the player who cannot move loses, or wins in misère play. */
    Ending (*ending)(Game *game, Position position);

    /* A fast solver. It may hand some positions to search_solve. */
    bool (*solve)(Game *game, Position position, Answer *answer);
    /* Writes the answer of `solve` in place of game_report_plain, which it may call. Either of
     * `report` and `document` may be NULL. */
    bool (*report)(Game *game, Position position, const Answer *answer, Value *report,
                   Value *document);
    /* Finds the move that leaves a typed POSITION (for ENTRY_DETAIL, that has this detail), or
     * fails with FAULT_INPUT and the rule that it breaks. By default `moves` is searched. */
    bool (*reach)(Game *game, Position from, Numbers typed, Pool *pool, Move *move);

    /* Whether a legal move is among an answer's best, where solving what it leaves would not tell.
     */
    bool (*is_best)(const Game *game, const Answer *answer, const Move *move);

    /* For `table`: sees all the rows before any is solved, so that one computation serves them. */
    bool (*prepare)(Game *game, const Family *family);
    /* Whether a typed POSITION is a hole in the game, which gets no row. */
    bool (*leaves_out)(const Game *game, Numbers typed);
    /* The columns that `row` can fill, ending with {0}; NULL for the usual ones. */
    const Column *(*columns)(const Game *game);
    /* Adds the named columns to the row, in that order. */
    bool (*row)(Game *game, Position position, Words columns, Value *row);
    /* Solves a stretch of single piles at once. */
    bool (*stretch)(Game *game, Stretch *stretch);

    /* Writes the words of a small random problem, as in `example`, for the conformance test. With
     * `answers_to`, they start with a name. */
    void (*sample)(Random *random, Text *words);
};
