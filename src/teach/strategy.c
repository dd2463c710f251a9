#include "teach/strategy.h"

#include <string.h>

/* The simplest reasons come first, and the search, which fits everything, last. */
#define EACH_KIND(KIND)                                                                            \
    KIND(finished)                                                                                 \
    KIND(search)

#define DECLARE(name) extern const StrategyKind name##_strategy;
#define LIST(name) &name##_strategy,

EACH_KIND(DECLARE)
static const StrategyKind *const kinds[] = {EACH_KIND(LIST)};

bool strategy_plan(Game *game, Position position, const Answer *answer, Pool *pool,
                   Strategy *strategy) {
    *strategy = (Strategy){.game = game,
                           .pool = pool,
                           .start = position,
                           .answer = answer,
                           .opens = answer->winner != WINNER_SECOND,
                           .set = position};
    for (size_t i = 0; i < COUNT_OF(kinds) && !strategy->kind && job_ok(game->job); i++)
        if (kinds[i]->plan(strategy)) strategy->kind = kinds[i];
    if (!strategy->kind || !job_ok(game->job)) return false;
    if (!strategy->opens || !strategy->kind->play) return true;
    if (!strategy->kind->play(strategy, (Turn){position, NULL, pool}, &strategy->opening))
        return false;
    strategy->set = strategy->opening.to;
    return job_ok(game->job);
}

bool game_is(const Game *game, const char *ruleset_name) {
    return strcmp(game->ruleset->name, ruleset_name) == 0;
}

static bool note_move(void *context, const Move *move) {
    (void)move;
    *(bool *)context = true;
    return false;
}

bool has_move(Game *game, Position position) {
    bool found = false;
    game->ruleset->moves(game, position, note_move, &found);
    return found;
}

bool strategy_keep(Strategy *strategy, const void *data, size_t size) {
    strategy->data = pool_scrap(strategy->pool, size);
    if (strategy->data) memcpy(strategy->data, data, size);
    return strategy->data != NULL;
}

bool strategy_reach(const Strategy *strategy, Turn turn, Numbers typed, Move *move) {
    return game_reach(strategy->game, turn.now, pool_numbers(turn.pool, typed), turn.pool, move);
}
