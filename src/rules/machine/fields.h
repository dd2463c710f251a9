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

/* Some bits of a word, and what they hold. */
typedef struct {
    int64_t mask, bits;
} Pattern;

/* False if no word has both. */
static inline bool join_patterns(Pattern *all, Pattern more) {
    if ((all->bits ^ more.bits) & all->mask & more.mask) return false;
    *all = (Pattern){all->mask | more.mask, all->bits | more.bits};
    return true;
}

/* A move that needs one pattern in a packed list, and puts another in the key. */
typedef struct {
    Pattern needed, left;
} TableMove;

/* Some fields of a word, to be worked on all at once. */
typedef struct {
    uint64_t tops; /* the highest bit of each */
    int width;
    int length_shift; /* if not 0, only so many of them count as the word says from this bit on */
} Fields;

/* An instruction has the tops in a register, and the rest as its target. */
enum { FIELDS_TARGET_BITS = 8 };

static inline Fields fields_of(int64_t tops, uint32_t target) {
    return (Fields){(uint64_t)tops, target % (1 << FIELDS_TARGET_BITS),
                    (int)(target >> FIELDS_TARGET_BITS)};
}

static inline uint32_t fields_target(Fields fields) {
    return (uint32_t)(fields.length_shift << FIELDS_TARGET_BITS | fields.width);
}

static inline uint64_t bits_below(int place) {
    return (UINT64_C(1) << place) - 1;
}

static inline int fields_end(int64_t word, Fields fields) {
    return (int)(word >> fields.length_shift) * fields.width;
}

/* The tops of the fields that hold this value. */
static inline uint64_t fields_equal(int64_t word, Fields fields, int64_t value) {
    if ((uint64_t)value >> fields.width) return 0;
    uint64_t ones = fields.tops >> (fields.width - 1), lows = fields.tops - ones;
    uint64_t differing = (uint64_t)word ^ ones * (uint64_t)value;
    uint64_t equal = ~(((differing & lows) + lows) | differing) & fields.tops;
    return fields.length_shift ? equal & bits_below(fields_end(word, fields)) : equal;
}

/* A list is put together in a word with a 1 just above its items, so it starts as 1. Both of these
 * are false if it does not fit. */

static inline bool items_plus(int64_t items, uint32_t width, int64_t item, int64_t *result) {
    uint64_t added = ((uint64_t)item + bits_below((int)width)) << (bit_width((uint64_t)items) - 1);
    bool fits = !((uint64_t)item >> width | (uint64_t)items >> (63 - width));
    *result = (int64_t)((uint64_t)items + added);
    return fits;
}

static inline bool items_as_fields(int64_t items, Fields fields, int64_t most, int64_t *result) {
    int end = bit_width((uint64_t)items) - 1;
    int64_t count = end / fields.width;
    *result = items ^ INT64_C(1) << end;
    if (!fields.length_shift) return count == most;
    *result |= (int64_t)((uint64_t)count << fields.length_shift);
    return count <= most;
}

/* The rest is for a whole list of piles or a set. */

/* Without the item that starts at this bit. */
static inline int64_t fields_without(int64_t word, Fields fields, int at) {
    uint64_t from_it = (uint64_t)word & bits_below(fields.length_shift) & ~bits_below(at);
    return word + (int64_t)((from_it >> fields.width & ~bits_below(at)) - from_it) -
           (INT64_C(1) << fields.length_shift);
}

/* These two are false if the result does not fit, or the rules fail. */

/* The list must be in order, and stays so. */
static inline bool fields_plus(int64_t word, Fields fields, int64_t value, ListKind kind,
                               int64_t *result) {
    *result = word;
    if (kind == LIST_PILES ? value == 0 : fields_equal(word, fields, value) != 0) return true;
    int end = fields_end(word, fields);
    if ((uint64_t)value >> fields.width || !(fields.tops >> end)) return false;
    uint64_t items = (uint64_t)word & bits_below(end), tops = fields.tops;
    uint64_t values = (tops >> (fields.width - 1)) * (uint64_t)value;
    /* Without their tops, each field's difference borrows from a top of its own. */
    uint64_t rest_at_least = (items | tops) - (values & ~tops);
    uint64_t at_least = ((items & ~values) | (~(items ^ values) & rest_at_least)) & tops;
    int at = __builtin_ctzll(at_least | tops >> end << end) - (fields.width - 1);
    uint64_t above = items & ~bits_below(at);
    *result += (int64_t)((above << fields.width) - above + ((uint64_t)value << at)) +
               (INT64_C(1) << fields.length_shift);
    return true;
}

static inline bool fields_minus(int64_t word, Fields fields, int64_t value, ListKind kind,
                                int64_t *result) {
    uint64_t equal = fields_equal(word, fields, value);
    *result =
        equal ? fields_without(word, fields, __builtin_ctzll(equal) - (fields.width - 1)) : word;
    return equal || kind != LIST_PILES || value == 0;
}

/* Piles or a set in order again, by an insertion sort within the word. (fields.c) */
int64_t fields_sorted(int64_t word, int width, int length_shift, ListKind kind);

/* The same for a list that was in order `before`. Most moves change just one item. */
static inline int64_t fields_tidied(int64_t word, Fields fields, int64_t before, ListKind kind) {
    uint64_t changed = (uint64_t)(word ^ before);
    if (!changed) return word;
    uint64_t tops_above = fields.tops & -(changed & -changed);
    int end = __builtin_ctzll(tops_above | UINT64_C(1) << 62) + 1, at = end - fields.width;
    if (!tops_above || changed >> end)
        return fields_sorted(word, fields.width, fields.length_shift, kind);
    int64_t item = (int64_t)((uint64_t)word >> at & bits_below(fields.width)), tidied;
    fields_plus(fields_without(word, fields, at), fields, item, kind, &tidied);
    return tidied;
}
