/* The search against value iteration on random graphs. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "model/key_map.h"
#include "model/keys.h"
#include "solve/search/resistance.h"
#include "solve/search/search.h"

enum { NODES = 120, MOST_MOVES = 100, UNKNOWN = 1000000 };

typedef struct {
    int count[NODES], to[NODES][MOST_MOVES], points[NODES][MOST_MOVES], ending[NODES];
    bool again[NODES][MOST_MOVES];
    int64_t padding; /* a second number, to make keys short or long */
    int value[NODES], distance[NODES];
} Graph;

typedef struct {
    bool cycles, again, endings, scoring;
} Kind;

static bool graph_moves(Game *game, Position from, MoveVisitor *visit, void *context) {
    const Graph *graph = game->rules;
    int64_t node = from.at[0];
    assert_true(from.count == 2 && from.at[1] == graph->padding);
    for (int i = 0; i < graph->count[node]; i++) {
        Move move = {NUMBERS(graph->to[node][i], graph->padding), .points = graph->points[node][i],
                     .again = graph->again[node][i], .detail = {i}};
        if (!visit(context, &move)) return false;
    }
    return true;
}

static Ending graph_ending(Game *game, Position position) {
    int ending = ((const Graph *)game->rules)->ending[position.at[0]];
    return (Ending){winner_by_sign(ending), ending};
}

static void make_graph(Graph *graph, Random *random, Kind kind) {
    graph->padding = (int64_t[]){0, -3, INT64_MAX}[random_between(random, 0, 2)];
    int64_t widest = (int64_t[]){2, 4, MOST_MOVES}[random_between(random, 0, 2)];
    for (int node = 0; node < NODES; node++) {
        graph->count[node] = node ? (int)random_between(random, 0, widest) : 0;
        graph->ending[node] = kind.endings ? (int)random_between(random, -1, 1) : -1;
        for (int i = 0; i < graph->count[node]; i++) {
            bool back = kind.cycles && random_between(random, 0, 4) == 0;
            graph->to[node][i] = (int)random_between(random, 0, back ? NODES - 1 : node - 1);
            graph->again[node][i] = kind.again && random_between(random, 0, 3) == 0;
            graph->points[node][i] = kind.scoring ? (int)random_between(random, -9, 9) : 0;
        }
    }
}

static int lead_after(const Graph *graph, const int *values, int node, int64_t i) {
    return graph->points[node][i] + (graph->again[node][i] ? 1 : -1) * values[graph->to[node][i]];
}

/* After n rounds, a value is that of the game cut off as a draw after n moves. */
static void iterate(Graph *graph) {
    int previous[NODES] = {0};
    for (int node = 0; node < NODES; node++) graph->distance[node] = UNKNOWN;
    for (int round = 0; round <= NODES; round++) {
        for (int node = 0; node < NODES; node++) {
            int64_t best = graph->count[node] ? -UNKNOWN : graph->ending[node];
            for (int i = 0; i < graph->count[node]; i++)
                best = most_of(best, lead_after(graph, previous, node, i));
            graph->value[node] = (int)best;
            if (best && graph->distance[node] == UNKNOWN) graph->distance[node] = round;
        }
        for (int node = 0; node < NODES; node++) previous[node] = graph->value[node];
    }
}

static void check_node(Game *game, const Graph *graph, int node, Kind kind) {
    Answer answer = answer_request(game->pool, 2);
    assert_true(search_solve(game, NUMBERS(node, graph->padding), &answer));
    int value = graph->value[node], best_moves = 0;
    assert_int_equal(answer.winner, winner_by_sign(value));
    if (kind.scoring) assert_true(answer.value.numerator == value);
    for (int i = 0; i < graph->count[node] && (kind.scoring || value >= 0); i++)
        best_moves += lead_after(graph, graph->value, node, i) == value;
    assert_int_equal(answer.move_count, best_moves);
    for (size_t i = 0; i < answer.listed; i++)
        assert_int_equal(lead_after(graph, graph->value, node, answer.moves[i].detail[0]), value);
    if (value > 0 && answer.listed && strstr(answer.method, "retrograde"))
        assert_int_equal(graph->distance[answer.moves[0].to.at[0]], graph->distance[node] - 1);

    Answer one = answer_request(game->pool, 2);
    one.one_move = true;
    assert_true(search_solve(game, NUMBERS(node, graph->padding), &one));
    assert_true(one.winner == answer.winner && (one.listed > 0) == (best_moves > 0));
    assert_true(one.count_unknown || one.move_count == best_moves);
    if (one.listed)
        assert_int_equal(lead_after(graph, graph->value, node, one.moves[0].detail[0]), value);

    Move longest;
    if (kind.scoring || value >= 0 || !graph->count[node]) return;
    assert_true(longest_resistance(game, NUMBERS(node, graph->padding), game->pool, &longest));
    assert_int_equal(graph->distance[longest.to.at[0]], graph->distance[node] - 1);
}

static void agrees_with_value_iteration(void **state) {
    (void)state;
    static Graph graph;
    Random random = {.seed = 1};
    for (int round = 0; round < 240; round++) {
        Kind kind = {round & 1, round & 2, round & 4, !(round & 1) && round & 8};
        make_graph(&graph, &random, kind);
        iterate(&graph);
        Job job = {.memory_limit = 1 << 28};
        Pool pool = pool_of(&job);
        Ruleset ruleset = {.play.moves = graph_moves,
                           .play.ending = graph_ending,
                           .play.may_repeat = kind.cycles || round & 16};
        Game game = {&job,           &pool, &ruleset, .scoring = kind.scoring, .points_unit = 1,
                     .rules = &graph};
        for (int i = 0; i < 40; i++)
            check_node(&game, &graph, (int)random_between(&random, 0, NODES - 1), kind);
        pool_clear(&pool);
    }
}

static bool take_one_or_two(Game *game, Position from, MoveVisitor *visit, void *context) {
    (void)game;
    for (int64_t take = 1; take <= 2 && take <= from.at[0]; take++)
        if (!visit(context, &(Move){NUMBERS(from.at[0] - take)})) return false;
    return true;
}

static void depth_is_bounded_by_memory_alone(void **state) {
    (void)state;
    Job job = {.memory_limit = 100 << 20};
    Pool pool = pool_of(&job);
    Game game = {&job, &pool, &(Ruleset){.play.moves = take_one_or_two}};
    Answer small = answer_request(&pool, 9), deep = small, too_deep = small;
    assert_true(search_solve(&game, NUMBERS(101), &small));
    assert_true(small.has_nim_value && small.nim_value == 2);
    assert_true(search_solve(&game, NUMBERS(500000), &deep));
    assert_int_equal(deep.listed, 1);
    assert_int_equal(deep.moves[0].to.at[0], 499998);
    assert_false(search_solve(&game, NUMBERS(NUMBER_LIMIT), &too_deep));
    assert_int_equal(job.fault, FAULT_MEMORY);
    pool_clear(&pool);
}

/* Takes one or two from either pile, and counts how often it is asked. */
static bool two_piles(Game *game, Position from, MoveVisitor *visit, void *context) {
    ++*(int *)game->rules;
    for (int64_t take = 1; take <= 2; take++)
        if ((take <= from.at[0] &&
             !visit(context, &(Move){NUMBERS(from.at[0] - take, from.at[1])})) ||
            (take <= from.at[1] &&
             !visit(context, &(Move){NUMBERS(from.at[0], from.at[1] - take)})))
            return false;
    return true;
}

static void sort_piles(const Game *game, int64_t *numbers, size_t count) {
    (void)game;
    numbers_sort(numbers, count);
}

static void symmetry_halves_the_search(void **state) {
    (void)state;
    int calls[2] = {0};
    for (int symmetric = 0; symmetric < 2; symmetric++) {
        Job job = {.memory_limit = 100 << 20};
        Pool pool = pool_of(&job);
        Ruleset ruleset = {.play.moves = two_piles,
                           .play.canonical = symmetric ? sort_piles : NULL};
        Game game = {&job, &pool, &ruleset, .rules = &calls[symmetric]};
        Answer answer = answer_request(&pool, 9);
        assert_true(search_solve(&game, NUMBERS(101, 100), &answer));
        assert_true(answer.nim_value == (101 % 3 ^ 100 % 3) && answer.listed == 2);
        assert_true(numbers_equal(answer.moves[0].to, NUMBERS(100, 100)));
        assert_true(numbers_equal(answer.moves[1].to, NUMBERS(101, 98)));
        pool_clear(&pool);
    }
    assert_true(calls[1] < calls[0] * 6 / 10);
}

/* Scores of two piles, whose keys are dense or sparse, and whose values may not fit in 32 bits. */
typedef struct {
    int64_t spread, scale;
} Ladder;

static int64_t ladder_points(const Ladder *ladder, int64_t a, int64_t b) {
    return (a * a + 3 * b) % 11 * (b % 50 == 7 ? ladder->scale : 1) - 5;
}

static bool ladder_moves(Game *game, Position from, MoveVisitor *visit, void *context) {
    const Ladder *ladder = game->rules;
    int64_t a = from.at[0] / ladder->spread, b = from.at[1] - 1024;
    Move down = {NUMBERS((a - 1) * ladder->spread, from.at[1]),
                 .points = ladder_points(ladder, a, b)};
    Move left = {NUMBERS(from.at[0], from.at[1] - 1), .points = ladder_points(ladder, b, a)};
    return (!a || visit(context, &down)) && (!b || visit(context, &left));
}

static void dense_scores_agree_with_a_plain_table(void **state) {
    (void)state;
    enum { SIDE = 300 };
    static int64_t lead[SIDE][SIDE];
    for (int round = 0; round < 4; round++) {
        Ladder ladder = {round & 1 ? 1237 : 1, round & 2 ? INT32_MAX : 1};
        for (int a = 0; a < SIDE; a++)
            for (int b = !a; b < SIDE; b++)
                lead[a][b] = most_of(a ? ladder_points(&ladder, a, b) - lead[a - 1][b] : INT64_MIN,
                                     b ? ladder_points(&ladder, b, a) - lead[a][b - 1] : INT64_MIN);
        Job job = {.memory_limit = 100 << 20};
        Pool pool = pool_of(&job);
        Game game = {&job,
                     &pool,
                     &(Ruleset){.play.moves = ladder_moves},
                     .scoring = true,
                     .points_unit = 1,
                     .rules = &ladder};
        Random random = {.seed = 3};
        for (int i = 0; i < 2000; i++) {
            int64_t a = random_between(&random, 0, i * SIDE / 2000),
                    b = random_between(&random, 0, SIDE - 1);
            Answer answer = {.pool = &pool, .outcome_only = true};
            assert_true(search_solve(&game, NUMBERS(a * ladder.spread, b + 1024), &answer));
            assert_true(answer.value.numerator == lead[a][b]);
        }
        if (round == 0) assert_true(job.memory_used < 16 * SIDE * SIDE);
        pool_clear(&pool);
    }
}

static void keys_give_their_positions_back(void **state) {
    (void)state;
    Job job = {.memory_limit = 1 << 28};
    Pool pool = pool_of(&job);
    Keys keys = {&pool};
    Random random = {.seed = 2};
    NumberList back = {0};
    for (int round = 0; round < 20000; round++) {
        int64_t numbers[60];
        Position position = {numbers, (size_t)random_between(&random, 0, round % 2 ? 60 : 5)};
        int64_t shift = random_between(&random, 0, 63);
        for (size_t i = 0; i < position.count; i++)
            numbers[i] = (int64_t)(random_next(&random) >> shift) ^ -(round % 5 == 0 && i % 2 == 0);
        for (size_t i = 1; round % 3 == 0 && i < position.count; i++) /* in order, or nearly so */
            numbers[i] =
                (numbers[i - 1] & 63) + random_between(&random, 0, 2) * (round % 4 < 2 ? 1 : -1);
        Key key = key_of(&keys, position);
        assert_true(key != 0 && key <= KEY_MASK && key == key_of(&keys, position));
        assert_true(key_position(&keys, key, &back));
        assert_true(numbers_equal(list_numbers(back), position));
    }
    pool_clear(&pool);
}

/* The last table to be given up has several huge pages. */
static void a_table_that_gives_up_its_old_slots_keeps_every_key(void **state) {
    (void)state;
    enum { KEYS = 800000 };
    for (int threads = 0; threads <= 3; threads++) { /* a side job has 0 */
        Job job = {.memory_limit = 1 << 28, .threads = threads};
        Pool pool = pool_of(&job);
        KeyMap map;
        assert_true(key_map_open(&map, &pool));
        Random random = {.seed = 3}, again = random;
        for (int64_t i = 0; i < KEYS; i++) {
            if (map.count == map.room) assert_true(key_map_grow_or_lose(&map));
            slot_set_number(key_map_add(&map, (random_next(&random) & KEY_MASK) | 1), i);
        }
        for (int64_t i = 0; i < KEYS; i++) {
            Key key = (random_next(&again) & KEY_MASK) | 1;
            const Slot *slot = key_map_find(&map, key);
            assert_true(*slot == key && slot_number(slot) == i);
        }
        pool_clear(&pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_value_iteration),
        cmocka_unit_test(depth_is_bounded_by_memory_alone),
        cmocka_unit_test(symmetry_halves_the_search),
        cmocka_unit_test(dense_scores_agree_with_a_plain_table),
        cmocka_unit_test(keys_give_their_positions_back),
        cmocka_unit_test(a_table_that_gives_up_its_old_slots_keeps_every_key)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
