/* Runs the `sh` blocks of docs/surveys.md, with smaller numbers. */
#include "support/support.h"

#define RECIPE                                                                                     \
    "set -e; awk '/^```/ { on = $0 == \"```sh\"; next } on' docs/surveys.md | "                    \
    "sed 's/--max-heap 5000/--max-heap 260/; s/1\\.\\.20/1..6/g' > $SCRATCH/recipe; "              \
    "cd $SCRATCH; mkdir bin; ln -s $LASTSTONE bin; export PATH=$SCRATCH/bin:$PATH "                \
    "PARALLEL_HOME=$SCRATCH; . ./recipe; "

static void the_recipe_answers_as_one_batch_does_and_resumes(void **state) {
    (void)state;
    /* The second run finds the log cut short, as an interruption would leave it. */
    Reply reply = shell(RECIPE "laststone batch --threads 1 < questions.txt | cmp - answers.jsonl; "
                               "laststone batch --threads 1 < grid.txt | cmp - grid.jsonl; "
                               "wc -l < answers.jsonl; grep '^0.137 ' periods.txt; "
                               "sed -i '$d' survey.log; rm parts/*.jsonl; . ./recipe; "
                               "ls parts/*.jsonl | wc -l");
    assert_string_equal(reply.output, "448\n0.137 52 34\n1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recipe_answers_as_one_batch_does_and_resumes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
