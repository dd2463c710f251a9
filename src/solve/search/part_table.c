#include "solve/search/part_table.h"

#include "model/parts.h"

/* An array may have so many places, and so many more for each part that is known. */
enum { ALWAYS_SMALL = 1024, SPARSENESS = 8 };
/* With symmetry a known part fills many places, and a place saves finding the canonical form. */
enum { WITH_SYMMETRY = 1 << 21 };

/* A side that is too short grows by half at least, so that copying costs little in all. */
static size_t longer_side(size_t side, uint64_t needed) {
    return needed <= side ? side : (size_t)most_of((int64_t)needed, (int64_t)(side + side / 2));
}

/* Makes room for the part, unless the array would then be too sparse. */
static bool enlarge_array(PartTable *table, Numbers part, uint64_t most) {
    SmallParts *small = &table->small[part.count - 1];
    uint64_t rows = (uint64_t)part.at[0] + 1,
             columns = part.count == 2 ? (uint64_t)part.at[1] + 1 : 1;
    SmallParts larger = {NULL, longer_side(small->rows, rows),
                         longer_side(small->columns, columns)};
    if ((Wide)larger.rows * larger.columns > 2 * (Wide)most) return true;
    larger.values =
        pool_alloc(table->pool, (uint64_t)larger.rows * larger.columns, sizeof *larger.values);
    if (!larger.values) return false;
    for (size_t row = 0; small->values && row < small->rows; row++)
        for (size_t column = 0; column < small->columns; column++)
            larger.values[row * larger.columns + column] =
                small->values[row * small->columns + column];
    pool_free(table->pool, small->values);
    *small = larger;
    return true;
}

INLINE bool copy_to_array(PartTable *table, Numbers part, int64_t value) {
    uint64_t most =
        table->canonical ? WITH_SYMMETRY : ALWAYS_SMALL + SPARSENESS * (uint64_t)table->known.count;
    if ((part.count != 1 && part.count != 2) || (uint64_t)part.at[0] > most ||
        (uint64_t)part.at[part.count - 1] > most || value > INT32_MAX - PART_BIAS)
        return true;
    if (!small_place(table, part) && !enlarge_array(table, part, most)) return false;
    uint32_t *place = small_place(table, part);
    if (place) *place = (uint32_t)(value + PART_BIAS);
    return true;
}

INLINE bool find_part(PartTable *table, Numbers part, int64_t *value, Key *key) {
    Finding found = slots_find(&table->known, *key);
    *value = found.value;
    if (!found.solved) return *key != 0;
    *key = 0;
    return copy_to_array(table, part, found.value);
}

bool part_look_up(PartTable *table, Space *space, Numbers part, int64_t *value, Key *key) {
    *key = part_key(table, space, part);
    return find_part(table, part, value, key);
}

bool part_values(PartTable *table, Space *space, Numbers parts, int64_t *values, Key *keys) {
    assert(parts.count <= PART_BATCH);
    static const uint32_t unknown = 0;
    uint64_t rows = table->small[0].rows;
    const uint32_t *array = rows ? table->small[0].values : &unknown;
    uint16_t missing[PART_BATCH];
    size_t count = 0;
    /* Without branches, as there is no telling which parts are small. */
    for (size_t i = 0; i < parts.count; i++) {
        uint64_t place = (uint64_t)parts.at[i];
        uint64_t is_small = -(uint64_t)(place < rows);
        uint32_t biased = array[place & is_small] & (uint32_t)is_small;
        values[i] = (int64_t)biased - PART_BIAS;
        keys[i] = 0;
        missing[count] = (uint16_t)i;
        count += !biased;
    }
    for (size_t i = 0; i < count; i++) {
        Key key = keys[missing[i]] = part_key(table, space, (Numbers){parts.at + missing[i], 1});
        key_map_prefetch(&table->known, key);
    }
    for (size_t i = 0; i < count; i++) {
        size_t index = missing[i];
        if (!find_part(table, (Numbers){parts.at + index, 1}, &values[index], &keys[index]))
            return false;
    }
    return true;
}
