/* What the heaps before a block give to every heap in it, in tasks that are independent. */
#include <string.h>

#include "engine/heaps/lanes.h"
#include "engine/heaps/sparse.h"

enum { TILE = 8, HUNT_GROUP = 16 };

/* ORs into `out` what a group of rare heaps makes of a slice, still to be shifted by their phase.
 */
static void gather_tile(const uint8_t *slice, const Shift *shift, const Shift *end,
                        const Bytes *orders, Bytes *out) {
    Bytes sums[TILE];
#pragma GCC unroll 8
    for (int i = 0; i < TILE; i++) sums[i] = out[i];
    for (; shift < end; shift++) {
        const Bytes *from = (const Bytes *)(slice - (size_t)shift->back * SLICE);
        Bytes order = orders[shift->lane];
#pragma GCC unroll 8
        for (int i = 0; i < TILE; i++) sums[i] |= look_up(from[i], order);
    }
#pragma GCC unroll 8
    for (int i = 0; i < TILE; i++) out[i] = sums[i];
}

/* Which heaps of the block reach each of 16 common tags by a split with a sliced rare part. */
static void reach_slice(Sparse *sparse, unsigned slice) {
    Bytes orders[SLICE];
    for (int i = 0; i < ISA_BYTES; i++) orders[0][i] = i % SLICE;
    for (int lane = 1; lane < SLICE; lane++) orders[lane] = orders[0] ^ (uint8_t)lane;

    _Alignas(64) uint8_t sums[1 + 8][SLICE_BYTES] = {0}; /* the whole, and then each phase */
    size_t now = (size_t)(sparse->base - sparse->origin) / 8;
    for (unsigned source = 0; source < sparse->half / SLICE; source++) {
        const uint8_t *from = sparse->slices + (source * sparse->stride + now) * SLICE;
        const int *starts = sparse->group_starts + (size_t)(source ^ slice) * 8;
        int64_t idle = (sparse->base - sparse->slice_ends[source]) / 8;
        for (int phase = 0; phase < 8; phase++) {
            const Shift *first = sparse->shifts + starts[phase];
            const Shift *end = sparse->shifts + starts[phase + 1];
            while (first < end && first->back < idle) first++;
            for (size_t at = 0; first < end && at < SLICE_BYTES; at += (size_t)TILE * ISA_BYTES)
                gather_tile(from + at, first, end, orders, (Bytes *)(sums[1 + phase] + at));
        }
    }
    uint8_t *bytes = (uint8_t *)sums;
    for (int phase = 0; phase < 8; phase++)
        add_shifted(bytes, bytes + (size_t)(1 + phase) * SLICE_BYTES, SLICE_BYTES, SLICE, phase);
    memcpy(sparse->reached + (size_t)slice * SLICE_BYTES, bytes, SLICE_BYTES);
}

/* Marks the values of the splits of a few rows whose rare part is not sliced. */
static void mark_distant_values(const Sparse *sparse, int64_t size, uint8_t *marks) {
    enum { BATCH = 32 };
    typedef uint16_t Row __attribute__((vector_size(2 * DISTANT_ROWS), aligned(2), may_alias));
    const uint16_t *values = sparse->values;
    const int64_t *rare = sparse->rares.at + sparse->sliced,
                  *end = sparse->rares.at + sparse->shared;
    Row starts;
    for (int row = 0; row < DISTANT_ROWS; row++) starts[row] = (uint16_t)(row * 2 * sparse->half);
    while (rare < end) {
        if (end - rare >= BATCH && size - rare_heap(rare[BATCH - 1]) >= 1 &&
            size - rare_heap(*rare) + DISTANT_ROWS <= sparse->first) {
            /* Loads run ahead of the stores, and four places come out of each. */
            uint64_t places[BATCH][DISTANT_ROWS / 4];
            for (int i = 0; i < BATCH; i++, rare++) {
                int64_t part = rare_heap(*rare);
                *(Row *)places[i] = *(const Row *)(values + size - part) ^ values[part] ^ starts;
            }
            for (int i = 0; i < BATCH; i += 4) mark_places(marks, places[i]);
            continue;
        }
        int64_t part = rare_heap(*rare++);
        for (int64_t row = 0, other = size - part; row < DISTANT_ROWS; row++, other++)
            if (other >= 1 && other < sparse->first)
                marks[starts[row] ^ values[other] ^ values[part]] = 1;
    }
}

static void mark_distant(Sparse *sparse, int first_row) {
    size_t half = sparse->half, width = 2 * half;
    uint8_t *by_value = memset(sparse->value_marks + first_row * width, 0, DISTANT_ROWS * width);
    mark_distant_values(sparse, sparse->base + first_row, by_value);
    for (int row = 0; row < DISTANT_ROWS; row++, by_value += width) {
        uint8_t *restrict common = sparse->marks + (first_row + row) * width + half;
        const uint16_t *value_of =
            sparse->value_of + (half ^ sparse->flip[(row + sparse->splits[0]) & 1]);
        for (size_t i = 0, count = sparse->ceiling; i < count; i++)
            common[i] = by_value[value_of[i]];
    }
}

static int slice_tasks(const Sparse *sparse) {
    return sparse->sliced ? (int)sparse->ceiling / SLICE : 0;
}

static int distant_tasks(const Sparse *sparse) {
    return sparse->has_distant ? BLOCK / DISTANT_ROWS - 1 : 0;
}

static void run_task(void *context, int task) {
    Sparse *sparse = context;
    int slices = slice_tasks(sparse), distant = distant_tasks(sparse);
    if (task < slices) {
        reach_slice(sparse, (unsigned)task);
    } else if (task < slices + distant) {
        mark_distant(sparse, (task - slices + 1) * DISTANT_ROWS);
    } else {
        unsigned first = (unsigned)(task - slices - distant) * HUNT_GROUP;
        for (unsigned tag = first; tag < first + HUNT_GROUP; tag++)
            ISA_NAME(sparse_hunt)(sparse, tag);
    }
}

void ISA_NAME(sparse_survey)(Sparse *sparse, Crew *crew) {
    int hunts = (int)(sparse->hunted + HUNT_GROUP - 1) / HUNT_GROUP;
    crew_share(crew, slice_tasks(sparse) + distant_tasks(sparse) + hunts, run_task, sparse);
}
