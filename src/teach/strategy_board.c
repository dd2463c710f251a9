/* Boards: the marks, backwards from the goal, and the king's pattern in them. */
#include "teach/strategy_board.h"

enum { WORDED_STAGES = 3, MOST_DRAWN_STAGES = 16 };

/* Ends a paragraph that describes a stage. Returns the number of stages, if it drew one. */
static int64_t end_stage(Prose *prose, int64_t stage) {
    if (!prose->wording.staged) return 0;
    value_number(prose_break(prose), "stage", stage);
    return prose_stage(prose, stage);
}

void tell_marking(Prose *prose) {
    prose_part(prose, PART_BACKWARDS);
    TELL(prose,
         "Call a square losing (●) if the player who has to move from "
         "it loses: these are the squares to move to. Call the others winning.",
         "棋子停在某一格时，如果接着走的人必败，就叫它必败点（●），这是要抢占的格子；"
         "其余的叫必胜点。");
    if (prose->strategy->game->misere)
        TELL(prose,
             "Here the last move loses, so the goal is a winning square, like any square with no "
             "way on.",
             "这里走最后一步的人输，所以终点（以及别的无路可走的格子）是必胜点。");
    else if (prose->strategy->answer->basis == BASIS_THEOREM)
        TELL(prose, "The goal is the first losing square: whoever finds the token there has lost.",
             "终点是第一个必败点：轮到谁时棋子已经在终点，谁就输了。");
    else
        TELL(prose, "The goal is a losing square, and so is any other square with no way on.",
             "终点是必败点，别的无路可走的格子也是。");
    const Phrase rules[] = {
        {"A square is winning if one move can take the token to a losing square.",
         "能一步走到必败点的，是必胜点。"},
        {"A square is losing if every move takes the token to a winning square.",
         "怎么走都只能走到必胜点的，是必败点。"}};
    for (int i = 0; i < 2; i++) {
        end_stage(prose, i + 1);
        TELL(prose, "{0}", "{0}", rules[i != prose->strategy->game->misere]);
    }
    int64_t stages = end_stage(prose, WORDED_STAGES);
    TELL(prose, "Mark every square like this, from the goal back to the start.",
         "这样从终点一直倒着标到起点。");
    for (int64_t stage = WORDED_STAGES + 1; stage < stages && stages <= MOST_DRAWN_STAGES; stage++)
        prose_stage(prose, stage);
    prose_picture(prose);
}

/* Concludes which kind of square the start is. */
static void tell_start_square(Prose *prose) {
    if (prose->strategy->opens)
        TELL(prose, "So {A} starts on a winning square.", "所以起点是必胜点，{A}能抢到必败点。");
    else
        TELL(prose, "So {A} has to start from a losing square.",
             "所以起点是必败点，先走的{A}必败。");
}

void tell_grid_numbers(Prose *prose) {
    if (prose->wording.pictures)
        TELL(prose, "(The steps are 1 less than the numbers at the edges of the grid.)",
             "（差的格数比图边上标的数少 1。）");
}

bool is_open_board(const Strategy *strategy, Piece piece) {
    return game_is(strategy->game, "board") && strategy->answer->basis == BASIS_THEOREM &&
           ((const Board *)strategy->game->rules)->piece == piece;
}

/* Tells the first move, and returns whether the game goes on after it. */
static bool tell_opening_goes_on(Prose *prose) {
    tell_first_move(prose);
    bool over = game_is_over(prose->strategy->game, prose->strategy->set);
    if (over) tell_no_move_is_left(prose);
    return !over;
}

static void tell_why_marks(const Strategy *strategy, Prose *prose) {
    prose_part(prose, PART_WHY);
    TELL(prose,
         "From a losing square {L} can only reach winning ones, and from there {W} can always get "
         "back to a losing one.",
         "{L}从必败点出发，只能走到必胜点；{W}从必胜点出发，总能再走到必败点。");
    if (strategy->game->misere)
        TELL(prose, "The token keeps going forward, and in the end {L} has to make the last move.",
             "棋子不断前进，最后一步只能由{L}来走，{W}获胜。");
    else if (strategy->answer->basis == BASIS_THEOREM)
        TELL(prose, "The goal is a losing square, so {W} is the one who moves onto it.",
             "终点也是必败点，所以走到终点的一定是{W}。");
    else
        TELL(prose, "The token keeps going forward, and in the end it is {L} who cannot move.",
             "棋子不断前进，最后无路可走的一定是{L}，{W}获胜。");
}

/* ---- The king ---- */

static bool plan_king(Strategy *strategy) {
    return is_open_board(strategy, PIECE_KING);
}

/* A king's step can only bring each distance down to the even number below. */
static bool play_king(const Strategy *strategy, Turn turn, Move *move) {
    Point from = point_of(turn.now, 1), to = {from.x - from.x % 2, from.y - from.y % 2};
    if (strategy->game->misere && (!to.x || !to.y)) {
        if (from.x > from.y) to = (Point){from.x - 1 + from.x % 2, 0};
        if (from.x <= from.y) to = (Point){0, from.y - 1 + from.y % 2};
    }
    return strategy_reach(strategy, turn, NUMBERS(to.x + 1, to.y + 1), move);
}

static void write_king(const Strategy *strategy, Prose *prose) {
    Point start = point_of(strategy->start, 1);
    bool misere = strategy->game->misere;
    tell_winner(prose);
    tell_marking(prose);
    prose_part(prose, PART_PATTERN);
    TELL(
        prose,
        "Count the steps from a square to the goal, across and up. It is a losing square when both "
        "numbers are even.",
        "数一数每一格到终点，向右、向上各差几格：两个数都是偶数的，就是必败点。");
    tell_grid_numbers(prose);
    if (misere)
        TELL(prose,
             "But the top row and the last column are different: there, the losing squares are an "
             "odd number of steps from the goal.",
             "只有最上面一行和最右边一列例外：那里离终点奇数格的才是必败点。");
    TELL(prose, "From the start, the goal is {0} across and {1} up.",
         "起点向右差 {0} 格，向上差 {1} 格，", start.x, start.y);
    tell_start_square(prose);
    if (!tell_opening_goes_on(prose)) return;
    prose_part(prose, PART_LATER);
    TELL(prose, "Whichever way {L} steps, {W} takes one more step in the same direction.",
         "{L}朝哪个方向走一格，{W}就朝同一个方向再走一格。");
    if (misere)
        TELL(prose,
             "But if that step would reach the top row or the last column, {W} picks the square "
             "there that is an odd number of steps from the goal.",
             "但如果这一步会走进最上面一行或最右边一列，{W}就改走到那里离终点奇数格的格子。");
    tell_why_marks(strategy, prose);
}

const StrategyKind king_strategy = {"parity", plan_king, play_king, write_king};

/* ---- Jumps and obstacles ---- */

static bool plan_marks(Strategy *strategy) {
    return game_is(strategy->game, "board") && strategy->answer->basis != BASIS_THEOREM;
}

static void write_marks(const Strategy *strategy, Prose *prose) {
    tell_winner(prose);
    tell_marking(prose);
    prose_part(prose, PART_PATTERN);
    TELL(prose, "The marks tell who wins. The start {0} a ●.",
         "标完以后，胜负看起点就知道。起点{0} ●，",
         strategy->opens ? PHRASE("does not get", "没有标上") : PHRASE("gets", "标上了"));
    tell_start_square(prose);
    if (!tell_opening_goes_on(prose)) return;
    prose_part(prose, PART_LATER);
    TELL(prose, "Wherever {L} goes, {W} moves on to a square marked ●.",
         "不管{L}走到哪里，{W}都接着走到标着 ● 的格子。");
    tell_why_marks(strategy, prose);
}

const StrategyKind marks_strategy = {"marks", plan_marks, play_by_solver, write_marks};
