/* Gives each position a key of one word, from which the whole position can be had again.
 *
 * A small position is its own key: a 1 bit, its numbers in fields of equal width, and that width in
 * the lowest six bits. Any other is stored once as bytes, and its key is their place (width 0). */
#pragma once

#include "engine/answer.h"
#include "engine/key_map.h"

typedef struct {
    Pool *pool;
    uint8_t *bytes;
    size_t length, capacity;
    uint64_t *index; /* a hash table: the top of the hash, above the place */
    size_t count, index_size;
} Keys;

enum { KEY_WIDTH_BITS = 6, KEY_FIELD_BITS = KEY_BITS - KEY_WIDTH_BITS - 1 };

Key key_stored(Keys *keys, Position position);

/* 0 on failure. */
static inline Key key_of(Keys *keys, Position position) {
    uint64_t all = 1;
    for (size_t i = 0; i < position.count; i++) all |= (uint64_t)position.at[i];
    uint64_t width = 64 - (uint64_t)__builtin_clzll(all);
    if (width * position.count > KEY_FIELD_BITS) return key_stored(keys, position);
    Key key = 1;
    for (size_t i = 0; i < position.count; i++) key = key << width | (uint64_t)position.at[i];
    return key << KEY_WIDTH_BITS | width;
}

/* Replaces the list's numbers with the key's position. */
bool key_position(const Keys *keys, Key key, NumberList *position);
