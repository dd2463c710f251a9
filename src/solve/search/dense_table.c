#include "solve/search/dense_table.h"

enum { HASHED_BYTES_FOR_A_KEY = 40 }; /* just after the table has grown */

bool dense_grow(DenseTable *table) {
    KeyMap old = table->hashed;
    Job *job = old.pool->job;
    ArrayNeeds needs = {&old, .cell_size = sizeof *table->cells.numbers,
                        .hashed_bytes =
                            HASHED_BYTES_FOR_A_KEY * ((uint64_t)table->filled + old.count)};
    if (!cell_table_widen(table, needs)) return job_ok(job) && key_map_grow_or_lose(&table->hashed);
    if (!key_map_open(&table->hashed, old.pool)) return false;
    for (size_t i = 0; i <= old.mask && job_tick_at(job, i); i++) {
        const Slot *slot = old.slots + 2 * i;
        Key key = *slot & KEY_MASK;
        table->filled += key && has_cell(&table->cells, key);
        if (key && !dense_put(table, key, hashed_finding(slot, key))) return false;
    }
    pool_free(old.pool, old.slots);
    return job_ok(job);
}

bool dense_is_solved(const void *table, Key key) {
    return dense_find(table, key).solved;
}

void dense_abandon(void *table, Key key) {
    Finding found = dense_find(table, key);
    if (!found.met || found.solved) return;
    dense_put(table, key, (Finding){0});
    ((DenseTable *)table)->filled -= has_cell(&((DenseTable *)table)->cells, key);
}

int64_t dense_make_room(void *table) {
    const KeyMap *hashed = &((DenseTable *)table)->hashed;
    while (is_nearly_full(hashed))
        if (!dense_grow(table)) return 0;
    return (int64_t)(hashed->room - hashed->count);
}
