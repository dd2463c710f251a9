/* Compiles a file again, for the values of its parameters and for a packed state. */
#include <string.h>

#include "rules/compiler.h"

static bool compile_special(Compiler *compiler, Machine *machine) {
    enum { STEPS_TO_FOLD = 1 << 18 };
    if (!compile_declarations(compiler)) return false;
    compiler->code_count = 0;
    compiler->machine = machine;
    for (size_t i = 0; i < compiler->global_count; i++) {
        Binding *binding = &compiler->bindings[i];
        if (binding->role == ROLE_STATE)
            pack_binding(compiler, binding);
        else
            make_known(compiler, binding->value.at, machine->registers[binding->value.at]);
    }
    for (size_t i = 0; i < compiler->global_count; i++)
        note_constant(compiler, compiler->bindings[i].value);
    Machine before = *machine;
    machine->most_steps = STEPS_TO_FOLD;
    machine->most_items = machine->constants_end + STEPS_TO_FOLD;
    compile_routine(compiler, RUN_AT_END);
    compile_routine(compiler, RUN_MOVES);
    machine->registers = before.registers;
    machine->most_steps = before.most_steps;
    machine->most_items = before.most_items;
    if (compiler_ok(compiler)) {
        resolve_labels(compiler);
        return true;
    }
    machine->heap.count = machine->constants_end = before.constants_end;
    machine->gave_up = false;
    return false;
}

static bool keep_special(const Compiler *compiler, Machine *machine, Program *special) {
    const Program *made = compiler->program;
    int64_t *registers =
        pool_resize(machine->pool, machine->registers, made->register_count, sizeof *registers);
    if (!registers) return false;
    machine->registers =
        memcpy(registers, made->registers, made->register_count * sizeof *registers);
    *special = *machine->program;
    special->code = pool_alloc(machine->pool, compiler->code_count, sizeof *special->code);
    if (!special->code) return false;
    memcpy(special->code, made->code, compiler->code_count * sizeof *special->code);
    memcpy(special->routines, made->routines, sizeof special->routines);
    special->largest_constant = made->largest_constant;
    machine->program = special;
    return true;
}

/* If the code grows too long, it tries again with fewer loops written out. */
bool program_specialise(Machine *machine, Program *special) {
    static const int most_rounds[] = {256, 12, 0};
    const Program *plain = machine->program;
    Job *job = machine->pool->job;
    bool done = false;
    for (size_t i = 0; i < COUNT_OF(most_rounds) && !done && job_ok(job); i++) {
        Pool pool = pool_of(job);
        Syntax syntax = {0};
        Program program = {plain->source, .untidy = plain->untidy};
        Compiler compiler = {&pool, &syntax, &program, .most_rounds = most_rounds[i]};
        done = parse_file(&pool, &plain->source, &syntax) && compile_special(&compiler, machine) &&
               keep_special(&compiler, machine, special);
        if (job->fault == FAULT_INPUT || job->fault == FAULT_LIMIT) job_recover(job);
        pool_clear(&pool);
    }
    return done;
}
