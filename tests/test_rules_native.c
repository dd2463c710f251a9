/* Native code makes the interpreter's moves and mistakes, in the same order. */
#include <glob.h>

#include "base/hash.h"
#include "rules/game/rule_generator.h"
#include "rules/native/native.h"
#include "rules/random_programs.h"
#include "support/packing_check.h"
#include "support/support.h"

enum { POSITIONS = 120 };

/* All that the moves of a game's first positions do, as one hash. */
typedef struct {
    Batch batch; /* first, so that its `take` finds the rest */
    Game game;
    Keys keys;
    NumberList queue;
    uint64_t hash;
} Trace;

static void note(Trace *trace, const void *bytes, size_t size) {
    trace->hash = XXH3_64bits_withSeed(bytes, size, trace->hash);
}

static void enqueue(Trace *trace, Position position) {
    int64_t key = (int64_t)key_of(&trace->keys, position);
    for (size_t i = 0; i < trace->queue.count; i++)
        if (trace->queue.at[i] == key) return;
    if (trace->queue.count < POSITIONS) list_push(trace->game.pool, &trace->queue, key);
}

static bool note_move(void *context, const Move *move) {
    Trace *trace = context;
    note(trace, move->to.at, move->to.count * sizeof *move->to.at);
    note(trace, (int64_t[]){move->again, move->points}, 2 * sizeof(int64_t));
    enqueue(trace, move->to);
    return true;
}

static bool note_batch(Batch *batch) {
    note((Trace *)batch, batch->edges, batch->count * sizeof *batch->edges);
    batch->count = 0;
    return true;
}

static void note_mistake(Trace *trace) {
    Job *job = trace->game.job;
    if (job_ok(job)) return;
    note(trace, job->message, strlen(job->message));
    note(trace, &job->line, sizeof job->line);
    job_recover(job);
}

static void wait_for_native_code(Machine *machine) {
    while (machine->native.shared && !machine->native.moves) native_poll(machine);
    assert_true(!machine->native.moves == !machine->pool->job->host.compiler);
}

static void open_game(Trace *trace, Pool *pool, const char *source) {
    const Ruleset *ruleset = rule_file_compile(pool, "a.game", source);
    *trace = (Trace){
        {.take = note_batch}, {pool->job, pool, ruleset, "a.game", .points_unit = 1}, {pool}};
    Position start;
    if (ruleset && ruleset->setup(&trace->game) &&
        game_start(&trace->game, (Numbers){0}, pool, &start))
        enqueue(trace, start);
}

/* 0 if the game does not open. */
static uint64_t trace_with(const char *compiler, const char *source) {
    Job job = {.memory_limit = 1 << 30, .host.compiler = compiler, .isa = isa_best()};
    Pool pool = pool_of(&job);
    Trace trace;
    open_game(&trace, &pool, source);
    Generator *generator = trace.queue.count ? game_open_generator(&trace.game, &pool) : NULL;
    RuleGenerator *own = (RuleGenerator *)generator;
    if (own) wait_for_native_code(&own->worker.machine);
    NumberList position = {0};
    for (size_t i = 0; own && i < trace.queue.count; i++) {
        key_position(&trace.keys, (Key)trace.queue.at[i], &position);
        generator_each_move(generator, list_numbers(position), note_move, &trace);
        note_mistake(&trace);
    }
    Packing *packing = own && generator->pack ? generator->pack(generator) : NULL;
    if (packing) wait_for_native_code(&own->packed->machine);
    for (size_t i = 0; packing && i < trace.queue.count; i++) {
        key_position(&trace.keys, (Key)trace.queue.at[i], &position);
        Key key = packing->key(packing, list_numbers(position));
        PackedEnd end = key ? packing->moves(packing, key, &trace.batch) : PACKED_UNFIT;
        note(&trace, &end, sizeof end);
        note_batch(&trace.batch);
        Ending ending;
        if (end == PACKED_DONE && packing->ending(packing, &ending))
            note(&trace, (int64_t[]){ending.winner, ending.points}, 2 * sizeof(int64_t));
    }
    pool_clear(&pool);
    return trace.hash;
}

static bool compare(const char *source) {
    uint64_t interpreted = trace_with(NULL, source);
    if (trace_with("cc", source) != interpreted) fail_msg("%s", source);
    return interpreted != 0;
}

static void random_rules_move_alike(void **state) {
    (void)state;
    Random random = {.seed = 16};
    int compared = 0;
    for (int round = 0; round < 20; round++) compared += compare(random_program(&random));
    for (int round = 0; round < 4; round++) compared += compare(random_board_program(&random));
    assert_true(compared >= 19);
}

static void the_benchmarks_and_games_of_parts_move_alike(void **state) {
    (void)state;
    glob_t files;
    assert_int_equal(glob("bench/rule_games/*.game", 0, NULL, &files), 0);
    glob("bench/more_rule_games/[cdk]*.game", GLOB_APPEND, NULL, &files);
    glob("examples/lasker.game", GLOB_APPEND, NULL, &files);
    glob("examples/toads-and-frogs.game", GLOB_APPEND, NULL, &files);
    glob("examples/dots-and-boxes.game", GLOB_APPEND, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++)
        assert_true(compare(shell("cat %s", files.gl_pathv[i]).output));
    globfree(&files);
}

/* It refuses GCC's own options, and its code needs the linker. */
static void clang_builds_the_same_moves(void **state) {
    (void)state;
    if (shell("command -v clang").status != 0) skip();
    const char *source = shell("cat bench/rule_games/piles.game").output;
    assert_true(trace_with("clang", source) == trace_with(NULL, source));
}

static void mistakes_are_reported_alike(void **state) {
    (void)state;
    assert_true(compare("position n = 30, row = [1, 2, 3]\n"
                        "define deep(k) = deep(k + 1)\n"
                        "move if n > 0: n -= 1\n"
                        "move if n == 25: n = 5 / (n - 25)\n"
                        "move if n == 20: n = n * 1e18\n"
                        "move if n == 15: row[n] = 0\n"
                        "move if n == 10: n = 1 << n - 11\n"
                        "move if n == 5: n = deep(0)"));
}

static void no_word_of_the_file_reaches_the_source(void **state) {
    (void)state;
    Job job = {.memory_limit = 1 << 28};
    Pool pool = pool_of(&job);
    Trace trace;
    open_game(&trace, &pool,
              "title \"qzq\"\nparameter qzq_size = 9\nposition qzq_left = qzq_size\n"
              "define qzq_half(qzq) = qzq / 2 # qzq\n"
              "move \"qzq {qzq_k}\" for qzq_k in 1..qzq_half(qzq_left): qzq_left -= qzq_k");
    RuleGenerator *own = (RuleGenerator *)game_open_generator(&trace.game, &pool);
    const char *source = native_source(&pool, &own->worker.machine);
    assert_contains(source, "BUILT_FUNCTION");
    assert_null(strstr(source, "qzq"));
    pool_clear(&pool);
}

static void the_answer_is_the_same_with_any_compiler_or_none(void **state) {
    (void)state;
    const char *query = "$LASTSTONE solve bench/rule_games/turtles.game --count 17 --json";
    char expected[4000];
    snprintf(expected, sizeof expected, "%s", shell("LASTSTONE_CC= %s", query).output);
    assert_contains(expected, "\"winner\":");
    static const char *const compilers[] = {"cc", "no-such-compiler", "false", "true"};
    for (size_t i = 0; i < COUNT_OF(compilers); i++)
        assert_string_equal(shell("LASTSTONE_CC=%s %s", compilers[i], query).output, expected);
}

static void a_compiler_that_hangs_is_stopped_and_leaves_nothing(void **state) {
    (void)state;
    Reply reply =
        shell("printf '#!/bin/sh\\necho $$ >$SCRATCH/pid\\nexec sleep 600\\n' >$SCRATCH/cc; "
              "chmod +x $SCRATCH/cc; LASTSTONE_CC=$SCRATCH/cc $LASTSTONE solve "
              "bench/rule_games/turtles.game --count 18 >/dev/null && "
              "! kill -0 $(cat $SCRATCH/pid) 2>/dev/null && ls $SCRATCH");
    assert_string_equal(reply.output, "cc\npid\n");
}

static void a_stopped_clang_leaves_no_temporary_file(void **state) {
    (void)state;
    if (shell("command -v clang").status != 0) skip();
    Reply reply = shell("mkdir $SCRATCH/temporary; for limit in 0.03 0.05 0.07 0.1; do "
                        "TMPDIR=$SCRATCH/temporary LASTSTONE_CC=clang $LASTSTONE solve "
                        "bench/rule_games/lines.game --time-limit $limit >/dev/null 2>&1; done; "
                        "ls -A $SCRATCH/temporary");
    assert_string_equal(reply.output, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_move_alike),
        cmocka_unit_test(the_benchmarks_and_games_of_parts_move_alike),
        cmocka_unit_test(clang_builds_the_same_moves),
        cmocka_unit_test(mistakes_are_reported_alike),
        cmocka_unit_test(no_word_of_the_file_reaches_the_source),
        cmocka_unit_test(the_answer_is_the_same_with_any_compiler_or_none),
        cmocka_unit_test(a_compiler_that_hangs_is_stopped_and_leaves_nothing),
        cmocka_unit_test(a_stopped_clang_leaves_no_temporary_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
