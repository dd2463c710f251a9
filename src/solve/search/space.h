/* One worker's view of a game: its positions as keys of one word, and the moves between them.
 *
 * Moves come from a Generator. Once a search has run for a while, the generator is asked for a
 * packing, which makes moves on the keys themselves and is several times as fast. */
#pragma once

#include "model/generator.h"
#include "model/packing.h"
#include "solve/search/growth.h"

/* How a walk, or any other pass over a space, has ended. */
typedef enum {
    WALK_DONE,
    WALK_FAILED,
    WALK_MET_CYCLE,
    WALK_TOO_LONG, /* for the steps that it was allowed */
    WALK_REPACKED  /* positions have other keys now, so every table is void */
} WalkEnd;

/* The stack of the depth-first walk (walk.h), which is kept from one walk to the next. */
typedef struct {
    struct Frame *frames;
    size_t depth, frame_capacity;
    Edge *edges; /* the moves of all frames that wait for a result */
    size_t edge_count, edge_capacity;
    bool resumes; /* the next walk goes on from where the last one paused */
} Stack;

typedef struct {
    Game *game;
    Pool *pool;
    Generator *generator;
    bool of_parts; /* its positions are single parts, and a move leaves a row (model/parts.h) */
    Keys keys;
    Stack stack;
    GrowthWatch growth;
    int64_t expansions, moves; /* so far */
    /* Once `moves` passes `next_pause`, the walk asks whether to go on: see crew.h. */
    int64_t next_pause, crew_due; /* and it stays alone until the second */
    struct Hand *hand;            /* whose space this is, or NULL */
    bool stays_alone, has_had_crew;

    /* Play.canonical, or NULL, and room for its result. */
    void (*canonical)(const Game *game, int64_t *numbers, size_t count);
    NumberList canonical_form;

    Packing *packing; /* or NULL */
    bool may_pack;
    /* Even positions that would fit in a word are stored, so that all keys are places in the store.
     * Those are dense, and the tables become plain arrays. */
    bool stores_all;
    int64_t plain_steps, packed_steps; /* since the packing was chosen */

    /* The position whose moves were last asked for. */
    Key expanded;
    bool expanded_plainly;
    NumberList position; /* its numbers, if so */
} Space;

/* Of a game's whole positions. */
bool space_open(Space *space, Game *game, Pool *pool);
/* Of whatever positions the generator works on. False if that is NULL. */
bool space_open_with(Space *space, Generator *generator, Pool *pool);

/* Begins to watch for growth, in a search from this position. */
void space_watch_from(Space *space, Position start);

/* Those of key_of. */
static inline bool has_usual_keys(const Space *space) {
    return !space->packing && !space->canonical && !space->stores_all;
}

/* 0 on failure. */
Key space_key(Space *space, Position position);
/* A copy in space->position, which lasts until the next expansion. */
bool space_position(Space *space, Key key, Position *position);

/* Adds the moves of a key's position to a batch. */
bool space_expand(Space *space, Key key, Batch *batch);
/* Counts an expansion that a copy of the packing has made. False on failure. */
bool space_count_expansion(Space *space, Key key, int64_t moves);
/* Visits a key's moves, with runs. It and space_expand return false if they were stopped, or
 * failed. */
bool space_visit(Space *space, Key key, MoveVisitor *visit, void *context);
/* Of the position last expanded, which has no move. */
Ending space_ending(Space *space);
/* That position in words, or "" if there is none. */
const char *space_last_position(Space *space, Pool *pool);

/* How many threads the search should use just now. */
enum { MOST_SEARCH_THREADS = 8 };
int space_free_threads(const Space *space);

/* If the job has run out of memory, says how far the search had come. Free the tables first. */
void space_explain_failure(Space *space);

/* Asks the generator for a packing that fits better, or else may go over to storing all positions.
 * Says whether the keys have changed. */
bool space_repack(Space *space);

static inline bool has_many_plain_steps(const Space *space) {
    enum { WORTH_PACKING = 1 << 15 };
    return space->plain_steps > WORTH_PACKING + space->packed_steps / 16;
}

static inline bool space_wants_packing(const Space *space) {
    return space->may_pack && has_many_plain_steps(space);
}

/* 1, 0 or -1, for the player to move. */
static inline int64_t result_of(Winner winner) {
    return (winner == WINNER_FIRST) - (winner == WINNER_SECOND);
}
