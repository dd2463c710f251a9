#include "model/key_map.h"

#include "base/threads.h"

enum { FIRST_SIZE_BITS = 6, CACHED_SLOTS = 1 << 15, SLOTS_OF_A_SHARE = 1 << 17 };

static bool allocate(KeyMap *map, int bits) {
    map->slots = pool_alloc(map->pool, UINT64_C(2) << bits, sizeof(Slot));
    map->mask = ((size_t)1 << bits) - 1;
    map->shift = 64 - bits;
    /* A small table is kept sparse, so that nearly every look-up ends at its first slot. */
    map->room = map->mask < CACHED_SLOTS ? map->mask / 4 : map->mask / 4 * 3;
    return map->slots != NULL;
}

bool key_map_open(KeyMap *map, Pool *pool) {
    *map = (KeyMap){.pool = pool};
    return allocate(map, FIRST_SIZE_BITS);
}

typedef struct {
    const KeyMap *from;
    KeyMap *to;
    bool is_shared;
    int64_t shares_moved; /* in earlier rounds */
} Moving;

/* Keys keep their order, so each share fills a stretch of the new table, and takes its page faults.
 */
static bool move_share(void *context, int64_t share, int thread) {
    (void)thread;
    const Moving *moving = context;
    size_t first = (size_t)(moving->shares_moved + share) * SLOTS_OF_A_SHARE;
    for (size_t i = first; i < first + SLOTS_OF_A_SHARE && i <= moving->from->mask; i++) {
        const Slot *old = moving->from->slots + 2 * i;
        if (!*old) continue;
        Slot *slot = moving->is_shared
                         ? key_map_add_shared(moving->to, *old & KEY_MASK, &(int64_t){0})
                         : key_map_find(moving->to, *old & KEY_MASK);
        __atomic_store_n(slot, old[0], __ATOMIC_RELAXED);
        slot[1] = old[1];
    }
    return true;
}

static bool move_in_rounds(Moving *moving, int64_t shares, bool gives_up_slots) {
    enum { ROUNDS = 16 };
    Job *job = moving->from->pool->job;
    int64_t in_a_round =
        gives_up_slots ? most_of(job->threads, (shares + ROUNDS - 1) / ROUNDS) : shares;
    while (moving->shares_moved < shares) {
        int64_t count = least_of(in_a_round, shares - moving->shares_moved);
        if (!threads_for_each(job, job->threads, count, move_share, moving)) return false;
        moving->shares_moved += count;
        size_t bytes_moved = (size_t)moving->shares_moved * SLOTS_OF_A_SHARE * 2 * sizeof(Slot);
        if (gives_up_slots) pool_discard_front(moving->from->slots, bytes_moved);
    }
    return true;
}

static bool grow(KeyMap *map, bool gives_up_slots) {
    KeyMap larger = *map;
    if (!allocate(&larger, 64 - map->shift + 1)) return false;
    int64_t shares = (int64_t)(map->mask / SLOTS_OF_A_SHARE + 1);
    Moving moving = {map, &larger, shares > 1 && map->pool->job->threads > 1};
    if (shares == 1)
        move_share(&moving, 0, 0);
    else if (!move_in_rounds(&moving, shares, gives_up_slots))
        return false;
    pool_free(map->pool, map->slots);
    *map = larger;
    return true;
}

bool key_map_grow(KeyMap *map) {
    return grow(map, false);
}

bool key_map_grow_or_lose(KeyMap *map) {
    return grow(map, true);
}
