/* Seeded random numbers that are the same on every platform, so that a seed repeats its result. */
#pragma once

#include "base/hash.h"

typedef struct {
    uint64_t seed, drawn;
} Random;

static inline uint64_t random_next(Random *random) {
    random->drawn++;
    return XXH3_64bits_withSeed(&random->drawn, sizeof random->drawn, random->seed);
}

/* From least to most, both included. */
static inline int64_t random_between(Random *random, int64_t least, int64_t most) {
    return least + (int64_t)(random_next(random) % ((uint64_t)(most - least) + 1));
}
