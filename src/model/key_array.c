#include "model/key_array.h"

#include <string.h>

#include "model/key_map.h"

enum {
    FEWEST_KEYS = 1 << 9,
    /* Moving costs a pass over the array, so it waits until the hash table is this share of it. */
    SHARE_IN_HASH_TABLE = 64,
    SMALL_ARRAY_BYTES = 64 << 20,
    MODEST_ARRAY_BYTES = 32 << 20,
    TINY_ARRAY_BYTES = 2 << 20,
    MOST_ADVANCE = 16
};

static int field_count(Key bits) {
    return __builtin_popcountll(bits & ~(bits << 1));
}

/* Fills the narrowest gaps between fields, until there are few enough. */
static Key with_few_fields(Key bits) {
    while (field_count(bits) > MOST_KEY_FIELDS) {
        Key span = (UINT64_MAX >> __builtin_clzll(bits)) & ~((bits & -bits) - 1);
        Key narrowest = UINT64_MAX;
        for (Key gaps = span & ~bits; gaps; gaps &= ~lowest_field(gaps))
            if (__builtin_popcountll(lowest_field(gaps)) < __builtin_popcountll(narrowest))
                narrowest = lowest_field(gaps);
        bits |= narrowest;
    }
    return bits;
}

/* Without the array itself. It stops looking at the keys once that would be far too large. */
static KeyArray cells_for(const KeyArray *old, ArrayNeeds needs) {
    Key sample = old->fixed, varying = old->varying | needs.more_bits | needs.wanted_bits;
    bool has_sample = old->count > 0;
    Wide most_cells =
        needs.wanted_bits ? INT64_MAX : (Wide)needs.hashed_bytes * MOST_ADVANCE / needs.cell_size;
    for (size_t i = 0; i <= needs.hashed->mask; i++) {
        Key key = needs.hashed->slots[2 * i] & KEY_MASK;
        if (!key) continue;
        if (!has_sample) sample = key;
        has_sample = true;
        if (!((key ^ sample) & ~varying)) continue;
        varying |= key ^ sample;
        if ((Wide)1 << __builtin_popcountll(varying) > most_cells) break;
    }
    KeyArray cells = {with_few_fields(varying)};
    cells.fixed = sample & ~cells.varying;
    int index_bits = 0, field = 0;
    for (Key left = cells.varying; left; left &= ~cells.masks[field++]) {
        cells.masks[field] = lowest_field(left);
        cells.shifts[field] = __builtin_ctzll(left) - index_bits;
        index_bits += __builtin_popcountll(cells.masks[field]);
    }
    return cells;
}

/* Cells stay side by side as far as the lowest varying bits are the same in both arrays. */
static size_t cells_in_a_stretch(const KeyArray *from, const KeyArray *to) {
    enum { LONGEST_STRETCH = 1 << 10 };
    Key added = to->varying & ~from->varying;
    Key same = from->varying & ((added & -added) - 1);
    return (size_t)least_of(INT64_C(1) << __builtin_popcountll(same), LONGEST_STRETCH);
}

static bool copy_cells(const KeyArray *from, KeyArray *to, size_t size, Job *job) {
    size_t stretch = cells_in_a_stretch(from, to);
    for (size_t i = 0; i < from->count && job_tick(job, 2 + (int64_t)stretch / 8); i += stretch)
        memcpy(to->results + size * cell_index(to, key_of_cell(from, i)), from->results + size * i,
               size * stretch);
    return job_ok(job);
}

/* A key's neighbour may be 0, which is no key. */
static bool is_met(const KeyArray *cells, ArrayNeeds needs, Key key) {
    if (!key) return false;
    return has_cell(cells, key) ? is_cell_met(cells, needs.cell_size, cell_index(cells, key))
                                : *key_map_find(needs.hashed, key) != 0;
}

/* Whether most keys of a sample have a neighbour in each of the wider array's fields. That of a
 * number differs in the lowest bit, while a set may fill up from either end. */
static bool are_keys_packed_close(const KeyArray *cells, const KeyArray *wider, ArrayNeeds needs) {
    enum { SAMPLED = 128 };
    int tried = 0, met = 0;
    for (size_t i = 0; i <= needs.hashed->mask && tried < SAMPLED; i++) {
        Key key = needs.hashed->slots[2 * i] & KEY_MASK;
        for (int field = 0; key && field < MOST_KEY_FIELDS; field++) {
            Key bits = wider->masks[field] & ~needs.more_bits;
            if (!bits) continue;
            tried++;
            met += is_met(cells, needs, key ^ (bits & -bits)) ||
                   is_met(cells, needs, key ^ (Key)1 << (bit_width(bits) - 1));
        }
    }
    return 4 * met >= 3 * tried;
}

/* Whether some bits in a row of a field have nearly all their settings in a sample of the keys.
 * Those of a board seldom do, however many of its positions come up. A search may not have been far
 * along a narrow field yet, so less is asked of that. */
static bool has_most_settings(Key field, const KeyMap *hashed) {
    enum { WIDE_FIELD = 12, SAMPLED = 1024 };
    int bits = __builtin_popcountll(field), width = bits > WIDE_FIELD ? 6 : 4;
    int wanted = bits > WIDE_FIELD ? 60 : 12;
    if (bits < width) return true;
    uint64_t seen[64] = {0};
    for (size_t i = 0, sampled = 0; i <= hashed->mask && sampled < SAMPLED; i++) {
        Key key = hashed->slots[2 * i] & KEY_MASK;
        sampled += key != 0;
        for (int at = __builtin_ctzll(field); key && at + width <= bit_width(field); at++) {
            seen[at] |= UINT64_C(1) << (key >> at) % (1 << width);
            if (__builtin_popcountll(seen[at]) == wanted) return true;
        }
    }
    return false;
}

/* A search mostly goes on to fill a small array, so that may be larger than its keys so far. */
static int allowed_advance(const KeyArray *cells, const KeyArray *wider, ArrayNeeds needs,
                           Wide bytes) {
    if (bytes <= TINY_ARRAY_BYTES) return MOST_ADVANCE;
    bool looks_dense = bytes <= MODEST_ARRAY_BYTES && are_keys_packed_close(cells, wider, needs);
    for (int field = 0; looks_dense && field < MOST_KEY_FIELDS; field++)
        looks_dense = has_most_settings(wider->masks[field] & ~needs.more_bits, needs.hashed);
    if (looks_dense) return 10;
    return bytes <= SMALL_ARRAY_BYTES ? 3 : 1;
}

bool key_array_widen(KeyArray *cells, ArrayNeeds needs) {
    Pool *pool = needs.hashed->pool;
    uint64_t slot_bytes = 2 * sizeof(Slot) * ((uint64_t)needs.hashed->mask + 1);
    if (!needs.wanted_bits && (needs.hashed->count < FEWEST_KEYS ||
                               slot_bytes < cells->count * needs.cell_size / SHARE_IN_HASH_TABLE))
        return false;
    KeyArray wider = cells_for(cells, needs);
    Wide bytes = (Wide)needs.cell_size << __builtin_popcountll(wider.varying);
    Wide most_bytes = (Wide)needs.hashed_bytes * allowed_advance(cells, &wider, needs, bytes);
    if (wider.varying == cells->varying || (bytes > most_bytes && !needs.wanted_bits) ||
        bytes > job_memory_left(pool->job) / 2)
        return false;
    wider.at = pool_alloc(pool, (uint64_t)bytes, 1);
    wider.count = (size_t)bytes / needs.cell_size;
    if (!wider.at || !copy_cells(cells, &wider, needs.cell_size, pool->job)) return false;
    pool_free(pool, cells->at);
    *cells = wider;
    return true;
}
