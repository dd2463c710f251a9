#include "base/pool.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* Stands just before the memory that it describes. */
typedef struct PoolBlock {
    struct PoolBlock *previous, *next;
    char *start;
    size_t size;
} PoolBlock;

enum {
    ALIGNMENT = 64,
    OVERHEAD = ALIGNMENT + sizeof(PoolBlock),
    SCRAP_ALIGNMENT = 16,
    SCRAP_BLOCK = 4096,
    MANY_SCRAPS = 1 << 20,
    SMALL_BLOCK = 1 << 16,
    HUGE_PAGE = 2 << 20
};

static PoolBlock *block_of(void *memory) {
    return (PoolBlock *)memory - 1;
}

static char *aligned_memory(char *start) {
    char *after_header = start + sizeof(PoolBlock);
    return after_header + (-(uintptr_t)after_header & (ALIGNMENT - 1));
}

static void *attach(Pool *pool, char *start, size_t size) {
    char *memory = aligned_memory(start);
    PoolBlock *block = block_of(memory);
    *block = (PoolBlock){.next = pool->blocks, .start = start, .size = size};
    if (pool->blocks) pool->blocks->previous = block;
    pool->blocks = block;
    atomic_fetch_add_explicit(&pool->job->memory_used, size + OVERHEAD, memory_order_relaxed);
    return memory;
}

static void detach(Pool *pool, const PoolBlock *block) {
    *(block->previous ? &block->previous->next : &pool->blocks) = block->next;
    if (block->next) block->next->previous = block->previous;
    atomic_fetch_sub_explicit(&pool->job->memory_used, block->size + OVERHEAD,
                              memory_order_relaxed);
}

static void *exhausted(Job *job, Wide size) {
    FAIL(job, FAULT_MEMORY, "the system has no {0:b} of memory to spare",
         "系统无法再提供 {0:b} 内存", size);
    return NULL;
}

static bool may_take(Job *job, Wide size, size_t held) {
    if (!job_expect_memory(job, size + OVERHEAD - held)) return false;
    if (size > PTRDIFF_MAX - OVERHEAD) exhausted(job, size);
    return size <= PTRDIFF_MAX - OVERHEAD;
}

/* Large tables spend much of their time on page faults and address translation otherwise. */
static void prefer_huge_pages(char *start, size_t size) {
#ifdef __linux__
    if (size < 2 * (size_t)HUGE_PAGE) return;
    size_t before = (uintptr_t)start & 4095; /* whole pages, so that the mapping stays one piece */
    (void)madvise(start - before, before + size + OVERHEAD, MADV_HUGEPAGE);
#else
    (void)start, (void)size;
#endif
}

void *pool_alloc(Pool *pool, uint64_t count, size_t size) {
    Wide wanted = (Wide)count * size;
    if (!may_take(pool->job, wanted, 0)) return NULL;
    size_t bytes = (size_t)wanted;
    /* calloc leaves fresh pages untouched, but is slow for small blocks. */
    char *start = bytes > SMALL_BLOCK ? calloc(1, bytes + OVERHEAD) : malloc(bytes + OVERHEAD);
    if (!start) return exhausted(pool->job, wanted);
    prefer_huge_pages(start, bytes);
    void *memory = attach(pool, start, bytes);
    return bytes > SMALL_BLOCK ? memory : memset(memory, 0, bytes);
}

void *pool_resize(Pool *pool, void *memory, uint64_t count, size_t size) {
    if (!memory) return pool_alloc(pool, count, size);
    PoolBlock old = *block_of(memory);
    Wide wanted = (Wide)count * size;
    if (!may_take(pool->job, wanted, old.size + OVERHEAD)) return NULL;
    size_t bytes = (size_t)wanted;
    ptrdiff_t offset = (char *)memory - old.start;
    char *start = realloc(old.start, bytes + OVERHEAD);
    if (!start) return exhausted(pool->job, wanted);
    detach(pool, &old);
    prefer_huge_pages(start, bytes);
    if (aligned_memory(start) != start + offset)
        memmove(aligned_memory(start), start + offset, bytes < old.size ? bytes : old.size);
    return attach(pool, start, bytes);
}

bool pool_grow(Pool *pool, void *items_address, size_t *capacity, uint64_t needed, size_t size) {
    /* Near the limit, growth slows down so that the job is not refused for room it never uses. */
    uint64_t spare = job_memory_left(pool->job) / size / 4;
    uint64_t step = *capacity < 16 ? 16 : *capacity;
    uint64_t count = *capacity + (step < spare ? step : spare);
    if (count < needed) count = needed;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = pool_resize(pool, items, count, size);
    if (!items) return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = (size_t)count;
    return true;
}

void pool_free(Pool *pool, void *memory) {
    if (!memory) return;
    detach(pool, block_of(memory));
    free(block_of(memory)->start);
}

void pool_discard_front(void *memory, size_t size) {
#ifdef __linux__
    size_t skipped = -(uintptr_t)memory & (HUGE_PAGE - 1); /* a huge page is only freed whole */
    if (size < skipped + HUGE_PAGE) return;
    (void)madvise((char *)memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE,
                  MADV_DONTNEED);
#else
    (void)memory, (void)size;
#endif
}

Pool *pool_child(Pool *parent) {
    Pool *child = pool_scrap(parent, sizeof *child);
    if (!child) return NULL;
    *child = (Pool){.job = parent->job, .next_child = parent->children};
    return parent->children = child;
}

typedef struct Release {
    void (*release)(void *thing);
    void *thing;
    struct Release *next;
} Release;

bool pool_on_clear(Pool *pool, void (*release)(void *thing), void *thing) {
    Release *entry = pool_scrap(pool, sizeof *entry);
    if (!entry) return false;
    *entry = (Release){release, thing, pool->releases};
    pool->releases = entry;
    return true;
}

/* Ends all that the pool holds, apart from its own memory. */
static void clear_dependents(Pool *pool) {
    for (Pool *child = pool->children; child; child = child->next_child) pool_clear(child);
    for (Release *entry = pool->releases; entry; entry = entry->next) entry->release(entry->thing);
    pool->children = NULL;
    pool->releases = NULL;
}

static void free_all_but(Pool *pool, const PoolBlock *kept) {
    for (PoolBlock *block = pool->blocks, *next; block; block = next) {
        next = block->next;
        if (block != kept) pool_free(pool, block + 1);
    }
}

void pool_clear(Pool *pool) {
    clear_dependents(pool);
    free_all_but(pool, NULL);
    *pool = (Pool){.job = pool->job, .next_child = pool->next_child};
}

void pool_reuse(Pool *pool) {
    if (!pool->scraps || pool->scraps_made > MANY_SCRAPS) {
        pool_clear(pool);
        return;
    }
    clear_dependents(pool);
    size_t used = SCRAP_BLOCK - pool->scraps_left;
    pool->scraps -= used;
    pool->scraps_left = pool->scraps_made = SCRAP_BLOCK;
    memset(pool->scraps, 0, used);
    free_all_but(pool, block_of(pool->scraps));
}

bool pool_fill(Pool *pool, void *memory, int byte, size_t size) {
    for (size_t done = 0; done < size; done += SMALL_BLOCK) {
        size_t piece = size - done < SMALL_BLOCK ? size - done : SMALL_BLOCK;
        memset((char *)memory + done, byte, piece);
        if (!job_tick(pool->job, (int64_t)piece / 8)) return false;
    }
    return true;
}

/* Blocks grow with a large pool, which would otherwise take as long to free as to fill. */
static size_t next_scrap_block(const Pool *pool) {
    if (pool->scraps_made < MANY_SCRAPS) return SCRAP_BLOCK;
    uint64_t room = job_memory_left(pool->job);
    size_t size = (room < pool->scraps_made ? (size_t)room : pool->scraps_made) / 4;
    return size < SCRAP_BLOCK ? SCRAP_BLOCK : size;
}

void *pool_scrap(Pool *pool, size_t size) {
    if (size > SCRAP_BLOCK / 4) return pool_alloc(pool, size, 1);
    size = (size + SCRAP_ALIGNMENT - 1) & ~(size_t)(SCRAP_ALIGNMENT - 1);
    if (size >= pool->scraps_left) {
        size_t block_size = next_scrap_block(pool);
        char *block = pool_alloc(pool, block_size, 1);
        if (!block) return NULL;
        pool->scraps = block;
        pool->scraps_left = block_size;
        pool->scraps_made += block_size;
    }
    pool->scraps += size;
    pool->scraps_left -= size;
    return pool->scraps - size;
}

const char *pool_string(Pool *pool, const char *bytes, size_t length) {
    char *copy = pool_scrap(pool, length + 1);
    return copy && length ? memcpy(copy, bytes, length) : "";
}

Numbers pool_numbers(Pool *pool, Numbers numbers) {
    int64_t *copy = pool_scrap(pool, numbers.count * sizeof *copy);
    if (copy && numbers.count) memcpy(copy, numbers.at, numbers.count * sizeof *copy);
    return (Numbers){copy, copy ? numbers.count : 0};
}
