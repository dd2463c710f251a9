#include "engine/heaps/values.h"

bool values_reserve(NimValues *values, Pool *pool, int64_t count) {
    if (count <= values->capacity) return true;
    size_t capacity = (size_t)values->capacity;
    if (!pool_grow(pool, &values->bytes, &capacity, (uint64_t)count, values_width(values)))
        return false;
    values->capacity = (int64_t)capacity;
    return true;
}

bool values_unroll(NimValues *values, Pool *pool, int64_t count) {
    if (!values_reserve(values, pool, count)) return false;
    for (; values->count < count; values->count++)
        store_value(values, values->count, nim_value_of(values, values->count));
    return true;
}
