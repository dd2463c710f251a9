/* What is true of any game: it is over already, or the solver has an answer to every move. */
#include "teach/explain_prose.h"
#include "teach/judge.h"

enum { SHOWN_REPLIES = 15, FEWEST_REPLIES = 2, LONGEST_SHOWN_TURN = 6 };

static bool plan_finished(Strategy *strategy) {
    return game_is_over(strategy->game, strategy->start);
}

static void write_finished(const Strategy *strategy, Prose *prose) {
    const Game *game = strategy->game;
    prose_part(prose, PART_ANSWER);
    if (strategy->answer->winner == WINNER_DRAW)
        TELL(prose, "The game is already over, and it is a draw.", "游戏已经结束，结果是平局。");
    else if (game->ruleset->ending || game->scoring)
        TELL(prose, "The game is already over, and {W} has won.", "游戏已经结束，{W}获胜。");
    else if (game->misere)
        TELL(prose,
             "{A} is to go first, but the rules allow no move at all. In this game a player who "
             "cannot move wins, so {A} wins at once.",
             "轮到{A}先走，可是按规则一步也走不了。这里规定无法再走的人获胜，所以{A}直接获胜。");
    else
        TELL(prose,
             "{A} is to go first, but the rules allow no move at all. A player who cannot move "
             "loses, so {B} wins at once.",
             "轮到{A}先走，可是按规则一步也走不了。无法再走的人输，所以{B}直接获胜。");
}

const StrategyKind finished_strategy = {"finished", plan_finished, NULL, write_finished};

/* Where the last move wins, and there is one to be made now. */
static const Move *finishing_move(const Strategy *strategy) {
    const Answer *answer = strategy->answer;
    Game *game = strategy->game;
    if (answer->winner != WINNER_FIRST || game->misere || game->scoring || game->ruleset->ending)
        return NULL;
    for (const Move *move = answer->moves; move && move < answer->moves + answer->listed; move++)
        if (move->to.at && game_is_over(game, move->to)) return move;
    return NULL;
}

static bool plan_at_once(Strategy *strategy) {
    return !game_is(strategy->game, "board") && finishing_move(strategy);
}

static bool play_at_once(const Strategy *strategy, Turn turn, Move *move) {
    (void)turn;
    *move = *finishing_move(strategy);
    return true;
}

static void write_at_once(const Strategy *strategy, Prose *prose) {
    (void)strategy;
    tell_winner(prose);
    tell_first_move(prose);
    prose_part(prose, PART_WHY);
    TELL(prose, "That leaves {L} with no move at all, so {W} wins at once.",
         "这样{L}一步也走不了，{W}一步就赢了。");
}

const StrategyKind at_once_strategy = {"at-once", plan_at_once, play_at_once, write_at_once};

static bool plan(Strategy *strategy) {
    (void)strategy;
    return true;
}

bool play_by_solver(const Strategy *strategy, Turn turn, Move *move) {
    Answer answer = *strategy->answer;
    bool known = numbers_equal(turn.now, strategy->start) && answer.listed && answer.moves->to.at;
    if ((!known && !solve_for_move(strategy->game, turn.now, turn.pool, &answer)) || !answer.listed)
        return false;
    *move = answer.moves[0];
    return true;
}

/* Goes on from a move of the strategy for as long as it keeps the turn. Returns the last move. */
static Move finish_turn(const Strategy *strategy, Prose *prose, Move move, Text *words) {
    for (int count = 1; move.again && !game_is_over(strategy->game, move.to); count++) {
        Position now = move.to;
        if (count == LONGEST_SHOWN_TURN ||
            !play_by_solver(strategy, (Turn){now, NULL, prose->pool}, &move))
            break;
        if (words->length) TEXT_SAY(words, "; then ", "；接着");
        text_add(words, prose_move(prose, now, &move));
    }
    return move;
}

static const char *answer_to(const Strategy *strategy, Prose *prose, Position left,
                             const Move *reply) {
    if (game_is_over(strategy->game, reply->to)) return WORDS(prose, "(game over)", "（游戏结束）");
    if (reply->again) return WORDS(prose, "({L} moves again)", "（{L}接着走）");
    Move move;
    if (!play_by_solver(strategy, (Turn){reply->to, &left, prose->pool}, &move)) return "";
    Text words = text_in(prose->pool);
    text_add(&words, prose_move(prose, reply->to, &move));
    finish_turn(strategy, prose, move, &words);
    return text_string(&words);
}

void tell_replies(Prose *prose, Position set) {
    const Strategy *strategy = prose->strategy;
    bool costly = set.count > LONGEST_SHOWN_POSITION; /* each answer is a solve of its own */
    Answer replies = answer_request(prose->pool, costly ? FEWEST_REPLIES : SHOWN_REPLIES);
    if (!game_list_moves(strategy->game, set, &replies)) return;
    prose_part(prose, PART_LATER);
    if (replies.count_unknown)
        TELL(prose,
             "Whatever {L} does, {W} has an answer. There are too many moves to list, so here are "
             "the first {0}:",
             "不管{L}怎么走，{W}都有办法应对。{L}的走法很多，下面列出前 {0} 种：", replies.listed);
    else
        TELL(prose, "Here is everything that {L} can do, with an answer for {W}:",
             "下面是{L}所有的走法，以及{W}的应对：");
    Value *rows = prose_table(prose);
    TABLE_ROW(rows, WORDS(prose, "{L}'s move", "{L}的走法"),
              WORDS(prose, "{W}'s answer", "{W}的应对"));
    for (size_t i = 0; i < replies.listed && job_ok(strategy->game->job); i++)
        TABLE_ROW(rows, prose_move(prose, set, &replies.moves[i]),
                  answer_to(strategy, prose, set, &replies.moves[i]));
    prose_part(prose, PART_WHY);
    if (strategy->game->scoring)
        TELL(prose,
             "Each answer keeps at least that result within reach, however {L} goes on from there.",
             "每一种应对之后，不管{L}再怎么走，{W}的结果都不会比上面说的差。");
    else if (strategy->answer->winner == WINNER_DRAW)
        TELL(prose,
             "After each answer {L} still has no way to force a win. But no first move lets {W} "
             "force a win either.",
             "每一种应对之后，{L}都没有必胜的办法；不过{W}第一步不管怎么走，也都不能保证获胜。");
    else
        TELL(prose,
             "After each answer {L} is in the same trouble as before: the game is lost already, or "
             "every move has an answer again, all the way to the end.",
             "每一种应对之后，{L}要么已经输了，要么仍然怎么走都有应对等着，直到{W}获胜。");
    if (strategy->answer->winner == WINNER_DRAW && strategy->game->ruleset->may_repeat)
        TELL(prose, "(Play that goes on for ever counts as a draw.)", "（永远走不完也算平局。）");
}

static void write(const Strategy *strategy, Prose *prose) {
    tell_winner(prose);
    prose_part(prose, PART_PATTERN);
    tell_basis(prose);
    Move last = {.to = strategy->start};
    if (strategy->opens) {
        tell_first_move(prose);
        Text more = text_in(prose->pool);
        last = finish_turn(strategy, prose, strategy->opening, &more);
        if (more.length)
            TELL(prose, "It is still {W}'s turn: {0}.", "这时仍由{W}走：{0}。", text_string(&more));
    }
    if (game_is(strategy->game, "diagonals")) prose_picture(prose);
    if (game_is_over(strategy->game, last.to))
        TELL(prose, "That ends the game.", "走完游戏就结束了。");
    else if (!last.again)
        tell_replies(prose, last.to);
}

const StrategyKind search_strategy = {"search", plan, play_by_solver, write};
