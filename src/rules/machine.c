#include "rules/machine.h"

#include <string.h>

#include "rules/state.h"

enum { FUEL = 1 << 14, FIRST_ROOM = 256, SHORT_SORT = 32 };

bool machine_open(Machine *machine, Pool *pool, const Program *program) {
    *machine = (Machine){pool, program, .words = text_in(pool)};
    machine->registers = pool_alloc(pool, program->register_count, sizeof *machine->registers);
    machine->grid_sizes = pool_alloc(pool, program->state_count, sizeof *machine->grid_sizes);
    if (!machine->registers || !machine->grid_sizes) return false;
    memcpy(machine->registers, program->registers, program->register_count * sizeof(int64_t));
    return machine_grow(machine, &machine->heap, FIRST_ROOM) &&
           machine_grow(machine, &machine->stack, FIRST_ROOM) &&
           machine_grow(machine, &machine->next, FIRST_ROOM);
}

void machine_record(Machine *machine, Fault fault, const Fill *fills) {
    Job *job = machine->pool->job;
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
    state_describe(machine, saved_register(machine->program, 0), true, &rest);
}

bool machine_overflow(Machine *machine) {
    return TROUBLE(machine, FAULT_LIMIT,
                   "overflow: a number passes {0} in size; bound it with a condition",
                   "溢出：数的绝对值超过了 {0}；请用条件限制它的大小", INT64_MAX);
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
    if (machine->steps <= MOST_STEPS)
        return job_tick(machine->pool->job, spent) && job_ok(machine->pool->job);
    return TROUBLE(machine, FAULT_LIMIT,
                   "the rules take more than {0} steps at one position: check that this loop ends",
                   "规则在一个局面上执行了超过 {0} 步：请检查这个循环是否会结束", MOST_STEPS);
}

bool machine_grow(Machine *machine, NumberList *space, uint64_t more) {
    if (more > MOST_ITEMS - space->count)
        return TROUBLE(machine, FAULT_LIMIT,
                       "the lists hold more than {0} numbers in all: make them shorter",
                       "各列表中的数总共超过了 {0} 个：请缩短列表", MOST_ITEMS);
    size_t capacity = (size_t)least_of(2 * (int64_t)(space->count + more), MOST_ITEMS);
    int64_t *at = pool_resize(machine->pool, space->at, capacity, sizeof *at);
    if (at) *space = (NumberList){at, space->count, capacity};
    return at != NULL;
}

size_t machine_tidy(Machine *machine, int64_t *items, size_t count, ListKind kind) {
    if (count > SHORT_SORT) {
        machine->fuel -= 16 * (int64_t)count;
        numbers_sort(items, count);
    }
    for (size_t i = 1; i < count; i++) {
        int64_t item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1] > item; place--) items[place] = items[place - 1];
        items[place] = item;
    }
    if (kind == LIST_PILES && count && items[0] < 0)
        return TROUBLE(machine, FAULT_INPUT, "a pile cannot hold {0}: take no more than it has",
                       "一堆不能有 {0} 个：取走的不能多于原有的", items[0]);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        bool drop = kind == LIST_PILES ? items[i] == 0
                                       : kind == LIST_SET && kept && items[i] == items[kept - 1];
        if (!drop) items[kept++] = items[i];
    }
    return kept;
}
