/* Reads the SET of --moves. */
#include <stdlib.h>

#include "games/take.h"

static int compare_ranges(const void *a, const void *b) {
    return sign_of(((const Range *)a)->least - ((const Range *)b)->least);
}

static void merge_ranges(MoveSet *set) {
    qsort(set->at, set->count, sizeof *set->at, compare_ranges);
    Range *last = set->at;
    for (const Range *range = set->at + 1; range < set->at + set->count; range++) {
        if (range->least > last->most + 1) *++last = *range;
        last->most = most_of(last->most, range->most);
    }
    set->count = (size_t)(last - set->at) + 1;
}

static bool read_set(Pool *pool, const char *word, MoveSet *set) {
    Items items = items_of(pool, word);
    for (const char *item; (item = items_next(&items));) {
        Range range;
        if (!scan_range(pool, item, "--moves", &range) ||
            !check_bounds(pool->job, "--moves", range.least, 1, 0) ||
            !POOL_RESERVE(pool, set->at, set->capacity, set->count + 1))
            return false;
        set->at[set->count++] = range;
    }
    if (!set->count)
        return FAIL(pool->job, FAULT_INPUT, "--moves: expected amounts such as 1..3, not {0:q}",
                    "--moves：应为 1..3 这样的数量，而不是{0:q}", word);
    merge_ranges(set);
    return true;
}

bool take_setup(Game *game) {
    Subtraction *rules = game->rules = pool_scrap(game->pool, sizeof *rules);
    if (!rules) return false;
    rules->pool = game->pool;
    if (read_set(game->pool, argument_word(game->arguments, "moves", ""), &rules->set)) return true;
    game->job->field = "moves";
    return false;
}

bool take_check_amount(Game *game, int64_t amount) {
    const MoveSet *set = &((const Subtraction *)game->rules)->set;
    for (size_t i = 0; i < set->count; i++)
        if (set->at[i].least <= amount && amount <= set->at[i].most) return true;
    return FAIL(game->job, FAULT_INPUT, "the amounts allowed are {1}, and {0} is not among them",
                "每次的数量只能是 {1}，不能是 {0}", amount,
                argument_word(game->arguments, "moves", ""));
}

void take_sample_moves(Random *random, Text *words) {
    for (int64_t i = 0, count = random_between(random, 1, 3); i < count; i++) {
        int64_t least = random_between(random, 1, 7);
        TEXT_FORMAT(words, "{0}{1}..{2}", i ? "," : "--moves ", least,
                    least + most_of(0, random_between(random, -3, 3)));
    }
}
