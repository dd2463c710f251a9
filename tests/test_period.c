/* The verb `period`. The two published proofs that take seconds are in bench/heaps.sh. */
#include <stdio.h>

#include "base/random.h"
#include "support/support.h"

static bool is_proved(const json_t *answer) {
    return json_is_true(json_object_get(answer, "proved"));
}

static void published_periods(void **state) {
    (void)state;
    FILE *file = fopen("tests/cases/octal-periods.tsv", "r");
    assert_non_null(file);
    char line[100], code[20];
    long long preperiod, period;
    int checked = 0;
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "%19s %lld %lld", code, &preperiod, &period) != 3 || preperiod > 1000000)
            continue;
        json_t *answer = json_of("period %s", code);
        assert_true(is_proved(answer));
        assert_int_equal(number_at(answer, "preperiod"), preperiod);
        assert_int_equal(number_at(answer, "period"), period);
        checked++;
    }
    fclose(file);
    assert_true(checked > 90);
}

/* Kayles needs 2 * 71 + 2 * 12 + 2 heaps, whatever an earlier query has found. */
static void a_short_repeat_is_an_observation(void **state) {
    (void)state;
    reset_session();
    for (int round = 0; round < 2; round++) {
        json_t *answer = json_of("period kayles --max-heap 166");
        assert_false(is_proved(answer));
        assert_true(json_is_null(json_object_get(answer, "period")));
        assert_int_equal(number_at(answer, "heaps_computed"), 167);
        assert_int_equal(number_at(answer, "observed_period"), 12);
        assert_true(is_proved(json_of("period kayles --max-heap 167")));
    }
    assert_false(is_proved(json_of("period 0.4 --max-heap 2")));
    assert_false(is_proved(json_of("period take --moves squares --max-heap 1000")));
    assert_int_equal(number_at(json_of("period grundy --max-heap 2000"), "heaps_computed"), 2001);
}

/* Against the definition, on values that are computed without a look for any period. */
static void subtraction_periods(void **state) {
    (void)state;
    enum { COUNT = 6000 };
    Random random = {.seed = 17};
    for (int i = 0; i < 100; i++) {
        int a = (int)random_between(&random, 1, 12), b = (int)random_between(&random, 1, 25);
        int c = (int)random_between(&random, 1, 30), values[COUNT];
        for (int heap = 0; heap < COUNT; heap++) {
            unsigned reached = 0;
            for (int take = 1; take <= heap && take <= 30; take++)
                if (take == a || take == b || take == c) reached |= 1U << values[heap - take];
            values[heap] = __builtin_ctz(~reached);
        }
        int period = 1, first = COUNT / 2;
        while (memcmp(values + first, values + first + period, COUNT / 4 * sizeof *values) != 0)
            period++;
        while (first > 0 && values[first - 1] == values[first - 1 + period]) first--;
        json_t *answer = json_of("period take --moves %d,%d,%d", a, b, c);
        assert_int_equal(number_at(answer, "period"), period);
        assert_int_equal(number_at(answer, "preperiod"), first);
    }
    assert_int_equal(number_at(json_of("period take --moves 5..1e17"), "period"),
                     100000000000000005);
    assert_int_equal(number_at(json_of("period take --moves powers:4"), "period"), 5);
}

static void mistakes(void **state) {
    (void)state;
    expect_refusal(LS_BAD_INPUT, "heap game", "period wythoff");
    expect_refusal(LS_BAD_INPUT, "'5' is extra", "period kayles 5");
    expect_refusal(LS_BAD_INPUT, "--misere", "period kayles --misere");
    expect_refusal(LS_BAD_INPUT, "--ring", "period kayles --ring");
    expect_refusal(LS_BAD_INPUT, "--max-heap", "period take --moves primes");
    assert_contains(
        shell("cd $SCRATCH; $LASTSTONE period grundy --checkpoint saved --time-limit 0.05; ls")
            .output,
        "(--time-limit)\nsaved");
    expect_refusal(LS_BAD_INPUT, "--checkpoint FILE", "period kayles --checkpoint-every 3");
    expect_refusal(LS_PAST_LIMIT, "memory", "period 0.6 --memory 1M");
    assert_true(has_chinese(output_of("period kayles --lang zh")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_periods), cmocka_unit_test(a_short_repeat_is_an_observation),
        cmocka_unit_test(subtraction_periods), cmocka_unit_test(mistakes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
