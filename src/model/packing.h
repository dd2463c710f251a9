/* A ruleset's own way to fit its positions in one word, and to make moves on that word. */
#pragma once

#include "model/batch.h"
#include "model/keys.h"
#include "model/play.h"

typedef enum {
    PACKED_DONE,
    PACKED_STOPPED, /* by the batch, by a failure, or in a row by a key that took far too long */
    PACKED_UNFIT    /* the ruleset's plain moves must say, and may repeat those already added */
} PackedEnd;

/* Its keys are made by packed_key. */
typedef struct Packing {
    /* 0 if the position does not fit. */
    Key (*key)(struct Packing *packing, Position position);
    /* Valid until the next call. */
    bool (*position)(struct Packing *packing, Key key, Position *position);
    /* It goes on along the batch's row, if that has one, for as long as a position's moves give its
     * value. The keys of a row need not be those of positions. */
    PackedEnd (*moves)(struct Packing *packing, Key key, Batch *batch);
    /* Of the key whose moves were just done, and were none. False if it is unfit. */
    bool (*ending)(struct Packing *packing, Ending *ending);
    /* Optional. One with the same keys for another thread, which uses only this pool and its job.
     * It must not outlive the original. NULL on failure. */
    struct Packing *(*copy)(struct Packing *packing, Pool *pool);
    /* The bits of a key that hold plain numbers, counted from 0, with a gap between any two. */
    Key counters;
    /* Roughly what a key's moves cost to make, if they are few, in the time of the simplest move.
     */
    int64_t least_cost;
} Packing;
