/* The program itself: its streams, files, signals and language, and `batch`. */
#include "support/support.h"

static void assert_reply(Reply reply, int status, const char *fragment) {
    assert_contains(reply.output, fragment);
    assert_int_equal(reply.status, status);
}

static void statuses_and_streams(void **state) {
    (void)state;
    assert_reply(shell("$LASTSTONE solve nim 1 2 2>/dev/null"), 0, "first player wins");
    assert_reply(shell("$LASTSTONE check nim 1 2 --winner second"), 1, "Wrong");
    assert_reply(shell("$LASTSTONE solve nim x 2>&1 >/dev/null"), 2, "laststone: Piles");
    assert_reply(shell("$LASTSTONE solve nim 1e19 --json 2>/dev/null"), 3, "\"kind\":\"limit\"");
    assert_reply(shell("$LASTSTONE --version"), 0, ls_version());
}

static void the_language_follows_the_locale(void **state) {
    (void)state;
    assert_reply(shell("LC_ALL= LC_MESSAGES= LANG=zh_CN.UTF-8 $LASTSTONE solve nim 1"), 0,
                 "先手必胜");
    assert_reply(shell("LC_ALL=C LANG=zh_CN.UTF-8 $LASTSTONE solve nim 1"), 0, "first player");
}

static void a_failed_write_is_no_success(void **state) {
    (void)state;
    assert_reply(shell("$LASTSTONE solve nim 1 >/dev/full"), 2, "No space left");
    assert_reply(shell("$LASTSTONE solve nim 1 -o /dev/full"), 2, "'/dev/full'");
    assert_reply(shell("$LASTSTONE solve nim 1 >&-"), 2, "cannot write");
    assert_reply(
        shell("set -o pipefail; $LASTSTONE table take 0..1e9 --moves 1 --format csv | head -1"), 2,
        "Broken pipe");
    assert_reply(shell("echo solve nim 1 | $LASTSTONE batch >/dev/full"), 2, "No space left");
}

static void a_file_is_whole_or_untouched(void **state) {
    (void)state;
    assert_reply(shell("cd $SCRATCH; $LASTSTONE solve nim 1 -o a && ls && cat a"), 0,
                 "a\nThe first player wins");
    assert_reply(shell("cd $SCRATCH; echo old >a; $LASTSTONE solve nim x -o a; ls; cat a"), 0,
                 "\na\nold\n");
    assert_reply(shell("cd $SCRATCH; echo old >a; (ulimit -f 9; $LASTSTONE table take 0..1e6 "
                       "--moves 1 -o a); ls; cat a"),
                 0, "File too large\na\nold\n");
    assert_reply(shell("cd $SCRATCH; echo old >a; ln -s a b; $LASTSTONE solve nim 1 -o b; cat a"),
                 0, "first player");
    assert_reply(shell("cd $SCRATCH; ln -s $PWD/a b; $LASTSTONE solve nim 1 -o b; cat a"), 0,
                 "first player");
    assert_reply(shell("$LASTSTONE solve nim 1 -o $SCRATCH/no/a"), 2, "No such file");
}

static void a_signal_stops_the_work_and_leaves_no_file(void **state) {
    (void)state;
    assert_reply(shell("cd $SCRATCH; timeout --preserve-status -s INT -k 20 1 $LASTSTONE table nim "
                       "0..99999 0..99999 "
                       "--summary -o a; echo $? $(ls) end"),
                 0, "130 end");
}

static void batch_answers_each_line_in_order(void **state) {
    (void)state;
    give_file("-",
              "\xEF\xBB\xBFsolve nim 1\r\n\n  # a comment\r\nsolve nim x\nsolve nim 2 2 # lost\n"
              "table nim 1..2 --format csv\nplay nim 1\nsolve nim -\nsolve nim \xFF\nsolve nim 1 "
              "--lang zh\n"
              "solve board 1e9 1e9 --steps 1:0\nsolve nim 3");
    static const char *const expected[] = {
        "\"first\"",      "\"input\"", "\"second\"", "\"rows\"",   "cannot be a line",
        "cannot be read", "not UTF-8", "剩 0 个",    "\"memory\"", "take 3"};
    Reply reply = run("batch");
    assert_int_equal(reply.status, LS_PAST_LIMIT);
    const char *line = reply.output;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        size_t length = strcspn(line, "\n");
        json_t *answer = json_loadb(line, length, 0, NULL);
        const char *found = strstr(line, expected[i]);
        if (!answer || !found || found > line + length) fail_msg("line %zu: %s", i + 1, line);
        json_decref(answer);
        line += length + 1;
    }
    assert_string_equal(line, "");
}

static void batch_answers_before_its_input_ends(void **state) {
    (void)state;
    assert_reply(
        shell("coproc $LASTSTONE batch; for n in 1 0; do echo solve nim $n >&${COPROC[1]}; "
              "read -r -t 20 line <&${COPROC[0]}; echo -n \"${line:11:5}\"; done"),
        0, "firstsecon");
}

static void batch_needs_no_more_memory_for_more_lines(void **state) {
    (void)state;
    assert_reply(shell("seq 20000 | sed 's/.*/solve take & --moves 1..&/' | $LASTSTONE batch "
                       "--memory 1M | grep -c winner"),
                 0, "20000");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(statuses_and_streams),
                                       cmocka_unit_test(the_language_follows_the_locale),
                                       cmocka_unit_test(a_failed_write_is_no_success),
                                       cmocka_unit_test(a_file_is_whole_or_untouched),
                                       cmocka_unit_test(a_signal_stops_the_work_and_leaves_no_file),
                                       cmocka_unit_test(batch_answers_each_line_in_order),
                                       cmocka_unit_test(batch_answers_before_its_input_ends),
                                       cmocka_unit_test(batch_needs_no_more_memory_for_more_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
