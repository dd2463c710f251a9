/* How a position reads, and the problem in words. */
#include "rules/game/rule_game.h"
#include "rules/machine/words.h"

enum { MOST_PARTS_SAID = 30 };

static void say_variable(const Machine *machine, const Variable *variable, Text *text) {
    say_value(machine, machine->registers[variable->at], variable->type,
              may_have_named_items(variable->type), text);
}

/* Numbers stand as they are typed. Among lists, a label tells which is which. */
static void say_typed(const Machine *machine, Text *text) {
    const Program *program = machine->program;
    size_t first = program->remembered_count;
    bool has_list = false;
    for (size_t i = first; i < program->state_count; i++)
        has_list |= !is_number(program->state[i].type);
    for (size_t i = first; i < program->state_count; i++) {
        const Variable *variable = &program->state[i];
        if (i > first && has_list) TEXT_SAY(text, "; ", "；");
        if (i > first && !has_list) TEXT_SAY(text, ", ", "、");
        if (has_list && program->state_count - first > 1 && variable->source->label.english)
            TEXT_SAY(text, "{0}: ", "{0}：", variable->source->label);
        say_variable(machine, variable, text);
    }
}

static void say_remembered(const Machine *machine, Text *text) {
    const Program *program = machine->program;
    bool begun = false;
    for (size_t i = 0; i < program->remembered_count; i++) {
        const Variable *variable = &program->state[i];
        if (variable->most) continue; /* the file does not declare it */
        TEXT_SAY(text, begun ? "; {0}: " : " ({0}: ", begun ? "；{0}：" : "（{0}：",
                 rule_label(variable));
        say_variable(machine, variable, text);
        begun = true;
    }
    if (begun) TEXT_SAY(text, ")", "）");
}

/* A whole state, or one part. */
static void say_loaded(Machine *machine, bool with_remembered, Text *text) {
    if (machine->program->file->show.english) {
        if (machine_run(machine, RUN_SHOW)) text_add(text, text_string(machine->words));
        return;
    }
    say_typed(machine, text);
    if (with_remembered) say_remembered(machine, text);
}

static void say_parts(Machine *machine, Position parts, Text *text) {
    const Program *program = machine->program;
    bool are_lists = program->parts.type.depth > 1 && !program->file->show.english;
    if (!parts.count) TEXT_SAY(text, "nothing", "空");
    for (int said = 0; parts.count && said < MOST_PARTS_SAID; said++) {
        if (state_load(machine, part_contents(next_part(&parts)))) say_loaded(machine, false, text);
        if (parts.count) TEXT_SAY(text, are_lists ? "; " : ", ", are_lists ? "；" : "、");
    }
    if (parts.count) TEXT_SAY(text, "...", "……");
}

void rule_describe(const Game *game, Position state, Detail detail, Text *text) {
    Worker *worker = rule_worker(game);
    if (!worker) return;
    Machine *machine = &worker->machine;
    const Program *program = machine->program;
    if (program->has_turn) machine->registers[program->turn] = state.at[0];
    if (program->splits)
        say_parts(machine, rule_parts_of(program, state), text);
    else if (state_load(machine, state))
        say_loaded(machine, detail >= WITH_REMEMBERED, text);
    if (detail == WITH_TURN && program->has_turn)
        TEXT_SAY(text, ", {0} to move", "，轮到{0}", program->players[state.at[0] == 2]);
    worker->busy = false;
}

void rule_describe_position(const Game *game, Position state, Text *text) {
    rule_describe(game, state, WITH_TURN, text);
}

/* Whether the variables that the problem does not read are as they would start. */
static bool problem_tells_whole(Machine *machine) {
    const Program *program = machine->program;
    int64_t *registers = machine->registers;
    for (size_t i = 0; i < program->state_count; i++)
        registers[program->state[i].given] =
            program->state[i].source->in_problem || program->state[i].most;
    if (!machine_run(machine, RUN_START)) return false;
    for (Register i = 0; i < program->state_count; i++)
        if (!call_same_lists(&(Call){machine, registers[i], registers[saved_register(program, i)],
                                     .type = program->state[i].type}))
            return false;
    return true;
}

static bool problem_tells_parts(const Program *program, List parts) {
    bool tells_one = list_length(parts) == 1;
    for (size_t i = 0; i < program->state_count; i++)
        tells_one &= program->state[i].source->in_problem;
    return tells_one || program->file->parts->in_problem;
}

/* The variables of the state hold the first part, or zeros if there is none. */
static bool load_parts(Machine *machine, Position parts) {
    const Program *program = machine->program;
    machine->registers[program->parts.at] = rule_read_parts(machine, parts);
    if (parts.count) return state_read(machine, 0, part_contents(next_part(&parts)));
    for (size_t i = 0; i < program->state_count; i++) machine->registers[i] = 0;
    return true;
}

bool rule_state_problem(Game *game, Position state, const char *const names[2], Text *text) {
    Worker *worker = rule_worker(game);
    if (!worker) return false;
    Machine *machine = &worker->machine;
    const Program *program = machine->program;
    bool second_moves = program->has_turn && state.at[0] == 2, tells_all = false;
    machine->names[0] = names[second_moves];
    machine->names[1] = names[!second_moves];
    if (program->has_turn) machine->registers[program->turn] = state.at[0];
    if ((program->splits ? load_parts(machine, rule_parts_of(program, state))
                         : state_load(machine, state)) &&
        machine_run(machine, RUN_PROBLEM)) {
        text_add(text, text_string(machine->words));
        tells_all = program->splits
                        ? problem_tells_parts(program, machine->registers[program->parts.at])
                        : problem_tells_whole(machine);
    }
    worker->busy = false;
    if (tells_all || !job_ok(game->job)) return job_ok(game->job);
    TEXT_SAY(text, " The position is now: ", "现在的局面是：");
    rule_describe(game, state, WITH_REMEMBERED, text);
    TEXT_SAY(text, ".", "。");
    return job_ok(game->job);
}
