/* Packed states: their moves against the plain ones. */
#include <glob.h>

#include "rules/open_game.h"
#include "rules/random_programs.h"
#include "solve/search/space.h"
#include "support/packing_check.h"
#include "support/support.h"

static int compare(const char *source, size_t sampled, size_t most) {
    Job job = {.memory_limit = 1 << 28};
    Pool pool = pool_of(&job);
    int compared = compare_packed_moves(&pool, source, sampled, most);
    if (compared < 0 || job.line) fail_msg("%s\n%s", source, job.message);
    pool_clear(&pool);
    return compared;
}

static void the_examples_move_alike_when_packed(void **state) {
    (void)state;
    glob_t files;
    size_t packed = 0;
    assert_int_equal(glob("examples/*.game", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *source = shell("cat %s", files.gl_pathv[i]).output;
        compare(source, 3, 300);
        packed += compare(source, 1000, 1000) > 0;
    }
    assert_true(packed >= 28); /* all but the games of parts */
    globfree(&files);
}

static void random_rules_move_alike_when_packed(void **state) {
    (void)state;
    Random random = {.seed = 3};
    int compared = 0;
    for (int round = 0; round < 400; round++) {
        const char *source = random_program(&random);
        compared += compare(source, (size_t)random_between(&random, 1, 40), 50);
    }
    assert_true(compared > 5000);
    compared = 0;
    for (int round = 0; round < 100; round++)
        compared += compare(random_program_of_fields(&random), 40, 60);
    assert_true(compared > 1000);
    compared = 0;
    for (int round = 0; round < 200; round++)
        compared += compare(random_board_program(&random), 20, 60);
    assert_true(compared > 2000);
}

/* `operation` is that of a call of the library, or NO_OPERATION for any. */
static size_t count_instructions(const char *source, Op op, Operation operation) {
    Job job = {.memory_limit = 1 << 28};
    Pool pool = pool_of(&job);
    Position start = {0};
    Space space;
    assert_true(space_open(&space, open_game(&pool, source, &start), &pool));
    space_expand(&space, space_key(&space, start), &(Batch){.take = batch_stop});
    assert_true(space_repack(&space));
    const Program *program = &((PackedRules *)space.packing)->program;
    size_t count = 0;
    for (size_t i = 0; i < program->code_count; i++)
        count += program->code[i].op == op &&
                 (operation == NO_OPERATION || program->code[i].target == operation);
    pool_clear(&pool);
    return count;
}

static void loops_are_written_out_where_that_saves_making_lists(void **state) {
    (void)state;
    assert_int_equal(
        count_instructions("position heads = set(0..14)\nmove for coin in heads for more in 0..2 "
                           "for others in subsets(0..coin - 1, more) let turned = set(others) + "
                           "{coin}: heads = (heads - turned) + (turned - heads)",
                           OP_LIBRARY, OPERATION_SUBSETS_OF),
        0);
}

static void a_board_needs_no_lists_and_its_moves_make_tables(void **state) {
    (void)state;
    const char *source = shell("cat bench/more_rule_games/slide.game").output;
    assert_int_equal(count_instructions(source, OP_LIBRARY, NO_OPERATION), 0);
    assert_int_equal(count_instructions(source, OP_OFFER_TABLE, NO_OPERATION), 2);
    assert_int_equal(count_instructions(source, OP_OFFER, NO_OPERATION), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_move_alike_when_packed),
        cmocka_unit_test(random_rules_move_alike_when_packed),
        cmocka_unit_test(loops_are_written_out_where_that_saves_making_lists),
        cmocka_unit_test(a_board_needs_no_lists_and_its_moves_make_tables)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
