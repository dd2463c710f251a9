#include <stdlib.h>

#include "support/support.h"

static void each_format_holds_the_same_rows(void **state) {
    (void)state;
    assert_string_equal(output_of("table take 8..11 --moves 1..2 --format csv"),
                        "pile,winner,nim_value\n8,first,2\n9,second,0\n10,first,1\n11,first,2\n");
    assert_string_equal(output_of("table take 98..101 --moves 1..2 --format bfile"),
                        "98 2\n99 0\n100 1\n101 2\n");
    assert_string_equal(output_of("table take 9 --moves 1..2 --format jsonl"),
                        "{\"position\":[9],\"winner\":\"second\",\"nim_value\":0,\"moves\":[]}\n");
    assert_int_equal(json_array_size(json_object_get(json_of("table nim 1..3 1..4"), "rows")), 12);
}

static void only_keeps_one_winner(void **state) {
    (void)state;
    assert_string_equal(output_of("table take 1..10 --moves 1..3 --only second --format bfile"),
                        "1 4\n2 8\n");
    assert_string_equal(
        output_of("table take 1..6 --moves 1..3 --misere --only second --format csv"),
        "pile,winner\n1,second\n5,second\n");
}

static void the_summary_counts_all_rows(void **state) {
    (void)state;
    json_t *summary = json_of("table take 1..2024 --moves 1,4 --summary");
    assert_int_equal(number_at(summary, "positions"), 2024);
    assert_int_equal(number_at(summary, "second_wins"), 809);
    assert_int_equal(number_at(summary, "max_nim_value"), 2);
    assert_int_equal(number_at(summary, "nim_value_sum"), 1620);
    assert_int_equal(number_at(json_of("table nim 0..15 0..15 0..15 --summary"), "second_wins"),
                     256);
}

/* A variable makes the table go row by row. */
static void stretches_agree_with_single_rows(void **state) {
    (void)state;
    char *stretched = strdup(output_of("table take 90..40000 --moves 2,5..7 --format bfile"));
    assert_string_equal(output_of("table take k --for k=90..40000 --moves 2,5..7 --format bfile"),
                        stretched);
    free(stretched);
    assert_contains(output_of("table take 0..20000 --moves 1..3"),
                    "\n  19999   first          3\n  20000  second          0\n");
}

static void expressions_follow_the_variable(void **state) {
    (void)state;
    assert_string_equal(
        output_of("table nim 2k+1 k(k+1)/2 2^k-1 --for k=2..3 --format csv --columns winner"),
        "k,pile_1,pile_2,pile_3,winner\n2,5,3,3,first\n3,7,6,7,first\n");
    expect_refusal(LS_BAD_INPUT, "not a whole number at k = 1", "table nim k/2 --for k=1..4");
    expect_refusal(LS_BAD_INPUT, "expression in k", "table nim 2n --for k=1..4");
    expect_refusal(LS_BAD_INPUT, "--for k=1..20", "table nim 2k");
    expect_refusal(LS_BAD_INPUT, "at least 0, not -1", "table nim k-2 --for k=1..4");
    expect_refusal(LS_PAST_LIMIT, "10^18 at k = 200", "table nim 2^k --for k=1..200");
}

static void options_may_vary_too(void **state) {
    (void)state;
    assert_string_equal(output_of("table count --goal 29..31 --moves 1..2 --format bfile"),
                        "29 2\n30 0\n31 1\n");
}

static void blocked_squares_get_no_row(void **state) {
    (void)state;
    assert_int_equal(
        number_at(json_of("table board 1..4 1..4 --blocked 2:2,4:4 --summary"), "positions"), 14);
}

static void a_bad_table_prints_nothing(void **state) {
    (void)state;
    Reply reply = run("table count 0..100000 --goal 99999 --moves 1 --format csv");
    assert_int_equal(reply.status, LS_BAD_INPUT);
    assert_string_equal(reply.output, "");
    expect_refusal(LS_BAD_INPUT, "not 'colour'", "table nim 1..3 --columns colour");
    expect_refusal(LS_BAD_INPUT, "one whole number",
                   "table nim 1..3 --columns moves --format bfile");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_format_holds_the_same_rows),
                                       cmocka_unit_test(only_keeps_one_winner),
                                       cmocka_unit_test(the_summary_counts_all_rows),
                                       cmocka_unit_test(stretches_agree_with_single_rows),
                                       cmocka_unit_test(expressions_follow_the_variable),
                                       cmocka_unit_test(options_may_vary_too),
                                       cmocka_unit_test(blocked_squares_get_no_row),
                                       cmocka_unit_test(a_bad_table_prints_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
