/* The operators that can fail and are too common for a call. The machine's instructions and the
 * library share them. Each returns false after recording the error. */
#pragma once

#include "rules/machine/core.h"

/* Makes a call that records an error. Native code for a packed state leaves the call out. */
#ifndef FAILED
#define FAILED(recording) ((void)(recording), false)
#endif

/* Rounds down, so that a remainder has the divisor's sign. */
static inline bool machine_divide(Machine *machine, int64_t a, int64_t b, bool remainder,
                                  int64_t *result) {
    if (USUALLY(b && !((uint64_t)(a | b) >> 32))) {
        *result = remainder ? (uint32_t)a % (uint32_t)b : (uint32_t)a / (uint32_t)b;
        return true;
    }
    if (RARELY(b == 0 || (b == -1 && a == INT64_MIN)))
        return FAILED(machine_bad_division(machine, b));
    bool below = a % b != 0 && (a < 0) != (b < 0);
    *result = remainder ? a % b + (below ? b : 0) : a / b - below;
    return true;
}

static inline bool machine_shift_left(Machine *machine, int64_t number, int64_t places,
                                      int64_t *result) {
    /* This is one comparison where the number is a constant, as in 1 << i. */
    if (USUALLY(number >= 0 && (uint64_t)places < (uint64_t)(64 - bit_width((uint64_t)number)))) {
        *result = number << places;
        return true;
    }
    if (places < 0) return FAILED(machine_too_small(machine, places, 0));
    int64_t shifted = places < 64 ? (int64_t)((uint64_t)number << places) : 0;
    if (RARELY(places < 64 ? shifted >> places != number : number != 0))
        return FAILED(machine_overflow(machine));
    *result = shifted;
    return true;
}

static inline bool machine_shift_right(Machine *machine, int64_t number, int64_t places,
                                       int64_t *result) {
    if (RARELY(places < 0)) return FAILED(machine_too_small(machine, places, 0));
    *result = number >> least_of(places, 63);
    return true;
}

static inline bool has_index(List list, int64_t index) {
    return (uint64_t)index - 1 < list_length(list);
}

static inline bool machine_slice(Machine *machine, List list, int64_t first, int64_t last,
                                 List *result) {
    if (RARELY(first > last)) {
        *result = 0;
        return true;
    }
    if (RARELY(first < 1 || last > (int64_t)list_length(list)))
        return FAILED(machine_bad_index(machine, list, has_index(list, first) ? last : first));
    *result = list_at(list_place(list) + (size_t)first - 1, (size_t)(last - first) + 1);
    return true;
}

static inline bool machine_item(Machine *machine, List list, int64_t index, int64_t *item) {
    if (RARELY(!has_index(list, index))) return FAILED(machine_bad_index(machine, list, index));
    *item = list_items(machine, list)[index - 1];
    return true;
}

/* The sum of a slice of the constants, if the machine has their totals. */
static inline bool known_sum(const Machine *machine, List list, int64_t *sum) {
    size_t first = list_place(list), end = first + list_length(list);
    if (RARELY(end >= machine->totals.count)) return false;
    *sum = machine->totals.at[end] - machine->totals.at[first];
    return true;
}

/* A copy of the list in which one item is another, or 0 on failure. */
List machine_copy_with(Machine *machine, List list, int64_t index, int64_t item);
