#include "engine/heaps/subtraction.h"

#include <string.h>

static bool extend(Subtraction *game, size_t count) {
    Job *job = game->pool->job;
    size_t room = (size_t)least_of(game->set.at[game->set.count - 1].most, (int64_t)count) + 2;
    size_t *seen_at = pool_alloc(game->pool, room, sizeof *seen_at);
    if (!seen_at || !POOL_RESERVE(game->pool, game->values, game->capacity, count)) return false;
    for (; game->known < count; game->known++) {
        int64_t heap = (int64_t)game->known, steps = 1;
        for (const Range *range = game->set.at; range < game->set.at + game->set.count; range++)
            for (int64_t take = range->least; take <= least_of(range->most, heap); take++, steps++)
                seen_at[game->values[heap - take]] = game->known + 1;
        uint32_t value = 0;
        while (seen_at[value] == game->known + 1) value++;
        game->values[heap] = value;
        if (!job_tick(job, steps)) return false;
    }
    pool_free(game->pool, seen_at);
    return true;
}

/* A value depends only on the last `window` ones, so once those repeat, all that follows does. */
static void find_period(Subtraction *game, int64_t window) {
    int64_t start = (int64_t)game->known - window;
    const uint32_t *values = game->values;
    for (int64_t period = 1; period <= start; period++) {
        if (memcmp(values + start, values + start - period, (size_t)window * sizeof *values) != 0)
            continue;
        game->period = period;
        for (start -= period; start > 0 && values[start - 1] == values[start - 1 + period];)
            start--;
        game->preperiod = start;
        return;
    }
}

bool subtraction_reach(Subtraction *game, int64_t heap) {
    while (!game->period && heap >= (int64_t)game->known) {
        if (!extend(game, game->known ? 2 * game->known : 64)) return false;
        find_period(game, game->set.at[game->set.count - 1].most);
    }
    return true;
}
