#include "rules/machine/machine.h"

#include <string.h>

#include "base/sort.h"
#include "rules/machine/operators.h"
#include "rules/machine/words.h"

enum { FUEL = 1 << 14, FIRST_ROOM = 256, SHORT_SORT = 64 };

bool machine_open(Machine *machine, Pool *pool, const Program *program) {
    *machine = (Machine){pool,
                         &pool->job->fault,
                         program,
                         .state_count = program->state_count,
                         .most_steps = MOST_STEPS,
                         .most_items = MOST_ITEMS,
                         .words = pool_scrap(pool, sizeof(Text))};
    machine->registers = pool_alloc(pool, program->register_count, sizeof *machine->registers);
    machine->grid_sizes = pool_alloc(pool, program->state_count, sizeof *machine->grid_sizes);
    if (!machine->words || !machine->registers || !machine->grid_sizes) return false;
    *machine->words = text_in(pool);
    memcpy(machine->registers, program->registers, program->register_count * sizeof(int64_t));
    return machine_grow(machine, &machine->heap, FIRST_ROOM) &&
           machine_grow(machine, &machine->stack, FIRST_ROOM) &&
           machine_grow(machine, &machine->next, FIRST_ROOM);
}

bool machine_open_like(Machine *machine, const Machine *model) {
    const Program *program = model->program;
    if (!machine_open(machine, model->pool, program) ||
        !machine_reserve(machine, &machine->heap, model->constants_end))
        return false;
    memcpy(machine->registers, model->registers, program->register_count * sizeof(int64_t));
    memcpy(machine->heap.at, model->heap.at, model->constants_end * sizeof(int64_t));
    memcpy(machine->grid_sizes, model->grid_sizes,
           program->state_count * sizeof *model->grid_sizes);
    machine->heap.count = machine->constants_end = model->constants_end;
    machine->drops_blank_parts = model->drops_blank_parts;
    machine->native.shared = model->native.shared;
    return true;
}

bool machine_give_up(Machine *machine) {
    machine->gave_up |= job_ok(machine->pool->job);
    return FAIL(machine->pool->job, FAULT_LIMIT, "a position cannot be packed", "局面无法压缩");
}

void machine_record(Machine *machine, Fault fault, const Fill *fills) {
    Job *job = machine->pool->job;
    if (machine->places) machine_give_up(machine);
    if (!job_ok(job)) return;
    if (!machine->at) {
        job_record(job, fault, fills);
        return;
    }
    source_record(job, &machine->program->source, machine->at->offset, fault, fills);
    if (!machine->in_position) return;
    size_t length = strlen(job->message);
    Text rest = text_in_buffer(job->message + length, sizeof job->message - length, job->language);
    TEXT_SAY(&rest, "\nin the position ", "\n出错的局面：");
    say_variables(machine, saved_register(machine->program, 0), &rest);
}

bool machine_overflow(Machine *machine) {
    return TROUBLE(machine, FAULT_LIMIT,
                   "overflow: a number passes {0} in size; bound it with a condition",
                   "溢出：数的绝对值超过了 {0}；请用条件限制它的大小", INT64_MAX);
}

bool machine_bad_division(Machine *machine, int64_t divisor) {
    if (divisor) return machine_overflow(machine);
    return TROUBLE(machine, FAULT_INPUT, "division by zero: test the divisor first, with if",
                   "除数为零：请先用 if 检查除数");
}

bool machine_too_small(Machine *machine, int64_t number, int64_t least) {
    return TROUBLE(machine, FAULT_INPUT,
                   "this needs a number of at least {0}, not {1}: test it first, with if",
                   "这里的数至少应为 {0}，而不是 {1}：请先用 if 检查", least, number);
}

List machine_copy_with(Machine *machine, List list, int64_t index, int64_t item) {
    if (!has_index(list, index)) return machine_bad_index(machine, list, index);
    List copy = list_copy(machine, list);
    if (copy) list_items(machine, copy)[index - 1] = item;
    return copy;
}

bool machine_bad_index(Machine *machine, List list, int64_t index) {
    return TROUBLE(machine, FAULT_INPUT,
                   "there is no item {0} in a list of {1}: items are counted from 1",
                   "列表有 {1} 项，没有第 {0} 项：下标从 1 开始", index, list_length(list));
}

bool machine_refuel(Machine *machine) {
    int64_t spent = FUEL - machine->fuel;
    machine->fuel = FUEL;
    machine->steps += spent;
    if (machine->steps <= machine->most_steps)
        return job_tick(machine->pool->job, spent) && job_ok(machine->pool->job);
    return TROUBLE(machine, FAULT_LIMIT,
                   "the rules take more than {0} steps at one position: check that this loop ends",
                   "规则在一个局面上执行了超过 {0} 步：请检查这个循环是否会结束", MOST_STEPS);
}

bool machine_grow(Machine *machine, NumberList *space, uint64_t more) {
    if (more > MOST_ITEMS || space->count + more > machine->most_items)
        return TROUBLE(machine, FAULT_LIMIT,
                       "the lists hold more than {0} numbers in all: make them shorter",
                       "各列表中的数总共超过了 {0} 个：请缩短列表", MOST_ITEMS);
    size_t capacity = (size_t)least_of(2 * (int64_t)(space->count + more), MOST_ITEMS);
    int64_t *at = pool_resize(machine->pool, space->at, capacity + COPIED_AT_ONCE, sizeof *at);
    if (at) *space = (NumberList){at, space->count, capacity};
    return at != NULL;
}

static bool is_nearly_sorted(const int64_t *items, size_t count) {
    size_t falls = 0;
    for (size_t i = 1; i < count; i++) falls += items[i] < items[i - 1];
    return falls == 0 || (falls == 1 && count <= 4 * (size_t)SHORT_SORT);
}

static size_t drop_repeats(int64_t *items, size_t count) {
    size_t kept = count > 0;
    for (size_t i = 1; i < count; i++)
        if (items[i] != items[kept - 1]) items[kept++] = items[i];
    return kept;
}

size_t machine_tidy(Machine *machine, int64_t *to, Numbers from, ListKind kind) {
    if (from.count > SHORT_SORT && !is_nearly_sorted(from.at, from.count)) {
        machine->fuel -= 16 * (int64_t)from.count;
        Pool pool = pool_of(machine->pool->job);
        from = sorted_numbers(&pool, from);
        copy_items(to, from.at, from.count);
        from.at = to;
        pool_clear(&pool);
    }
    size_t kept = 0;
    int64_t largest = INT64_MIN;
    for (size_t i = 0; i < from.count; i++) {
        int64_t item = from.at[i];
        if (item == 0 && kind == LIST_PILES) continue;
        size_t place = kept++;
        if (item >= largest)
            largest = item;
        else
            for (; place > 0 && to[place - 1] > item; place--) to[place] = to[place - 1];
        to[place] = item;
    }
    if (kind == LIST_PILES && kept && to[0] < 0)
        return TROUBLE(machine, FAULT_INPUT, "a pile cannot hold {0}: take no more than it has",
                       "一堆不能有 {0} 个：取走的不能多于原有的", to[0]);
    return kind == LIST_SET ? drop_repeats(to, kept) : kept;
}
