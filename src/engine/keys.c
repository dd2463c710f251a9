#include "engine/keys.h"

#include <string.h>

#include "base/hash.h"

enum { PLACE_BITS = 36, LONGEST_NUMBER = 10, FIRST_INDEX_SIZE = 256, MOST_SIGNED = 4 };
/* In place of a width. SIGNED has the count added to it. */
enum { STORED = 0, SIGNED = KEY_FIELD_BITS, ASCENDING = 62, DESCENDING = 63 };
#define PLACE_MASK ((UINT64_C(1) << PLACE_BITS) - 1)

/* Moves the sign to the lowest bit, so that a small number has few bits. */
static uint64_t folded(int64_t number) {
    return (uint64_t)number << 1 ^ (uint64_t)(number >> 63);
}

static int64_t unfolded(uint64_t bits) {
    return (int64_t)(bits >> 1 ^ -(bits & 1));
}

/* Seven bits to a byte. */
static uint8_t *write_number(uint8_t *out, int64_t number) {
    uint64_t rest = folded(number);
    for (; rest >= 0x80; rest >>= 7) *out++ = (uint8_t)(rest | 0x80);
    *out++ = (uint8_t)rest;
    return out;
}

static const uint8_t *read_number(const uint8_t *in, int64_t *number) {
    uint64_t bits = *in & 0x7F;
    for (int shift = 7; *in++ & 0x80; shift += 7) bits |= (uint64_t)(*in & 0x7F) << shift;
    *number = unfolded(bits);
    return in;
}

/* The index holds 28 bits of each hash, so it grows without reading the positions again. */
static size_t home_of(uint64_t entry, size_t index_size) {
    return (size_t)((entry >> PLACE_BITS) * index_size >> (64 - PLACE_BITS));
}

static bool grow_index(Keys *keys) {
    size_t size = keys->index_size ? keys->index_size * 2 : FIRST_INDEX_SIZE;
    uint64_t *index = pool_alloc(keys->pool, size, sizeof *index);
    if (!index) return false;
    for (size_t i = 0; i < keys->index_size; i++) {
        if (!keys->index[i]) continue;
        size_t at = home_of(keys->index[i], size);
        while (index[at]) at = (at + 1) & (size - 1);
        index[at] = keys->index[i];
    }
    pool_free(keys->pool, keys->index);
    keys->index = index;
    keys->index_size = size;
    return true;
}

static bool make_room(Keys *keys, Position position) {
    uint64_t needed = keys->length + ((uint64_t)position.count + 1) * LONGEST_NUMBER;
    if (needed >= PLACE_MASK)
        return FAIL(keys->pool->job, FAULT_LIMIT, "the search's positions fill more than {0:b}",
                    "搜索到的局面超过了 {0:b}", PLACE_MASK + 1);
    return POOL_RESERVE(keys->pool, keys->bytes, keys->capacity, needed) &&
           (keys->count < keys->index_size / 4 * 3 || grow_index(keys));
}

static Key stored_key(Keys *keys, Position position) {
    if (!make_room(keys, position)) return 0;
    uint8_t *start = keys->bytes + keys->length;
    uint8_t *end = write_number(start, (int64_t)position.count);
    for (size_t i = 0; i < position.count; i++) end = write_number(end, position.at[i]);
    size_t length = (size_t)(end - start);
    keys->pool->job->steps += (int64_t)length;
    uint64_t tag = XXH3_64bits(start, length) & ~PLACE_MASK;
    size_t at = home_of(tag, keys->index_size);
    for (; keys->index[at]; at = (at + 1) & (keys->index_size - 1)) {
        uint64_t place = keys->index[at] ^ tag; /* counted from 1 */
        if (place <= PLACE_MASK && memcmp(keys->bytes + place - 1, start, length) == 0)
            return place << KEY_WIDTH_BITS;
    }
    uint64_t place = keys->length + 1;
    keys->index[at] = tag | place;
    keys->count++;
    keys->length += length;
    return place << KEY_WIDTH_BITS;
}

/* 0 if the numbers, read from `first` in steps of `step`, are not in order or do not fit. */
static inline Key ordered_bits(const volatile int64_t *first, ptrdiff_t step, size_t count) {
    uint64_t bits = 0, previous = 0, disorder = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t number = (uint64_t)first[step * (ptrdiff_t)i];
        disorder |= number < previous;
        bits |= UINT64_C(1) << ((number + i) & 63);
        previous = number;
    }
    return disorder || previous > KEY_FIELD_BITS || previous + count > KEY_FIELD_BITS ? 0 : bits;
}

static Key signed_key(Keys *keys, Position position) {
    size_t width = KEY_FIELD_BITS / position.count;
    Key key = 0;
    for (size_t i = 0; i < position.count; i++) {
        if (folded(position.at[i]) >> width) return stored_key(keys, position);
        key = key << width | folded(position.at[i]);
    }
    return key << KEY_WIDTH_BITS | (SIGNED + position.count);
}

static void signed_position(uint64_t bits, size_t count, NumberList *position) {
    size_t width = KEY_FIELD_BITS / count;
    for (size_t i = position->count = count; i-- > 0; bits >>= width)
        position->at[i] = unfolded(bits & ((UINT64_C(1) << width) - 1));
}

Key key_of_long(Keys *keys, Position position) {
    if (position.count <= MOST_SIGNED) return signed_key(keys, position);
    if (position.count > KEY_FIELD_BITS) return stored_key(keys, position);
    const int64_t *last = position.at + position.count - 1;
    bool ascends = position.at[0] <= *last;
    Key bits = ascends ? ordered_bits(position.at, 1, position.count)
                       : ordered_bits(last, -1, position.count);
    return bits ? bits << KEY_WIDTH_BITS | (ascends ? ASCENDING : DESCENDING)
                : stored_key(keys, position);
}

static void ordered_position(uint64_t bits, bool ascends, NumberList *position) {
    size_t count = position->count = (size_t)__builtin_popcountll(bits);
    for (size_t i = 0; i < count; i++, bits &= bits - 1)
        position->at[ascends ? i : count - 1 - i] = __builtin_ctzll(bits) - (int64_t)i;
}

static bool stored_position(const Keys *keys, size_t place, NumberList *position) {
    int64_t count;
    const uint8_t *in = read_number(keys->bytes + place - 1, &count);
    if (!POOL_RESERVE(keys->pool, position->at, position->capacity, (size_t)count)) return false;
    position->count = (size_t)count;
    for (size_t i = 0; i < position->count; i++) in = read_number(in, &position->at[i]);
    return true;
}

bool key_position(const Keys *keys, Key key, NumberList *position) {
    unsigned width = key & ((1 << KEY_WIDTH_BITS) - 1);
    key >>= KEY_WIDTH_BITS;
    if (width == STORED) return stored_position(keys, (size_t)key, position);
    if (!POOL_RESERVE(keys->pool, position->at, position->capacity, KEY_FIELD_BITS)) return false;
    if (width >= ASCENDING) {
        ordered_position(key, width == ASCENDING, position);
        return true;
    }
    if (width > SIGNED) {
        signed_position(key, width - SIGNED, position);
        return true;
    }
    position->count = (unsigned)(63 - __builtin_clzll(key)) / width;
    for (size_t i = position->count; i-- > 0; key >>= width)
        position->at[i] = (int64_t)(key & ((UINT64_C(1) << width) - 1));
    return true;
}
