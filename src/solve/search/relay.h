/* Has other threads make the moves of packed positions, while the query's thread takes them in.
 *
 * The positions go out in small parcels, and come back in the same order. So the taker sees just
 * what it would on one thread. */
#pragma once

#include "solve/search/space.h"

enum { MOST_KEYS_OF_A_PARCEL = 128 };

typedef struct {
    uint16_t moves;
    int8_t result; /* for the player to move, if there is no move */
} Expansion;

typedef struct {
    Key keys[MOST_KEYS_OF_A_PARCEL];
    size_t count;
    /* It has the moves of the first so many keys. The others are left to the taker. */
    size_t expanded;
    Expansion found[MOST_KEYS_OF_A_PARCEL];
    size_t move_count;
    Key targets[BATCH]; /* of those moves, as in an Edge */
} Parcel;

/* Both are called on the query's thread. */
typedef struct {
    /* Writes the next keys, up to `most`, and returns how many. */
    size_t (*give)(void *context, Key *keys, size_t most);
    /* False ends the relay. */
    bool (*take)(void *context, Parcel *parcel);
    void *context;
} RelayEnds;

/* Whether a relay could do some of the space's work just now. */
bool relay_can_help(const Space *space);

/* Goes on until all parcels are back and there are no keys to give. False if it was ended. */
bool relay_run(Space *space, RelayEnds ends);
