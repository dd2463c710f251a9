/* A form shows the file's own values, before any game is open. They are worked out with a small
 * budget, and are left out if they are costly, long or in error. */
#include "rules/game/rule_game.h"
#include "rules/machine/words.h"

enum { STEPS_FOR_DEFAULTS = 1 << 16, LONGEST_EXAMPLE = 200 };

static const char *example_of(const Text *text) {
    return text->length <= LONGEST_EXAMPLE ? text_string(text) : NULL;
}

/* The default start as it would be typed. The machine then holds its first part, if it has parts.
 */
static const char *typed_start(Machine *machine, Pool *pool) {
    const Program *program = machine->program;
    Position state;
    Text text = text_in(pool);
    for (size_t i = 0; i < program->state_count; i++) {
        List rows = machine->registers[i];
        if (program->state[i].type.kind != LIST_GRID) continue;
        machine->grid_sizes[i][0] = (int64_t)list_length(rows);
        machine->grid_sizes[i][1] =
            list_length(rows) ? (int64_t)list_length(*list_items(machine, rows)) : 0;
    }
    if ((program->has_each &&
         !state_add_parts(machine, list_view(machine, machine->registers[program->parts.at]))) ||
        !state_write_move(machine, &state))
        return NULL;
    state = pool_numbers(pool, state);
    if (program->splits) {
        machine->registers[program->parts.at] = rule_read_parts(machine, state);
        Position rest = state;
        if (rest.count) state_read(machine, 0, part_contents(next_part(&rest)));
        state = rule_shown_parts(program, state, pool);
    } else {
        size_t hidden = state_remembered_length(machine);
        state = (Numbers){state.at + hidden, state.count - hidden};
    }
    if (state.count > LONGEST_EXAMPLE) return NULL;
    text_add_numbers(&text, state, " ");
    return example_of(&text);
}

static const char *default_problem(Machine *machine, ls_language language, Pool *pool) {
    const Program *program = machine->program;
    static const Phrase unnamed[] = {{"the first player", "先手"}, {"the second player", "后手"}};
    for (int i = 0; i < 2; i++)
        machine->names[i] =
            phrase_in(program->file->players_named ? program->players[i] : unnamed[i], language);
    machine->registers[program->chinese] = language == LS_CHINESE;
    return machine_run(machine, RUN_PROBLEM) ? FORMAT(pool, "{0}", text_string(machine->words))
                                             : "";
}

/* By the names of its items where it has them, since that is how people type it. */
static void write_default(const Machine *machine, const Variable *variable, Text *text) {
    int64_t value = machine->registers[variable->at];
    bool is_named = machine->program->file->value_count && variable->source->role != IR_PARAMETER &&
                    may_have_named_items(variable->type) && variable->type.depth <= 2 &&
                    list_length(value);
    if (is_named)
        say_value(machine, value, variable->type, true, text);
    else
        rule_write_value(machine, value, variable->type.depth, text);
}

static void fill_in(Machine *machine, const RuleFile *file, Ruleset *ruleset, Option *options,
                    Pool *pool) {
    const Program *program = file->program;
    if (!machine_run(machine, RUN_CONSTANTS) || !machine_run(machine, RUN_START)) return;
    const char *start = typed_start(machine, pool);
    if (!job_ok(pool->job)) return;
    if (start) ruleset->example = start;
    for (size_t i = 0; options[i].name; i++) {
        const Variable *variable = file->variables[i];
        int64_t value = machine->registers[variable->at];
        if (!is_number(variable->type) && list_length(value) > LONGEST_EXAMPLE) continue;
        char room[LONGEST_EXAMPLE + 2];
        Text text = text_in_buffer(room, sizeof room, LS_ENGLISH);
        write_default(machine, variable, &text);
        if (example_of(&text))
            options[i].example = FORMAT(pool, "{0}", unambiguous_list(pool, room));
    }
    if (!program->file->problem.english) return;
    Phrase problem = {default_problem(machine, LS_ENGLISH, pool)};
    problem.chinese = default_problem(machine, LS_CHINESE, pool);
    if (job_ok(pool->job)) ruleset->rule = problem;
}

static bool give_arguments(Machine *machine, const RuleFile *file, const Option *options,
                           Arguments given) {
    for (size_t i = 0; options[i].name; i++) {
        const Argument *typed = argument_named(given, options[i].name);
        if (!typed) continue;
        Argument argument = *typed;
        const Variable *variable = file->variables[i];
        int64_t value;
        if (!argument_read(machine->pool, &argument) ||
            !rule_read_option(machine, &argument, variable->type, &value))
            return false;
        machine->registers[variable->at] = value;
        machine->registers[variable->given] = 1;
    }
    return true;
}

bool rule_declare_defaults(Pool *pool, const RuleFile *file, Arguments given, Ruleset *ruleset,
                           Option *options) {
    Job *job = pool->job;
    Pool scratch = pool_of(job);
    Machine machine;
    if (machine_open(&machine, &scratch, file->program)) {
        machine.most_steps = STEPS_FOR_DEFAULTS;
        machine.most_items = STEPS_FOR_DEFAULTS;
        if (give_arguments(&machine, file, options, given))
            fill_in(&machine, file, ruleset, options, pool);
    }
    pool_clear(&scratch);
    if (job->fault == FAULT_INPUT || job->fault == FAULT_LIMIT) job_recover(job);
    return job_ok(job);
}

const Ruleset *rule_ruleset_given(Pool *pool, const Ruleset *ruleset, Arguments given) {
    size_t count = 0;
    while (ruleset->options[count].name) count++;
    Ruleset *copy = pool_scrap(pool, sizeof *copy);
    Option *options = pool_alloc(pool, count + 1, sizeof *options);
    if (!copy || !options) return NULL;
    for (size_t i = 0; i < count; i++) {
        options[i] = ruleset->options[i];
        options[i].example = NULL;
    }
    *copy = *ruleset;
    copy->options = options;
    copy->example = "";
    return rule_declare_defaults(pool, ruleset->variant, given, copy, options) ? copy : NULL;
}
