/* How a state fits in one word, as judged from the states that were seen.
 *
 * Each variable becomes one number. A set of small numbers has a bit for each. A list has a field
 * for each item, from the lowest bits up, and above them its length if that varies. A list
 * that is too long for this may be a window. */
#pragma once

#include "rules/machine/fields.h"
#include "rules/machine/machine.h"
#include "rules/machine/window.h"

/* All that one variable has been. */
typedef struct {
    int64_t least, most; /* of its numbers */
    size_t shortest, longest;
    size_t narrowest, widest; /* of its rows, if it has any */
    NumberList whole;         /* if it may be a window, its longest since the last layout */
} Extent;

typedef struct Place {
    Form form;
    Type type;
    int width, length_shift; /* of a field; of the length, or 0 if that is fixed */
    size_t length, columns;
    int64_t bias;   /* added to each item, so that none is negative */
    bool is_window; /* then the machine holds it as a plain list, until a move is over */
    Window window;
    List masks; /* a list of the variable's shape at its longest, whose items are the fields */
    /* The number less `least` has only these bits, and is rotated to its place in the word. */
    uint64_t least, allowed;
    int rotation;
} Place;

Extent *extents_new(Pool *pool, const Program *program);
/* Takes in the state that the machine has loaded. */
bool extents_widen(Extent *extents, const Machine *machine);

/* False if the states do not fit in a word. */
bool layout_choose(const Program *program, const Extent *extents, Place *places);
/* For Packing.counters. */
Key layout_counters(const Place *places, size_t count);
/* Makes each place's masks or window in the machine's heap. */
void layout_make_lists(Machine *machine, Extent *extents, Place *places);

static inline uint64_t rotated(uint64_t bits, int by) {
    return bits << (by & 63) | bits >> (-by & 63);
}

/* The bits of the key that hold a variable. */
static inline Key mask_in_key(const Place *place) {
    return rotated(place->allowed, place->rotation) << KEY_WIDTH_BITS;
}

/* The key of the variables' numbers, or 0 if one does not fit. */
static inline Key layout_key(const Place *places, const int64_t *numbers, size_t count) {
    uint64_t word = 0, excess = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = (uint64_t)numbers[i] - places[i].least;
        excess |= bits & ~places[i].allowed;
        word |= rotated(bits, places[i].rotation);
    }
    return excess ? 0 : packed_key(word);
}

static inline int64_t layout_number(const Place *place, Key key) {
    return (int64_t)((rotated(packed_word(key), -place->rotation) & place->allowed) + place->least);
}

/* The masks of the items that are there. */
static inline List place_masks(const Place *place, int64_t word) {
    return place->length_shift
               ? list_at(list_place(place->masks), (size_t)(word >> place->length_shift))
               : place->masks;
}
