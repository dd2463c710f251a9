/* The vectors of the heap kernels, which hold one bit for each heap. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/isa.h"

typedef uint8_t Bytes __attribute__((vector_size(ISA_BYTES), aligned(1), may_alias));
typedef uint64_t Words __attribute__((vector_size(ISA_BYTES), aligned(1), may_alias));

/* Moves each bit `phase` heaps on, where the next 8 heaps lie `step` bytes on, and ORs it in. */
static inline void add_shifted(uint8_t *sum, const uint8_t *bits, size_t size, size_t step,
                               int phase) {
    uint64_t own = UINT64_C(0x0101010101010101) * (uint8_t)(0xff << phase);
    for (size_t at = 0; at < size; at += ISA_BYTES)
        *(Words *)(sum + at) |= (*(const Words *)(bits + at) << phase & own) |
                                (*(const Words *)(bits + at - step) >> (8 - phase) & ~own);
}
