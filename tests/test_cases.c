/* Problems from a lesson, textbooks, contests and papers. Their answers come from brute force. */
#include <stdio.h>
#include <stdlib.h>

#include "support/support.h"

static json_t *end_of(const json_t *move, bool piles) {
    int64_t numbers[LONGEST_SHOWN_POSITION];
    const json_t *to = json_object_get(move, "to");
    size_t count = json_array_size(to);
    for (size_t i = 0; i < count; i++) numbers[i] = json_integer_value(json_array_get(to, i));
    if (piles) numbers_sort(numbers, count);
    json_t *end = json_array();
    for (size_t i = 0; i < count; i++)
        if (numbers[i] || !piles) json_array_append_new(end, json_integer(numbers[i]));
    return end;
}

static bool includes_all(const json_t *list, const json_t *wanted) {
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        size_t j = 0;
        while (j < json_array_size(list) &&
               !json_equal(json_array_get(list, j), json_array_get(wanted, i)))
            j++;
        if (j == json_array_size(list)) return false;
    }
    return true;
}

static bool leads_to(const json_t *moves, const json_t *expected, bool piles) {
    json_t *ends = json_array();
    for (size_t i = 0; i < json_array_size(moves); i++)
        json_array_append_new(ends, end_of(json_array_get(moves, i), piles));
    bool same = includes_all(ends, expected) && includes_all(expected, ends);
    json_decref(ends);
    return same;
}

static void check_case(json_t *problem) {
    const char *command = text_at(problem, "command"), *key;
    json_t *got = json_of("%s", command), *expected;
    json_object_foreach(json_object_get(problem, "expect"), key, expected) {
        const json_t *owner =
            strcmp(key, "breakpoints") == 0 ? json_object_get(got, "payoff") : got;
        bool right = strcmp(key, "to") == 0 ? leads_to(json_object_get(got, "moves"), expected,
                                                       json_object_get(problem, "piles"))
                                            : json_equal(json_object_get(owner, key), expected);
        if (!right) fail_msg("%s: wrong \"%s\"", command, key);
    }
    assert_false(has_chinese(output_of("%s", command)));
    assert_true(has_chinese(output_of("%s --lang zh", command)));
}

static void all_cases_hold(void **state) {
    FILE *file = fopen(*state, "r");
    assert_non_null(file);
    size_t count = 0;
    for (json_t *problem; (problem = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); count++) {
        check_case(problem);
        json_decref(problem);
    }
    assert_true(feof(file) && count > 10);
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(all_cases_hold, "tests/cases/lesson.jsonl"),
        cmocka_unit_test_prestate(all_cases_hold, "tests/cases/published.jsonl"),
        cmocka_unit_test_prestate(all_cases_hold, "tests/cases/published-heaps.jsonl")};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
