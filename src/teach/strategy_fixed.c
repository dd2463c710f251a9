/* Games whose length is settled from the start, so that no choice matters. */
#include "teach/strategy_board.h"
#include "teach/strategy_pile.h"

typedef struct {
    Wide moves;
    int64_t amount; /* of every take; 0 for diagonals and boards */
} Fixed;

static bool goes_one_right_or_up(const Board *board) {
    return board->piece == PIECE_JUMPER && !board->blocked.count && board->steps.count == 2 &&
           points_include(&board->steps, (Point){1, 0}) &&
           points_include(&board->steps, (Point){0, 1});
}

static bool plan(Strategy *strategy) {
    const Game *game = strategy->game;
    Position start = strategy->start;
    Fixed fixed = {0};
    Range range;
    if (game_is(game, "diagonals") && !argument_given(game->arguments, "no-touch"))
        fixed.moves = start.at[0] - 3 - (int64_t)start.count / 2;
    else if (game_is(game, "board") && goes_one_right_or_up(game->rules))
        fixed.moves = (Wide)start.at[0] + start.at[1] - 2;
    else if (game_is(game, "nim") && numbers_largest(start) == 1)
        fixed.amount = 1;
    else if ((game_is(game, "take") || game_is(game, "count")) && take_is_range(game, &range) &&
             range.least == range.most)
        fixed.amount = range.least;
    for (size_t i = 0; fixed.amount && i < start.count; i++)
        fixed.moves += pile_left(game, (Position){start.at + i, 1}) / fixed.amount;
    return fixed.moves && strategy_keep(strategy, &fixed, sizeof fixed);
}

static bool play(const Strategy *strategy, Turn turn, Move *move) {
    Answer legal = answer_request(turn.pool, 1);
    if (!game_list_moves(strategy->game, turn.now, &legal) || !legal.listed) return false;
    *move = legal.moves[0];
    return true;
}

static void tell_triangles(const Strategy *strategy, Prose *prose) {
    int64_t corners = strategy->start.at[0], drawn = (int64_t)strategy->start.count / 2;
    prose_part(prose, PART_CASES);
    TELL(prose,
         "With 4 corners there is room for 1 diagonal, with 5 corners for 2, and with 6 corners "
         "for 3, however they are drawn.",
         "不管怎么连，四边形都只能连 1 条，五边形 2 条，六边形 3 条。");
    prose_part(prose, PART_PATTERN);
    TELL(
        prose,
        "A piece with 4 or more corners can still be cut, so the game goes on until every piece is "
        "a triangle. The angles of the polygon add up to ({0} − 2) × 180°, which makes {1} "
        "triangles. Each diagonal adds one piece, so the game always ends with {1} − 1 = {2} "
        "{2|diagonal|diagonals}.",
        "只要还有一块不是三角形，就还能连，所以最后一定全部分成三角形。{0} 边形的内角和是 ({0} − "
        "2) "
        "× 180°，正好是 {1} 个三角形。每连一条线多出一块，所以总共一定连 {1} − 1 = {2} 条。",
        corners, corners - 2, corners - 3);
    if (drawn)
        TELL(prose, "With {0} already drawn, that leaves {1}.", "已经连了 {0} 条，还能连 {1} 条。",
             drawn, corners - 3 - drawn);
    if (!(prose->wording.pictures & PICTURE_TEXT)) prose_picture(prose); /* a tangle in text */
}

static void tell_steps(const Strategy *strategy, Prose *prose) {
    Point steps = point_of(strategy->start, 1);
    tell_marking(prose);
    prose_part(prose, PART_PATTERN);
    TELL(prose,
         "The goal is {0} across and {1} up, and every move goes just one square. So any route "
         "takes {0} + {1} = {2} {2|move|moves}.",
         "从起点到终点要向右 {0} 格、向上 {1} 格，每次又只走一格，所以不管怎么走，都正好走 {0} + "
         "{1} = {2} 步。",
         steps.x, steps.y, steps.x + steps.y);
}

static void tell_takes(const Strategy *strategy, Prose *prose) {
    const Fixed *fixed = strategy->data;
    prose_part(prose, PART_PATTERN);
    TELL(prose, "Every move {V}s exactly {0}, so just count the moves.",
         "每次都只能{V} {0}，所以只要数一数总共能{V}几次。", prose_amount(prose, fixed->amount));
    if (strategy->start.count == 1 && fixed->amount > 1)
        TELL(prose, "Since {0}, the game lasts {1} {1|move|moves}.", "{0}，总共能{V} {1} 次。",
             pile_division(prose, pile_left(strategy->game, strategy->start), fixed->amount),
             fixed->moves);
    else
        TELL(prose, "The game lasts {0} {0|move|moves}.", "总共能{V} {0} 次。", fixed->moves);
}

static void write(const Strategy *strategy, Prose *prose) {
    const Fixed *fixed = strategy->data;
    bool odd = fixed->moves % 2;
    tell_winner(prose);
    if (fixed->amount)
        tell_takes(strategy, prose);
    else
        (game_is(strategy->game, "board") ? tell_steps : tell_triangles)(strategy, prose);
    prose_part(prose, PART_LATER);
    TELL(prose, "Any moves will do: {W} cannot go wrong.", "胜负和走法无关，{W}随便怎么走都能赢。");
    prose_part(prose, PART_WHY);
    TELL(prose,
         "{A} makes the odd-numbered moves and {B} the even-numbered ones. Since {0} is {1}, the "
         "last move falls to {2}, who {3}.",
         "第奇数步都是{A}走，第偶数步都是{B}走。{0} 是{1}，所以最后一步是{2}走的，{2}{3}。",
         fixed->moves, odd ? PHRASE("odd", "奇数") : PHRASE("even", "偶数"),
         prose->nouns.names[!odd],
         strategy->game->misere ? PHRASE("loses", "输") : PHRASE("wins", "获胜"));
}

const StrategyKind fixed_strategy = {"fixed-length", plan, play, write};
