#include "solve/search/methods.h"

#include "model/measure.h"
#include "solve/search/best_moves.h"
#include "solve/search/scores.h"

enum { MOST_FIRST_MOVES = 1 << 24 };

typedef struct {
    Job *job;
    Wide count;
} MoveCount;

static bool count_move(void *context, const Move *move) {
    MoveCount *moves = context;
    moves->count += move->run ? move->run->count : 1;
    if (moves->count <= MOST_FIRST_MOVES) return job_tick(moves->job, 4 + (int64_t)move->to.count);
    return FAIL(moves->job, FAULT_LIMIT, "the start has more than {0} moves, too many to search",
                "初始局面有超过 {0} 种走法，太多了，无法搜索", MOST_FIRST_MOVES);
}

bool check_first_moves(Generator *generator, Position start) {
    return generator->moves(generator, start, count_move, &(MoveCount){generator->game->job});
}

void tables_forget(Tables *tables) {
    Pool *pool = tables->table_pool;
    pool_clear(pool);
    tables->outcomes = (Outcomes){.pool = pool};
    tables->nim_values = (PartTable){pool};
    tables->scores = (DenseTable){0};
    tables->fates = (Fates){0};
}

/* The position that is asked about, and its value, which its best moves keep. */
typedef struct {
    Tables *tables;
    int64_t value;
    Edge only_move; /* if its key is not 0, no other is listed */
} Root;

static Key key_after(const Root *root, const Move *move) {
    return space_key(&root->tables->space, move->to);
}

static int64_t seen_by_mover(bool again, int64_t value_after) {
    return again ? value_after : -value_after;
}

static WalkEnd finish(const Problem *problem, MoveJudge judge) {
    return !answer_needs_moves(problem->answer) ||
                   list_best_moves(problem->tables->space.game, problem->position, judge,
                                   problem->answer)
               ? WALK_DONE
               : WALK_FAILED;
}

/* Scores. */

static bool keeps_lead(void *context, const Move *move) {
    const Root *root = context;
    Key key = key_after(root, move);
    if (!key) return false;
    int64_t after = dense_find(&root->tables->scores, key).value;
    Wide points = (Wide)move->points * root->tables->space.game->points_unit;
    return points + seen_by_mover(move->again, after) == root->value;
}

WalkEnd solve_by_scores(const Problem *problem) {
    Tables *tables = problem->tables;
    Answer *answer = problem->answer;
    Key key = space_key(&tables->space, problem->position);
    WalkEnd end = scores_solve(&tables->scores, tables->table_pool, &tables->space, key);
    if (end != WALK_DONE) return end;
    Root root = {tables, dense_find(&tables->scores, key).value};
    METHOD(answer, BASIS_SEARCH, "the best score of every position", "算出了每个局面的最优得分");
    answer->winner = winner_by_sign(root.value);
    answer->has_value = true;
    answer->value = fraction_of(root.value, tables->space.game->points_unit);
    return finish(problem, (MoveJudge){keeps_lead, .context = &root});
}

/* Retrograde analysis. A fastest win is listed first. */

static bool keeps_fate(void *context, const Move *move) {
    const Root *root = context;
    Fate after = retrograde_fate(&root->tables->fates, key_after(root, move));
    return seen_by_mover(move->again, after.result) == root->value;
}

static int64_t remoteness_after(void *context, const Move *move) {
    const Root *root = context;
    return retrograde_fate(&root->tables->fates, key_after(root, move)).remoteness;
}

WalkEnd solve_by_retrograde(const Problem *problem) {
    Tables *tables = problem->tables;
    Key key = space_key(&tables->space, problem->position);
    WalkEnd end =
        retrograde_solve(&tables->fates, tables->table_pool, &tables->space, key, INT64_MAX);
    if (end != WALK_DONE) return end;
    Root root = {tables, retrograde_fate(&tables->fates, key).result};
    METHOD(problem->answer, BASIS_SEARCH, "retrograde analysis, with endless play a draw",
           "从终局倒推，永不结束算和局");
    problem->answer->winner = winner_by_sign(root.value);
    return finish(problem, (MoveJudge){keeps_fate, remoteness_after, &root});
}

/* Nim-values. */

typedef struct {
    PartTable *table;
    Space *space;
} NimRoot;

static int64_t nim_value_of(const NimRoot *root, Position position) {
    return slots_find(&root->table->known, space_key(root->space, position)).value;
}

static bool leaves_zero(void *root, const Move *move) {
    return nim_value_of(root, move->to) == 0;
}

bool answer_from_nim_values(PartTable *table, Space *space, Position position, Answer *answer) {
    NimRoot root = {table, space};
    int64_t value = nim_value_of(&root, position);
    assert(value >= 0);
    METHOD(answer, BASIS_SEARCH, "the nim-value of every position", "算出了每个局面的 SG 值");
    answer->winner = winner_if(value != 0);
    answer_set_nim_value(answer, value);
    return !answer_needs_moves(answer) ||
           list_best_moves(space->game, position, (MoveJudge){leaves_zero, .context = &root},
                           answer);
}

/* Outcomes. The walk stops at one winning move, so the others are solved afterwards. */

typedef struct {
    Space *space;
    Pool *pool;
    NumberList keys; /* plus AGAIN, as in an Edge */
} FirstMoves;

static bool note_first_move(void *context, const Move *move) {
    FirstMoves *first = context;
    Key key = space_key(first->space, move->to);
    return key && list_push(first->pool, &first->keys, (int64_t)(key + move->again * AGAIN)) &&
           job_tick(first->pool->job, 4);
}

static bool edge_keeps_result(const Root *root, Key edge) {
    Finding found = outcomes_find(&root->tables->outcomes, edge & KEY_MASK);
    return found.solved && seen_by_mover(edge & AGAIN, found.value) == root->value;
}

static bool keeps_result(void *context, const Move *move) {
    const Root *root = context;
    Key edge = key_after(root, move) + move->again * AGAIN;
    return root->only_move.key ? edge == root->only_move.key : edge_keeps_result(root, edge);
}

static int64_t rank_after(void *context, const Move *move) {
    const Root *root = context;
    return outcomes_rank(&root->tables->outcomes, key_after(root, move));
}

/* Leaves in `first` the keys, without AGAIN, of the moves that keep the root's result. */
static WalkEnd solve_first_moves(const Problem *problem, Root *root, FirstMoves *first) {
    Tables *tables = problem->tables;
    Generator *generator = tables->space.generator;
    if (!check_first_moves(generator, problem->position) ||
        !generator_each_move(generator, problem->position, note_first_move, first))
        return WALK_FAILED;
    /* If one move is enough, it is the first in the generator's order, whatever the table holds.
     * But among hidden cycles it must be the one that was proved first, which is known already. */
    bool one_move = problem->answer->one_move, solves = !(one_move && problem->may_hide_cycles);
    size_t kept = 0;
    for (size_t i = 0; i < first->keys.count && !root->only_move.key; i++) {
        Key edge = (Key)first->keys.at[i];
        WalkEnd end =
            solves ? outcomes_solve(&tables->outcomes, &tables->space, edge & KEY_MASK) : WALK_DONE;
        if (end != WALK_DONE) return end;
        if (!job_tick(first->pool->job, 8)) return WALK_FAILED;
        if (!edge_keeps_result(root, edge)) continue;
        first->keys.at[kept++] = (int64_t)(edge & KEY_MASK);
        if (one_move && solves) root->only_move.key = edge;
    }
    first->keys.count = kept;
    return WALK_DONE;
}

WalkEnd solve_by_outcomes(const Problem *problem) {
    Tables *tables = problem->tables;
    Answer *answer = problem->answer;
    Key key = space_key(&tables->space, problem->position);
    tables->outcomes.keeps_targets = !game_always_ends(tables->space.game);
    WalkEnd end = outcomes_solve(&tables->outcomes, &tables->space, key);
    if (end != WALK_DONE) return end;
    Root root = {tables, outcomes_find(&tables->outcomes, key).value};
    bool ranked = problem->may_hide_cycles && root.value > 0;
    if (root.value > 0 && !answer->outcome_only) {
        Pool pool = pool_of(answer->pool->job);
        FirstMoves first = {&tables->space, &pool};
        end = solve_first_moves(problem, &root, &first);
        ranked &= first.keys.count > 1;
        if (end == WALK_DONE && ranked &&
            !outcomes_prepare_ranks(&tables->outcomes, list_numbers(first.keys)))
            end = WALK_FAILED;
        pool_clear(&pool);
        if (end != WALK_DONE) return end;
    }
    METHOD(answer, BASIS_SEARCH, "every reply to every winning move",
           "验证了获胜走法之后的每一种应对");
    answer->winner = winner_by_sign(root.value);
    end = finish(problem, (MoveJudge){keeps_result, ranked ? rank_after : NULL, &root,
                                      .stops_at_first = root.only_move.key != 0});
    if (answer->one_move && root.value > 0 && answer->move_count) answer->count_unknown = true;
    return end;
}
