/* A list that moves only cut at its ends is always a stretch of the longest that it has been. Its
 * length and one place where such a stretch occurs then say which, however long it is.
 *
 * A stretch's number has its length above a gap, and below that the first place where it occurs.
 * Where moves cut only the front, the list is a tail, and its number is just its length. */
#pragma once

#include "rules/machine/core.h"

typedef struct {
    List whole;
    /* For each place of it, the longest stretch from there that also occurs earlier. Tails do
     * without. */
    List repeats;
    bool of_tails;
} Window;

/* Makes the lists in the machine's heap. */
Window window_open(Machine *machine, Numbers whole, bool of_tails);

/* The number of any list that has the items of a stretch, or else -1. */
int64_t window_find(Machine *machine, Window window, List list);
/* The stretch that has this number. */
List window_list(Window window, int64_t number);

/* The rest is not for tails. */

/* Where the length stands in a number, for a whole of this length. */
static inline int window_shift(size_t whole) {
    return bit_width(whole) + 1;
}

/* The number of a slice of the whole, or -1 for another list. */
static inline int64_t window_number(const Machine *machine, List whole, List repeats, List slice) {
    size_t length = list_length(slice), place = (uint32_t)(list_place(slice) - list_place(whole));
    if (RARELY(length == 0)) return 0;
    if (RARELY(place + length > list_length(whole))) return -1;
    const List *earlier = list_items(machine, repeats);
    while (RARELY(list_length(earlier[place]) >= length)) place = list_place(earlier[place]);
    return (int64_t)(length << window_shift(list_length(whole)) | place);
}

/* False if no stretch has that number. */
static inline bool window_slice(List whole, int64_t number, List *slice) {
    int shift = window_shift(list_length(whole));
    size_t length = (size_t)(number >> shift), place = (size_t)number & (((size_t)1 << shift) - 1);
    *slice = list_at(list_place(whole) + place, length);
    return place + length <= list_length(whole);
}
