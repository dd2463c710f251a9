/* Wythoff's game and the queen: go to a losing pair. */
#include "teach/strategy_board.h"

enum { FEWEST_PAIRS = 5, MOST_PAIRS = 13 };

static bool plan(Strategy *strategy) {
    return game_is(strategy->game, "wythoff") || is_open_board(strategy, PIECE_QUEEN);
}

static int64_t origin_of(const Strategy *strategy) {
    return game_is(strategy->game, "board");
}

/* With the smaller number as x. */
static Point ordered(const Strategy *strategy, Position position) {
    Point at = point_of(position, origin_of(strategy));
    return (Point){least_of(at.x, at.y), most_of(at.x, at.y)};
}

static bool play(const Strategy *strategy, Turn turn, Move *move) {
    bool misere = strategy->game->misere, swapped = turn.now.at[0] > turn.now.at[1];
    Point from = ordered(strategy, turn.now), to = wythoff_pair(from.y - from.x, misere);
    if (to.x > from.x) to = (Point){from.x, wythoff_partner(from.x, misere)};
    /* Short of a win at once, open as `solve` does, since the two are read side by side. */
    if (!turn.left && to.y) return play_by_solver(strategy, turn, move);
    int64_t x = to.x + origin_of(strategy), y = to.y + origin_of(strategy);
    return strategy_reach(strategy, turn, swapped ? NUMBERS(y, x) : NUMBERS(x, y), move);
}

static int64_t gap_of(Point pair) {
    return pair.y - pair.x;
}

static void tell_small_piles(const Strategy *strategy, Prose *prose) {
    prose_part(prose, PART_CASES);
    TELL(prose, "Call two piles a losing pair if the player who has to move from them loses.",
         "如果轮到谁取谁就必败，就把这两堆的个数叫作“必败对”。");
    if (strategy->game->misere)
        TELL(
            prose,
            "Whoever takes the last {U} loses, so (0, 1) is one. So is (2, 2): after any move, the "
            "other player can leave a single {U}, or has won already.",
            "取到最后一{U}的人输，所以 (0, 1) 是必败对。(2, 2) 也是：不管怎么取，"
            "对方不是已经赢了，就是能只留下一{U}。");
    else
        TELL(prose,
             "The first is (0, 0). The next is (1, 2): after any move, the other player can take "
             "all that is left.",
             "第一个是 (0, 0)。下一个是 (1, 2)：不管怎么取，对方都能把剩下的一次取完。");
}

static void tell_pairs(const Strategy *strategy, Prose *prose, int64_t count) {
    bool misere = strategy->game->misere;
    TELL(prose,
         "{0} pair starts with the smallest number that no earlier pair has used, and the gap "
         "between its two numbers is 1 more than in the pair before.",
         "{0}，较小的数是前面没出现过的最小的数，两数的差比上一对多 1。",
         misere ? PHRASE("After (2, 2) and (0, 1), each", "(2, 2) 和 (0, 1) 之后的每一对")
                : PHRASE("Each new", "每一个新的必败对"));
    const char *gaps[MOST_PAIRS], *smaller[MOST_PAIRS], *larger[MOST_PAIRS];
    for (int64_t gap = 0; gap < count; gap++) {
        Point pair = wythoff_pair(gap, misere);
        gaps[gap] = FORMAT(prose->pool, "{0}", gap);
        smaller[gap] = FORMAT(prose->pool, "{0}", pair.x);
        larger[gap] = FORMAT(prose->pool, "{0}", pair.y);
    }
    const StripLine lines[] = {{WORDS(prose, "Gap", "两数的差"), gaps},
                               {WORDS(prose, "Smaller", "较小的数"), smaller},
                               {WORDS(prose, "Larger", "较大的数"), larger}};
    prose_strip(prose, lines, COUNT_OF(lines), (size_t)count);
}

static void tell_start(const Strategy *strategy, Prose *prose, bool past_table) {
    Point start = ordered(strategy, strategy->start);
    Point pair = wythoff_pair(gap_of(start), strategy->game->misere);
    if (past_table)
        TELL(prose,
             "For large pairs there is a shortcut, Wythoff's theorem: multiply the gap by the "
             "golden ratio (1 + √5) ÷ 2 = 1.618... and round down to get the smaller number.",
             "数大的时候可以用威佐夫定理：用差乘黄金比 (1 + √5) ÷ 2 = 1.618…，去掉小数部分，"
             "就是较小的数。");
    if (strategy->opens)
        TELL(prose,
             "We start from ({0}, {1}), with a gap of {2}. The losing pair with that gap is ({3}, "
             "{4}), so ours is a winning pair.",
             "现在是 ({0}, {1})，差是 {2}。差是 {2} 的必败对是 ({3}, {4})，所以现在不是必败对。",
             start.x, start.y, gap_of(start), pair.x, pair.y);
    else
        TELL(prose, "We start from ({0}, {1}), which is the losing pair with a gap of {2}.",
             "现在是 ({0}, {1})，正好是差为 {2} 的必败对。", start.x, start.y, gap_of(start));
}

static void tell_plan(const Strategy *strategy, Prose *prose) {
    prose_part(prose, PART_LATER);
    if (origin_of(strategy))
        TELL(prose,
             "Wherever {L} goes, {W} moves to a losing square again. If the losing pair with the "
             "same gap lies ahead, {W} goes diagonally to it. If not, {W} goes right or up, "
             "bringing the larger number down until the two make a losing pair.",
             "不管{L}走到哪里，{W}都再走到必败点：差相同的必败对如果在前方，就斜着走过去；"
             "否则就横着或竖着走，把较大的数减到能和较小的数配成必败对。");
    else
        TELL(prose,
             "After each of {L}'s moves, {W} looks up the losing pair with the same gap. If it is "
             "smaller, {W} takes from both piles to reach it. If not, {W} cuts the larger pile "
             "down until the two make a losing pair.",
             "{L}每次取完，{W}"
             "先找差相同的必败对：如果它比现在的两堆少，就从两堆里取同样多，正好剩下这一对；"
             "否则只取多的那堆，让它和少的那堆配成必败对。");
    prose_part(prose, PART_WHY);
    TELL(prose,
         "A move keeps one of the two numbers, or keeps their gap. Every number, and every gap, "
         "belongs to exactly one losing pair. So {L} can never go from one losing pair to another, "
         "while {W} can always get back to one.",
         "每走一步，要么有一个数不变，要么差不变。而每个数、每个差都恰好属于一个必败对，"
         "所以{L}走不到必败对，{W}却总能走回必败对。");
    if (strategy->game->misere)
        TELL(prose, "The pairs keep shrinking, and in the end {L} has to make the last move.",
             "数越来越小，最后一步只能由{L}来走，{W}获胜。");
    else
        TELL(prose, "The pairs keep shrinking until {W} reaches (0, 0) and wins.",
             "数越来越小，最后走到 (0, 0) 的一定是{W}。");
}

static void write(const Strategy *strategy, Prose *prose) {
    Point set = ordered(strategy, strategy->set);
    int64_t needed = most_of(gap_of(ordered(strategy, strategy->start)), gap_of(set)) + 1;
    tell_winner(prose);
    if (origin_of(strategy))
        tell_marking(prose);
    else
        tell_small_piles(strategy, prose);
    prose_part(prose, PART_PATTERN);
    if (origin_of(strategy))
        TELL(prose,
             "Describe a square by its steps to the goal, across and up, with the smaller number "
             "first. The goal is (0, 0), and each losing square gives a losing pair.",
             "用两个数表示一格：它到终点向右、向上各差几格（小的写在前面），终点就是 (0, "
             "0)。必败点对应的两个数叫作"
             "“必败对”。");
    if (origin_of(strategy)) tell_grid_numbers(prose);
    tell_pairs(strategy, prose,
               needed > MOST_PAIRS ? FEWEST_PAIRS + 3 : most_of(needed, FEWEST_PAIRS));
    tell_start(strategy, prose, needed > MOST_PAIRS);
    if (strategy->opens) {
        prose_part(prose, PART_FIRST);
        tell_opening(prose);
        Point steps = point_of(strategy->set, 1);
        if (set.y && origin_of(strategy))
            TELL(prose, "The goal is then {0} across and {1} up: the losing pair ({2}, {3}).",
                 "这时到终点向右差 {0} 格、向上差 {1} 格，正是必败对 ({2}, {3})。", steps.x,
                 steps.y, set.x, set.y);
        else if (set.y)
            TELL(prose, "That is the losing pair ({0}, {1}).", "这样就成了必败对 ({0}, {1})。",
                 set.x, set.y);
        tell_other_openings(prose);
    }
    if (set.y)
        tell_plan(strategy, prose);
    else
        tell_no_move_is_left(prose);
}

const StrategyKind wythoff_strategy = {"wythoff", plan, play, write};
