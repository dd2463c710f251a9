/* Taking set amounts. A range a..b has the nim-value (n mod (a + b)) / a; any other set is computed
 * until it repeats. Every subtraction game follows the rule of misère Nim (Ferguson, 1974). */
#include "games/take.h"

bool take_moves(Game *game, Position piles, MoveVisitor *visit, void *context) {
    const MoveSet *set = &((const Subtraction *)game->rules)->set;
    return piles_visit_takes(game, piles, set->at, set->count, visit, context);
}

static bool reach(Game *game, Position piles, Numbers typed, Pool *pool, Move *move) {
    return piles_reach(game, piles, typed, pool, move) && take_check_amount(game, move->take);
}

bool take_is_range(const Game *game, Range *range) {
    const MoveSet *set = &((const Subtraction *)game->rules)->set;
    *range = set->at[0];
    return set->count == 1;
}

bool take_value(Game *game, int64_t pile, int64_t *value) {
    Range range;
    if (take_is_range(game, &range)) {
        *value = pile % (range.least + range.most) / range.least;
        return true;
    }
    if (!subtraction_reach(game->rules, pile)) return false;
    *value = subtraction_value(game->rules, pile);
    return true;
}

bool take_period(Game *game, int64_t *preperiod, int64_t *period) {
    Range range;
    Subtraction *rules = game->rules;
    bool is_range = take_is_range(game, &range);
    if (!is_range && !subtraction_reach(rules, INT64_MAX)) return false;
    *preperiod = is_range ? 0 : rules->preperiod;
    *period = is_range ? range.least + range.most : rules->period;
    return true;
}

/* The remainders with one nim-value are a run, which the takes meet in at most two rounds. */
static bool add_range_takes(Range range, Position piles, size_t index, int64_t target,
                            Answer *answer) {
    int64_t round = range.least + range.most, pile = piles.at[index];
    if ((Wide)target * range.least >= round) return true;
    int64_t low = target * range.least, high = least_of(low + range.least, round) - 1;
    for (int64_t base = pile % round; base <= pile % round + round; base += round)
        if (!answer_add_takes(answer, piles, index, most_of(base - high, range.least),
                              least_of(base - low, least_of(range.most, pile))))
            return false;
    return true;
}

static bool add_takes(Game *game, Position piles, size_t index, int64_t target, Answer *answer) {
    const Subtraction *rules = game->rules;
    int64_t pile = piles.at[index];
    if (rules->set.count == 1)
        return add_range_takes(rules->set.at[0], piles, index, target, answer);
    for (const Range *range = rules->set.at; range < rules->set.at + rules->set.count; range++)
        for (int64_t take = range->least; take <= least_of(range->most, pile); take++)
            if (!job_tick(game->job, 2) || (subtraction_value(rules, pile - take) == target &&
                                            !answer_add_takes(answer, piles, index, take, take)))
                return false;
    return true;
}

static void state_method(const Game *game, Answer *answer) {
    const Subtraction *rules = game->rules;
    Range range;
    if (take_is_range(game, &range))
        METHOD(answer, BASIS_THEOREM, "the remainder on division by {0} + {1} = {2}",
               "看除以 {0} + {1} = {2} 的余数", range.least, range.most, range.least + range.most);
    else if (rules->period)
        METHOD(answer, BASIS_PERIOD, "from a pile of {0} on, the nim-values repeat every {1}",
               "从 {0} 个起，SG 值以 {1} 为周期重复", rules->preperiod, rules->period);
    else
        METHOD(answer, BASIS_SEARCH, "the nim-values of all smaller piles",
               "逐个算出更小的堆的 SG 值");
}

bool take_solve(Game *game, Position piles, Answer *answer) {
    NimSum sum = {game->misere};
    int64_t value;
    for (size_t i = 0; i < piles.count; i++) {
        if (!take_value(game, piles.at[i], &value)) return false;
        nim_sum_add(&sum, value);
    }
    state_method(game, answer);
    if (!nim_sum_decide(&sum, answer)) return true;
    for (size_t i = 0; i < piles.count; i++)
        if (!take_value(game, piles.at[i], &value) ||
            !add_takes(game, piles, i, nim_sum_target(&sum, value), answer))
            return false;
    return true;
}

static bool stretch(Game *game, Stretch *piles) {
    if (game->misere) piles->nim_values = NULL;
    for (size_t i = 0; i < piles->count; i++) {
        int64_t value;
        if (!take_value(game, piles->first + (int64_t)i, &value)) return false;
        piles->winners[i] = winner_if(value != game->misere);
        if (piles->nim_values) piles->nim_values[i] = value;
    }
    return true;
}

static void sample(Random *random, Text *words) {
    bool single = random_between(random, 0, 1);
    piles_sample(random, single ? 1 : 3, single ? 300 : 14, words);
    take_sample_moves(random, words);
}

const Ruleset take_ruleset = {
    .name = "take",
    .title = {"Taking stones", "取石子"},
    .rule = {"Take one of the allowed amounts from one pile. Whoever cannot move loses.",
             "每次从一堆里取走规定的个数。轮到谁取不了，谁就输。"},
    .example = "21 --moves 1..3",
    .position = PILES_POSITION,
    .options = (const Option[]){MOVES_OPTION, {0}},
    .entry = ENTRY_TAKE,
    .setup = take_setup,
    .moves = take_moves,
    .describe = piles_describe,
    .reach = reach,
    .solve = take_solve,
    .stretch = stretch,
    .sample = sample,
};
