/* Checkpoints, through the real command and with real signals. */
#include <stdio.h>

#include "base/hash.h"
#include "support/support.h"

#define SAMPLE "tests/cases/officers-v1.checkpoint"

/* `start` leaves a run going, as $run, once it has saved something new. `saved` prints how many
 * heaps the file holds. Job control lets a background run hear Ctrl-C. */
#define PRELUDE                                                                                    \
    "set -m; sample=$PWD/" SAMPLE "; cd $SCRATCH; "                                                \
    "start() { old=$(cksum c 2>&1); $LASTSTONE period \"$@\" --checkpoint c >/dev/null 2>&1 & "    \
    "run=$!; while [ \"$(cksum c 2>&1)\" = \"$old\" ]; do kill -0 $run || exit 9; done; }; "       \
    "saved() { $LASTSTONE period $1 --max-heap 0 --checkpoint c --json | "                         \
    "sed 's/.*resumed_from\"://; s/[,}].*//'; }; "

static void expect_script(const char *script, const char *fragment) {
    Reply reply = shell("%s%s", PRELUDE, script);
    if (reply.status != LS_OK) fail_msg("status %d:\n%s", reply.status, reply.output);
    assert_contains(reply.output, fragment);
}

/* The run saves without pause, so the kills fall within saves as well as between them. */
static void killed_runs_resume(void **state) {
    (void)state;
    expect_script("for pause in 0 0.001 0.002 0.003 0.005 0.008; do "
                  "  start 0.161 --checkpoint-every 0; sleep $pause; kill -9 $run; wait $run; "
                  "done; n=$(( $(saved 0.161) + 3000 )); [ $n -gt 3000 ] && "
                  "$LASTSTONE period 0.161 --max-heap $n --checkpoint c && "
                  "$LASTSTONE period 0.161 --max-heap $n --checkpoint whole && "
                  "cmp c whole && echo files: *",
                  "files: c whole\n");
}

static void signals_save_the_work(void **state) {
    (void)state;
    expect_script("for signal in INT TERM; do rm -f c; "
                  "  $LASTSTONE period 0.6 --checkpoint c & run=$!; "
                  "  until [ -e c.laststone-lock ]; do kill -0 $run || exit 9; done; "
                  "  kill -$signal $run; wait $run; "
                  "  [ $? -gt 128 ] && [ $(saved 0.6) -gt 0 ] || exit 8; "
                  "done; echo files: *",
                  "files: c\n");
    expect_script("$LASTSTONE period 0.6 --checkpoint c --time-limit 0.05; "
                  "[ $? = 3 ] && [ $(saved 0.6) -gt 0 ]",
                  "time limit");
}

static void every_kind_of_game_resumes(void **state) {
    (void)state;
    expect_script("for game in grundy 0.156 0.123 'take --moves squares' 'take --moves 1,4,1000' "
                  "  'take --moves 1..300,700' 'take --moves 1..70000,70002'; do rm -f c whole; "
                  "  n=150000; [ \"$game\" = grundy ] && n=4000; "
                  "  for last in 2 900 $n $n; do "
                  "    $LASTSTONE period $game --max-heap $last --checkpoint c | grep -v Resumed; "
                  "  done >parts; "
                  "  for last in 2 900 $n $n; do $LASTSTONE period $game --max-heap $last; done | "
                  "    diff -B - parts || exit 8; "
                  "done; echo same",
                  "same");
}

/* The sieve redoes its last tile, so one that is stopped knows fewer heaps than when it began. */
static void a_stopped_sieve_saves_a_good_file(void **state) {
    (void)state;
    expect_script("game='take --moves squares'; printf '%s\\n' \"period $game --max-heap 140000\" "
                  "\"period $game --max-heap 1e8 --checkpoint c --time-limit 0.005\" | "
                  "$LASTSTONE batch; [ $(saved \"$game\") -ge 131072 ]",
                  "time limit");
}

static void two_runs_cannot_share_a_file(void **state) {
    (void)state;
    expect_script("start 0.6 --checkpoint-every 0.01; ln -s c link; "
                  "$LASTSTONE period 0.6 --max-heap 9 --checkpoint link; status=$?; "
                  "kill -9 $run; wait $run; [ $status = 2 ] && [ $(saved 0.6) -gt 0 ]",
                  "in use by another run");
}

static void a_link_to_a_new_file_is_followed(void **state) {
    (void)state;
    expect_script("mkdir disk; ln -s saved disk/link; ln -s disk/link c; "
                  "$LASTSTONE period kayles --checkpoint c && [ -L c ] && echo disk/*",
                  "disk/link disk/saved\n");
}

static void a_failed_save_keeps_the_last_one(void **state) {
    (void)state;
    expect_script(
        "cp $sample c; (ulimit -f 4; $LASTSTONE period 0.6 --max-heap 9000 --checkpoint c); "
        "[ $? = 2 ] && cmp c $sample && [ \"$(echo *)\" = c ]",
        "cannot write 'c'");
    expect_script("$LASTSTONE period 0.6 --checkpoint none/c; [ $? = 2 ]", "cannot write 'none/c'");
    expect_script("mkdir c; $LASTSTONE period 0.6 --checkpoint c; [ $? = 2 ]", "cannot write 'c'");
}

static void the_first_format_still_opens(void **state) {
    (void)state;
    expect_script("cp $sample c; $LASTSTONE period officers --max-heap 2000 --checkpoint c && "
                  "$LASTSTONE period 0.6 --max-heap 2000 --checkpoint whole && cmp c whole",
                  "held 701 heaps");
}

static void other_files_are_left_alone(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"echo notes on the officers game >c", "not a checkpoint"},
        {": >c", "empty"},
        {"head -c 500 $sample >c", "cut short"},
        {"cat $sample $sample >c", "too long"},
        {"$LASTSTONE period kayles --checkpoint c", "'0.77'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char script[300];
        snprintf(script, sizeof script,
                 "%s; cp c before; $LASTSTONE period 0.6 --max-heap 999 --checkpoint c; "
                 "[ $? = 2 ] && cmp c before",
                 cases[i][0]);
        expect_script(script, cases[i][1]);
    }
}

static int lock_nothing(void *context, const char *path) {
    (void)context, (void)path;
    return 0;
}

static void unlock_nothing(void *context) {
    (void)context;
}

static int never_replace(void *context, ls_produce *produce, void *source) {
    (void)context, (void)produce, (void)source;
    fail_msg("the file was written");
    return 0;
}

/* `reason` is NULL if the file is good. */
static void expect_reading(const char *bytes, size_t count, const char *reason) {
    ls_host host = test_host();
    host.lock_file = lock_nothing;
    host.unlock_file = unlock_nothing;
    host.replace_file = never_replace;
    give_bytes("c", bytes, count);
    ls_session *session = ls_open(&host);
    assert_int_equal(ls_run_line(session, "period 0.6 --max-heap 700 --checkpoint c"),
                     reason ? LS_BAD_INPUT : LS_OK);
    if (reason) assert_contains(ls_error(session), reason);
    ls_close(session);
}

static void seal(char *bytes, size_t count) {
    uint64_t sum = XXH3_64bits(bytes, count);
    for (int i = 0; i < 8; i++) bytes[count + i] = (char)(sum >> 8 * i);
}

static void all_damage_is_noticed(void **state) {
    (void)state;
    static char bytes[1000];
    FILE *file = fopen(SAMPLE, "rb");
    assert_non_null(file);
    size_t count = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    expect_reading(bytes, count, NULL);
    for (size_t i = 0; i < count; i++) {
        expect_reading(bytes, i, "left as it is");
        bytes[i] = (char)(bytes[i] ^ 1 << i % 8);
        expect_reading(bytes, count, "left as it is");
        bytes[i] = (char)(bytes[i] ^ 1 << i % 8);
    }
    bytes[85] = 100; /* the value of heap 2 */
    seal(bytes, count - 8);
    expect_reading(bytes, count, "impossible");
    bytes[16] = 2;
    seal(bytes, 72);
    expect_reading(bytes, count, "later version");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(killed_runs_resume),
                                       cmocka_unit_test(signals_save_the_work),
                                       cmocka_unit_test(every_kind_of_game_resumes),
                                       cmocka_unit_test(a_stopped_sieve_saves_a_good_file),
                                       cmocka_unit_test(two_runs_cannot_share_a_file),
                                       cmocka_unit_test(a_link_to_a_new_file_is_followed),
                                       cmocka_unit_test(a_failed_save_keeps_the_last_one),
                                       cmocka_unit_test(the_first_format_still_opens),
                                       cmocka_unit_test(other_files_are_left_alone),
                                       cmocka_unit_test(all_damage_is_noticed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
