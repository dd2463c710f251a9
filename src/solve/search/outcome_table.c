#include "solve/search/outcome_table.h"

enum {
    FILTER_BITS_FOR_A_LOSS = 16,
    FIRST_FILTER_BITS = 1 << 12,
    /* Just after the table has grown: for a page, and for a key if its page is half full. */
    BYTES_FOR_A_PAGE = 40,
    BYTES_FOR_A_KEY = 2 * BYTES_FOR_A_PAGE / PAGE
};

typedef void KeyVisitor(OutcomeTable *table, Key key, Finding finding);

/* Visits each key of the pages that has been met. */
INLINE bool visit_pages(const KeyMap *pages, OutcomeTable *table, KeyVisitor *visit) {
    const uint64_t met_bits = UINT64_MAX / 15 * PAGE_MET;
    for (size_t i = 0; i <= pages->mask; i++) {
        if (!job_tick_at(pages->pool->job, i)) return false;
        const Slot *slot = pages->slots + 2 * i;
        for (uint64_t left = slot[1] & met_bits; left; left &= left - 1) {
            Key key = (*slot & ~(Key)PAGE_BITS) | (Key)(__builtin_ctzll(left) / 4)
                                                      << KEY_WIDTH_BITS;
            visit(table, key, finding_in_page(slot[1], key));
        }
    }
    return true;
}

INLINE void filter_if_lost(OutcomeTable *table, Key key, Finding finding) {
    if (finding.solved && finding.value < 0) add_to_filter(table, key, false);
}

bool outcome_table_fit_filter(OutcomeTable *table) {
    if (!table->wants_filter) return true;
    Pool *pool = table->keys.hashed.pool;
    int shift =
        __builtin_clzll(FIRST_FILTER_BITS + FILTER_BITS_FOR_A_LOSS * (uint64_t)table->filtered);
    if (table->filter && table->filter_shift == shift) return true;
    pool_free(pool, table->filter);
    table->filter = pool_alloc(pool, UINT64_C(1) << (64 - 6 - shift), sizeof(uint64_t));
    table->filter_shift = shift;
    return table->filter && visit_pages(&table->keys.hashed, table, filter_if_lost);
}

bool outcome_table_open(OutcomeTable *table, Pool *pool) {
    return key_map_open(&table->keys.hashed, pool) && outcome_table_fit_filter(table);
}

INLINE void move_to_cell(OutcomeTable *table, Key key, Finding finding) {
    *outcome_cell(table, key) = (uint8_t)(finding.solved ? CELL_DRAWN + finding.value : CELL_OPEN);
    table->keys.filled++;
}

bool outcome_table_grow(OutcomeTable *table) {
    KeyMap old = table->keys.hashed;
    ArrayNeeds needs = {&old, PAGE_BITS, sizeof *table->keys.cells.results,
                        BYTES_FOR_A_PAGE * (uint64_t)old.count +
                            BYTES_FOR_A_KEY * (uint64_t)table->keys.filled};
    if (!cell_table_widen(&table->keys, needs))
        return job_ok(old.pool->job) && key_map_grow_or_lose(&table->keys.hashed);
    if (!visit_pages(&old, table, move_to_cell)) return false;
    pool_free(old.pool, old.slots);
    table->filtered = 0;
    return outcome_table_open(table, old.pool);
}
