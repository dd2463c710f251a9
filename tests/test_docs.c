/* Runs the commands that the docs show: lines of fenced blocks that start with "laststone " or with
 * "$ laststone ". What follows a "$" line is its output, up to a line "...". A block tagged `text`
 * is not run. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/support.h"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* So that a worksheet is the same on every run. */
static const char *seed_for(const char *words, int length) {
    const char *seed = strstr(words, "--seed");
    return starts_with(words, "worksheet") && (!seed || seed >= words + length) ? "--seed 1" : "";
}

static void check_command(const char *page, const char *line) {
    bool shown = *line == '$';
    const char *command = line + (shown ? 2 : 0);
    int length = (int)strcspn(command, "\n");
    const char *words = strchr(command, ' ') + 1;
    Reply reply =
        shell("cd $SCRATCH; ln -s " SOURCE_DIR "/examples .; mkdir build; ln -s $LASTSTONE build; "
              "PATH=$SCRATCH/build:$PATH; %.*s %s",
              length, command, seed_for(words, length - (int)(words - command)));
    if (!shown && reply.status > LS_CLAIM_WRONG)
        fail_msg("%s: %.*s: %s", page, length, command, reply.output);
    const char *expected = next_line(line), *end = expected;
    while (*end && !starts_with(end, "```") && !starts_with(end, "$ ") &&
           !starts_with(end, "...\n"))
        end = next_line(end);
    size_t count = (size_t)(end - expected);
    while (count > 1 && expected[count - 2] == '\n') count--;
    bool whole = count && !starts_with(end, "...");
    if (shown && (strncmp(reply.output, expected, count) != 0 || (whole && reply.output[count]) ||
                  (!count && reply.status > LS_CLAIM_WRONG)))
        fail_msg("%s: %.*s prints:\n%s", page, length, command, reply.output);
}

static size_t check_page(const char *page) {
    char *text = strdup(shell("cat '%s'", page).output);
    size_t commands = 0;
    bool fenced = false, skipped = false;
    for (const char *line = text; *line; line = next_line(line)) {
        if (starts_with(line, "```")) {
            fenced = !fenced;
            skipped = starts_with(line, "```text");
        }
        const char *command = line + (starts_with(line, "$ ") ? 2 : 0);
        if (!fenced || skipped ||
            !(starts_with(command, "laststone ") || starts_with(command, "build/laststone ")))
            continue;
        check_command(page, line);
        commands++;
    }
    free(text);
    return commands;
}

static void the_commands_of_the_docs_work(void **state) {
    (void)state;
    glob_t pages;
    assert_int_equal(glob("{README*.md,docs/*.md}", GLOB_BRACE, NULL, &pages), 0);
    size_t commands = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) commands += check_page(pages.gl_pathv[i]);
    globfree(&pages);
    assert_true(commands > 0);
}

static void the_examples_of_help_are_accepted(void **state) {
    (void)state;
    for (const Verb *const *verb = verbs; *verb; verb++)
        for (const char *line = (*verb)->examples; *line; line = next_line(line)) {
            int length = (int)strcspn(line, "\n");
            Reply reply =
                shell("cd $SCRATCH; ln -s " SOURCE_DIR "/examples .; echo games >questions.txt; "
                      "$LASTSTONE %.*s %s %s",
                      length, line, seed_for(line, length), (*verb)->alone ? "" : "--time-limit 1");
            if (reply.status == LS_BAD_INPUT || reply.status > LS_PAST_LIMIT)
                fail_msg("%.*s: %s", length, line, reply.output);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_commands_of_the_docs_work),
                                       cmocka_unit_test(the_examples_of_help_are_accepted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
