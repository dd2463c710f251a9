#include "solve/search/mex.h"

#include "model/parts.h"

enum { LONGEST_RUN = 1 << 16 /* between ticks */, STRETCH = 128 };

bool mex_make_room(PartTable *table, size_t count) {
    NumberList *reached = &table->reached;
    if (!POOL_RESERVE(table->pool, reached->at, reached->capacity, count)) return false;
    memset(reached->at + reached->count, 0, (count - reached->count) * sizeof *reached->at);
    reached->count = count;
    return true;
}

/* The values of one part of a run's moves lie evenly spaced in its array. */
typedef struct {
    const uint32_t *next;
    ptrdiff_t stride;
} Track;

/* Negative unless it is a nim-value. */
INLINE int32_t value_on(Track track, ptrdiff_t index) {
    return (int32_t)(track.next[index * track.stride] - PART_BIAS);
}

/* How many of `count` moves keep a number from 0 up to below `side`. */
INLINE int64_t moves_within(int64_t number, int64_t step, int64_t side, int64_t count) {
    if (step >= side || step <= -side) return 1;
    int64_t last = number + step * (count - 1);
    if (USUALLY(last >= 0 && last < side)) return count;
    return 1 + (step < 0 ? number / -step : (side - 1 - number) / step);
}

typedef struct {
    Track moving[WIDEST_RUN];
    size_t moving_count;
    int32_t fixed; /* the value of the parts that are the same in all the moves */
    int64_t count; /* of the moves that stay within the arrays */
} Tracks;

/* False if the first move's part has no nim-value in the arrays. */
INLINE bool add_track(Tracks *tracks, const PartTable *table, Numbers part, const int64_t *steps) {
    Track track = {small_place(table, part)};
    if (!track.next || value_on(track, 0) < 0) return false;
    const SmallParts *small = &table->small[part.count - 1];
    int64_t row_step = steps[0], column_step = part.count == 2 ? steps[1] : 0;
    if (row_step)
        tracks->count = moves_within(part.at[0], row_step, (int64_t)small->rows, tracks->count);
    if (column_step)
        tracks->count =
            moves_within(part.at[1], column_step, (int64_t)small->columns, tracks->count);
    if (tracks->count > 1)
        track.stride = (ptrdiff_t)(row_step * (int64_t)small->columns + column_step);
    if (track.stride)
        tracks->moving[tracks->moving_count++] = track;
    else
        tracks->fixed ^= value_on(track, 0);
    return true;
}

/* Adds a track's values to the sums, and returns the `or` of those values. */
INLINE int32_t add_along(int32_t *restrict sums, Track track, int count) {
    int32_t all = 0;
    for (int i = 0; i < count; i++) {
        int32_t value = value_on(track, i);
        sums[i] ^= value;
        all |= value;
    }
    return all;
}

/* Works out the values of the next moves, and lowers `count` to as many as have one. Returns a
 * bound on those values. Neighbours in memory get loops of their own, which use vectors. */
static int32_t sum_stretch(Tracks *tracks, int32_t *sums, int *count) {
    int32_t bound = tracks->fixed;
    for (int i = 0; i < *count; i++) sums[i] = tracks->fixed;
    for (Track *track = tracks->moving; track < tracks->moving + tracks->moving_count; track++) {
        int32_t all = track->stride == 1    ? add_along(sums, (Track){track->next, 1}, *count)
                      : track->stride == -1 ? add_along(sums, (Track){track->next, -1}, *count)
                                            : add_along(sums, *track, *count);
        if (all < 0)
            for (*count = all = 0; value_on(*track, *count) >= 0; ++*count)
                all |= value_on(*track, *count);
        bound |= all;
    }
    return bound;
}

int64_t mex_reach_run(PartTable *table, const Space *space, Position to, const int64_t *steps,
                      int64_t count) {
    Tracks tracks;
    tracks.moving_count = 0;
    tracks.fixed = 0;
    tracks.count = least_of(count, LONGEST_RUN);
    if (!space->of_parts && !add_track(&tracks, table, to, steps)) return 0;
    for (Position rest = to; space->of_parts && rest.count;) {
        Numbers part = part_numbers(next_part(&rest));
        if (!add_track(&tracks, table, part, steps + (part.at - to.at))) return 0;
    }
    for (int64_t seen = 0;;) {
        int32_t sums[STRETCH];
        int known = (int)least_of(tracks.count - seen, STRETCH);
        size_t bound = (size_t)sum_stretch(&tracks, sums, &known);
        if (bound >= table->reached.count && !mex_make_room(table, bound + 1)) return 0;
        int64_t *reached = table->reached.at, stamp = space->expansions;
#pragma GCC unroll 4
        for (int i = 0; i < known; i++) reached[sums[i]] = stamp;
        seen += known;
        if (known < STRETCH || seen == tracks.count) return seen;
        for (size_t i = 0; i < tracks.moving_count; i++)
            tracks.moving[i].next += STRETCH * tracks.moving[i].stride;
    }
}
