/* All memory comes from a pool. It counts against the job's limit and is freed with the pool, so a
 * function that fails only has to return. A pool serves one thread at a time. */
#pragma once

#include "base/job.h"

typedef struct Pool {
    Job *job;
    struct PoolBlock *blocks;
    char *scraps;
    size_t scraps_left, scraps_made;
    struct Pool *children, *next_child;
    struct Release *releases;
} Pool;

static inline Pool pool_of(Job *job) {
    return (Pool){.job = job};
}

/* A pool that can be cleared by itself, and ends when its parent is cleared. NULL on failure. */
Pool *pool_child(Pool *parent);

/* Calls `release` when the pool is cleared, for something that is not memory. False on failure. */
bool pool_on_clear(Pool *pool, void (*release)(void *thing), void *thing);

/* Zeroed, and aligned to 64 bytes. NULL, with the job failed, if it does not fit. */
void *pool_alloc(Pool *pool, uint64_t count, size_t size);
/* What is added is not zeroed. On failure the old block stays. `memory` may be NULL. */
void *pool_resize(Pool *pool, void *memory, uint64_t count, size_t size);
void pool_free(Pool *pool, void *memory);
/* Says that the first `size` bytes of a large block will not be needed again, so that the system
 * may have their pages at once. Each byte then reads as before or as 0. */
void pool_discard_front(void *memory, size_t size);
void pool_clear(Pool *pool);
/* Like pool_clear, but keeps a little memory for the next round of a loop. */
void pool_reuse(Pool *pool);

/* memset for a table so large that the job may end meanwhile. */
bool pool_fill(Pool *pool, void *memory, int byte, size_t size);

/* Zeroed like pool_alloc and far cheaper for small things, but never resized or freed alone. */
void *pool_scrap(Pool *pool, size_t size);
/* Copies, as scraps. On failure they are empty. */
const char *pool_string(Pool *pool, const char *bytes, size_t length);
Numbers pool_numbers(Pool *pool, Numbers numbers);

/* Makes a growing array hold `needed` items: POOL_RESERVE(pool, list->at, list->capacity, n). */
#define POOL_RESERVE(pool, items, capacity, needed)                                                \
    ((needed) <= (capacity) || pool_grow(pool, &(items), &(capacity), needed, sizeof *(items)))
bool pool_grow(Pool *pool, void *items_address, size_t *capacity, uint64_t needed, size_t size);

static inline bool list_push(Pool *pool, NumberList *list, int64_t number) {
    if (!POOL_RESERVE(pool, list->at, list->capacity, list->count + 1)) return false;
    list->at[list->count++] = number;
    return true;
}

static inline Numbers list_numbers(NumberList list) {
    return (Numbers){list.at, list.count};
}
