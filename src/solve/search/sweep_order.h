/* An order of an array's keys in which moves lead to earlier ones, as judged from a sample. */
#pragma once

#include "solve/search/space.h"

/* One field of the keys. It counts from `first` to `last`, up or down. */
typedef struct {
    Key mask, first, last;
} Digit;

/* Like the digits of a number: the first counts fastest. Those that are not needed have no mask. */
typedef struct {
    Digit digits[MOST_KEY_FIELDS];
    int64_t key_count;
} SweepOrder;

static inline Key digit_unit(Digit digit) {
    return digit.mask & -digit.mask;
}

static inline Key digit_step(Digit digit) {
    return digit.first <= digit.last ? digit_unit(digit) : -digit_unit(digit);
}

static inline int64_t digit_count(Digit digit) {
    Key span = digit.first <= digit.last ? digit.last - digit.first : digit.first - digit.last;
    return digit.mask ? (int64_t)(span / digit_unit(digit)) + 1 : 1;
}

static inline Key sweep_first_key(const SweepOrder *order, const KeyArray *cells) {
    Key key = cells->fixed;
    for (int i = 0; i < MOST_KEY_FIELDS; i++) key |= order->digits[i].first;
    return key;
}

/* From the start of one row to that of the next; false after the last. */
static inline bool sweep_next_row(const SweepOrder *order, Key *key) {
    for (const Digit *digit = order->digits + 1; digit < order->digits + MOST_KEY_FIELDS; digit++) {
        if ((*key & digit->mask) != digit->last) {
            *key += digit_step(*digit);
            return true;
        }
        *key += digit->first - digit->last;
    }
    return false;
}

/* Each field covers the values that it has in the root and the keys met so far, and goes down to 0
 * if it has any of the bits `falling`. False if the sample has no such order, or on failure. */
bool sweep_order_find(const KeyArray *cells, const Space *space, Key root, Key falling,
                      SweepOrder *order);
