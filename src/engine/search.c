/* Picks the search's method, and reads the answer from its table. */
#include "engine/search.h"

#include <string.h>

#include "engine/game.h"
#include "engine/search_state.h"

/* A game that can be walked in full within so many steps gets its nim-value, and is known to have
 * a cycle or none. */
enum { SURVEY_STEPS = 1 << 17, MOST_FIRST_MOVES = 1 << 24, EXPANSIONS_PER_REPORT = 1 << 14 };
enum { LONGEST_LINE_BY_DEFAULT = 12000000 };

static bool visit_moves(Game *game, Position from, MoveVisitor *visit, void *context) {
    const Ruleset *ruleset = game->ruleset;
    return (ruleset->bare_moves ? ruleset->bare_moves : ruleset->moves)(game, from, visit, context);
}

bool search_expand(Search *search, Key key, MoveVisitor *visit, void *context) {
    Job *job = search->pool->job;
    if (++search->expansions % EXPANSIONS_PER_REPORT == 0)
        PROGRESS(job, 0, 0, "searching: {0} positions visited", "正在搜索：已访问 {0} 个局面",
                 search->expansions);
    return key_position(&search->keys, key, &search->position) &&
           job_tick(job, 16 + (int64_t)search->position.count) &&
           visit_moves(search->game, list_numbers(search->position), visit, context);
}

static const char *last_position(const Search *search) {
    if (!search->position.at) return "";
    return game_position_text(search->game, list_numbers(search->position), search->pool);
}

bool search_may_reach(Search *search, size_t depth) {
    Job *job = search->pool->job;
    if (depth <= LONGEST_LINE_BY_DEFAULT || job->memory_chosen) return true;
    return FAIL(job, FAULT_LIMIT,
                "play goes on for more than {0} moves, and has reached {1}: if the game grows "
                "without end, a move lacks a condition; if it really is so long, give --memory",
                "对局超过了 {0} 步，已经走到 {1}：如果游戏会无限增长，请给走法加上条件；"
                "如果确实有这么长，请指定 --memory",
                LONGEST_LINE_BY_DEFAULT, last_position(search));
}

int64_t search_ending(Search *search, bool *ends_sum) {
    Ending ending = game_ending(search->game, list_numbers(search->position));
    *ends_sum = ending.ends_sum;
    if (search->game->scoring) return ending.points;
    return (ending.winner == WINNER_FIRST) - (ending.winner == WINNER_SECOND);
}

static bool empty_table(Search *search, KeyMap *table, bool numbered) {
    pool_free(search->pool, table->slots);
    return key_map_open(table, search->pool, numbered);
}

/* A walk that was given up leaves open positions behind. */
static bool forget(Search *search, Method method) {
    return empty_table(search, &search->known[method], method != BY_OUTCOMES) &&
           (method != BY_OUTCOMES || empty_table(search, &search->lost, true));
}

static Search *open_search(Game *game) {
    if (game->search) return game->search;
    Search *search = pool_alloc(game->pool, 1, sizeof *search);
    if (!search) return NULL;
    *search = (Search){.game = game, .pool = game->pool, .keys.pool = game->pool};
    for (Method method = 0; method < METHOD_COUNT; method++)
        if (!forget(search, method)) return NULL;
    return game->search = search;
}

typedef struct {
    Search *search;
    Method method;
    Position position;
    Answer *answer;
    int64_t value;
    NumberList children;
    int64_t child_count;
    bool ranked; /* play might go round in circles, unless the move of least rank is taken */
    int64_t least_rank;
    Wide least_index;
    Move least_move;
} Root;

static bool by_parts(const Root *root) {
    return root->method == BY_NIM_VALUES && adds_nim_values(root->search->game);
}

static WalkEnd solve_key(Root *root, Key key, int64_t budget) {
    if (!key) return WALK_FAILED;
    if (root->method != BY_RETROGRADE) return search_walk(root->search, root->method, key, budget);
    return search_retrograde(root->search, key) ? WALK_DONE : WALK_FAILED;
}

static const Slot *slot_of(const Root *root, const KeyMap *table, Position position) {
    return key_map_find(table, key_of(&root->search->keys, position));
}

static int64_t value_of(const Root *root, Position position) {
    const KeyMap *known = &root->search->known[root->method];
    if (!by_parts(root)) return slot_value(root->method, slot_of(root, known, position));
    int64_t sum = 0;
    while (position.count)
        sum = nim_sum(sum, slot_number(slot_of(root, known, next_part(&position))));
    return sum;
}

static bool count_child(void *context, const Move *move) {
    (void)move;
    Root *root = context;
    Job *job = root->search->pool->job;
    if (++root->child_count <= MOST_FIRST_MOVES) return job_tick(job, 4);
    return FAIL(job, FAULT_LIMIT, "the start has more than {0} moves, too many to search",
                "初始局面有超过 {0} 种走法，太多了，无法搜索", MOST_FIRST_MOVES);
}

static bool note_child(void *context, const Move *move) {
    Root *root = context;
    Search *search = root->search;
    return list_push(search->pool, &root->children, (int64_t)key_of(&search->keys, move->to)) &&
           job_tick(search->pool->job, 4);
}

/* The walk stopped at the first winning move, and the answer lists them all. */
static WalkEnd solve_children(Root *root) {
    Search *search = root->search;
    if (!visit_moves(search->game, root->position, count_child, root) ||
        !visit_moves(search->game, root->position, note_child, root))
        return WALK_FAILED;
    WalkEnd end = WALK_DONE;
    for (size_t i = 0; i < root->children.count && end == WALK_DONE; i++)
        end = solve_key(root, (Key)root->children.at[i], INT64_MAX);
    pool_free(search->pool, root->children.at);
    return end;
}

static WalkEnd solve_by(Root *root, Method method, int64_t budget) {
    Search *search = root->search;
    root->method = method;
    WalkEnd end = WALK_DONE;
    if (by_parts(root)) {
        search->game->parts_apart = true;
        for (Position rest = root->position; rest.count && end == WALK_DONE;)
            end = solve_key(root, key_of(&search->keys, next_part(&rest)), INT64_MAX);
        search->game->parts_apart = false;
    } else {
        end = solve_key(root, key_of(&search->keys, root->position), budget);
    }
    if (end == WALK_DONE) root->value = value_of(root, root->position);
    if (end == WALK_DONE && method == BY_OUTCOMES && root->value > 0 && !root->answer->outcome_only)
        end = solve_children(root);
    search->repeats |= end == WALK_MET_CYCLE;
    search->too_large |= end == WALK_TOO_LONG;
    return end == WALK_DONE || end == WALK_FAILED || forget(search, method) ? end : WALK_FAILED;
}

static bool solve_scores(Root *root) {
    WalkEnd end = solve_by(root, BY_SCORES, INT64_MAX);
    if (end != WALK_MET_CYCLE) return end == WALK_DONE;
    return FAIL(root->search->pool->job, FAULT_INPUT,
                "a position can come again, so the points have no final total: change the rules so "
                "that play must end",
                "局面会重复出现，总分无法确定：请修改规则，使游戏一定结束");
}

static bool solve_root(Root *root) {
    Search *search = root->search;
    const Game *game = search->game;
    if (game->scoring) return solve_scores(root);
    bool impartial = !game->misere && !game->partisan;
    WalkEnd survey = WALK_TOO_LONG;
    bool has_nim_values = impartial && !search->other_ending;
    bool in_full = has_nim_values && root->answer->wants_nim_value;
    if (!search->repeats && (in_full || !search->too_large) &&
        (game->ruleset->may_repeat || has_nim_values))
        survey = solve_by(root, BY_NIM_VALUES, in_full ? INT64_MAX : SURVEY_STEPS);
    if (survey == WALK_FAILED) return false;
    if (survey == WALK_DONE && impartial && !search->other_ending) return true;
    root->ranked = search->repeats || (game->ruleset->may_repeat && survey != WALK_DONE);
    WalkEnd end = search->repeats ? WALK_MET_CYCLE : solve_by(root, BY_OUTCOMES, INT64_MAX);
    if (end != WALK_MET_CYCLE) return end == WALK_DONE;
    root->ranked = true;
    return solve_by(root, BY_RETROGRADE, INT64_MAX) == WALK_DONE;
}

/* The distance to the end, or else the order in which losses were proved. Both fall in play. */
static int64_t rank_of(const Root *root, Position position) {
    const Search *search = root->search;
    const Slot *slot =
        slot_of(root, root->method == BY_OUTCOMES ? &search->lost : &search->known[BY_RETROGRADE],
                position);
    return *slot ? slot_number(slot) : INT64_MAX;
}

static bool is_nim_loss(int64_t value) {
    return value == 0 || value == NIM_JUST_WON;
}

static bool is_best(void *context, const Move *move) {
    const Root *root = context;
    int64_t value = value_of(root, move->to);
    if (root->method == BY_NIM_VALUES) return is_nim_loss(value);
    Wide points =
        root->method == BY_SCORES ? (Wide)move->points * root->search->game->points_unit : 0;
    return points + (move->again ? value : -value) == root->value;
}

static bool list_if_best(void *context, const Move *move) {
    Root *root = context;
    Answer *answer = root->answer;
    if (!is_best(root, move)) return job_tick(answer->pool->job, 4 + (int64_t)move->to.count);
    if (root->ranked && rank_of(root, move->to) < root->least_rank) {
        root->least_rank = rank_of(root, move->to);
        root->least_index = answer->move_count;
        root->least_move = move_copy(answer->pool, *move);
    }
    return answer_add(answer, *move);
}

static bool list_best_moves(Root *root) {
    Game *game = root->search->game;
    Answer *answer = root->answer;
    root->least_rank = INT64_MAX;
    const Ruleset *ruleset = game->ruleset;
    if (!(ruleset->chosen_moves
              ? ruleset->chosen_moves(game, root->position, is_best, list_if_best, root)
              : ruleset->moves(game, root->position, list_if_best, root)))
        return false;
    if (root->least_index > 0 && answer->listed > 0) {
        size_t before =
            root->least_index < answer->listed ? (size_t)root->least_index : answer->listed - 1;
        memmove(answer->moves + 1, answer->moves, before * sizeof *answer->moves);
        answer->moves[0] = root->least_move;
    }
    return true;
}

static bool write_answer(Root *root) {
    static const Phrase names[] = {
        [BY_OUTCOMES] = {"every reply to every winning move", "验证了获胜走法之后的每一种应对"},
        [BY_SCORES] = {"the best score of every position", "算出了每个局面的最优得分"},
        [BY_NIM_VALUES] = {"the nim-value of every position", "算出了每个局面的 SG 值"},
        [BY_RETROGRADE] = {"retrograde analysis, with endless play a draw",
                           "从终局倒推，永不结束算和局"}};
    static const Phrase parts = {"the nim-values of independent parts", "各独立部分的 SG 值"};
    Answer *answer = root->answer;
    METHOD(answer, BASIS_SEARCH, "{0}", "{0}", by_parts(root) ? parts : names[root->method]);
    answer->winner = winner_by_sign(root->value);
    if (root->method == BY_NIM_VALUES) {
        answer->winner = winner_if(!is_nim_loss(root->value));
        if (root->value >= 0) answer_set_nim_value(answer, root->value);
    } else if (root->method == BY_SCORES) {
        answer->has_value = true;
        answer->value = fraction_of(root->value, root->search->game->points_unit);
    }
    if (answer->outcome_only || (!answer->has_value && answer->winner != WINNER_FIRST)) return true;
    return list_best_moves(root);
}

static void explain_lack_of_memory(Search *search) {
    Job *job = search->pool->job;
    job_recover(job);
    for (Method method = 0; method < METHOD_COUNT; method++) forget(search, method);
    const char *last = last_position(search);
    job_recover(job);
    FAIL(job, FAULT_MEMORY,
         "the search passed the memory limit of {0:b} (--memory) after visiting {1} positions: the "
         "game is too large, or grows without end; the last was {2}",
         "搜索访问了 {1} 个局面后，超过了 {0:b} 的内存上限（--memory）："
         "游戏太大，或者会无限增长；最后一个局面是 {2}",
         job->memory_limit, search->expansions, last);
}

bool search_solve(Game *game, Position position, Answer *answer) {
    Root root = {.search = open_search(game), .position = position, .answer = answer};
    if (!root.search) return false;
    if (solve_root(&root)) return write_answer(&root) && job_ok(game->job);
    if (game->job->fault == FAULT_MEMORY) explain_lack_of_memory(root.search);
    game->search = NULL; /* its tables are half made */
    return false;
}
