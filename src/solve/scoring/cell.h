/* A cell holds one score for each span of a pass. The kernel that includes this first names the
 * type of a Lane, LANE_MAX and LANES. */
#pragma once

#include <string.h>

#include "base/hints.h"
#include "solve/scoring/pass.h"

typedef Lane Vector __attribute__((vector_size(ISA_BYTES)));
enum { VECTOR_LANES = ISA_BYTES / sizeof(Lane) };

#ifdef __clang__
#define vector_min __builtin_elementwise_min
#define vector_max __builtin_elementwise_max
#else
/* gcc makes one instruction of the loop, provided that it does not unroll it first. */
#define DEFINE_CHOICE(name, precedes)                                                              \
    INLINE Vector name(Vector a, Vector b) {                                                       \
        Vector result;                                                                             \
        _Pragma("GCC unroll 1") for (int i = 0; i < VECTOR_LANES; i++) result[i] =                 \
            a[i] precedes b[i] ? a[i] : b[i];                                                      \
        return result;                                                                             \
    }
DEFINE_CHOICE(vector_min, <)
DEFINE_CHOICE(vector_max, >)
#endif

INLINE bool vector_any(Vector mask) {
    typedef uint64_t Words __attribute__((vector_size(ISA_BYTES)));
    uint64_t bits = 0;
    for (int word = 0; word < ISA_BYTES / 8; word++) bits |= ((Words)mask)[word];
    return bits;
}

#if LANES == 1
typedef Lane Cell;

INLINE Cell cell_min(Cell a, Cell b) {
    return a < b ? a : b;
}

INLINE Cell cell_max(Cell a, Cell b) {
    return a > b ? a : b;
}

#define any_lane(mask) ((mask) != 0)
#else
typedef Vector Cell;
#define cell_min vector_min
#define cell_max vector_max
#define any_lane vector_any
#endif

INLINE Cell cell_of(int32_t number) {
    return (Cell){0} + (Lane)number;
}

INLINE Cell *take_cells(Arena *arena, size_t count) {
    return arena_take(arena, (count * sizeof(Cell) + 63) & ~(size_t)63);
}

static Cell score_of_empty(const Pass *pass) {
    Lane lanes[LANES];
    for (int lane = 0; lane < LANES; lane++) lanes[lane] = (Lane)-pass->spans[lane];
    Cell cell;
    memcpy(&cell, lanes, sizeof cell);
    return cell;
}

INLINE void answer_query(const Pass *pass, size_t query, Cell score) {
    Lane lanes[LANES];
    memcpy(lanes, &score, sizeof score);
    int32_t *scores = pass->scores + query * LANES;
    for (int lane = 0; lane < LANES; lane++) scores[lane] = lanes[lane];
}

INLINE int32_t first_lane(Cell cell) {
    Lane lane;
    memcpy(&lane, &cell, sizeof lane);
    return lane;
}

static void show_pile(const Pass *pass, int32_t pile) {
    if (pass->shows_progress && thread_number() == 0)
        PROGRESS(pass->arenas->pool.job, pile, pass->limit[0] + 1, "piles up to {0}",
                 "已算到每堆 {0} 个", pile);
}
