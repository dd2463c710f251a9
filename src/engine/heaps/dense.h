/* Octal games with no sparse space: every split is looked at, but a vector at a time.
 *
 * The values that a heap still lacks are a bit table, in which byte permutations look up the values
 * of many splits at once. Only a split that gives a new value is handled alone. */
#pragma once

#include "engine/heaps/octal.h"

enum {
    DENSE_BLOCK = 64, /* the most heaps that are scanned side by side */
    WINDOW = 512,     /* the values that one scan looks for */
    WINDOWS = (LARGEST_OCTAL_VALUE + 1) / WINDOW + 1
};

typedef struct {
    _Alignas(64) uint8_t missing[WINDOWS][WINDOW / 8];
    int scanned; /* windows */
} DenseRow;

typedef struct {
    const OctalCode *code;
    const uint16_t *values;
    int64_t first; /* the first heap not yet computed */
    /* Each value in two bytes: its byte in a window, and its bit there with the window's number.
     * `ahead` is by heap, and `behind` by minus the heap. */
    uint8_t *ahead[2], *behind[2];
    DenseRow rows[DENSE_BLOCK];
} Dense;

static inline void dense_record(Dense *dense, int64_t heap, unsigned value) {
    dense->behind[0][-heap] = value % WINDOW / 8;
    dense->ahead[0][heap] = value % WINDOW / 8 | 0x40;
    dense->ahead[1][heap] = dense->behind[1][-heap] = (uint8_t)(value / WINDOW * 8 + value % 8);
}

/* Appends the values below `end`, at most DENSE_BLOCK. Stops after one that is past the limit. */
ISA_DECLARE(void, dense_block, (Dense * dense, NimValues *values, Crew *crew, int64_t end));
