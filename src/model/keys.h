/* Gives each position a key of one word, from which the whole position can be had again.
 *
 * A small position is its own key: a 1 bit, its numbers in fields of equal width, and that width in
 * the lowest six bits. Numbers in order, as in piles and sets, may fit as one bit each instead: bit
 * x + i for the ith smallest, x. A few numbers, of which some are negative, get fields with a
 * sign. Any other position is stored once (key_record.h), and its key is its place. */
#pragma once

#include "base/hints.h"
#include "model/answer.h"
#include "model/key_map.h"

enum { MOST_DRAFTS = 16 };

typedef struct Keys {
    Pool *pool;
    uint64_t *words;
    size_t length, capacity;
    uint64_t *index; /* a hash table: the top of the hash, above the place */
    size_t count, index_size;
    uint64_t *recent; /* once the index is large, the entries last found; these stay in the cache */
    int last_size;    /* of the numbers of the last record */

    /* If set, the positions are stored there, where other threads store theirs too, and `words`
     * holds only drafts. That one does not grow: once it is full, the pool's job fails. */
    struct Keys *shared;
    bool lacks_room; /* that has happened */
    /* The words of it that this thread fills, and how many more positions it has counted there. */
    struct {
        size_t next, end, spare;
    } block;

    /* While this is set, a position that must be stored is only drafted. */
    bool makes_drafts;
    size_t draft_ends[MOST_DRAFTS], draft_count; /* drafts follow the stored words */
} Keys;

enum { KEY_FIELD_BITS = KEY_BITS - KEY_WIDTH_BITS - 1 };

/* In place of a width, PACKED marks a word that the ruleset made: see packing.h. */
enum { PACKED = 61, PACKED_BITS = KEY_BITS - KEY_WIDTH_BITS };

/* No position has it, as none is stored so far on. */
#define KEY_DRAFTED (KEY_MASK >> KEY_WIDTH_BITS << KEY_WIDTH_BITS)

/* Writes a position out to be stored, even if it would fit in a word, and returns KEY_DRAFTED, or 0
 * on failure. Drafts are looked up together, so that their waits for memory overlap. */
Key keys_draft(Keys *keys, Position position);
/* Writes the keys of the drafts, in their order. False on failure. */
bool keys_settle_drafts(Keys *keys, Key *settled);

/* Sees that there is a good deal of room, before other threads share them. False on failure. */
bool keys_prepare_to_share(Keys *keys);

static inline Key packed_key(uint64_t word) {
    return word << KEY_WIDTH_BITS | PACKED;
}

static inline bool is_packed(Key key) {
    return key % (1 << KEY_WIDTH_BITS) == PACKED;
}

static inline uint64_t packed_word(Key key) {
    return key >> KEY_WIDTH_BITS;
}

/* The same for one position, unless the keys make drafts. */
Key stored_key(Keys *keys, Position position);
bool stored_position(const Keys *keys, size_t place, NumberList *position);

/* The key of a position that does not fit in fields. */
Key key_of_long(Keys *keys, Position position);

enum { FEW_FIELDS = 8 };

/* The numbers have just been written one by one, and a wider load of them would stall. Being
 * volatile keeps the compiler from making one. */
static inline Key key_of_count(Keys *keys, const volatile int64_t *numbers, size_t count) {
    uint64_t all = 0;
    /* In a long position, the ends mostly show at once that the fields would be too wide. */
    if (count > FEW_FIELDS &&
        (uint64_t)bit_width((uint64_t)(numbers[0] | numbers[count - 1])) * count > KEY_FIELD_BITS)
        return key_of_long(keys, (Position){(int64_t *)numbers, count});
    for (size_t i = 0; i < count; i++) all |= (uint64_t)numbers[i];
    uint64_t width = (uint64_t)bit_width(all);
    if (width * count > KEY_FIELD_BITS)
        return key_of_long(keys, (Position){(int64_t *)numbers, count});
    Key key = 1;
    for (size_t i = 0; i < count; i++) key = key << width | (uint64_t)numbers[i];
    return key << KEY_WIDTH_BITS | width;
}

/* 0 on failure. The commonest counts get code without loops. */
INLINE Key key_of(Keys *keys, Position position) {
    if (position.count == 2) return key_of_count(keys, position.at, 2);
    if (position.count == 1) return key_of_count(keys, position.at, 1);
    if (position.count == 3) return key_of_count(keys, position.at, 3);
    return key_of_count(keys, position.at, position.count);
}

/* Replaces the list's numbers with the key's position. */
bool key_position(const Keys *keys, Key key, NumberList *position);
