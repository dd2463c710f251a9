#include "games/heap_games.h"

static inline void fill_row(Stretch *stretch, size_t row, int64_t value, bool misere) {
    stretch->winners[row] = winner_if(value != misere);
    if (stretch->nim_values) stretch->nim_values[row] = value;
}

void heap_games_fill(const Game *game, Stretch *stretch) {
    const HeapSequence *heaps = game->heaps;
    const NimValues values = heaps->values;
    bool misere = game->misere;
    Stretch rows = *stretch;
    for (size_t row = 0; heaps->method->formula && row < rows.count; row++)
        fill_row(&rows, row, heap_value(heaps, rows.first + (int64_t)row), misere);
    /* In runs of stored values, so that there is no division for each row. */
    for (size_t row = 0; !heaps->method->formula && row < rows.count;) {
        int64_t heap = stored_heap(&values, rows.first + (int64_t)row);
        size_t end = row + (size_t)least_of((int64_t)(rows.count - row), values.count - heap);
        for (; row < end; row++, heap++) fill_row(&rows, row, stored_value(&values, heap), misere);
    }
}

void heap_games_method(const Game *game, int64_t largest, Answer *answer) {
    const NimValues *values = &game->heaps->values;
    if (heaps_proved_by(game->heaps, largest))
        METHOD(answer, BASIS_PERIOD, "from a pile of {0} on, the nim-values repeat every {1}",
               "从 {0} 个起，SG 值以 {1} 为周期重复", values->preperiod, values->period);
    else
        METHOD(answer, BASIS_SEARCH, "the nim-values of all smaller piles",
               "逐个算出更小的堆的 SG 值");
}
