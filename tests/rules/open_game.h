/* A rule file as a game, without a session. */
#pragma once

#include "app/rule_file.h"
#include "rules/game/rule_generator.h"
#include "support/support.h"

static inline Game *open_game(Pool *pool, const char *source, Position *start) {
    Game *game = pool_alloc(pool, 1, sizeof *game);
    *game = (Game){pool->job, pool, rule_file_compile(pool, "a.game", source), .points_unit = 1};
    assert_true(game->ruleset && game->ruleset->setup(game) &&
                game_start(game, (Numbers){0}, pool, start));
    return game;
}
