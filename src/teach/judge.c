#include "teach/judge.h"

bool solve_for_move(Game *game, Position position, Pool *pool, Answer *answer) {
    *answer = (Answer){.pool = pool, .max_moves = 1, .keep_positions = true};
    return game_solve(game, position, answer);
}

bool judge_move(Game *game, const Answer *before, const Move *move, Pool *pool,
                Judgement *judgement) {
    Answer *after = &judgement->after;
    *after = (Answer){.pool = pool, .outcome_only = true};
    if (!(before->outcome_only ? game_solve(game, move->to, after)
                               : solve_for_move(game, move->to, pool, after)))
        return false;
    judgement->winner = move->again ? after->winner : winner_reversed(after->winner);
    judgement->best = judgement->winner == before->winner;
    if (after->has_value) {
        judgement->value = fraction_sum(
            move_points(move), move->again ? after->value : fraction_negated(after->value));
        judgement->winner = winner_by_sign(judgement->value.numerator);
        judgement->best = judgement->value.numerator == before->value.numerator &&
                          judgement->value.denominator == before->value.denominator;
    } else if (game->ruleset->is_best) {
        judgement->best = game->ruleset->is_best(game, before, move);
    }
    return true;
}
