/* Lists that are packed in a word (see layout.h). */
#pragma once

#include "rules/ir/type.h"

enum { HIGHEST_MEMBER = 62 }; /* of a set as bits */

static inline int64_t field_value(int64_t word, int64_t mask) {
    return (word & mask) >> __builtin_ctzll((uint64_t)mask);
}

/* False if the value does not fit. */
static inline bool put_field(int64_t word, int64_t mask, int64_t value, int64_t *result) {
    int shift = __builtin_ctzll((uint64_t)mask);
    *result = (word & ~mask) | (int64_t)((uint64_t)value << shift);
    return (uint64_t)value <= (uint64_t)mask >> shift;
}

/* Piles or a set in order again, by an insertion sort within the word. */
static inline int64_t tidy_fields(int64_t word, int width, int length_shift, ListKind kind) {
    int end = 0;
    int64_t mask = (INT64_C(1) << width) - 1, sorted = 0, largest = -1, count = 0;
    int64_t dropped = kind == LIST_PILES ? 0 : -1;
    for (int64_t left = word >> length_shift; left > 0; left--, word >>= width) {
        int64_t item = word & mask;
        if (item == dropped) continue;
        if (item > largest) {
            sorted |= (largest = item) << end;
        } else {
            int at = 0;
            while ((sorted >> at & mask) < item) at += width;
            if (dropped && (sorted >> at & mask) == item) continue;
            int64_t above = sorted >> at << at;
            sorted += (above << width) - above + (item << at);
        }
        end += width;
        count++;
    }
    return sorted | count << length_shift;
}
