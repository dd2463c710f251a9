/* A hash table from keys (see keys.h) to a two-bit mark and a number. */
#pragma once

#include "base/hints.h"
#include "base/pool.h"
#include "model/key.h"

/* A slot is the key with its mark on top, then the number. An empty slot is 0. */
typedef uint64_t Slot;

typedef struct KeyMap {
    Pool *pool;
    Slot *slots;
    size_t count, room, mask; /* it grows once `count` reaches `room` */
    int shift;                /* from a 64-bit hash down to a slot */
    /* 0, or a mask that may be set while the table is empty. Keys that differ only in those bits,
     * above the width, then get slots side by side. */
    size_t near;
} KeyMap;

/* Reads a word that another thread may be writing. It costs no more than a plain read. */
static inline uint64_t shared_word(const uint64_t *word) {
    return __atomic_load_n(word, __ATOMIC_RELAXED);
}

bool key_map_open(KeyMap *map, Pool *pool);
/* Doubles the table. On failure it stays as it was. */
bool key_map_grow(KeyMap *map);
/* The same with a third less memory at its peak, for a table that is thrown away on failure: the
 * old slots are given up as their keys are moved. */
bool key_map_grow_or_lose(KeyMap *map);

/* The first slot to try. The table is open addressed, with a multiplicative hash. */
static inline size_t key_map_home(const KeyMap *map, Key key) {
    uint64_t mixed = (key | map->near << KEY_WIDTH_BITS) * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return (size_t)(mixed >> map->shift ^ (key >> KEY_WIDTH_BITS & map->near));
}

/* Many look-ups run on into the next cache line. GCC drops a call of a function that only fetches,
 * so this one must be inlined. */
INLINE void key_map_prefetch(const KeyMap *map, Key key) {
    enum { SLOTS_IN_A_LINE = 4 };
    size_t home = key_map_home(map, key);
    __builtin_prefetch(map->slots + 2 * home);
    __builtin_prefetch(map->slots + 2 * ((home + SLOTS_IN_A_LINE) & map->mask));
}

/* The key's slot, or the empty one where it would go. */
static inline Slot *key_map_find(const KeyMap *map, Key key) {
    for (size_t index = key_map_home(map, key);; index = (index + 1) & map->mask) {
        Slot *slot = map->slots + 2 * index;
        Slot word = shared_word(slot);
        if ((word & KEY_MASK) == key || !word) return slot;
    }
}

/* The key's slot, which is made with mark 0 and number 0 if it is new. Other slots may move. */
static inline Slot *key_map_add(KeyMap *map, Key key) {
    if (map->count == map->room && !key_map_grow(map)) return NULL;
    Slot *slot = key_map_find(map, key);
    if (!*slot) {
        *slot = key;
        map->count++;
    }
    return slot;
}

/* The same while other threads do so too. It never grows the table: the caller sees that there is
 * room, and afterwards adds `added` to the count. */
static inline Slot *key_map_add_shared(KeyMap *map, Key key, int64_t *added) {
    for (;;) {
        Slot *slot = key_map_find(map, key), word = shared_word(slot);
        if (!word && __atomic_compare_exchange_n(slot, &word, key, false, __ATOMIC_RELAXED,
                                                 __ATOMIC_RELAXED)) {
            ++*added;
            return slot;
        }
        if ((word & KEY_MASK) == key) return slot;
    }
}

static inline int slot_mark(const Slot *slot) {
    return (int)(*slot >> KEY_BITS);
}

static inline void slot_set_mark(Slot *slot, int mark) {
    *slot = (*slot & KEY_MASK) | (uint64_t)mark << KEY_BITS;
}

static inline int64_t slot_number(const Slot *slot) {
    return (int64_t)slot[1];
}

static inline void slot_set_number(Slot *slot, int64_t number) {
    slot[1] = (uint64_t)number;
}
