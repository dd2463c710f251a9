/* A table of the values of parts, for the kinds of value that add up over a sum. A game without
 * parts may use it too, with each whole position as one part.
 *
 * Parts of one or two small numbers are looked up far more often than they are solved, so their
 * values are copied to plain arrays. These grow only as long as they stay dense. */
#pragma once

#include "solve/search/walk.h"

/* Values are at least LEAST_PART_VALUE. In an array they have PART_BIAS added, and 0 is unknown. */
enum { LEAST_PART_VALUE = -3, PART_BIAS = 1 - LEAST_PART_VALUE };

/* A row for each first number, and a column for each second; parts of one number have one column.
 */
typedef struct {
    uint32_t *values;
    size_t rows, columns;
} SmallParts;

/* It starts as zeros but for the first two fields. */
typedef struct {
    Pool *pool;
    int64_t (*canonical)(int64_t part); /* Parts.canonical, or NULL */
    KeyMap known;
    SmallParts small[2]; /* of one number, and of two */
    NumberList reached;  /* for each nim-value, the last expansion in which a move had it */
} PartTable;

/* Opens the hash table unless it is open. Canonical forms are too scattered to have neighbours. */
static inline bool part_table_ready(PartTable *table) {
    if (table->known.slots) return true;
    return table->canonical ? key_map_open(&table->known, table->pool)
                            : slots_ready(&table->known, table->pool);
}

/* 0 on failure. */
INLINE Key part_key(const PartTable *table, Space *space, Numbers part) {
    if (table->canonical) return key_of(&space->keys, NUMBERS(table->canonical(part.at[0])));
    return has_usual_keys(space) ? key_of(&space->keys, part) : space_key(space, part);
}

/* NULL if the arrays have no place for the part. */
INLINE uint32_t *small_place(const PartTable *table, Numbers part) {
    if (part.count != 1 && part.count != 2) return NULL;
    const SmallParts *small = &table->small[part.count - 1];
    uint64_t row = (uint64_t)part.at[0], column = part.count == 2 ? (uint64_t)part.at[1] : 0;
    return row < small->rows && column < small->columns
               ? small->values + row * small->columns + column
               : NULL;
}

/* `key` is 0 if the part is solved, and else its key, and the value is then 0. False on failure. */
bool part_look_up(PartTable *table, Space *space, Numbers part, int64_t *value, Key *key);

INLINE bool part_value(PartTable *table, Space *space, Numbers part, int64_t *value, Key *key) {
    *key = 0;
    const uint32_t *place = small_place(table, part);
    *value = (int64_t)(place ? *place : 0) - PART_BIAS;
    return *value >= LEAST_PART_VALUE || part_look_up(table, space, part, value, key);
}

/* The same for many parts of one number each, whose waits for memory then overlap. */
enum { PART_BATCH = 256 };
bool part_values(PartTable *table, Space *space, Numbers parts, int64_t *values, Key *keys);
