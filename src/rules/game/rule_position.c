/* From a typed POSITION to a state, and back to numbers and words. */
#include "rules/game/rule_game.h"
#include "rules/library/library.h"

static bool misfit(const Game *game, Numbers typed) {
    return FAIL(
        game->job, FAULT_INPUT,
        "{cli}{0} expects {1}, and the {2} {2|number|numbers} given {2|does|do} not fit that"
        "{else}{2} {2|number|numbers} {2|does|do} not make a position of this game{/cli}",
        "{cli}{0} 的局面写作 {1}，给出的 {2} 个数与此不符{else}给出的 {2} "
        "个数不能构成这个游戏的局面{/cli}",
        game->name, game->ruleset->position.shape, typed.count);
}

static bool disagreement(const Game *game, size_t argument) {
    return FAIL(game->job, FAULT_INPUT, "--{0} and the position disagree: give just one of them",
                "--{0} 与给出的局面不一致：请只保留一个",
                game->arguments.at[argument].option->name);
}

static bool read_typed(const Game *game, Machine *machine, Numbers typed) {
    const Program *program = machine->program;
    if (!state_read(machine, program->remembered_count, typed)) {
        for (size_t i = 0; i < program->state_count; i++)
            if (program->state[i].type.kind == LIST_GRID)
                FAIL(game->job, FAULT_INPUT,
                     "{cli}{0} expects {1}, with{else}the board has{/cli} {2} rows of {3} cells, "
                     "and {4} numbers do not fit that",
                     "{cli}{0} 的局面写作 {1}，{/cli}方格有 {2} 行 {3} 列，给出的 {4} 个数与此不符",
                     game->name, game->ruleset->position.shape, machine->grid_sizes[i][0],
                     machine->grid_sizes[i][1], typed.count);
        return misfit(game, typed);
    }
    for (size_t i = program->remembered_count; i < program->state_count; i++)
        if (is_sorted_kind(program->state[i].type))
            machine->registers[i] =
                list_tidied(machine, machine->registers[i], program->state[i].type.kind);
    return job_ok(game->job);
}

/* A copy of the state that the variables, or the added parts, now hold. */
static bool take_state(Machine *machine, Pool *pool, Position *state) {
    machine->at = NULL;
    if (!state_write_move(machine, state)) return false;
    *state = pool_numbers(pool, *state);
    return job_ok(pool->job);
}

static bool check_start(Machine *machine, Numbers numbers) {
    text_clear(machine->words);
    return state_load(machine, numbers) && machine_run(machine, RUN_CHECK);
}

static bool start_whole(const Game *game, Machine *machine, Numbers typed, Pool *pool,
                        Position *start) {
    const Program *program = machine->program;
    int64_t *registers = machine->registers;
    for (size_t i = 0; i < program->state_count; i++)
        registers[program->state[i].given] = typed.count && i >= program->remembered_count;
    if (typed.count && !read_typed(game, machine, typed)) return false;
    for (size_t i = 0; i < game->arguments.count; i++) {
        const Variable *variable = rule_variable_of(game, i);
        if (!variable || variable->at >= program->state_count) continue;
        int64_t value = ((const Rules *)game->rules)->given[i];
        if (registers[variable->given] &&
            !call_same_lists(
                &(Call){machine, value, registers[variable->at], .type = variable->type}))
            return disagreement(game, i);
        registers[variable->at] = value;
        registers[variable->given] = 1;
    }
    return machine_run(machine, RUN_START) && take_state(machine, pool, start) &&
           check_start(machine, *start);
}

static bool read_typed_parts(const Game *game, Machine *machine, Numbers typed, Pool *pool,
                             Position *sum) {
    const Program *program = machine->program;
    bool has_lengths = program->open_list == 0;
    machine->next.count = 0;
    machine->has_split = true;
    for (Numbers rest = typed; rest.count;) {
        uint64_t length = has_lengths ? (uint64_t)rest.at[0] : program->state_count;
        if (length > rest.count - has_lengths) return misfit(game, typed);
        Numbers part = {rest.at + has_lengths, (size_t)length};
        rest = (Numbers){part.at + part.count, rest.count - has_lengths - part.count};
        int64_t value;
        if (!state_read_part(machine, part, &value)) return misfit(game, typed);
        if (!state_add_parts(machine, (Numbers){&value, 1})) return false;
    }
    return take_state(machine, pool, sum);
}

static bool take_parts(Machine *machine, List parts, Pool *pool, Position *sum) {
    machine->has_split = false;
    return state_add_parts(machine, list_view(machine, parts)) && take_state(machine, pool, sum);
}

static bool start_parts(const Game *game, Machine *machine, Numbers typed, Pool *pool,
                        Position *start) {
    const Program *program = machine->program;
    bool known = typed.count;
    if (known && !read_typed_parts(game, machine, typed, pool, start)) return false;
    for (size_t i = 0; i < game->arguments.count; i++) {
        if (rule_variable_of(game, i) != &program->parts) continue;
        Position as_typed = *start;
        if (!take_parts(machine, ((const Rules *)game->rules)->given[i], pool, start)) return false;
        if (known && !numbers_equal(as_typed, *start)) return disagreement(game, i);
        known = true;
    }
    if (!known && !(machine_run(machine, RUN_START) &&
                    (program->has_each
                         ? take_parts(machine, machine->registers[program->parts.at], pool, start)
                         : take_state(machine, pool, start))))
        return false;
    for (Position rest = *start; rest.count;)
        if (!check_start(machine, part_contents(next_part(&rest)))) return false;
    return true;
}

static Position with_turn(Pool *pool, int64_t turn, Position parts) {
    int64_t *state = pool_scrap(pool, (parts.count + 1) * sizeof *state);
    if (!state) return (Position){0};
    state[0] = turn;
    for (size_t i = 0; i < parts.count; i++) state[i + 1] = parts.at[i];
    return (Position){state, parts.count + 1};
}

static bool start_sum(const Game *game, Machine *machine, Numbers typed, Pool *pool,
                      Position *start) {
    const Program *program = machine->program;
    if (!program->has_turn) return start_parts(game, machine, typed, pool, start);
    int64_t turn = 1;
    for (size_t i = 0; i < game->arguments.count; i++)
        if (rule_variable_of(game, i) == &program->turn_of_parts)
            turn = ((const Rules *)game->rules)->given[i];
    machine->registers[program->turn] = turn;
    machine->registers[program->turn_of_parts.given] = 1;
    if (!start_parts(game, machine, typed, pool, start)) return false;
    *start = with_turn(pool, turn, *start);
    return job_ok(game->job);
}

bool rule_start(Game *game, Numbers typed, Pool *pool, Position *start) {
    Worker *worker = rule_worker(game);
    if (!worker) return false;
    bool ok =
        (game->sum_of_parts ? start_sum : start_whole)(game, &worker->machine, typed, pool, start);
    worker->busy = false;
    return ok;
}

bool rule_leaves_out(const Game *game, Numbers typed) {
    Worker *worker = rule_worker(game);
    if (!worker) return false;
    Machine *machine = &worker->machine;
    Pool scratch = pool_of(game->job);
    Position start;
    bool fails =
        !(game->sum_of_parts ? start_sum : start_whole)(game, machine, typed, &scratch, &start);
    bool refused = fails && machine->at && machine->at->op == OP_REFUSE;
    worker->busy = false;
    pool_clear(&scratch);
    /* Any other mistake is met again, and reported, when the row is solved. */
    if (game->job->fault == FAULT_INPUT) job_recover(game->job);
    return refused;
}

Numbers rule_shown_parts(const Program *program, Position parts, Pool *pool) {
    if (program->open_list == 0) return parts;
    /* Parts of numbers all have one length, so it is not typed. */
    int64_t *numbers = pool_scrap(pool, (parts.count + 1) * sizeof *numbers);
    size_t count = 0;
    for (size_t i = 0; numbers && i < parts.count; i++)
        if (i % (program->state_count + 1)) numbers[count++] = parts.at[i];
    return (Numbers){numbers, count};
}

Numbers rule_shown(const Game *game, Position state, Pool *pool) {
    const Program *program = ((const Rules *)game->rules)->program;
    if (program->splits) return rule_shown_parts(program, rule_parts_of(program, state), pool);
    if (!program->remembered_count) return state;
    Worker *worker = rule_worker(game);
    if (!worker) return (Numbers){0};
    size_t hidden =
        state_load(&worker->machine, state) ? state_remembered_length(&worker->machine) : 0;
    worker->busy = false;
    return (Numbers){state.at + hidden, state.count - hidden};
}

/* As a move would leave it: piles, sets and parts in order. */
static bool tidy_typed(Game *game, Worker *worker, Position from, Numbers typed, Pool *pool,
                       Position *state) {
    Machine *machine = &worker->machine;
    machine->has_split = false;
    if (!game->sum_of_parts)
        return state_load(machine, from) && read_typed(game, machine, typed) &&
               take_state(machine, pool, state);
    if (!read_typed_parts(game, machine, typed, pool, state)) return false;
    NumberList sum = {0};
    if (machine->program->has_turn) list_push(pool, &sum, from.at[0]);
    size_t count = rule_sorted_parts(worker, *state);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < worker->parts[i].count; j++)
            list_push(pool, &sum, worker->parts[i].at[j]);
    *state = pool_numbers(pool, list_numbers(sum));
    return job_ok(game->job);
}

typedef struct {
    Game *game;
    Pool *pool;
    Numbers shown;
    Move *move;
    bool found;
} Reaching;

static bool leaves_shown(void *context, const Move *move) {
    const Reaching *reaching = context;
    Pool scratch = pool_of(reaching->pool->job);
    bool matches = numbers_equal(rule_shown(reaching->game, move->to, &scratch), reaching->shown);
    pool_clear(&scratch);
    return matches;
}

static bool note_move(void *context, const Move *move) {
    Reaching *reaching = context;
    *reaching->move = move_copy(reaching->pool, *move);
    reaching->found = true;
    return false;
}

bool rule_reach(Game *game, Position from, Numbers typed, Pool *pool, Move *move) {
    Worker *worker = rule_worker(game);
    if (!worker) return false;
    Position target;
    bool ok = tidy_typed(game, worker, from, typed, pool, &target);
    worker->busy = false;
    if (!ok) return false;
    Reaching reaching = {game, pool, rule_shown(game, target, pool), move};
    if (!rule_chosen_moves(game, from, leaves_shown, note_move, &reaching) || reaching.found)
        return job_ok(game->job);
    Text start = text_in(pool), end = text_in(pool);
    rule_describe_position(game, from, &start);
    rule_describe(game, target, AS_TYPED, &end);
    return FAIL(game->job, FAULT_INPUT, "no move of the rules leads from {0} to {1}",
                "按规则，不能从 {0} 一步走到 {1}", text_string(&start), text_string(&end));
}
