/* The sweep of a lattice, against the plain search and against tables written out by hand. */
#include <stdlib.h>

#include "base/random.h"
#include "solve/lattice/method.h"
#include "solve/lattice/values.h"
#include "solve/search/search.h"
#include "support/support.h"

static const char *pick(Random *random, const char *const *choices, size_t count) {
    return choices[random_between(random, 0, (int64_t)count - 1)];
}
#define PICK(random, choices) pick(random, choices, COUNT_OF(choices))

/* {0} and {1} are two of the numbers, {2} is from 1 to 3, and {3} from 2 to 9. */
static const char *const lattice_moves[] = {
    "move for k in 1..{0}: {0} -= k",
    "move for k in {2}..{0}: {0} -= k",
    "move for k in 1..min({0}, {1}): {0} -= k; {1} -= k",
    "move for k in 1..min({0} / {2}, {1}): {0} -= {2} * k; {1} -= k",
    "move for k in {2}..{3} if k <= {0}: {0} -= k",
    "move for k in 1..min({3}, {0}, {1}): {0} -= k; {1} -= k",
    "move for k in [{2}, {3}] if {0} >= k: {0} -= k",
    "move for k in [{2}] if {0} >= k and {1} > 1: {0} -= k; {1} -= 2",
    "move for k in 0..{0} - 1: let t = {0} - k; {0} = k",
    "move for k in 1..{0} for j in 0..min({1}, {3}): {0} -= k; {1} -= j",
    "move for k in 0..{0} if {1} >= {2}: {0} -= k; {1} -= {2}",
    "move for k in 1..{0} if k < {2} or k > {3}: {0} -= k"};
/* These are nearly of the form, and must be declined or solved rightly. */
static const char *const other_moves[] = {"move for k in 1..{0} / 2: {0} -= k",
                                          "move for k in 1..{0} - 1: {0} -= k",
                                          "move for k in 1..{0} if {1} > 0: {0} -= k",
                                          "move for k in 1..{0} if {0} > {1}: {0} -= k",
                                          "move for k in 1..{0} if k != {3}: {0} -= k",
                                          "move for k in 1..{3} if {0} > 0: {0} -= k",
                                          "move for k in 1..{0}: {0} -= k; again",
                                          "move for k in 1..{0} if k == {3} + {1}: {0} -= k"};
static const char *const scores[] = {"", "; score k", "; score 3 - 2 * k", "; score 5000 * k",
                                     "; score 900000000 - k"};

static void write_rules(Random *random, int axes, bool scoring, Text *text) {
    static const char *const names[] = {"a", "b", "c", "d"};
    static const int64_t largest[] = {0, 300, 45, 11, 6};
    for (int i = 0; i < axes; i++)
        TEXT_FORMAT(text, "{0} {1} = {2}", i ? "," : "position", names[i],
                    random_between(random, 0, largest[axes]));
    for (int64_t count = random_between(random, 1, 5); count > 0; count--) {
        int64_t first = random_between(random, 0, axes - 1);
        int64_t second = axes == 1 ? 0 : (first + random_between(random, 1, axes - 1)) % axes;
        const char *move =
            random_between(random, 0, 11) ? PICK(random, lattice_moves) : PICK(random, other_moves);
        if (axes == 1 && strstr(move, "{1}")) move = lattice_moves[6];
        text_add(text, "\n");
        TEXT_FORMAT(text, move, names[first], names[second], random_between(random, 1, 3),
                    random_between(random, 2, 9));
        if (scoring) text_add(text, PICK(random, scores));
    }
    if (scoring) TEXT_FORMAT(text, "\nat end: score {0}", random_between(random, -9, 9));
    text_add(text, "\n");
}

static void assert_same_answers(const Answer *swept, const Answer *searched, const char *rules) {
    bool same = swept->winner == searched->winner && swept->has_value == searched->has_value &&
                swept->value.numerator == searched->value.numerator &&
                swept->move_count == searched->move_count &&
                (!swept->has_nim_value || swept->nim_value == searched->nim_value);
    for (size_t i = 0; same && i < swept->listed; i++)
        same = numbers_equal(swept->moves[i].to, searched->moves[i].to);
    if (!same) fail_msg("the sweep and the search differ on\n%s", rules);
}

static void test_random_rules_against_the_search(void **state) {
    (void)state;
    static char rules[2048];
    enum { ROUNDS = 1200 };
    Random random = {16};
    int swept_count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Text text = text_in_buffer(rules, sizeof rules, LS_ENGLISH);
        bool scoring = round % 3 == 0, misere = round % 3 == 1 && round % 2;
        write_rules(&random, 1 + round % 4, scoring, &text);
        give_file("lattice.game", text_string(&text));
        Query *query = open_problem("lattice.game %s", misere ? "--misere" : "");
        query->job->isa = (Isa)random_between(&random, ISA_BASELINE, isa_best());
        Answer request = answer_request(query->pool, 50);
        request.prefers_nim_value = round % 5 < 2;
        Answer searched = request;
        assert_true(search_solve(query->game, query->position, &searched));
        /* The second time, a table is kept, and the third time it is read. */
        for (int time = 0; time < 3; time++) {
            Answer swept = request;
            if (!lattice_solve(query->game, query->position, &swept)) break;
            assert_same_answers(&swept, &searched, rules);
            swept_count += time == 2;
        }
        assert_true(job_ok(query->job));
    }
    assert_in_range(swept_count, ROUNDS * 2 / 3, ROUNDS - 1);
}

/* Wide enough for several strips: lines in three directions, a window, and a knight's move. */
static const char wide_rules[] = "position a = 2200, b = 2300\n"
                                 "move for k in 1..a: a -= k; score 2 * k - 9\n"
                                 "move for k in 2..6 if k <= b: b -= k; score 40 - k\n"
                                 "move for k in 1..min(a, b): a -= k; b -= k; score k\n"
                                 "move if a >= 2 and b >= 1: a -= 2; b -= 1; score 17\n"
                                 "at end: score 4\n";

static void test_strips_on_any_number_of_threads(void **state) {
    (void)state;
    enum { ROWS = 2201, COLUMNS = 2301, NONE = -1000000000 };
    int32_t(*lead)[COLUMNS] = calloc(ROWS, sizeof *lead);
    int64_t column[COLUMNS], diagonal[ROWS + COLUMNS];
    for (int i = 0; i < ROWS + COLUMNS; i++) diagonal[i] = column[i % COLUMNS] = NONE;
    for (int a = 0; a < ROWS; a++)
        for (int b = 0; b < COLUMNS; b++) {
            int64_t *along = &diagonal[a - b + COLUMNS];
            int64_t best = most_of(column[b] + 2 * a - 9, *along + a);
            for (int k = 2; k <= 6 && k <= b; k++) best = most_of(best, 40 - k - lead[a][b - k]);
            if (a >= 2 && b >= 1) best = most_of(best, 17 - lead[a - 2][b - 1]);
            lead[a][b] = best < NONE / 2 ? -4 : (int32_t)best;
            column[b] = most_of(column[b], -2 * a - lead[a][b]);
            *along = most_of(*along, -a - lead[a][b]);
        }
    give_file("wide.game", wide_rules);
    for (int threads = 1; threads <= 3; threads += 2) {
        Query *query = open_problem("wide.game --threads %d", threads);
        int64_t corner[MOST_AXES];
        const Lattice *lattice = game_lattice_at(query->game, query->position, false, corner);
        const int64_t *table =
            lattice_table(query->pool, (Valuation){lattice, false, 1, -4}, corner);
        assert_non_null(table);
        for (int cell = 0; cell < ROWS * COLUMNS; cell++)
            if (table[cell] != lead[cell / COLUMNS][cell % COLUMNS]) fail_msg("cell %d", cell);
    }
    free(lead);
}

static const char queen_rules[] = "position a = 0, b = 0\n"
                                  "move for k in 1..a: a -= k\n"
                                  "move for k in 1..b: b -= k\n"
                                  "move for k in 1..min(a, b): a -= k; b -= k\n";

/* Cells of nim-values are wide, so even a small box has many strips. */
static void test_many_strips_share_one_edge(void **state) {
    (void)state;
    enum { SIDE = 450 };
    static int64_t nim[SIDE][SIDE];
    for (int a = 0; a < SIDE; a++)
        for (int b = 0; b < SIDE; b++) {
            bool is_option[3 * SIDE] = {0};
            for (int k = 1; k <= a; k++) is_option[nim[a - k][b]] = true;
            for (int k = 1; k <= b; k++) is_option[nim[a][b - k]] = true;
            for (int k = 1; k <= a && k <= b; k++) is_option[nim[a - k][b - k]] = true;
            while (is_option[nim[a][b]]) nim[a][b]++;
        }
    give_file("queen.game", queen_rules);
    for (int threads = 1; threads <= 4; threads++) {
        Query *query = open_problem("queen.game %d %d --threads %d", SIDE - 1, SIDE - 1, threads);
        int64_t corner[MOST_AXES];
        const Lattice *lattice = game_lattice_at(query->game, query->position, false, corner);
        const int64_t *table =
            lattice_table(query->pool, (Valuation){lattice, true, 1, -1}, corner);
        assert_non_null(table);
        assert_memory_equal(table, nim, sizeof nim);
    }
}

static void test_wythoff_by_the_sweep_alone(void **state) {
    (void)state;
    give_file("queen.game", queen_rules);
    static const int64_t starts[][2] = {{9000, 7000}, {4854, 7854}, {5000, 5001}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        json_t *known = json_of("solve wythoff %d %d", (int)starts[i][0], (int)starts[i][1]);
        int64_t count = number_at(known, "move_count");
        Query *query = open_problem("queen.game %d %d", (int)starts[i][0], (int)starts[i][1]);
        Answer answer = answer_request(query->pool, 3);
        assert_true(lattice_solve(query->game, query->position, &answer));
        assert_int_equal(answer.move_count, count);
        assert_int_equal(answer.winner, winner_if(count > 0));
    }
    /* These nim-values need several words of bits. */
    Query *query = open_problem("queen.game 300 270");
    Answer swept = {.pool = query->pool, .outcome_only = true, .wants_nim_value = true};
    Answer searched = swept;
    assert_true(lattice_solve(query->game, query->position, &swept));
    assert_true(search_solve(query->game, query->position, &searched));
    assert_int_equal(swept.nim_value, searched.nim_value);
    assert_true(swept.nim_value > 128);
}

static void test_a_long_table_shares_its_sweeps(void **state) {
    (void)state;
    give_file("queen.game", queen_rules);
    enum { SIDE = 150 };
    Query *query = open_problem("queen.game");
    int64_t sum = 0;
    for (int64_t cell = 0; cell < (int64_t)SIDE * SIDE; cell++) {
        Answer answer = {.pool = query->pool, .outcome_only = true, .wants_nim_value = true};
        assert_true(search_solve(query->game, NUMBERS(cell / SIDE, cell % SIDE), &answer));
        sum += (cell / SIDE + 1) * answer.nim_value;
    }
    json_t *report =
        json_of("table queen.game x y --for x=0..%d --for y=0..%d --summary --sum (x+1)*nim_value",
                SIDE - 1, SIDE - 1);
    assert_int_equal(number_at(report, "sum"), sum);
}

static void test_a_small_start_keeps_its_nim_value(void **state) {
    (void)state;
    give_file("sparse.game", "position a = 9000, b = 9000\n"
                             "move for k in 1..a / 1000: a -= 1000 * k\n"
                             "move for k in 1..b / 900: b -= 900 * k\n");
    assert_int_equal(number_at(json_of("solve sparse.game"), "nim_value"), 9 ^ 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_random_rules_against_the_search),
                                       cmocka_unit_test(test_strips_on_any_number_of_threads),
                                       cmocka_unit_test(test_many_strips_share_one_edge),
                                       cmocka_unit_test(test_wythoff_by_the_sweep_alone),
                                       cmocka_unit_test(test_a_long_table_shares_its_sweeps),
                                       cmocka_unit_test(test_a_small_start_keeps_its_nim_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
