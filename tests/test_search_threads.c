/* The search on several threads gives the answers that it gives on one. */
#include "model/measure.h"
#include "solve/search/search.h"
#include "support/support.h"

static const char *const games[] = {
    /* Outcomes: won, lost or drawn, and with moves that keep the turn. */
    "position h = piles(22, 25, 30, 33)\nmove for x in h for k in 1..x: x -= k\nmisere",
    "position s = set(1..20), t = 0\nmove for x in s: s -= {x}; t = (t + x * x) % 7\n"
    "draw if len(s) < 3 and t == 1\nwin if len(s) < 6 and t == 4",
    "position s = set(1..19), t = 0\nmove for x in s:\n s -= {x}; t = (t + x) % 5\n if t == 2: "
    "again",
    /* Scores: dense, and with some that do not fit a cell. */
    "position s = set(1..18)\nmove for x in s: s -= {x}; score x * len(s) % 11",
    "position s = set(1..18)\nmove for x in s: s -= {x}; score x % 5 + 1e10 * (len(s) == 13 and x "
    "== 3)",
    /* Too wide to pack, so the threads store positions side by side. */
    "position row = [i * i % 37 + 30 * i for i in 1..18]\nmove for i in 1..len(row) - 1:\n"
    " score row[i] % 5; row = row[..i - 1] + [row[i] + row[i + 1]] + row[i + 2..]",
    "position row = [i * i % 37 + 30 * i for i in 1..19]\nmove for i in indices(row) if len(row) > "
    "1:\n"
    " row = without(row, i)\nlose if sum(row) % 7 == 3\ndraw if sum(row) % 5 == 1 and len(row) < 5",
    /* Some moves do not fit the packing. */
    "position s = set(1..17), row = [0, 0]\nmove for x in s: s -= {x}; score x % 3; "
    "row = [(len(s) == 9 and x == 17) * 99, row[1] % 2]"};

static const char *answer_on(int threads, Pool *pool) {
    reset_session();
    Query *problem = open_problem("a.game");
    Game *game = problem->game;
    game->job->threads = threads;
    assert_true(game_always_ends(game));
    Answer answer = answer_request(problem->pool, 100);
    assert_true(search_solve(game, problem->position, &answer));
    Text text = text_in(pool);
    TEXT_FORMAT(&text, "{0} {1} {2}", winner_key(answer.winner), answer.value.numerator,
                answer.move_count);
    for (size_t i = 0; i < answer.listed; i++) TEXT_FORMAT(&text, "; {0}", answer.moves[i].text);
    return text_string(&text);
}

static void answers_do_not_depend_on_the_threads(void **state) {
    (void)state;
    Job job = {.memory_limit = 1 << 24};
    Pool pool = pool_of(&job);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        give_file("a.game", games[i]);
        const char *alone = answer_on(1, &pool);
        assert_string_equal(answer_on(2, &pool), alone);
        assert_string_equal(answer_on(5, &pool), alone);
    }
    pool_clear(&pool);
}

/* Its lines are longer than the number of cells that are missing for a sweep. */
static void a_crew_gets_on_when_a_sweep_is_nearly_due(void **state) {
    (void)state;
    give_file("a.game", "position n = 1500\nremember last = 1\nmove for k in 1..min(40, n): "
                        "n -= k; last = k; score (n * k + turn) % 100 * 3e6");
    Job job = {.memory_limit = 1 << 24};
    Pool pool = pool_of(&job);
    assert_non_null(strstr(answer_on(2, &pool), "first 84000000 "));
    pool_clear(&pool);
}

/* The rules fail at 50, 51, 31. One thread never needs that position, but a crew often meets it. */
static void a_mistake_that_only_a_crew_meets_is_not_reported(void **state) {
    (void)state;
    give_file("a.game",
              "position a = 56, b = 1, c = 81\n"
              "move for k in [2, 3, 4] if k <= a if ((-2 * b % 1013) * (c * c % 89 + a) % 1013) % "
              "2 != 0: a -= k\n"
              "move for k in 1..min(2, 65 - b): b += k\n"
              "move for k in 1..min(5, c): c -= k\n"
              "move for k in 1..min(3, a) if a % 3 != 0: a -= k\n"
              "move for k in 1..min(5, c): c -= k\n"
              "move if c > 0 and sqrt(abs(c) % 1000) == 7: c -= 1\n"
              "move if c > 0 and 1 / (abs(a - 50) + abs(b - 51) + abs(c - 31)) > 5: c -= 1\n"
              "first wins if (((c xor a) * (c xor a) % 89 + (a * a % 89 + c))) % 97 == 2\n"
              "end if (max(b, (c * a % 1013))) % 211 == 7\n"
              "at end:\n"
              " first wins if (c) % 3 == 0\n"
              " lose\n");
    Job job = {.memory_limit = 1 << 24};
    Pool pool = pool_of(&job);
    const char *alone = answer_on(1, &pool);
    assert_contains(alone, "first 0 ");
    for (int threads = 2; threads <= 7; threads++)
        assert_string_equal(answer_on(threads, &pool), alone);
    pool_clear(&pool);
}

/* Sweeps and relays also serve where play is not known to end. The first listed move then depends
 * on the order in which losses are proved, and a refusal names a position. */
static void games_that_may_not_end_get_one_reply_on_any_threads(void **state) {
    (void)state;
    static const char *const queries[][2] = {
        {"tests/rules/may-not-end.game", "There are"},
        {"bench/rule_games/maze.game --size 450", "retrograde"},
        {"bench/more_rule_games/slide.game --search-budget 150000", "more than 150000"}};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *command = "LASTSTONE_CC= $LASTSTONE solve %s --threads %d 2>&1";
        char alone[4000];
        snprintf(alone, sizeof alone, "%s", shell(command, queries[i][0], 1).output);
        assert_contains(alone, queries[i][1]);
        for (int threads = 2; threads <= 5; threads += 3)
            assert_string_equal(shell(command, queries[i][0], threads).output, alone);
    }
}

static void a_crew_is_stopped_by_the_time_limit(void **state) {
    (void)state;
    expect_refusal(
        LS_PAST_LIMIT, "time limit",
        "solve examples/chomp.game 19 19 19 19 19 19 19 19 19 18 --threads 3 --time-limit 0.2");
}

/* Each has a stretch of positions whose moves take very long, which threads reach together. */
static void relays_and_sweeps_are_stopped_within_a_position(void **state) {
    (void)state;
    static const char *const slow[] = {
        "position a = 0, b = 0, c = 0\nmove if a > 0: a -= 1\nmove if b > 0: b -= 1\n"
        "move if c > 0: c -= 1\nmove if a < 100 and (a + b + c < 80 or slow(1e7 + a)): a += 1\n"
        "move if b < 100: b += 1\nmove if c < 100: c += 1",
        "position a = 1500, b = 1500\nmove if a > 0: a -= 1; score a % 3\n"
        "move if b > 0 and (min(a, b) < 700 or max(a, b) > 1400 or slow(2e6 + a)): b -= 1; "
        "score b % 2"};
    for (size_t i = 0; i < COUNT_OF(slow); i++) {
        Reply reply = shell("printf '%%s\\n' '%s' 'define slow(n) = 1 + sum(i %% 7 for i in 1..n)' "
                            ">$SCRATCH/a.game; LASTSTONE_CC= timeout 20 $LASTSTONE solve "
                            "$SCRATCH/a.game --threads 2 --time-limit 0.7",
                            slow[i]);
        assert_int_equal(reply.status, LS_PAST_LIMIT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_do_not_depend_on_the_threads),
        cmocka_unit_test(a_crew_gets_on_when_a_sweep_is_nearly_due),
        cmocka_unit_test(a_mistake_that_only_a_crew_meets_is_not_reported),
        cmocka_unit_test(games_that_may_not_end_get_one_reply_on_any_threads),
        cmocka_unit_test(relays_and_sweeps_are_stopped_within_a_position),
        cmocka_unit_test(a_crew_is_stopped_by_the_time_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
