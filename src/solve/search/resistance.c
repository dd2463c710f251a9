/* The length of a game in which the winner hurries and the loser delays is Steinhaus's remoteness.
 * Retrograde analysis finds it, with cycles or without. The tables are this call's own, so the move
 * does not depend on what was asked before. */
#include "solve/search/resistance.h"

#include "solve/search/retrograde.h"

enum { MOST_STEPS = 1 << 20, LONGEST_SEARCHED_POSITION = 1000, MOST_MOVES_COMPARED = 10000 };

typedef struct {
    Position from;
    Pool *pool;
    Space space;
    Fates fates;
    bool exact; /* the fates are known */
    int64_t steps;
    Wide best_score;
    bool found;
    Move *best;
} Choice;

static Wide size_of(Position position) {
    Wide size = 0;
    for (size_t i = 0; i < position.count; i++) size += position.at[i];
    return size;
}

static Wide score_of(Choice *choice, const Move *move) {
    if (choice->exact)
        return retrograde_fate(&choice->fates, space_key(&choice->space, move->to)).remoteness;
    Wide change = size_of(move->to) - size_of(choice->from);
    return change < 0 ? change : -change;
}

static bool consider(void *context, const Move *move) {
    Choice *choice = context;
    Wide score = score_of(choice, move);
    if (!choice->found || score > choice->best_score) {
        choice->found = true;
        choice->best_score = score;
        *choice->best = move_copy(choice->pool, *move);
    }
    int64_t steps = 1 + (int64_t)move->to.count / 32;
    choice->steps += steps;
    return (choice->exact || choice->steps < MOST_MOVES_COMPARED) &&
           job_tick(choice->pool->job, 32 * steps);
}

static bool find_fates(Choice *choice, Pool *scratch) {
    if (choice->from.count > LONGEST_SEARCHED_POSITION) return false;
    int64_t most_moves = MOST_STEPS / (1 + (int64_t)choice->from.count / 4);
    Pool *table_pool = pool_child(scratch);
    if (!table_pool) return false;
    WalkEnd end;
    do {
        pool_clear(table_pool);
        choice->fates = (Fates){0};
        Key key = space_key(&choice->space, choice->from);
        end = retrograde_solve(&choice->fates, table_pool, &choice->space, key, most_moves);
    } while (end == WALK_REPACKED);
    return end == WALK_DONE;
}

bool longest_resistance(Game *game, Position lost, Pool *pool, Move *move) {
    Job *job = game->job;
    Pool scratch = pool_of(job);
    Choice choice = {lost, pool, .best = move};
    choice.exact = space_open(&choice.space, game, &scratch) && find_fates(&choice, &scratch);
    if (!choice.exact) {
        /* The position was solved without this search, so what stops it is no reason to fail. */
        pool_clear(&scratch);
        job_recover(job);
    }
    if (job_ok(job)) game->ruleset->play.moves(game, lost, consider, &choice);
    pool_clear(&scratch);
    return choice.found && job_ok(job);
}
