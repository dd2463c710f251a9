#include "engine/key_map.h"

enum { FIRST_SIZE_BITS = 6, CACHED_SLOTS = 1 << 16 };

static bool allocate(KeyMap *map, int bits) {
    map->slots = pool_alloc(map->pool, UINT64_C(1) << (bits + map->numbered), sizeof(Slot));
    map->mask = ((size_t)1 << bits) - 1;
    map->shift = 64 - bits;
    return map->slots != NULL;
}

bool key_map_open(KeyMap *map, Pool *pool, bool numbered) {
    *map = (KeyMap){.pool = pool, .numbered = numbered};
    return allocate(map, FIRST_SIZE_BITS);
}

static bool grow(KeyMap *map) {
    KeyMap larger = *map;
    if (!allocate(&larger, 64 - map->shift + 1)) return false;
    for (size_t i = 0; i <= map->mask; i++) {
        const Slot *old = map->slots + (i << map->numbered);
        if (!*old) continue;
        Slot *slot = key_map_find(&larger, *old & KEY_MASK);
        slot[0] = old[0];
        slot[map->numbered] = old[map->numbered];
        if (!job_tick(map->pool->job, 1)) return false;
    }
    pool_free(map->pool, map->slots);
    *map = larger;
    return true;
}

/* A small table is kept sparse, so that nearly every look-up ends at its first slot. */
static bool is_full(const KeyMap *map) {
    return map->count > (map->mask < CACHED_SLOTS ? map->mask / 4 : map->mask / 4 * 3);
}

Slot *key_map_add(KeyMap *map, Key key) {
    if (is_full(map) && !grow(map)) return NULL;
    Slot *slot = key_map_find(map, key);
    if (!*slot) {
        *slot = key;
        map->count++;
    }
    return slot;
}
