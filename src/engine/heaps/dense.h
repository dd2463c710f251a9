/* Octal games with no sparse space, where every split must be looked at.
 *
 * The first splits of each size are marked one by one, as most give a new value. For the rest, the
 * values that a heap still lacks are a bit table in which byte permutations look up a vector of
 * splits at once, and only a hit is handled alone. */
#pragma once

#include "engine/heaps/octal.h"

enum {
    DENSE_BLOCK = 64,             /* the most heaps that are worked on side by side */
    DENSE_RING = 256,             /* sizes kept: a block, and the longest take before it */
    WINDOW = 512,                 /* the values that one scan looks for */
    WIDEST_SCANNED = 16 * WINDOW, /* what the two bytes of a value can tell apart */
};

enum { TAG_BITS = 16 };

/* A rare heap and its tag (see sparse.h), or here its value, as heap << TAG_BITS | tag. */
static inline int64_t rare_heap(int64_t rare) {
    return rare >> TAG_BITS;
}
static inline unsigned rare_tag(int64_t rare) {
    return (uint16_t)rare;
}

typedef struct {
    const OctalCode *code;
    unsigned span;  /* a power of two above every value, and at least a window */
    int64_t marked; /* parts below this are marked one by one; at least 2 * DENSE_BLOCK */
    /* Each value in two bytes: its byte in a window, and its bit there with the window's number.
     * `ahead` is by heap, and `behind` by minus the heap. */
    uint8_t *ahead[2], *behind[2];
    /* If these are given, the splits with a rare part are marked too. They alone give the common
     * values, so a scan can stop once the rare values below the first missing common one are found.
     */
    NumberList *rares;
    SparseSpace space;
    uint64_t *common[2]; /* a bit for each value, by the heap's parity; empty without `rares` */
    /* Sets of `span` bits: by size, the values that no marked split gives, and by heap of the
     * block, those that no scan has found. */
    uint64_t *unmarked, *unfound;
    unsigned settled[DENSE_BLOCK]; /* by heap of the block: values below this were scanned for */
    int64_t sizes_marked;          /* the first size that is not yet in `unmarked` */

    const uint16_t *values;
    int64_t first, end; /* of the block */
} Dense;

static inline void dense_record(Dense *dense, int64_t heap, unsigned value) {
    dense->behind[0][-heap] = value % WINDOW / 8;
    dense->ahead[0][heap] = value % WINDOW / 8 | 0x40;
    dense->ahead[1][heap] = dense->behind[1][-heap] = (uint8_t)(value / WINDOW * 8 + value % 8);
}

/* Appends the values below `end`, at most DENSE_BLOCK. Stops after one that is not below `span`. */
ISA_DECLARE(void, dense_block, (Dense * dense, NimValues *values, Crew *crew, int64_t end));
