#include "model/batch.h"

#include "model/key_map.h"

static bool batch_may_be_lost(const Batch *batch, Key key) {
    size_t place = filter_place(key, batch->filter_shift);
    return shared_word(&batch->filter[place / 64]) >> place % 64 & 1;
}

bool batch_add(Batch *batch, Edge edge) {
    size_t count = batch->count;
    batch->edges[count] = edge;
    batch->count = ++count;
    if (batch->table) key_map_prefetch(batch->table, (edge.key & KEY_MASK) | batch->page);
    return (count < BATCH && !(batch->filter && batch_may_be_lost(batch, edge.key))) ||
           batch->take(batch);
}
