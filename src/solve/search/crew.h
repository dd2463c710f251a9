/* Lets several threads walk from one root, over one table.
 *
 * A walk begins alone. If it runs long, and the game's keys are settled, a crew takes over.
 * Each hand walks from the root, and puts off a move that another is working on, so they drift
 * apart by themselves. This is Weill's ABDADA (1996). Values are exact, so the table says the same
 * whoever filled it in, and the answer does not depend on the threads.
 *
 * The crew works in rounds. Between them, on the query's own thread, the table may grow. Whatever a
 * hand cannot do, such as asking for a wider packing, is left to the lone walk. */
#pragma once

#include "solve/search/cell_table.h"
#include "solve/search/side_job.h"

/* A thread has this many hands once the table is larger than the processor's caches, and else one.
 * Their waits for memory then overlap. */
enum { HANDS_OF_A_THREAD = 4 };

/* One walk of a crew. */
typedef struct Hand {
    struct Crew *crew;
    SideJob side; /* its troubles end only the round */
    Space space;
    int64_t room; /* how many slots of the hash table it may fill in this round */
    /* What it has filled so far: slots, cells of the array, and places of a filter. */
    int64_t added, cells_added, filtered;
    bool goes_backwards; /* through the moves of a position, so that it meets the others less */
    bool is_stuck;       /* the lone walk must go on from here */
} Hand;

/* A kind of value, as the crew needs it. Its table starts with a CellTable. Only `walk_hands` and
 * `is_solved` are called during a round. */
typedef struct {
    WalkEnd (*walk_alone)(void *table, Space *space, Key root);
    /* Calls walk_by_turns, for the hands of one thread. */
    void (*walk_hands)(void *table, Hand *const *hands, int count, Key root);
    bool (*is_solved)(const void *table, Key key);
    /* Takes the mark off a position that a walk has left open. */
    void (*abandon)(void *table, Key key);
    /* Before a round: how many entries may be added to the table. 0 if none, or on failure. */
    int64_t (*make_room)(void *table);
    /* Calls sweep_table. */
    bool (*sweep)(void *table, Space *space, Key root);
    /* Optional. After a round, counts what a hand has added outside the CellTable. */
    void (*collect)(void *table, const Hand *hand);
} SharedKind;

/* So that it should grow before a round, which would otherwise be over at once. */
static inline bool is_nearly_full(const KeyMap *table) {
    enum { LEAST_ROOM = 1500 };
    return table->room - table->count <= table->room / 32 + LEAST_ROOM;
}

/* Walks alone, with a crew, and by sweeps (sweep.h), whichever suits as the table grows. */
WalkEnd crew_solve(const SharedKind *kind, void *table, Space *space, Key root);

/* For the walk. Whether a lone one should now stop for a crew or a sweep, and whether a hand may go
 * on. */
bool lone_walk_should_pause(Space *space, const CellTable *table);
bool hand_may_go_on(Hand *hand);
