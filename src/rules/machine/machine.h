/* Runs a compiled rule file. */
#pragma once

#include <string.h>

#include "model/keys.h"
#include "model/play.h"
#include "rules/machine/program.h"

bool machine_open(Machine *machine, Pool *pool, const Program *program);
/* With the same constants. */
bool machine_open_like(Machine *machine, const Machine *model);

/* Returns false if it failed, or the visitor stopped it. */
bool machine_run_from(Machine *machine, const Instruction *code, size_t start);
static inline bool machine_run(Machine *machine, Routine routine) {
    return machine_run_from(machine, machine->program->code, machine->program->routines[routine]);
}

/* Hands over the move of an OP_EMIT_RUN, perhaps with the rest of its loop as a Run. */
bool machine_visit_even(Machine *machine, int64_t *counter, int64_t last_count);

void machine_record(Machine *machine, Fault fault, const Fill *fills);
/* Points at the running instruction and shows the position. Its value is 0. */
#define TROUBLE(machine, fault, ...) (machine_record(machine, fault, FILLS(__VA_ARGS__)), 0)
/* Undoes machine_give_up, and says whether there was one. */
static inline bool machine_recover(Machine *machine) {
    if (!machine->gave_up) return false;
    machine->gave_up = false;
    job_recover(machine->pool->job);
    return true;
}

/* Writes the numbers in order, perhaps over themselves, and returns how many are left. */
size_t machine_tidy(Machine *machine, int64_t *to, Numbers from, ListKind kind);

/* The same in place, for a list that nothing shares. */
static inline List list_tidied(Machine *machine, List list, ListKind kind) {
    return list_at(list_place(list), machine_tidy(machine, list_items(machine, list),
                                                  list_view(machine, list), kind));
}
