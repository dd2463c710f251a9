/* Scoring Nim: the best move beside the greedy one and the Nim one, and how the bonus changes it.
 */
#include "games/piles.h"
#include "games/scoring_nim.h"
#include "teach/explain_prose.h"

enum { MOST_RIVALS = 8, SHOWN_RANGES = 12, SHOWN_BENDS = 13, SHOWN_MOVES = 10 };
enum { LARGEST_WIDE_TABLE = 1000000 };
/* Positions times bonuses that are swept in a few milliseconds. */
#define QUICK_SWEEP 3e7

static const ScoringNim *rules_of(const Strategy *strategy) {
    return strategy->game->rules;
}

static void tell_tension(Prose *prose) {
    prose_part(prose, PART_PATTERN);
    TELL(prose,
         "Two aims pull against each other. The greedy move takes the whole largest pile, for the "
         "most points now. A Nim move, which balances the piles in binary, decides who gets the "
         "last {U}.",
         "这里有两个互相牵制的目标：“贪心”的走法是把最大的一堆全取走，眼前得分最多；“尼姆”的走法是"
         "让各堆的二进制保持平衡，从而决定最后一{U}归谁。");
}

static void tell_ranges(const Strategy *strategy, Prose *prose, const ScoringPayoff *payoff,
                        size_t first, size_t end) {
    Value *rows = prose_table(prose);
    TABLE_ROW(rows, PHRASE("Bonus N", "奖励分 N"),
              WORDS(prose, "{A}'s best first move", "{A}最好的第一步"));
    for (size_t i = first; i < end; i++) {
        const ScoringRange *range = &payoff->strategy[i];
        bool skipped = end - first > SHOWN_RANGES && i == first + SHOWN_RANGES / 2;
        if (skipped) i = end - SHOWN_RANGES / 2 - 1;
        TABLE_ROW(rows, skipped ? "..." : scoring_range_text(range, prose->pool),
                  skipped
                      ? ""
                      : prose_with_unit(prose, scoring_moves_text(strategy->game, strategy->start,
                                                                  range->moves, prose->pool)));
    }
}

/* ---- For every bonus ---- */

static bool plan_bonuses(Strategy *strategy) {
    return game_is(strategy->game, "scoring-nim") && !rules_of(strategy)->has_bonus;
}

static const char *tail_text(const Prose *prose, int slope, int64_t constant) {
    const char *bonus = slope > 0 ? "N" : "-N";
    if (!constant) return bonus;
    return FORMAT(prose->pool, "{0} {1} {2}", bonus, constant > 0 ? "+" : "-",
                  most_of(constant, -constant));
}

static void tell_bends(Prose *prose, const ScoringPayoff *payoff) {
    size_t count = payoff->breakpoint_count;
    const char *right = tail_text(prose, payoff->right_slope, payoff->right_constant);
    if (!count) {
        TELL(prose, "Whatever the bonus, {A}'s lead is {0}.",
             "不论奖励分是多少，{A}都领先 {0} 分。", right);
        return;
    }
    TELL(prose, "For N ≤ {0}, {A}'s lead is {1}, and for N ≥ {2} it is {3}.",
         "N ≤ {0} 时{A}领先 {1} 分，N ≥ {2} 时领先 {3} 分。", payoff->breakpoints[0].bonus,
         tail_text(prose, payoff->left_slope, payoff->left_constant),
         payoff->breakpoints[count - 1].bonus, right);
    if (count > SHOWN_BENDS) {
        TELL(prose, "In between, its graph zigzags through {0} corners.",
             "中间的图像是一条折线，共有 {0} 个拐点。", count);
    } else if (count > 1) {
        const char *bonuses[SHOWN_BENDS], *leads[SHOWN_BENDS];
        for (size_t i = 0; i < count; i++) {
            bonuses[i] = FORMAT(prose->pool, "{0}", payoff->breakpoints[i].bonus);
            leads[i] = FORMAT(prose->pool, "{0}", payoff->breakpoints[i].value);
        }
        TELL(prose, "In between, it runs straight from each of these points to the next:",
             "中间的图像是依次连接下面各点的折线：");
        const StripLine lines[] = {{"N", bonuses}, {WORDS(prose, "Lead", "领先"), leads}};
        prose_strip(prose, lines, COUNT_OF(lines), count);
    }
}

static void write_bonuses(const Strategy *strategy, Prose *prose) {
    const ScoringPayoff *payoff = strategy->answer->details;
    bool always = payoff->left_slope < 0 && payoff->right_slope > 0;
    for (size_t i = 0; i < payoff->breakpoint_count; i++)
        always &= payoff->breakpoints[i].value > 0;
    prose_part(prose, PART_ANSWER);
    if (always)
        TELL(prose, "{A}, who goes first, wins whatever the bonus N for the last {U}.",
             "不论最后一{U}的奖励分 N 是多少，先走的{A}都必胜。");
    else
        TELL(prose,
             "{A} goes first, and the result depends on the bonus N for the last {U}. (A lead "
             "below 0 means that {B} is ahead.)",
             "{A}先走，胜负要看最后一{U}的奖励分 N（领先的分数是负数，表示{B}领先）。");
    tell_bends(prose, payoff);
    prose_picture(prose);
    if (!numbers_largest(strategy->start)) return;
    tell_tension(prose);
    TELL(prose,
         "With no bonus, greed is best. With a big bonus or penalty, the last {U} comes first.",
         "没有奖励时，贪心最好；奖励或扣分很大时，最后一{U}的归属最要紧。");
    prose_part(prose, PART_FIRST);
    TELL(prose, "The best move for each bonus:", "各种奖励分下最好的走法：");
    tell_ranges(strategy, prose, payoff, 0, payoff->range_count);
    prose_part(prose, PART_WHY);
    TELL(
        prose,
        "In any one way of playing, {A}'s lead is the difference in {T}, plus N if {A} takes the "
        "last one and minus N if not. So it rises or falls by 1 with each step of N, and the graph "
        "turns where another way of playing becomes better.",
        "对任何一种下法，{A}领先的分数都是两人{T}数的差，再加上 N（{A}取到最后一{U}）或减去 N。"
        "所以 N 每增加 1，领先的分数就增加或减少 "
        "1；图像拐弯的地方，就是另一种下法变得更好的地方。");
    tell_basis(prose);
}

const StrategyKind bonuses_strategy = {"bonus-ranges", plan_bonuses, NULL, write_bonuses};

/* ---- At one bonus ---- */

/* A first move, and how the game ends with best play after it. */
typedef struct {
    Move move;
    ScoringOutcome outcome;
} Rival;

static bool plan(Strategy *strategy) {
    if (!game_is(strategy->game, "scoring-nim")) return false;
    strategy->opens = true; /* the first move is worth explaining even if it only limits the loss */
    return true;
}

static size_t index_of(Position piles, int64_t height) {
    size_t index = 0;
    while (piles.at[index] != height) index++;
    return index;
}

static bool play(const Strategy *strategy, Turn turn, Move *move) {
    if (turn.left) return play_by_solver(strategy, turn, move);
    ScoringTake best = ((const ScoringSolution *)strategy->answer->details)->best;
    *move = piles_take(turn.pool, turn.now, index_of(turn.now, best.height), best.most);
    move->points = move->take;
    return job_ok(strategy->game->job);
}

static bool is_quick(Position piles, bool every_bonus) {
    double work = every_bonus ? 2 * (double)numbers_sum(piles) : 1;
    size_t used = 0;
    for (size_t i = 0; i < piles.count; i++) {
        used += piles.at[i] > 0;
        if (work <= QUICK_SWEEP) work *= (double)piles.at[i] + 1;
    }
    return used <= 2 || work <= QUICK_SWEEP;
}

/* By how much `a` is better for the first player; at an infinite bonus, only the sign counts. */
static Fraction advantage(const Strategy *strategy, ScoringOutcome a, ScoringOutcome b) {
    Fraction bonus = rules_of(strategy)->bonus;
    if (a.first_takes_last == b.first_takes_last)
        return fraction_of((Wide)a.stone_lead - b.stone_lead, 1);
    if (fraction_is_infinite(bonus)) return scoring_value(a, bonus);
    return fraction_sum(scoring_value(a, bonus), fraction_negated(scoring_value(b, bonus)));
}

/* The greedy move, then the best Nim move if there is one. Returns how many. */
static size_t find_rivals(const Strategy *strategy, Rival rivals[MOST_RIVALS]) {
    Position piles = strategy->start;
    Pool *pool = strategy->pool;
    Fraction bonus = rules_of(strategy)->bonus;
    int64_t largest = numbers_largest(piles);
    size_t count = 0;
    rivals[count++].move = piles_take(pool, piles, index_of(piles, largest), largest);
    NimSum sum = {bonus.numerator < 0};
    for (size_t i = 0; i < piles.count; i++) nim_sum_add(&sum, piles.at[i]);
    for (size_t i = 0; i < piles.count && count < MOST_RIVALS; i++) {
        int64_t take = piles.at[i] - nim_sum_target(&sum, piles.at[i]);
        if (take > 0) rivals[count++].move = piles_take(pool, piles, i, take);
    }
    NumberList after = {0};
    for (size_t i = 0; i < count * piles.count && job_ok(pool->job); i++)
        list_push(pool, &after, rivals[i / piles.count].move.to.at[i % piles.count]);
    ScoringOutcome outcomes[MOST_RIVALS];
    if (!job_ok(pool->job) ||
        !scoring_outcomes(pool->job, (ScoringPositions){after.at, piles.count, count}, bonus,
                          outcomes))
        return 0;
    for (size_t i = 0; i < count; i++) {
        rivals[i].outcome = (ScoringOutcome){rivals[i].move.take - outcomes[i].stone_lead,
                                             !outcomes[i].first_takes_last};
        if (i > 1 && advantage(strategy, rivals[i].outcome, rivals[1].outcome).numerator > 0)
            rivals[1] = rivals[i];
    }
    return count > 1 ? 2 : 1;
}

/* With huge piles, the count of each player's stones would not fit the page. */
static void add_rival_row(Prose *prose, Value *rows, const char *const cells[5]) {
    const Strategy *strategy = prose->strategy;
    Value *row = value_list(rows, NULL);
    bool narrow = strategy->game->scoring && numbers_largest(strategy->start) > LARGEST_WIDE_TABLE;
    for (int i = 0; i < 4 + strategy->game->scoring; i++)
        if (i != 2 || !narrow) value_text(row, NULL, cells[i]);
}

static void add_rival(Prose *prose, Value *rows, Phrase name, Rival rival) {
    Position piles = prose->strategy->start;
    Fraction lead = scoring_value(rival.outcome, rules_of(prose->strategy)->bonus);
    const char *const cells[] = {
        FORMAT(prose->pool, "{0}", name),
        WORDS(prose, "{0} from pile {1}", "第 {1} 堆取 {0} {U}", rival.move.take, rival.move.pile),
        FORMAT(prose->pool, "{0} : {1}", scoring_stones(piles, rival.outcome, WINNER_FIRST),
               scoring_stones(piles, rival.outcome, WINNER_SECOND)),
        prose->nouns.names[!rival.outcome.first_takes_last], FORMAT(prose->pool, "{0}", lead)};
    add_rival_row(prose, rows, cells);
}

static void tell_against(const Strategy *strategy, Prose *prose, Phrase name, Rival best,
                         Rival rival) {
    Fraction gain = advantage(strategy, best.outcome, rival.outcome);
    if (!gain.numerator)
        TELL(prose, "Nothing beats the {0} move here.", "这里{0}的走法就是最好的。", name);
    else if (best.outcome.first_takes_last == rival.outcome.first_takes_last)
        TELL(prose, "The {0} move costs {A} {1} in the long run.",
             "{0}的走法到头来会让{A}少取 {1}。", name, prose_amount(prose, gain.numerator / 2));
    else if (fraction_is_infinite(gain))
        TELL(prose, "The {0} move loses the fight over the last {U}.",
             "{0}的走法会在最后一{U}上输掉。", name);
    else
        TELL(prose,
             "After the {0} move the last {U} goes to {1} instead, and {A} gets {3} in all. At "
             "this bonus that is {2} {2|point|points} worse.",
             "{0}的走法会让最后一{U}改归{1}，{A}一共取 {3}；按这个奖励分算下来，要差 {2} 分。",
             name, prose->nouns.names[!rival.outcome.first_takes_last], gain,
             prose_amount(prose, scoring_stones(strategy->start, rival.outcome, WINNER_FIRST)));
}

static void tell_rivals(const Strategy *strategy, Prose *prose) {
    static const Phrase names[] = {{"greedy", "贪心"}, {"Nim", "尼姆"}};
    Rival rivals[MOST_RIVALS];
    Rival best = {strategy->opening, ((const ScoringSolution *)strategy->answer->details)->outcome};
    size_t count = find_rivals(strategy, rivals);
    TELL(prose, "Compare them, with best play afterwards:", "比一比（此后双方都走得最好）：");
    Value *rows = prose_table(prose);
    const char *const titles[] = {
        WORDS(prose, "Move", "走法"), WORDS(prose, "{A} takes", "{A}先取"),
        WORDS(prose, "{A} : {B} in {T}", "{T}数 {A} : {B}"), WORDS(prose, "Last {U}", "最后一{U}"),
        WORDS(prose, "{A}'s lead", "{A}领先")};
    add_rival_row(prose, rows, titles);
    add_rival(prose, rows, PHRASE("best", "最佳"), best);
    for (size_t i = 0; i < count; i++) add_rival(prose, rows, names[i], rivals[i]);
    for (size_t i = 0; i < count; i++) tell_against(strategy, prose, names[i], best, rivals[i]);
    if (count == 1)
        TELL(prose, "There is no Nim move here: whatever {A} does, {B} could {0} the last {U}.",
             "这里{A}没有尼姆的走法：不管{A}怎么走，{B}都有办法{0}最后一{U}。",
             rules_of(strategy)->bonus.numerator < 0 ? PHRASE("avoid", "躲开")
                                                     : PHRASE("make sure of", "取到"));
}

static bool range_is_below(const ScoringRange *range, Fraction bonus) {
    if (range->to == INT64_MAX) return false;
    if (fraction_is_infinite(bonus)) return bonus.numerator > 0;
    return sign_of(bonus.numerator - range->to * bonus.denominator) >= range->to_included;
}

static void tell_neighbours(const Strategy *strategy, Prose *prose) {
    ScoringPayoff payoff;
    if (!scoring_payoff(prose->pool, strategy->start, &payoff)) return;
    size_t here = 0, count = payoff.range_count;
    while (range_is_below(&payoff.strategy[here], rules_of(strategy)->bonus)) here++;
    prose_break(prose);
    if (count == 1) {
        TELL(prose, "The best first move is the same for every bonus.",
             "不论奖励分是多少，最好的第一步都一样。");
        return;
    }
    TELL(prose, "With another bonus the best move can change. Our bonus falls under {0}:",
         "奖励分变了，最好的走法也可能变。现在属于 {0} 的情况：",
         scoring_range_text(&payoff.strategy[here], prose->pool));
    tell_ranges(strategy, prose, &payoff, here > 2 ? here - 2 : 0,
                here + 3 < count ? here + 3 : count);
}

static void tell_line(const Strategy *strategy, Prose *prose) {
    ScoringLine line = {0};
    if (!scoring_line(prose->pool, strategy->start, rules_of(strategy)->bonus,
                      strategy->answer->details, SHOWN_MOVES, &line) ||
        line.count < 2)
        return;
    prose_part(prose, PART_LATER);
    TELL(prose,
         line.complete ? "With best play on both sides, the game can go like this:"
                       : "With best play on both sides, the game can begin like this:",
         line.complete ? "双方都走得最好时，整局可以是这样："
                       : "双方都走得最好时，开头几步可以是这样：");
    Value *rows = prose_table(prose);
    TABLE_ROW(rows, PHRASE("Player", "轮到"), PHRASE("Move", "走法"));
    Position piles = strategy->start;
    for (size_t i = 0; i < line.count && job_ok(strategy->game->job); i++) {
        Move move = piles_take(prose->pool, piles, line.at[i].pile, line.at[i].take);
        TABLE_ROW(rows, prose->nouns.names[i % 2], prose_move(prose, piles, &move));
        piles = move.to;
    }
}

static void write(const Strategy *strategy, Prose *prose) {
    const ScoringSolution *solution = strategy->answer->details;
    Fraction bonus = rules_of(strategy)->bonus;
    Wide ours = scoring_stones(strategy->start, solution->outcome, WINNER_FIRST);
    Wide theirs = scoring_stones(strategy->start, solution->outcome, WINNER_SECOND);
    tell_winner(prose);
    TELL(prose, "{A} takes {0} in all and {B} takes {1}, and the last {U} goes to {2}{3}.",
         "{A}一共取 {0}，{B}取 {1} {U}，最后一{U}归{2}{3}。", prose_amount(prose, ours), theirs,
         prose->nouns.names[!solution->outcome.first_takes_last],
         strategy->game->scoring ? WORDS(prose, ", with its bonus of {0}", "（另计 {0} 分）", bonus)
                                 : "");
    if (!strategy->game->scoring)
        TELL(prose,
             "(With an endless {0}, the last {U} decides the game; after that, each player wants "
             "as many {T} as possible.)",
             "（{0}无穷大时，胜负只看最后一{U}；在这个前提下，双方再争取多取。）",
             bonus.numerator > 0 ? PHRASE("bonus", "奖励") : PHRASE("penalty", "扣分"));
    tell_tension(prose);
    /* A closed form may not reach the positions that other moves leave. */
    if (is_quick(strategy->start, false) ||
        (solution->method != SCORING_PAIRS && solution->method != SCORING_GREEDY))
        tell_rivals(strategy, prose);
    prose_part(prose, PART_FIRST);
    if (strategy->answer->winner == WINNER_SECOND)
        TELL(prose, "{A} cannot win, but can keep the loss small.", "{A}赢不了，但可以尽量少输。");
    tell_opening(prose);
    tell_other_openings(prose);
    if (is_quick(strategy->start, true)) tell_neighbours(strategy, prose);
    tell_line(strategy, prose);
    prose_part(prose, PART_WHY);
    if (strategy->game->scoring)
        TELL(prose,
             "The worth of a move is the points that it takes, less the best lead that the other "
             "player "
             "can get from what is left. No first move is worth more than this one.",
             "一步的好坏，等于这一步的得分，减去对方从剩下的局面里最多能领先的分数。这样算下来，"
             "没有比它更好的第一步。");
    else
        TELL(prose,
             "Who gets the last {U} is settled as in Nim. No other first move does better on that, "
             "or does as well and gets more {T}.",
             "最后一{U}"
             "归谁，和尼姆游戏的结论一样。别的第一步既不能在这一点上做得更好，也不能在同样的结果下"
             "取得更多。");
    tell_basis(prose);
}

const StrategyKind scoring_strategy = {"best-score", plan, play, write};
