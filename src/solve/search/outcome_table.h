/* Which positions are won, lost or drawn.
 *
 * Dense keys have a byte each in an array (model/key_array.h). The others are in a hash table whose
 * slots are pages of neighbouring keys, and those of them that are lost are in a Bloom filter. */
#pragma once

#include "solve/search/walk.h"

/* A page has four bits for each key: PAGE_MET, and below it 0 while the position is open, or else
 * its result plus RESULT_BIAS. */
enum { PAGE = 16, PAGE_MET = 4, RESULT_BIAS = 2, PAGE_BITS = (PAGE - 1) << KEY_WIDTH_BITS };

/* It starts as zeros. */
typedef struct {
    CellTable
        keys; /* first, so that the walk's table leads to the rest; its hash table has pages */
    bool wants_filter; /* until then it has none */
    uint64_t *filter;  /* see Batch */
    int filter_shift;
    size_t filtered; /* how many losses it has */
} OutcomeTable;

bool outcome_table_open(OutcomeTable *table, Pool *pool);
/* Moves the keys to a larger array if they are dense enough for that, and else enlarges the hash
 * table. False on failure. */
bool outcome_table_grow(OutcomeTable *table);
/* Makes the filter if it is wanted, and anew if its losses have doubled. False on failure. */
bool outcome_table_fit_filter(OutcomeTable *table);

INLINE int page_shift(Key key) {
    return (int)(key >> KEY_WIDTH_BITS & (PAGE - 1)) * 4;
}

INLINE Finding finding_in_page(uint64_t page, Key key) {
    int bits = (int)(page >> page_shift(key) & 7);
    return (Finding){bits != 0, bits > PAGE_MET, bits - PAGE_MET - RESULT_BIAS};
}

/* Its value is 1, 0 or -1, for the player to move. */
INLINE Finding outcome_table_find(const OutcomeTable *table, Key key) {
    if (has_cell(&table->keys.cells, key)) {
        int cell = result_cell(&table->keys.cells, key);
        return (Finding){cell != CELL_UNMET, cell >= CELL_SOLVED, cell - CELL_DRAWN};
    }
    const Slot *slot = key_map_find(&table->keys.hashed, key | PAGE_BITS);
    /* Another thread may have taken an empty slot since it was found. */
    return finding_in_page(shared_word(slot) == (key | PAGE_BITS) ? shared_word(slot + 1) : 0, key);
}

INLINE uint8_t *outcome_cell(const OutcomeTable *table, Key key) {
    return &table->keys.cells.results[cell_index(&table->keys.cells, key)];
}

/* Sets bits with a lock only where other threads may be at the same word. */
INLINE void set_bits(uint64_t *word, uint64_t bits, bool is_shared) {
    if (is_shared)
        __atomic_fetch_or(word, bits, __ATOMIC_RELAXED);
    else
        *word |= bits;
}

INLINE void add_to_filter(OutcomeTable *table, Key key, bool is_shared) {
    size_t place = filter_place(key, table->filter_shift);
    set_bits(&table->filter[place / 64], UINT64_C(1) << place % 64, is_shared);
}

/* Enters the result of an open position, and says whether it is one for the filter. */
INLINE bool outcome_table_close(OutcomeTable *table, Key key, int64_t result, bool is_shared) {
    if (has_cell(&table->keys.cells, key)) {
        __atomic_store_n(outcome_cell(table, key), (uint8_t)(CELL_DRAWN + result),
                         __ATOMIC_RELAXED);
        return false;
    }
    Slot *slot = key_map_find(&table->keys.hashed, key | PAGE_BITS);
    set_bits(slot + 1, (uint64_t)(result + RESULT_BIAS) << page_shift(key), is_shared);
    if (result < 0 && table->filter) add_to_filter(table, key, is_shared);
    return result < 0;
}
