/* Plain loops, which the compiler turns into vector code. Items outside the box hold leftovers, so
 * the arithmetic is unsigned and may wrap. */
#include "solve/lattice/rows.h"

#define UNROLLED _Pragma("GCC unroll 4")
#define MOST(a, b) ((a) > (b) ? (a) : (b))
#define LEAST(a, b) ((a) < (b) ? (a) : (b))

/* `Item` is a type, which cannot stand in parentheses. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define DEFINE_LOOPS(name, Item, GAIN, BETTER, LOSS, WORSE)                                        \
    static void choose_##name(void *row, const Source sources[SOURCES_AT_ONCE], bool is_fresh,     \
                              size_t count) {                                                      \
        Item *restrict out = row;                                                                  \
        const Source first = sources[0], second = sources[1], third = sources[2];                  \
        UNROLLED for (size_t i = 0; i < count; i++) {                                              \
            Item a = GAIN(Item, first, i), b = GAIN(Item, second, i), c = GAIN(Item, third, i);    \
            Item best = BETTER(a, b);                                                              \
            best = BETTER(best, c);                                                                \
            out[i] = is_fresh ? best : BETTER(best, out[i]);                                       \
        }                                                                                          \
    }                                                                                              \
    static void extend_##name(void *row, const void *near, Source far, size_t count) {             \
        Item *restrict out = row;                                                                  \
        UNROLLED for (size_t i = 0; i < count; i++) {                                              \
            Item a = ((const Item *)near)[i], b = LOSS(Item, far, i);                              \
            out[i] = WORSE(a, b);                                                                  \
        }                                                                                          \
    }                                                                                              \
    static void fill_##name(void *row, int64_t value, size_t count) {                              \
        for (size_t i = 0; i < count; i++) ((Item *)row)[i] = (Item)value;                         \
    }

#define ITEM(Item, source, i) ((const Item *)(source).at)[i]
#define POINTS_LESS_ITEM(Item, source, i)                                                          \
    (Item)((uint64_t)(source).points - (uint64_t)ITEM(Item, source, i))
#define ITEM_LESS_POINTS(Item, source, i)                                                          \
    (Item)((uint64_t)ITEM(Item, source, i) - (uint64_t)(source).points)
#define UNION(a, b) ((a) | (b))
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_LOOPS(int16, int16_t, POINTS_LESS_ITEM, MOST, ITEM_LESS_POINTS, LEAST)
DEFINE_LOOPS(int32, int32_t, POINTS_LESS_ITEM, MOST, ITEM_LESS_POINTS, LEAST)
DEFINE_LOOPS(int64, int64_t, POINTS_LESS_ITEM, MOST, ITEM_LESS_POINTS, LEAST)
DEFINE_LOOPS(bits, uint64_t, ITEM, UNION, ITEM, UNION)

RowLoops ISA_NAME(row_loops)(RowType type) {
    static const RowLoops loops[] = {[ROW_INT16] = {choose_int16, extend_int16, fill_int16},
                                     [ROW_INT32] = {choose_int32, extend_int32, fill_int32},
                                     [ROW_INT64] = {choose_int64, extend_int64, fill_int64},
                                     [ROW_BITS] = {choose_bits, extend_bits, fill_bits}};
    return loops[type];
}
