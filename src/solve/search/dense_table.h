/* A table of a number for each key. Where the keys are dense it is a plain array
 * (model/key_array.h), which takes four bytes a position and not about forty. */
#pragma once

#include "solve/search/walk.h"

typedef CellTable DenseTable;

/* Opens it unless it is open. */
static inline bool dense_ready(DenseTable *table, Pool *pool) {
    return table->hashed.slots || key_map_open(&table->hashed, pool);
}

/* A key cannot be taken out of the hash table, so it is marked. */
enum { MARK_ABANDONED = MARK_SOLVED + 1 };

/* Another thread may be filling the slot. It writes the number first. */
INLINE Finding hashed_finding(const Slot *slot, Key key) {
    Slot word = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
    return (Finding){(word & ~((Slot)MARK_SOLVED << KEY_BITS)) == key,
                     word == (key | (Slot)MARK_SOLVED << KEY_BITS), (int64_t)shared_word(slot + 1)};
}

/* The key must not be 0. */
INLINE Finding dense_find(const DenseTable *table, Key key) {
    if (has_cell(&table->cells, key)) {
        uint32_t cell = number_cell(&table->cells, key);
        if (cell != CELL_IN_HASH_TABLE)
            return (Finding){cell != CELL_UNMET, cell >= CELL_SOLVED, cell - CELL_BIAS};
    }
    return hashed_finding(key_map_find(&table->hashed, key), key);
}

INLINE uint32_t cell_for(Finding finding) {
    return !finding.met                      ? CELL_UNMET
           : !finding.solved                 ? CELL_OPEN
           : fits_number_cell(finding.value) ? (uint32_t)(finding.value + CELL_BIAS)
                                             : CELL_IN_HASH_TABLE;
}

/* Enters a key as open or as solved, or takes an open one back. */
INLINE bool dense_put(DenseTable *table, Key key, Finding finding) {
    if (has_cell(&table->cells, key)) {
        uint32_t cell = table->cells.numbers[cell_index(&table->cells, key)] = cell_for(finding);
        if (cell != CELL_IN_HASH_TABLE) return true;
    }
    Slot *slot = key_map_find(&table->hashed, key);
    if (!*slot) slot = key_map_add(&table->hashed, key);
    if (slot) {
        slot_set_mark(slot, finding.solved ? MARK_SOLVED : finding.met ? 0 : MARK_ABANDONED);
        slot_set_number(slot, finding.value);
    }
    return slot != NULL;
}

/* Moves the keys to a larger array if they are dense enough for that, and else enlarges the hash
 * table. False on failure. */
bool dense_grow(DenseTable *table);

/* The same for a key that is new. */
INLINE bool dense_add(DenseTable *table, Key key, Finding finding) {
    bool is_full = !has_cell(&table->cells, key) && table->hashed.count >= table->hashed.room;
    if (is_full && !dense_grow(table)) return false;
    table->filled += has_cell(&table->cells, key);
    return dense_put(table, key, finding);
}

/* For a ValueKind whose table is a DenseTable. */

INLINE Finding dense_kind_find(const KeyMap *table, Key key) {
    return dense_find((const DenseTable *)table, key);
}

INLINE bool dense_kind_open(Walk *walk, Key key) {
    return dense_add((DenseTable *)walk->table, key, (Finding){true});
}

INLINE bool dense_kind_close(Walk *walk, const Frame *frame) {
    return dense_put((DenseTable *)walk->table, frame->key, (Finding){true, true, frame->value});
}

/* For the hands of a crew. */

INLINE bool dense_hand_open(Walk *walk, Key key) {
    DenseTable *table = (DenseTable *)walk->table;
    Hand *hand = walk->space->hand;
    if (has_cell(&table->cells, key)) {
        hand->cells_added += __atomic_compare_exchange_n(
            &table->cells.numbers[cell_index(&table->cells, key)], &(uint32_t){CELL_UNMET},
            CELL_OPEN, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
        return true;
    }
    if (hand->added == hand->room) return false;
    Slot *slot = key_map_add_shared(&table->hashed, key, &hand->added);
    Slot abandoned = key | (Slot)MARK_ABANDONED << KEY_BITS;
    if (shared_word(slot) == abandoned)
        __atomic_compare_exchange_n(slot, &abandoned, key, false, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED);
    return true;
}

INLINE bool dense_hand_close(Walk *walk, const Frame *frame) {
    const DenseTable *table = (const DenseTable *)walk->table;
    if (!has_cell(&table->cells, frame->key)) {
        Slot *slot = key_map_find(&table->hashed, frame->key);
        __atomic_store_n(slot + 1, (Slot)frame->value, __ATOMIC_RELAXED);
        __atomic_store_n(slot, frame->key | (Slot)MARK_SOLVED << KEY_BITS, __ATOMIC_RELEASE);
        return true;
    }
    uint32_t cell = cell_for((Finding){true, true, frame->value});
    bool fits = cell != CELL_IN_HASH_TABLE;
    walk->space->hand->is_stuck = !fits;
    __atomic_store_n(&table->cells.numbers[cell_index(&table->cells, frame->key)],
                     fits ? cell : CELL_UNMET, __ATOMIC_RELAXED);
    return fits;
}

/* The rest of a SharedKind. */
bool dense_is_solved(const void *table, Key key);
void dense_abandon(void *table, Key key);
int64_t dense_make_room(void *table);
