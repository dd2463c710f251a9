#include "teach/worksheet_words.h"

#include "games/board.h"
#include "games/fibonacci.h"
#include "games/horses.h"
#include "games/octal.h"
#include "games/scoring_nim.h"
#include "games/take.h"
#include "teach/strategy.h"

typedef struct {
    Game *game;
    Position position;
    Nouns nouns;
    Text text;
} Story;

/* In Chinese, {0} of a sentence is the measure word and {1} the thing; in English, one and many. */
#define TELL(story, english, chinese)                                                              \
    TEXT_SAY(&(story)->text, english, chinese, (story)->nouns.unit, (story)->nouns.things)
#define TELL_WITH(story, english, chinese, ...)                                                    \
    TEXT_SAY(&(story)->text, english, chinese, (story)->nouns.unit, (story)->nouns.things,         \
             __VA_ARGS__)

/* What stands before an item of a list such as "1, 2 or 3". */
static void add_separator(Text *text, size_t index, size_t count, Phrase last) {
    if (index) TEXT_FORMAT(text, "{0}", (index + 1 < count ? (Phrase){", ", "、"} : last));
}

static const char *listed(const Story *story, Numbers numbers) {
    Text text = text_in(story->text.pool);
    for (size_t i = 0; i < numbers.count; i++) {
        add_separator(&text, i, numbers.count, (Phrase){" and ", "、"});
        text_add_number(&text, numbers.at[i]);
    }
    return text_string(&text);
}

static Phrase fate(const Story *story, bool made_last_move) {
    return made_last_move != story->game->misere ? (Phrase){"wins", "获胜"}
                                                 : (Phrase){"loses", "就输"};
}

static void tell_turns(Story *story, Phrase verb) {
    TEXT_SAY(&story->text, " {0} and {1} take turns, and {0} goes first.",
             "{0}、{1}两人轮流{2}，{0}先{2}。", story->nouns.names[0], story->nouns.names[1], verb);
}

static void tell_piles(Story *story, Phrase verb) {
    Position piles = story->position;
    if (piles.count == 1)
        TELL_WITH(story, "There is a pile of {2} {3}.", "桌上有 {2} {0}{1}。", piles.at[0],
                  piles.at[0] == 1 ? story->nouns.unit : story->nouns.things);
    else if (piles.count == 2)
        TELL_WITH(story, "There are two piles of {1}, one of {2} and one of {3}.",
                  "桌上有两堆{1}，一堆 {2} {0}，另一堆 {3} {0}。", piles.at[0], piles.at[1]);
    else
        TELL_WITH(story, "There are {2} piles, of {3} {1}.", "桌上有 {2} 堆{1}，分别有 {3} {0}。",
                  piles.count, listed(story, piles));
    tell_turns(story, verb);
}

static void tell_taking(Story *story) {
    tell_piles(story, (Phrase){"", "取"});
}

static void tell_last_taken(Story *story) {
    TELL_WITH(story, " Whoever takes the last {0} {2}.", "谁取到最后一{0}，谁{2}。",
              fate(story, true));
}

static void tell_stuck(Story *story) {
    TEXT_SAY(&story->text, " A player who cannot move {0}.", "轮到谁无法进行，谁{0}。",
             fate(story, false));
}

static const MoveSet *move_set_of(const Story *story) {
    return &((const TakeRules *)story->game->rules)->set;
}

static bool allows_one(const MoveSet *set) {
    return set->kind == SET_FINITE ? set->at[0].least == 1 : set->kind != SET_PRIMES;
}

/* "1 to 3", "1, 3 or 4". */
static const char *amounts(const Story *story) {
    static const Phrase named[] = {
        [SET_SQUARES] = {"1, 4, 9, 16, ... (a square)", "1、4、9、16……（平方数）"},
        [SET_PRIMES] = {"2, 3, 5, 7, ... (a prime)", "2、3、5、7……（质数）"},
        [SET_FIBONACCI] = {"1, 2, 3, 5, 8, ... (a Fibonacci number)",
                           "1、2、3、5、8……（斐波那契数）"},
        [SET_POWERS] = {"1, {0}, ... (a power of {0})", "1、{0}……（{0} 的幂）"}};
    const MoveSet *set = move_set_of(story);
    Pool *pool = story->text.pool;
    if (set->kind != SET_FINITE)
        return SAY(pool, named[set->kind].english, named[set->kind].chinese, set->base);
    size_t count = set->count, index = 0;
    for (size_t i = 0; i < set->count; i++) count += set->at[i].most == set->at[i].least + 1;
    Text text = text_in(pool);
    for (const Range *range = set->at; range < set->at + set->count; range++) {
        add_separator(&text, index++, count, (Phrase){" or ", " 或 "});
        text_add_number(&text, range->least);
        if (range->most == range->least + 1)
            add_separator(&text, index++, count, (Phrase){" or ", " 或 "});
        else if (range->most > range->least)
            TEXT_SAY(&text, " to ", " 至 ");
        if (range->most > range->least) text_add_number(&text, range->most);
    }
    return text_string(&text);
}

static void tell_take(Story *story) {
    tell_taking(story);
    TELL_WITH(story, " On each turn a player takes {2} of them{3}.", "每次{3}取 {2} {0}。",
              amounts(story),
              (story->position.count > 1 ? (Phrase){" from one pile", "从其中一堆里"}
                                         : (Phrase){"", ""}));
    if (allows_one(move_set_of(story)))
        tell_last_taken(story);
    else
        TEXT_SAY(&story->text, " A player who finds too few left to take {0}.",
                 "轮到谁时剩下的不够取，谁{0}。", fate(story, false));
}

static void tell_count(Story *story) {
    int64_t goal = argument_number(story->game->arguments, "goal", 0);
    TEXT_SAY(&story->text, "Two players count aloud from {0} up to {1}.",
             "从 {0} 开始按顺序报数，报到 {1} 为止。", story->position.at[0] + 1, goal);
    tell_turns(story, (Phrase){"", "报"});
    TEXT_SAY(&story->text, " On each turn a player says the next {0} numbers.",
             "每次接着往下报 {0} 个数。", amounts(story));
    if (allows_one(move_set_of(story)))
        TEXT_SAY(&story->text, " Whoever says {0} {1}.", "谁报到 {0}，谁{1}。", goal,
                 fate(story, true));
    else
        TEXT_SAY(&story->text, " A player who cannot do so without passing {0} {1}.",
                 "不能超过 {0}，轮到谁时剩下的数不够报，谁{1}。", goal, fate(story, false));
}

static void tell_any_amount(Story *story) {
    tell_taking(story);
    TELL(story, " On each turn a player takes one or more {1} from a single pile.",
         "每次只能从一堆里取，至少取 1 {0}，多取不限。");
}

static void tell_nim(Story *story) {
    tell_any_amount(story);
    tell_last_taken(story);
}

static void tell_scoring_nim(Story *story) {
    Fraction bonus = ((const ScoringNim *)story->game->rules)->bonus;
    bool penalty = bonus.numerator < 0;
    if (penalty) bonus.numerator = -bonus.numerator;
    tell_any_amount(story);
    if (fraction_is_infinite(bonus)) {
        TELL_WITH(story,
                  " Whoever takes the last {0} {2}, but each also wants as many {1} as possible.",
                  "谁取到最后一{0}，谁{2}；在此前提下，两人都想多取。", fate(story, !penalty));
        return;
    }
    TELL_WITH(story,
              " Each {0} scores 1 point, and whoever takes the last one {2} {3} {3|point|points}. "
              "The higher score wins.",
              "每取 1 {0}得 1 分，取到最后一{0}的人{2} {3} 分，总分高的人获胜。",
              (penalty ? (Phrase){"gives back", "要扣"} : (Phrase){"gets a bonus of", "另加"}),
              bonus);
}

static void tell_wythoff(Story *story) {
    tell_taking(story);
    TELL(
        story,
        " On each turn a player takes one or more {1} from one pile, or the same number from both.",
        "每次可以从一堆里取任意多{0}，也可以从两堆里取同样多，但不能不取。");
    tell_last_taken(story);
}

static void tell_moore(Story *story) {
    tell_taking(story);
    TELL_WITH(story,
              " On each turn a player chooses up to {2} {2|pile|piles}, and takes one or more {1} "
              "from each.",
              "每次最多选 {2} 堆，从选中的每一堆里各取任意多{0}，但不能不取。",
              argument_number(story->game->arguments, "piles", 1));
    tell_last_taken(story);
}

static void tell_fibonacci(Story *story) {
    int64_t limit = story->position.at[1];
    story->position.count = 1;
    tell_taking(story);
    if (limit + 1 == story->position.at[0])
        TELL(story, " The first move may take any number, but not all.",
             "第一次可以取任意多{0}，但不能全部取完。");
    else
        TELL_WITH(story, " The first move may take at most {2}.", "第一次最多取 {2} {0}。", limit);
    int64_t factor = ((const Fibonacci *)story->game->rules)->factor;
    TELL_WITH(story,
              " Each later move takes at least one, and at most {2}as many as the move before.",
              "以后每次至少取 1 {0}，最多不超过对方刚才所取的{2}。",
              factor == 1   ? SAY(story->text.pool, "", "数量")
              : factor == 2 ? SAY(story->text.pool, "twice ", " 2 倍")
                            : SAY(story->text.pool, "{0} times ", " {0} 倍", factor));
    tell_last_taken(story);
}

static void tell_staircase(Story *story) {
    TELL_WITH(story, "From the bottom up, the stairs of a staircase hold {2} {1}.",
              "一段台阶上放着{1}，从最低一级起依次有 {2} {0}。", listed(story, story->position));
    tell_turns(story, (Phrase){"", "移"});
    TELL(story,
         " On each turn a player moves one or more {1} from one stair to the next one down; from "
         "the lowest stair they go to the floor and stay there.",
         "每次从某一级上拿任意多{0}（至少 1 {0}）移到下一级，最低一级的移到地面，不再移动。");
    TELL_WITH(story, " Whoever moves the last {0} to the floor {2}.",
              "谁把最后一{0}移到地面，谁{2}。", fate(story, true));
}

static void tell_steps(Story *story, const Points *steps) {
    Text *text = &story->text;
    TEXT_SAY(text, " A move is one of these jumps: ", "每次从下面的走法中选一种：");
    for (const Point *step = steps->at; step < steps->at + steps->count; step++) {
        if (step > steps->at) TEXT_SAY(text, "; ", "；");
        if (step->x) TEXT_SAY(text, "{0} right", "向右 {0} 格", step->x);
        if (step->x && step->y) TEXT_SAY(text, " and ", "再");
        if (step->y) TEXT_SAY(text, "{0} up", "向上 {0} 格", step->y);
    }
    TEXT_SAY(text, ". The token must stay on the board.", "。不能走出棋盘。");
}

static void tell_board(Story *story) {
    static const Phrase moves[] = {
        {" A move goes one square right, one square up, or one square diagonally up and right.",
         "每次只能向右、向上或向右上方走一格。"},
        {" A move goes any number of squares right, up, or diagonally up and right.",
         "每次可以向右、向上或向右上方沿直线走任意多格。"},
        {" A move goes any number of squares right, or any number of squares up.",
         "每次可以向右或向上沿直线走任意多格。"}};
    const Board *board = story->game->rules;
    Text *text = &story->text;
    TEXT_SAY(text,
             "A token stands in the bottom left corner of a board with {0} {0|column|columns} and "
             "{1} {1|row|rows}.",
             "一个棋盘有 {0} 列、{1} 行，左下角放着一枚棋子。", story->position.at[0],
             story->position.at[1]);
    tell_turns(story, (Phrase){"", "走"});
    if (board->piece == PIECE_JUMPER)
        tell_steps(story, &board->steps);
    else
        TEXT_FORMAT(text, "{0}", moves[board->piece]);
    if (board->blocked.count)
        TEXT_SAY(text, " The token may not {0} a blocked square of the picture.",
                 "图中的障碍格不能{0}。",
                 (board_slides(board) ? (Phrase){"enter or cross", "进入，也不能穿过"}
                                      : (Phrase){"enter", "进入"}));
    bool goes_on = points_include(&board->steps, (Point){1, 0}) &&
                   points_include(&board->steps, (Point){0, 1}) && !board->blocked.count;
    if (goes_on)
        TEXT_SAY(text, " Whoever moves it into the top right corner {0}.",
                 "谁把棋子走到右上角，谁{0}。", fate(story, true));
    else
        tell_stuck(story);
}

static void tell_chocolate(Story *story) {
    TEXT_SAY(&story->text, "A bar of chocolate has {0} {0|row|rows} of {1} {1|square|squares}.",
             "一块巧克力有 {0} 行，每行 {1} 小格。", story->position.at[0], story->position.at[1]);
    tell_turns(story, (Phrase){"", "切"});
    TEXT_SAY(&story->text,
             " On each turn a player cuts the bar in two along one of its lines, eats one piece "
             "and hands over the other. Whoever is handed a single square {0}.",
             "每次沿一条格线切成两块，吃掉一块，把另一块交给对方。谁拿到的只剩一小格，谁{0}。",
             fate(story, false));
}

static void tell_diagonals(Story *story) {
    TEXT_SAY(&story->text, "A regular polygon with {0} corners is drawn on paper.",
             "纸上画着一个正 {0} 边形。", story->position.at[0]);
    tell_turns(story, (Phrase){"", "画"});
    TEXT_SAY(&story->text,
             " On each turn a player draws a new diagonal, which may not cross an earlier one{0}. "
             "A player who cannot draw one {1}.",
             "每次画一条新的对角线，不能与已画的对角线交叉，{0}。轮到谁画不出来，谁{1}。",
             (argument_given(story->game->arguments, "no-touch")
                  ? (Phrase){" or share a corner with one", "也不能共用顶点"}
                  : (Phrase){" but may share a corner with one", "但可以共用顶点"}),
             fate(story, false));
}

static void tell_horses(Story *story) {
    const Stables *stables = story->game->rules;
    TEXT_SAY(&story->text,
             "{0} and {1} race their horses in {2} {2|round|rounds}. Each horse runs once, and "
             "the faster horse wins its round. The horses of {0} have speeds {3}. Those of {1} "
             "have speeds {4}, and will run in that order. Whoever wins more rounds wins the "
             "match. In which order should {0} race, and what is the best result?",
             "{0}和{1}赛马，共赛 {2} 场，每匹马只跑一场，速度快的马获胜。{0}的马速度分别是 "
             "{3}；{1}的马按出场顺序，速度依次是 "
             "{4}。胜的场数多的人赢得比赛。{0}应该怎样安排出场顺序？最好的结果是什么？",
             story->nouns.names[0], story->nouns.names[1], stables->ours.count,
             listed(story, stables->ours), listed(story, stables->theirs));
}

static void tell_rows(Story *story) {
    Position rows = story->position;
    if (octal_is_ring(rows))
        TELL_WITH(story, "There is a circle of {2} {1}, side by side.",
                  "有 {2} {0}{1}一个挨一个围成一圈。", -rows.at[0]);
    else if (rows.count == 1)
        TELL_WITH(story, "There is a row of {2} {1}, side by side.",
                  "有 {2} {0}{1}一个挨一个排成一排。", rows.at[0]);
    else
        TELL_WITH(story, "There are separate rows of {2} {1}, side by side within each row.",
                  "桌上有几排{1}，分别有 {2} {0}，同一排的一个挨一个。", listed(story, rows));
    tell_turns(story, (Phrase){"", "取"});
}

static void tell_kayles(Story *story) {
    tell_rows(story);
    TELL(story, " On each turn a player takes one {0}, or two that touch. The gaps stay open.",
         "每次取走 1 {0}，或紧挨着的 2 {0}，其余的不能移动。");
    tell_last_taken(story);
}

static void tell_dawson(Story *story) {
    tell_rows(story);
    TELL(story,
         " On each turn a player picks one {0}, and takes it together with any that touch it. The "
         "gaps stay open.",
         "每次选 1 {0}，把它和紧挨着它的都取走，其余的不能移动。");
    tell_last_taken(story);
}

static void tell_grundy(Story *story) {
    tell_piles(story, (Phrase){"", "分"});
    TELL(story, " On each turn a player splits one pile into two piles of different sizes.",
         "每次选一堆，把它分成数量不同的两堆。");
    tell_stuck(story);
}

static void tell_octal(Story *story) {
    static const Phrase leaves[] = {
        [1] = {"leaving nothing", "正好取完这一堆"},
        [2] = {"leaving at least one", "这一堆不能取完"},
        [3] = {"leaving any others together", "剩下的不分开"},
        [4] = {"splitting the rest into two piles", "并把剩下的分成两堆"},
        [5] = {"leaving nothing or splitting the rest into two piles",
               "正好取完，或把剩下的分成两堆"},
        [6] = {"leaving the rest as one pile or two, but not none",
               "不能取完，剩下的可以分成两堆，也可以不分"},
        [7] = {"leaving any others as one pile or two", "剩下的可以分成两堆，也可以不分"}};
    const OctalCode *code = octal_code(story->game);
    bool ring = octal_is_ring(story->position), any = false;
    if (ring)
        tell_rows(story);
    else
        tell_taking(story);
    TELL(story, " On each turn a player chooses a pile and may ", "每次选一堆，可以");
    for (int take = 0; take <= code->length; take++) {
        if (!code->digit[take]) continue;
        if (any) TELL(story, "; or ", "；也可以");
        any = true;
        if (take)
            TELL_WITH(story, "take {2}, {3}", "取走 {2} {0}，{3}", take, leaves[code->digit[take]]);
        else
            TELL(story, "split it in two", "把它分成两堆");
    }
    TELL(story, ".", "。");
    if (ring)
        TELL(story,
             " The circle opens into one pile by a take that may split a pile, or goes whole by "
             "one that may leave nothing.",
             "第一次只能用可以分堆的取法，剩下的成为一堆；或者正好全部取完。");
    tell_stuck(story);
}

static void tell_any_game(Story *story) {
    const Game *game = story->game;
    Pool *pool = story->text.pool;
    TEXT_SAY(&story->text, "{0} and {1} have reached this position: {2}. {0} moves next.",
             "{0}、{1}两人走到了这样的局面：{2}。现在轮到{0}走。", story->nouns.names[0],
             story->nouns.names[1], game_position_text(game, story->position, pool));
    if (game->scoring)
        TELL(story, " Only points scored from now on count.", "只计从现在起的得分。");
}

static const struct {
    const char *game;
    void (*tell)(Story *story);
} tellers[] = {{"take", tell_take},
               {"count", tell_count},
               {"nim", tell_nim},
               {"scoring-nim", tell_scoring_nim},
               {"board", tell_board},
               {"wythoff", tell_wythoff},
               {"chocolate", tell_chocolate},
               {"diagonals", tell_diagonals},
               {"horses", tell_horses},
               {"fibonacci", tell_fibonacci},
               {"staircase", tell_staircase},
               {"moore", tell_moore},
               {"kayles", tell_kayles},
               {"dawson", tell_dawson},
               {"grundy", tell_grundy}};

const char *word_problem(Game *game, Position position, Wording wording, Pool *pool) {
    Story story = {game, position, wording_nouns(game, wording, pool), text_in(pool)};
    void (*tell)(Story *) = octal_code(game) ? tell_octal : tell_any_game;
    for (size_t i = 0; i < COUNT_OF(tellers); i++)
        if (game_is(game, tellers[i].game)) tell = tellers[i].tell;
    tell(&story);
    if (tell == tell_horses) return text_string(&story.text);
    if (game->scoring)
        TELL(&story, " With best play, who wins, by how many points, and how?",
             "两人都用最好的走法，谁获胜？领先几分？应该怎样走？");
    else if (tell == tell_any_game)
        TELL(&story, " Can either be sure to win, and how?", "有没有人能保证获胜？应该怎样走？");
    else
        TELL(&story, " Who can be sure to win, and how?", "谁有必胜的策略？应该怎样做？");
    return text_string(&story.text);
}
