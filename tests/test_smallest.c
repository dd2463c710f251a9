/* The verbs on games that are over, or nearly, where lists are empty and counts are 0. */
#include "support/support.h"

static const char *const problems[] = {"take 0 --moves 2",
                                       "take 1 0 --moves 2,5",
                                       "take 0 --moves squares",
                                       "count --goal 0 --moves 1",
                                       "nim 0 0",
                                       "nim 1",
                                       "scoring-nim 0 0 --bonus 1",
                                       "scoring-nim 1 --bonus inf",
                                       "board 1 1",
                                       "board 1 1 --steps 1:1",
                                       "board 2 1 --piece rook --blocked 1:1",
                                       "wythoff 0 0",
                                       "chocolate 1 1",
                                       "diagonals 3",
                                       "diagonals 4 --no-touch",
                                       "horses --ours 1 --theirs 1",
                                       "horses --ours 1 --theirs 1 --blind",
                                       "fibonacci 0",
                                       "fibonacci 1",
                                       "staircase 0",
                                       "moore 0 --piles 1",
                                       "kayles 0",
                                       "kayles 1 --ring",
                                       "grundy 2",
                                       "0.0 5"};

static void the_verbs_agree_on_the_winner(void **state) {
    (void)state;
    static const char *const winners[] = {"first", "second", "draw"};
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        for (size_t w = 0; w < COUNT_OF(winners); w++) {
            bool right = run("check %s --winner %s", problems[i], winners[w]).status == LS_OK;
            assert_int_equal(
                strcmp(text_at(json_of("solve %s", problems[i]), "winner"), winners[w]) == 0,
                right);
            assert_int_equal(
                strcmp(text_at(json_of("explain %s", problems[i]), "winner"), winners[w]) == 0,
                right);
            assert_int_equal(
                number_at(json_of("table %s --summary --only %s", problems[i], winners[w]),
                          "positions"),
                right);
        }
}

static void each_has_a_picture(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        assert_contains(output_of("plot %s", problems[i]), "</svg>");
    assert_contains(output_of("plot scoring-nim 0"), "</svg>");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_verbs_agree_on_the_winner),
                                       cmocka_unit_test(each_has_a_picture)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
