#include "rules/machine/steps.h"

#include "rules/library/library.h"

List step_collect(Machine *machine, size_t height) {
    return machine_collect(machine, height);
}

int64_t step_sum(Machine *machine, List list) {
    int64_t sum = call_sum(&(Call){machine, list, .type = {1}});
    machine_spend(machine, 2);
    return sum;
}

bool step_pay_for_rounds(Machine *machine) {
    return machine_spend(machine, ROUNDS_PAID_AT_ONCE);
}

bool step_save(Machine *machine, const int64_t *first, size_t count) {
    if (++machine->calls > DEEPEST_CALLS)
        return TROUBLE(machine, FAULT_LIMIT,
                       "this function calls itself more than {0} deep: check that it stops",
                       "这个函数调用自身超过了 {0} 层：请检查它是否会停止", DEEPEST_CALLS);
    if (!machine_reserve(machine, &machine->stack, count)) return false;
    memcpy(machine->stack.at + machine->stack.count, first, count * sizeof *first);
    machine->stack.count += count;
    return machine_spend(machine, (int64_t)count / 4);
}

void step_restore(Machine *machine, int64_t *first, size_t count) {
    machine->calls--;
    machine->stack.count -= count;
    memcpy(first, machine->stack.at + machine->stack.count, count * sizeof *first);
}

int64_t step_add_items(const Machine *machine, int64_t items, uint32_t width, List list,
                       int64_t word, bool of_fields) {
    const int64_t *numbers = list_items(machine, list);
    size_t end = (size_t)bit_width((uint64_t)items) - 1;
    if (end + width * list_length(list) > 62) return 0;
    uint64_t added = 1, all = 0;
    for (size_t i = list_length(list); i-- > 0;) {
        uint64_t item = (uint64_t)(of_fields ? field_value(word, numbers[i]) : numbers[i]);
        added = added << width | item;
        all |= item;
    }
    return all >> width ? 0 : items + (int64_t)((added - 1) << end);
}

/* Which moves suit is hard to foresee, so they are picked without a branch. */
bool step_offer_table(Machine *machine, Judge *judge, size_t place, int64_t word, Key key) {
    enum { AT_ONCE = 64 };
    const TableMove *moves = (const TableMove *)(machine->heap.at + place + 1);
    for (int64_t left = machine->heap.at[place]; left > 0; left -= AT_ONCE, moves += AT_ONCE) {
        uint64_t suiting = 0;
        for (int64_t i = least_of(left, AT_ONCE); i-- > 0;)
            suiting = 2 * suiting + ((word & moves[i].needed.mask) == moves[i].needed.bits);
        for (; suiting; suiting &= suiting - 1) {
            Pattern change = moves[__builtin_ctzll(suiting)].left;
            if (!batch_offer(machine->batch, judge, (key & ~(Key)change.mask) | (Key)change.bits))
                return false;
        }
    }
    return true;
}

bool step_add_part(Machine *machine, int64_t part) {
    return state_add_parts(machine, (Numbers){&part, 1});
}

INLINE bool write_move(Machine *machine, const int64_t *registers, int64_t pile) {
    const Program *program = machine->program;
    size_t count = machine->state_count;
    Move *move = &machine->move;
    if (machine->has_split)
        move->to = list_numbers(machine->next);
    else if (program->numbers_only && !program->splits)
        move->to = (Position){registers, count};
    else if (!(program->is_one_list ? state_of_one_list(machine, &move->to)
                                    : state_write_move(machine, &move->to)))
        return false;
    move->points = registers[count];
    move->again = registers[count + 1];
    move->detail[0] = pile;
    return true;
}

bool step_emit(Machine *machine, int64_t *registers, int64_t pile) {
    return write_move(machine, registers, pile) &&
           machine->visit(machine->context, &machine->move) && undo_move(machine, registers);
}

bool step_emit_run(Machine *machine, int64_t *registers, int64_t counter, int64_t last) {
    machine->even.counter = counter;
    return write_move(machine, registers, 0) &&
           machine_visit_even(machine, &machine->even.counter, last) &&
           undo_move(machine, registers);
}

void step_begin_words(Machine *machine, bool chinese) {
    text_clear(machine->words);
    machine->words->language = chinese ? LS_CHINESE : LS_ENGLISH;
}

/* A reason that the file gives is meant for its players, so it stands without the file's line. */
bool step_refuse(Machine *machine) {
    if (!machine->words->length)
        return TROUBLE(machine, FAULT_INPUT, "the start does not meet this requirement",
                       "初始局面不满足这个要求");
    Job *job = machine->pool->job;
    if (!job_ok(job)) return false;
    SourcePlace place = source_place(&machine->program->source, machine->at->offset);
    job->line = place.line;
    job->column = place.column;
    return FAIL(job, FAULT_INPUT, "{0}", "{0}", text_string(machine->words));
}
