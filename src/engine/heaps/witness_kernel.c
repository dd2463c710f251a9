/* Shows that heaps reach rare values. A split that a scan finds for one heap is kept as a probe,
 * and tried on thousands of heaps at a time; a scan that finds none proves the value missing. */
#include <string.h>

#include "engine/heaps/lanes.h"
#include "engine/heaps/sparse.h"

enum { LANES = ISA_BYTES / 2, SCAN_RUN = 16 };

typedef uint16_t Halves __attribute__((vector_size(ISA_BYTES), aligned(2), may_alias));

/* Which heaps the probes of a rare tag show to reach it. */
void ISA_NAME(sparse_hunt)(Sparse *sparse, unsigned tag) {
    enum { SIZE = sizeof(HuntBits), PARTS = ISA_BYTES == 64 ? 4 : 8 };
    const Witnesses *witnesses = &sparse->witnesses[tag];
    const uint8_t *now = sparse->planes + (size_t)(sparse->base - sparse->origin) / 8;
    _Alignas(64) uint8_t bytes[2 * SIZE] = {0}; /* the whole, and then one phase */
    size_t stride = sparse->stride;
    for (int phase = 0; phase < 8; phase++) {
        const struct Probe *probes = witnesses->probes[phase];
        int count = witnesses->probe_count[phase];
        if (!count) continue;
        for (size_t at = 0; at < SIZE; at += (size_t)PARTS * ISA_BYTES) {
            Bytes sums[PARTS] = {0};
            for (int k = 0; k < count; k++) {
                const uint8_t *from = now + at + probes[k].tag * stride - probes[k].back;
#pragma GCC unroll 8
                for (int i = 0; i < PARTS; i++) sums[i] |= ((const Bytes *)from)[i];
            }
#pragma GCC unroll 8
            for (int i = 0; i < PARTS; i++) ((Bytes *)(bytes + SIZE + at))[i] = sums[i];
        }
        add_shifted(bytes, bytes + SIZE, SIZE, 1, phase);
    }
    memcpy(&sparse->found[tag], bytes, SIZE);
}

static void try_brief(Sparse *sparse, unsigned tag) {
    enum { BYTES = ISA_BYTES < BLOCK / 8 ? ISA_BYTES : BLOCK / 8 };
    typedef uint64_t Part __attribute__((vector_size(BYTES), aligned(1), may_alias));
    const Witnesses *witnesses = &sparse->witnesses[tag];
    const uint8_t *now = sparse->planes + (size_t)(sparse->base - sparse->origin) / 8;
    uint8_t *found = (uint8_t *)&sparse->found[tag] + (sparse->base - sparse->hunt_base) / 8;
    for (size_t at = 0; witnesses->brief_count && at < BLOCK / 8; at += BYTES) {
        Part sum = *(Part *)(found + at);
        for (unsigned i = 0; i < witnesses->brief_count && i < MOST_BRIEF; i++) {
            struct Brief brief = witnesses->brief[i];
            const uint8_t *from = now + at + brief.probe.tag * sparse->stride - brief.probe.back;
            sum |=
                *(const Part *)from << brief.phase | *(const Part *)(from - 1) >> (8 - brief.phase);
        }
        *(Part *)(found + at) = sum;
    }
}

void ISA_NAME(sparse_try_brief)(Sparse *sparse) {
    for (unsigned tag = 0; tag < sparse->hunted; tag++) try_brief(sparse, tag);
}

static inline Halves reversed(Halves lanes) {
#if ISA_BYTES == 16
    return __builtin_shufflevector(lanes, lanes, 7, 6, 5, 4, 3, 2, 1, 0);
#elif ISA_BYTES == 32
    return __builtin_shufflevector(lanes, lanes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
                                   0);
#else
    return __builtin_shufflevector(lanes, lanes, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19,
                                   18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
                                   0);
#endif
}

/* Whether a split of `size` gives `value`, among so many vectors of parts from `part` on. */
static inline bool any_split(const uint16_t *values, int64_t size, uint16_t value, int64_t part,
                             int vectors) {
    const Halves *left = (const Halves *)(values + part);
    const Halves *right = (const Halves *)(values + (size - part + 1)) - 1;
    Words hits = {0};
#pragma GCC unroll 16
    for (int i = 0; i < vectors; i++) hits |= (Words)((left[i] ^ value) == reversed(right[-i]));
    uint64_t any = 0;
    for (int i = 0; i < ISA_BYTES / 8; i++) any |= hits[i];
    return any;
}

/* The least part from `least` to `most` whose split of `size` gives `value`, or 0. */
static int64_t find_split(const uint16_t *values, int64_t size, uint16_t value, int64_t least,
                          int64_t most) {
    int64_t part = least;
    while (part + SCAN_RUN * LANES <= most && !any_split(values, size, value, part, SCAN_RUN))
        part += SCAN_RUN * LANES;
    while (part + LANES <= most && !any_split(values, size, value, part, 1)) part += LANES;
    for (; part <= most; part++)
        if ((values[part] ^ values[size - part]) == value) return part;
    return 0;
}

static void learn(Sparse *sparse, unsigned tag, int64_t heap, int taken, int64_t part) {
    Witnesses *witnesses = &sparse->witnesses[tag];
    int64_t back = part + taken, other = heap - back;
    int phase = (int)(back % 8), *count = &witnesses->probe_count[phase];
    if (part < BLOCK || back >= HISTORY) {
        witnesses->hints[witnesses->hint_count++ % MOST_HINTS] = (struct Hint){part, taken};
        return;
    }
    struct Probe probe = {(uint16_t)(back / 8),
                          (uint16_t)sparse_tag(sparse, other, sparse->values[other])};
    if (part < hunt_lifetime(heap))
        witnesses->brief[witnesses->brief_count++ % MOST_BRIEF] = (struct Brief){probe, phase};
    else if (*count < MOST_PROBES)
        witnesses->probes[phase][(*count)++] = probe;
    const uint8_t *now = sparse->planes + (size_t)(sparse->hunt_base - sparse->origin) / 8;
    add_shifted((uint8_t *)&sparse->found[tag], now + probe.tag * sparse->stride - probe.back,
                sizeof(HuntBits), 1, phase);
}

static bool scan_parts(Sparse *sparse, int64_t heap, unsigned tag, int64_t least, int64_t most) {
    uint16_t value = sparse->value_of[tag ^ sparse->flip[heap & 1]];
    for (int i = 0; i < sparse->split_count; i++) {
        int64_t size = heap - sparse->splits[i];
        int64_t last = least_of((size - sparse->code->unequal) / 2, most);
        int64_t part = find_split(sparse->values, size, value, least, last);
        if (!part) continue;
        learn(sparse, tag, heap, sparse->splits[i], part);
        return true;
    }
    return false;
}

bool ISA_NAME(sparse_splits_reach)(Sparse *sparse, int64_t heap, unsigned tag) {
    const uint16_t *values = sparse->values;
    const Witnesses *witnesses = &sparse->witnesses[tag];
    uint16_t value = sparse->value_of[tag ^ sparse->flip[heap & 1]];
    for (unsigned i = 0; i < witnesses->hint_count && i < MOST_HINTS; i++) {
        struct Hint hint = witnesses->hints[i];
        if ((values[hint.part] ^ values[heap - hint.taken - hint.part]) == value) return true;
    }
    /* First the parts that make the best probes: a probe sees nothing of the heaps that were still
     * to be computed when the hunt began. */
    int64_t best = most_of(BLOCK, hunt_lifetime(heap));
    return scan_parts(sparse, heap, tag, best, HISTORY - 1) ||
           scan_parts(sparse, heap, tag, BLOCK, best - 1) ||
           scan_parts(sparse, heap, tag, 1, BLOCK - 1) ||
           scan_parts(sparse, heap, tag, HISTORY, INT64_MAX);
}
