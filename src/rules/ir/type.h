/* The types of the rule language. */
#pragma once

#include "base/number.h"

enum { DEEPEST_LIST = 4 };

/* Piles are sorted and not empty, a set is sorted and has no repeats, and a grid keeps its size. */
typedef enum { LIST_PLAIN, LIST_PILES, LIST_SET, LIST_GRID } ListKind;

typedef struct {
    uint8_t depth; /* 0 for a number, 1 for a list of numbers, 2 for a list of those, ... */
    uint8_t kind;  /* a ListKind */
    bool empty;    /* [], which fits a list of any depth */
} Type;

static inline bool is_number(Type type) {
    return type.depth == 0;
}

static inline bool is_sorted_kind(Type type) {
    return type.kind == LIST_PILES || type.kind == LIST_SET;
}

/* Whether the names of a file's `values` line stand for the items of such a list of the state. */
static inline bool may_have_named_items(Type type) {
    return !is_number(type) && !is_sorted_kind(type);
}

static inline Type item_type(Type list) {
    return (Type){(uint8_t)most_of(list.depth - 1, 0)};
}
