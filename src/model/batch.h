/* Where the moves of a position go, on their way to the search. */
#pragma once

#include "base/hints.h"
#include "model/key_array.h"

/* A move as the search sees it. */
typedef struct {
    Key key; /* plus AGAIN if the same player moves next */
    int64_t points;
} Edge;

/* A flag above the bits of the key. No key with it has a cell. */
#define AGAIN (UINT64_C(1) << KEY_BITS)

#define NO_VALUE_YET (-INT64_MAX)

enum { BATCH = 512 };

/* Judges a move at once if its position is solved in an array. A loop may work on a copy, which
 * can stay in registers, and merge that back. */
typedef struct {
    KeyArray cells;       /* the leads in a game for points, and else the results */
    int64_t judged, best; /* how many moves that was, and the most that one of them is worth */
    Key hidden_from;      /* if not 0, the results of keys from this one on count as unknown */
} Judge;

static inline Judge judge_copy(const Judge *judge) {
    return (Judge){judge->cells, 0, judge->best, judge->hidden_from};
}

static inline void judge_merge(Judge *judge, const Judge *copy) {
    judge->judged += copy->judged;
    judge->best = most_of(judge->best, copy->best);
}

/* In a sweep, the positions that are still to be solved: this one, and each a step on. */
typedef struct {
    int64_t left;
    Key step;
} Row;

/* The other moves are looked up in batches, so that their waits for memory overlap. Where positions
 * have many moves, one that may win is looked at sooner: `filter` is a Bloom filter of the lost
 * positions, and rules out most others. */
typedef struct Batch {
    size_t count;
    bool (*take)(struct Batch *batch); /* leaves room for more, or returns false to stop */
    Judge judge;
    const uint64_t *filter; /* or NULL */
    int filter_shift;
    const struct KeyMap
        *table; /* or NULL; else the slot of each key with `page` set is fetched early */
    Key page;
    Row row;
    Edge edges[BATCH];
} Batch;

/* Neighbouring keys share a word of the filter. */
static inline size_t filter_place(Key key, int shift) {
    return (size_t)((key >> (KEY_WIDTH_BITS + 6)) * UINT64_C(0x9E3779B97F4A7C15) >> shift) ^
           (key >> KEY_WIDTH_BITS & 63);
}

/* Each of these returns false if the moves are to stop. */

bool batch_add(Batch *batch, Edge edge);

/* In a game without points. `best` must start as a loss, and a win cannot be bettered. */
INLINE bool batch_offer(Batch *batch, Judge *judge, Key key) {
    int cell = RARELY(!has_cell(&judge->cells, key) || key > judge->hidden_from - 1)
                   ? CELL_UNMET
                   : result_cell(&judge->cells, key);
    if (RARELY(cell < CELL_SOLVED)) return batch_add(batch, (Edge){key});
    judge->judged++;
    if (RARELY(cell != CELL_WON)) {
        judge->best = CELL_DRAWN - cell;
        return cell == CELL_DRAWN;
    }
    return true;
}

/* `again` is the edge's flag, which a caller often knows beforehand. */
INLINE bool batch_offer_scored(Batch *batch, Judge *judge, Edge edge, bool again) {
    bool is_small = edge.points == (int32_t)edge.points; /* so that nothing below overflows */
    Key key = edge.key - again * AGAIN;
    uint32_t cell = RARELY(!is_small || !has_cell(&judge->cells, key))
                        ? CELL_UNMET
                        : number_cell(&judge->cells, key);
    if (RARELY(cell < CELL_SOLVED)) return batch_add(batch, edge);
    int64_t lead = cell - CELL_BIAS;
    judge->judged++;
    judge->best = most_of(judge->best, edge.points + (again ? lead : -lead));
    return true;
}

INLINE bool batch_offer_to(Batch *batch, Judge *judge, bool scored, Edge edge) {
    return scored ? batch_offer_scored(batch, judge, edge, edge.key & AGAIN)
                  : batch_offer(batch, judge, edge.key);
}

static inline bool batch_offer_either(Batch *batch, bool scored, Edge edge) {
    return batch_offer_to(batch, &batch->judge, scored, edge);
}

/* `count` moves, each a step from the one before. */
static inline bool batch_offer_run(Batch *batch, bool scored, Edge edge, Edge step, int64_t count) {
    Judge judge = judge_copy(&batch->judge);
    for (; count && batch_offer_to(batch, &judge, scored, edge); count--) {
        edge.key += step.key;
        edge.points = (int64_t)((uint64_t)edge.points +
                                (uint64_t)step.points); /* past the last, it may wrap */
    }
    judge_merge(&batch->judge, &judge);
    return count == 0;
}

/* For a sweep (solve/search/sweep.h). */

/* As a batch's `take`, it ends the moves once the batch is full. */
static inline bool batch_stop(Batch *batch) {
    (void)batch;
    return false;
}

INLINE void judge_begin_position(Judge *judge, bool scored) {
    judge->judged = 0;
    judge->best = scored ? NO_VALUE_YET : -1;
}

/* Goes along the row to its first key that is not solved, if any. */
INLINE void row_skip_solved(Row *row, const KeyArray *cells, bool scored, Key *key) {
    while (row->left && (scored ? number_cell(cells, *key) : (uint32_t)result_cell(cells, *key)) >=
                            CELL_SOLVED) {
        *key += row->step;
        row->left--;
    }
}

/* Enters the judge's best in the key's cell, and goes on to the row's next key. It does neither if
 * the value does not fit. Returns whether it has gone on. */
INLINE bool row_settle(Row *row, Judge *judge, bool scored, Key *key) {
    const KeyArray *cells = &judge->cells;
    int64_t best = judge->best;
    if (RARELY(scored && !fits_number_cell(best))) return false;
    size_t index = cell_index(cells, *key);
    if (scored)
        __atomic_store_n(&cells->numbers[index], (uint32_t)(best + CELL_BIAS), __ATOMIC_RELAXED);
    else
        __atomic_store_n(&cells->results[index], (uint8_t)(best + CELL_DRAWN), __ATOMIC_RELAXED);
    judge_begin_position(judge, scored);
    *key += row->step;
    row->left--;
    row_skip_solved(row, cells, scored, key);
    return true;
}
