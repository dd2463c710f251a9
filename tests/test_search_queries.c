/* The search as users meet it: budgets, draws, sums, and answers that do not depend on the past. */
#include <stdio.h>
#include <stdlib.h>

#include "solve/search/resistance.h"
#include "solve/search/search.h"
#include "solve/search/sums.h"
#include "solve/search/wild_heaps.h"
#include "solve/solve.h"
#include "support/support.h"
#include "theory/proof/effort.h"

/* `sqrt` keeps the analyses from understanding these rules, so that they are searched. */
static const char *const searched_games[] = {
    "position a = 3, b = 4\nmove for k in 1..a: a = sqrt((a - k) ^ 2)\nmove for k in 1..b: b -= k",
    "position a = 3, b = 4\nmove for k in [1, 2, 4] if k <= a: a = sqrt((a - k) ^ 2)\n"
    "move for k in [1, 2] if k <= b: b -= k\nmisere",
    /* This one is known to end, so its tables are kept. */
    "position a = 3, b = 4\nmove for k in 1..a if (a * b + k) % 7 > 0: a -= k\nmove for k in 1..b: "
    "b -= k",
    /* A cycle, and an ending that has no nim-value, which only some starts can reach. */
    "position a = 3, b = 4\nmove for k in 1..min(a, 9): a -= k\nmove for k in 1..min(b, 5): b -= "
    "k\n"
    "move if a == 170 and b < 3: b = sqrt(b * b) + 1",
    "position a = 3, b = 4\nmove for k in 1..a: a = sqrt((a - k) ^ 2)\nmove if b > 0: b -= 1\n"
    "draw if a == 20 and b == 9"};

static void an_answer_does_not_depend_on_earlier_queries(void **state) {
    (void)state;
    enum { QUERIES = 24 };
    Random random = {.seed = 1};
    for (size_t game = 0; game < COUNT_OF(searched_games); game++) {
        give_file("a.game", searched_games[game]);
        int starts[QUERIES][2];
        char *in_one_session[QUERIES];
        reset_session();
        for (int i = 0; i < QUERIES; i++) {
            for (int j = 0; j < 2; j++)
                starts[i][j] = (int)random_between(&random, 0, i % 3 == 1 ? 250 : 60);
            in_one_session[i] = strdup(output_of("solve a.game %d %d", starts[i][0], starts[i][1]));
        }
        for (int i = 0; i < QUERIES; i++) {
            reset_session();
            assert_string_equal(output_of("solve a.game %d %d", starts[i][0], starts[i][1]),
                                in_one_session[i]);
            free(in_one_session[i]);
        }
    }
    json_of("solve examples/nim.game 20 25 30");
    assert_int_equal(number_at(json_of("solve examples/nim.game 3 4 5"), "nim_value"), 2);
}

static void endless_growth_is_told_at_its_move(void **state) {
    (void)state;
    static const char *const endless[][2] = {
        {"position n = 100\nmove for k in 1..3: n -= k", "a.game:2:1: n goes below 0"},
        {"position row = [5, 5]\nmove for i in 1..2: row[i] -= 1", "a.game:2:1: row goes below 0"},
        {"position n = 1, over = 0\nmove if not over for k in 1..n: n -= k; over = 1\n"
         "move if not over: n += 1\nmisere",
         "a.game:3:1: n seems to grow without end"},
        {"position x = 0, y = 0\nmove: pass\nmove for dx in -1..1, dy in 0..1: x += dx * dx; y += "
         "dy",
         "a.game:3:1: x seems to grow"},
        {"position each n in [5]\nmove for k in 1..3: split n + k, 0\nend if n == 0",
         "a.game:2:1: a part seems to grow"},
        {"position n = 1\nmove for k in 1..3: n += k; score k", "a.game:2:1: n seems to grow"}};
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        give_file("a.game", endless[i][0]);
        expect_refusal(LS_PAST_LIMIT, endless[i][1],
                       "solve a.game --search-budget 2e6 --memory 1G");
    }
    give_file("a.game", "position n = 1\nmove: n -= 1");
    expect_refusal(LS_PAST_LIMIT, "the last was -", "solve a.game --memory 20M");
}

static void finite_games_are_not_refused(void **state) {
    (void)state;
    static const char *const finite[][2] = {
        {"position n = 0\nmove for k in 1..3 if sqrt(n + k) < 1000: n += k", "first"},
        {"position n = 500, x = 0\nmove for k in 1..9 if x + k <= n * n: x += k", "second"},
        {"position b = 16, x = 0\nmove for k in 1..99 if x + k <= 2 ^ b: x += k", "first"},
        {"position x = 0\nmove for k in 1..99 if (x + k) / 300 < 300: x += k", "first"},
        {"position x = 0, t = 0\nmove: pass\n"
         "move for d in 0..9 if t < 6: x = x * 10 + d; t += 1\nmove if t == 6: x += 0",
         "draw"}};
    for (size_t i = 0; i < COUNT_OF(finite); i++) {
        give_file("a.game", finite[i][0]);
        assert_string_equal(text_at(json_of("solve a.game"), "winner"), finite[i][1]);
    }
}

static void the_budget_bounds_the_open_positions(void **state) {
    (void)state;
    /* Its positions lie far apart, or they would be swept without a line of play. */
    give_file("a.game", "position n = 1, far = 0\n"
                        "move if n > 0: n = sqrt((n - 1) ^ 2); far = n * 7919 % 100003");
    expect_refusal(LS_PAST_LIMIT, "one line of play has more than 200000 positions",
                   "solve a.game 200000 0 --search-budget 200000");
    assert_contains(output_of("solve a.game 199999 0 --search-budget 200000"), "first player wins");
    give_file("a.game", "position n = 1\nmove: pass\nmove if n > 0: n -= 1");
    expect_refusal(LS_PAST_LIMIT, "with cycles has more than 1000 positions",
                   "solve a.game 5000 --search-budget 1000");
}

/* Cut-offs might hide a cycle, so play must go to the loss that was proved first. */
static void the_first_listed_move_has_the_earliest_proof(void **state) {
    (void)state;
    give_file("a.game", "position n = 1\nmove for k in [1, 2, 4] if k <= n: n -= k\n"
                        "move if sqrt(n) == 9999: pass");
    for (int n = 300001; n < 300010; n += 3) {
        json_t *moves = json_object_get(json_of("solve a.game %d", n), "moves");
        assert_int_equal(json_array_size(moves), 2);
        json_t *to = json_object_get(json_array_get(moves, 0), "to");
        assert_int_equal(json_integer_value(json_array_get(to, 0)), n - 4);
    }
}

/* The large modulus of its goal says nothing of how far the numbers go. */
static void a_small_ring_is_not_worth_a_proof(void **state) {
    (void)state;
    give_file("a.game", "position a = 3, b = 18, c = 3\nmove for d in [-1, 1]: a = (a + d) % 31\n"
                        "move for d in [1, 4]: b = (b + d) % 31\nmove: c = (c + 2) % 31\n"
                        "win if (a * 8 + b + c * 6) % 997 == 0");
    Query *query = open_problem("a.game");
    const Arithmetic *rules = game_arithmetic_at(query->game, query->position);
    assert_int_equal(work_worth_a_proof(query->game, rules, (int64_t[]){3, 18, 3}), 0);
    /* Nor does a condition for moving again say how far the turn goes. */
    give_file("a.game", "position a = 1300, b = 1300\nmove if a > 0: a -= 1\n"
                        "move if b > 0:\n b -= 1\n if b > 1000: again\nfirst wins if a == 2 * b");
    query = open_problem("a.game");
    rules = game_arithmetic_at(query->game, query->position);
    int64_t numbers[MOST_NUMBERS];
    assert_true(arithmetic_read_state(rules, query->position, numbers));
    assert_int_equal(work_worth_a_proof(query->game, rules, numbers), 0);
}

static void moves_that_keep_a_draw_are_listed(void **state) {
    (void)state;
    /* Only the centre answers a corner. */
    json_t *report = json_of("solve examples/tic-tac-toe.game 1 0 0 0 0 0 0 0 0");
    assert_string_equal(text_at(report, "winner"), "draw");
    assert_int_equal(number_at(report, "move_count"), 1);
    json_t *to = json_object_get(json_array_get(json_object_get(report, "moves"), 0), "to");
    assert_int_equal(json_integer_value(json_array_get(to, 4)), 2);
    assert_int_equal(number_at(json_of("solve examples/tic-tac-toe.game"), "move_count"), 9);
}

static void a_loser_holds_out_longest(void **state) {
    (void)state;
    /* The smallest step loses at once, and the middle one lasts longest. */
    give_file("a.game", "position n = 100\nmove if n == 100 for k in [99, 5, 3]: n = k\n"
                        "move if n == 99: n = 0\nmove if 0 < n < 9: n -= 1");
    static const struct {
        const char *problem;
        int64_t first_number;
    } cases[] = {{"a.game", 5}, {"nim 5 5", 4}, {"nim 1e18 1e18", NUMBER_LIMIT - 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Query *problem = open_problem("%s", cases[i].problem);
        Move move;
        assert_true(longest_resistance(problem->game, problem->position, problem->pool, &move));
        assert_int_equal(move.to.at[0], cases[i].first_number);
    }
}

static void a_nim_value_is_found_when_asked_for(void **state) {
    (void)state;
    /* The row of 10 in the table of Wythoff's game, in Winning Ways. */
    static const int64_t values[] = {10, 11, 9, 8, 13};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        Query *problem = open_problem("wythoff 10 %zu", i);
        Answer answer = {.pool = problem->pool, .outcome_only = true, .wants_nim_value = true};
        assert_true(game_solve(problem->game, problem->position, &answer) && answer.has_nim_value);
        assert_int_equal(answer.nim_value, values[i]);
    }
    expect_refusal(LS_PAST_LIMIT, "too many to search",
                   "table wythoff 1e18 0..1 --columns nim_value");
}

static void the_mirror_spares_the_search_of_diagonals(void **state) {
    (void)state;
    Query *problem = open_problem("diagonals 54 --no-touch");
    Answer answer = {.pool = problem->pool, .outcome_only = true};
    assert_true(game_solve(problem->game, problem->position, &answer));
    assert_true(answer.winner == WINNER_FIRST && answer.basis == BASIS_THEOREM);
}

static void misere_sums_agree_with_the_plain_search(void **state) {
    (void)state;
    Random random = {.seed = 2};
    static char source[512];
    for (int round = 0; round < 150; round++) {
        int n[6];
        for (size_t i = 0; i < COUNT_OF(n); i++) n[i] = (int)random_between(&random, 1, 4);
        if (round % 2)
            snprintf(source, sizeof source,
                     "position each n in [%d, %d, %d]\nmove if n >= %d: n -= %d\nmove if n == %d: "
                     "n = 0\n"
                     "move for k in 1..n - %d - 1: split k, n - %d - k\nmisere",
                     6 + 2 * n[3], 3 * n[4], n[5], n[0], n[0], n[1], n[2] - 1, n[2] - 1);
        else
            snprintf(source, sizeof source,
                     "position each w, h in [(%d, %d), (%d, 3)]\nmove if w >= %d: w -= %d\n"
                     "move if w > 0 for k in 1..h - %d: split (w - 1, k), (h - k, w - 1)\n"
                     "misere",
                     n[3], n[4], n[5] % 3, n[0], n[0], n[1]);
        give_file("a.game", source);
        Query *problem = open_problem("a.game");
        Answer plain = answer_request(problem->pool, 100), by_parts = plain;
        assert_true(search_solve(problem->game, problem->position, &plain));
        assert_true(sums_attempt(problem->game, problem->position, &by_parts));
        assert_int_equal(by_parts.winner, plain.winner);
        assert_int_equal(by_parts.listed, plain.listed);
        for (size_t i = 0; i < plain.listed; i++)
            assert_true(numbers_equal(by_parts.moves[i].to, plain.moves[i].to));
    }
}

/* A move of Turning Corners leaves three parts, and its nim-values are Conway's nim-products. */
static void runs_of_three_parts_give_nim_products(void **state) {
    (void)state;
    give_file("a.game", "position each x, y in [(1, 1)]\n"
                        "move for a in 0..x - 1, b in 0..y - 1: split (a, y), (x, b), (a, b)");
    static const int products[][3] = {{4, 4, 6},    {8, 8, 13},    {15, 15, 9},  {16, 13, 208},
                                      {16, 16, 24}, {256, 3, 768}, {3, 256, 768}};
    for (size_t i = 0; i < COUNT_OF(products); i++)
        assert_int_equal(
            number_at(json_of("solve a.game %d %d", products[i][0], products[i][1]), "nim_value"),
            products[i][2]);
}

static void wild_heaps_agree_with_the_plain_search(void **state) {
    (void)state;
    Random random = {.seed = 3};
    for (int round = 0; round < 300; round++) {
        Query *problem =
            open_problem("0.%03o 1 --misere", (unsigned)random_between(&random, 1, 511));
        for (int i = 0; i < 6; i++) {
            Position heaps = NUMBERS(random_between(&random, 1, 11), random_between(&random, 0, 6));
            Answer plain = {.pool = problem->pool, .outcome_only = true};
            Winner winner;
            assert_true(search_solve(problem->game, heaps, &plain));
            assert_true(wild_heaps_winner(problem->game, heaps, &winner));
            assert_int_equal(winner, plain.winner);
        }
    }
    Query *problem = open_problem("0.07 1 --misere");
    Job *job = problem->game->job;
    Winner winner;
    job->search_budget = 1000;
    assert_false(wild_heaps_winner(problem->game, NUMBERS(120), &winner));
    assert_contains(job->message, "--time-limit");
    job_recover(job);
    job->memory_chosen = true;
    assert_true(wild_heaps_winner(problem->game, NUMBERS(80), &winner) && winner == WINNER_FIRST);
    reset_session();
}

/* Each game is also written with its heaps in one list, which needs no parts. */
static void parts_work_with_turns_and_points(void **state) {
    (void)state;
    static const char *const twins[][2] = {
        {"position each n in [1]\nmove for k in [turn, 3] if k <= n: n -= k\n"
         "move if turn == 2 and n == 4: split 1, 2",
         "position row = [1]\nmove for n in row for k in [turn, 3] if k <= n: n -= k\n"
         "move for i in indices(row) if turn == 2 and row[i] == 4: row[i] = 1; row += [2]"},
        {"position each n in [1]\nmove for k in [turn, 3] if k <= n: n -= k; score k * turn",
         "position row = [1]\nmove for n in row for k in [turn, 3] if k <= n: n -= k; score k * "
         "turn"},
        {"position each n in [1]\nmove if turn == 1 and n > 0: n -= 1\nmove if turn == 2 and n == "
         "0: n = -1",
         "position row = [1]\nmove for n in row if turn == 1 and n > 0: n -= 1\n"
         "move for n in row if turn == 2 and n == 0: n = -1"}};
    for (size_t game = 0; game < COUNT_OF(twins); game++) {
        give_file("parts.game", twins[game][0]);
        give_file("whole.game", twins[game][1]);
        for (int start = 0; start < 128; start++) {
            char *results[2];
            for (int i = 0; i < 2; i++) {
                json_t *report = json_of("solve %s.game %d %d 5 --turn %d", i ? "whole" : "parts",
                                         start % 8, start / 8 % 8, 1 + start / 64);
                results[i] = strdup(text_at(report, game == 1 ? "value" : "winner"));
            }
            assert_string_equal(results[0], results[1]);
            free(results[0]);
            free(results[1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_does_not_depend_on_earlier_queries),
        cmocka_unit_test(endless_growth_is_told_at_its_move),
        cmocka_unit_test(finite_games_are_not_refused),
        cmocka_unit_test(the_budget_bounds_the_open_positions),
        cmocka_unit_test(the_first_listed_move_has_the_earliest_proof),
        cmocka_unit_test(a_small_ring_is_not_worth_a_proof),
        cmocka_unit_test(moves_that_keep_a_draw_are_listed),
        cmocka_unit_test(a_loser_holds_out_longest),
        cmocka_unit_test(a_nim_value_is_found_when_asked_for),
        cmocka_unit_test(the_mirror_spares_the_search_of_diagonals),
        cmocka_unit_test(misere_sums_agree_with_the_plain_search),
        cmocka_unit_test(runs_of_three_parts_give_nim_products),
        cmocka_unit_test(wild_heaps_agree_with_the_plain_search),
        cmocka_unit_test(parts_work_with_turns_and_points)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
