/* Two piles of Nim, the chocolate and the rook: make two numbers equal, then copy. In misère play,
 * once one of them is 0 or 1, leave a single step instead. */
#include "teach/strategy_board.h"

typedef struct {
    Phrase cases, misere_cases;
    Phrase idea, misere_idea;
    Phrase copy, exception;
    Phrase why, misere_why;
    Phrase last_step; /* in misère play, what the loser is left with */
} Story;

static const Story piles_story = {
    .cases = {"With two piles of 1, the first player takes one and the second takes the last. With "
              "two piles of 2, the second player wins again, by taking the same number from the "
              "other pile.",
              "两堆各 1 {U}时，先取的人取走一{U}，最后一{U}就归后取的人。两堆各 2 {U}时，"
              "后取的人只要在另一堆取同样多，还是能赢。"},
    .misere_cases = {"Whoever takes the last {U} loses. Try two piles of 2. If the first player "
                     "takes 1, the second takes all of the other pile. If the first takes 2, the "
                     "second takes 1. Either way the first player is left with the last {U}.",
                     "取到最后一{U}的人输。先看两堆各 2 {U}：先取的人取 1 {U}，对方就把另一堆取光；"
                     "先取的人取 2 {U}，对方就取 1 {U}。不管怎样，最后一{U}都留给了先取的人。"},
    .idea = {"Whoever has to move from two equal piles loses.",
             "两堆一样多时，轮到谁取，谁就必败。"},
    .misere_idea = {"Whoever has to move from two equal piles of 2 or more loses.",
                    "两堆一样多、并且每堆至少 2 {U}时，轮到谁取，谁就必败。"},
    .copy = {"Whatever {L} takes from one pile, {W} takes the same from the other.",
             "{L}在一堆里取几{U}，{W}就在另一堆里也取几{U}。"},
    .exception = {"Only the ending is different. If {L} leaves just 1 in a pile, {W} takes all of "
                  "the other pile. If {L} empties a pile, {W} leaves just 1 in the other.",
                  "只有收尾时不同：{L}把一堆取到只剩 1 {U}，{W}就把另一堆取光；{L}把一堆取光，"
                  "{W}就把另一堆取到只剩 1 {U}。"},
    .why = {"The piles are equal after each of {W}'s moves, so whenever {L} can take, {W} can too. "
            "The piles keep shrinking, and {W} takes the last {U}.",
            "{W}每次取完，两堆都一样多，所以只要{L}有得取，{W}就一定有得取。两堆越来越少，"
            "最后一{U}一定是{W}取到的。"},
    .misere_why = {"While {W} copies, {L} must be the first to bring a pile down to 1 or 0.",
                   "{W}一直跟着取，先把一堆取到只剩 1 {U}或取光的一定是{L}。"},
    .last_step = {"{W} leaves a single {U}, and {L} has to take it.",
                  "{W}只留下一{U}{T}，{L}不得不取，{W}获胜。"}};

static const Story chocolate_story = {
    .cases = {"Whoever gets a 1 × 1 piece cannot cut it and loses. Whoever gets 2 × 2 has to hand "
              "over 1 × 2, gets 1 × 1 back, and loses too.",
              "拿到 1×1 的人没法再切，就输了。拿到 2×2 的人只能切成 1×2，对方再切一刀，"
              "还回来的就是 1×1，所以也输。"},
    .misere_cases = {"Whoever makes the last cut loses, so a piece of two squares is a bad one to "
                     "get. So is 3 × 3: however it is cut, the next cut can leave two squares.",
                     "切最后一刀的人输，所以拿到只有两小格的一块就输了。拿到 3×3 也输：不管怎么切，"
                     "对方都能再切成只有两小格。"},
    .idea = {"Whoever gets a square bar, with as many rows as columns, loses.",
             "谁拿到正方形的巧克力，谁就必败。"},
    .misere_idea = {"Whoever gets a square bar of 3 × 3 or more loses.",
                    "谁拿到 3×3 或更大的正方形，谁就必败。"},
    .copy = {"However {L} cuts, {W} cuts the bar back into a square: as many columns as {L} cut "
             "rows, or as many rows as {L} cut columns.",
             "{L}切掉几行，{W}就切掉几列；{L}切掉几列，{W}就切掉几行，每次都还给{L}一个正方形。"},
    .exception =
        {"Only the ending is different. As soon as {W} gets a bar that is 1 or 2 wide, {W} "
         "cuts it down to just two squares.",
         "只有收尾时不同：{W}一旦拿到宽是 1 或 2 的巧克力，就切成只有两小格。"},
    .why = {"One cut always spoils a square, and one cut always makes a square again. So {L} gets "
            "smaller and smaller square bars, and in the end the 1 × 1 piece.",
            "正方形切一刀，一定不再是正方形；不是正方形，总能一刀切成正方形。所以{L}"
            "拿到的正方形越来越小，最后拿到 1×1 的一定是{L}，{W}获胜。"},
    .misere_why = {"While {W} hands over square bars, {L} must be the first to cut one down to a "
                   "width of 1 or 2.",
                   "{W}每次都交出正方形，先把宽切到 1 或 2 的一定是{L}。"},
    .last_step = {"{W} hands over two squares, and {L} has to make the last cut.",
                  "{W}只交出两小格，最后一刀只能由{L}来切，{W}获胜。"}};

static const Story rook_story = {
    .idea = {"The losing squares lie on the diagonal through the goal, where the token has as far "
             "to go right as up.",
             "必败点都在经过终点的那条斜线上：从那里到终点，向右和向上要走的格数一样多。"},
    .misere_idea =
        {"The losing squares are the two beside the goal, and those on the diagonal "
         "through the goal that are 2 or more steps away.",
         "必败点是终点左边和下边的两格，以及经过终点的斜线上、离终点至少 2 格的那些格。"},
    .copy = {"If {L} goes right, {W} goes up just as far. If {L} goes up, {W} goes right just as "
             "far.",
             "{L}向右走几格，{W}就向上走几格；{L}向上走几格，{W}就向右走几格。"},
    .exception =
        {"Only the ending is different. Once {L} enters the top two rows or the last two "
         "columns, {W} moves to the square just left of the goal or just below it.",
         "只有收尾时不同：{L}一走进最上面两行或最右边两列，{W}就走到终点左边或下边的那一格。"},
    .why =
        {"{L} always has to leave the diagonal, and {W} can always return to it. The goal is on "
         "the diagonal, so {W} is the one who reaches it.",
         "{L}每走一步都得离开这条斜线，{W}总能再走回来。终点就在斜线上，所以走到终点的一定是{W}。"},
    .misere_why = {"While {W} keeps returning to the diagonal, {L} must be the first to come that "
                   "close.",
                   "{W}每次都回到斜线上，先走进那两行或两列的一定是{L}。"},
    .last_step = {"{W} stops beside the goal, and {L} has to step onto it.",
                  "{W}停在终点旁边，{L}只能走进终点，{W}获胜。"}};

typedef struct {
    const Story *story;
    size_t index[2];
    int64_t origin; /* the number that stands for an empty pile */
} Equal;

static bool find_two_piles(Position piles, size_t index[2]) {
    size_t found = 0;
    for (size_t i = 0; i < piles.count && found <= 2; i++)
        if (piles.at[i] && found++ < 2) index[found - 1] = i;
    return found == 2;
}

static bool plan(Strategy *strategy) {
    const Game *game = strategy->game;
    Equal equal = {NULL, {0, 1}, 1};
    if (game_is(game, "chocolate")) equal.story = &chocolate_story;
    if (is_open_board(strategy, PIECE_ROOK)) equal.story = &rook_story;
    if (game_is(game, "nim") && find_two_piles(strategy->start, equal.index)) {
        equal.story = &piles_story;
        equal.origin = 0;
    }
    return equal.story && strategy_keep(strategy, &equal, sizeof equal);
}

static int64_t side(const Equal *equal, Position position, int which) {
    return position.at[equal->index[which]] - equal->origin;
}

static bool play(const Strategy *strategy, Turn turn, Move *move) {
    const Equal *equal = strategy->data;
    int larger = side(equal, turn.now, 1) > side(equal, turn.now, 0);
    int64_t smaller = side(equal, turn.now, !larger);
    int64_t *to = (int64_t *)pool_numbers(turn.pool, turn.now).at;
    if (!to) return false;
    to[equal->index[larger]] =
        equal->origin + (strategy->game->misere && smaller < 2 ? 1 - smaller : smaller);
    return strategy_reach(strategy, turn, (Numbers){to, turn.now.count}, move);
}

static void tell_phrase(Prose *prose, Phrase phrase) {
    TELL(prose, phrase.english, phrase.chinese);
}

static void write(const Strategy *strategy, Prose *prose) {
    const Story *story = ((const Equal *)strategy->data)->story;
    bool misere = strategy->game->misere;
    tell_winner(prose);
    if (story == &rook_story) {
        tell_marking(prose);
    } else {
        prose_part(prose, PART_CASES);
        tell_phrase(prose, misere ? story->misere_cases : story->cases);
    }
    prose_part(prose, PART_PATTERN);
    tell_phrase(prose, misere ? story->misere_idea : story->idea);
    if (!strategy->opens)
        TELL(prose, "That is just what {A} faces at the start.", "一开始{A}面对的正是这种情况。");
    tell_first_move(prose);
    if (story == &chocolate_story) prose_picture(prose);
    if (game_is_over(strategy->game, strategy->set)) {
        tell_no_move_is_left(prose);
        return;
    }
    prose_part(prose, PART_LATER);
    tell_phrase(prose, story->copy);
    if (misere) tell_phrase(prose, story->exception);
    prose_part(prose, PART_WHY);
    tell_phrase(prose, misere ? story->misere_why : story->why);
    if (misere) tell_phrase(prose, story->last_step);
}

const StrategyKind equal_strategy = {"copy", plan, play, write};
