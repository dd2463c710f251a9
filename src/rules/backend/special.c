/* The packed program: the moves again, for the values of the parameters and for a packed state. */
#include <string.h>

#include "rules/backend/compiler.h"

/* They keep the registers that they have in the plain program. */
static void bind_globals(Compiler *compiler, const Machine *machine) {
    const IrFile *file = compiler->file;
    const Program *plain = machine->program;
    for (size_t i = 0; i < file->constant_count; i++) {
        Register at = plain->constants[i];
        make_known(compiler, at, machine->registers[at]);
        bind_variable(compiler, file->constants[i], (Operand){at});
    }
    for (size_t i = 0; i < file->state_count; i++) {
        Register at = state_register(plain, file->state[i]);
        Binding *binding = bind_variable(compiler, file->state[i], (Operand){at});
        if (at < plain->state_count) pack_binding(compiler, binding);
    }
    compiler->global_count = compiler->binding_count;
}

static bool calls_library(const Compiler *compiler) {
    for (size_t i = 0; i < compiler->code_count; i++)
        if (compiler->program->code[i].op == OP_LIBRARY) return true;
    return false;
}

static bool compile_special(Compiler *compiler, Machine *machine, bool shuns_library) {
    enum { STEPS_TO_FOLD = 1 << 18 };
    if (!compiler_open(compiler, machine->program->globals_end)) return false;
    compiler->machine = machine;
    bind_globals(compiler, machine);
    /* Folding runs code on this machine, with the compiler's registers and a small budget. */
    Machine before = *machine;
    machine->most_steps = STEPS_TO_FOLD;
    machine->most_items = machine->constants_end + STEPS_TO_FOLD;
    compile_routine(compiler, RUN_AT_END);
    compile_routine(compiler, RUN_MOVES);
    if (shuns_library && calls_library(compiler)) machine_give_up(machine);
    machine->registers = before.registers;
    machine->most_steps = before.most_steps;
    machine->most_items = before.most_items;
    if (compiler_finish(compiler) && drop_needless_copies(compiler) && make_move_tables(compiler))
        return true;
    machine->heap.count = machine->constants_end = before.constants_end;
    machine->totals.count = 0;
    machine->gave_up = false;
    return false;
}

/* Copies what was made out of the compiler's pool. */
static bool keep_special(const Program *made, Machine *machine, Program *special) {
    int64_t *registers =
        pool_resize(machine->pool, machine->registers, made->register_count, sizeof *registers);
    if (!registers) return false;
    machine->registers =
        memcpy(registers, made->registers, made->register_count * sizeof *registers);
    *special = *made;
    special->registers = NULL;
    special->code = pool_alloc(machine->pool, made->code_count, sizeof *special->code);
    bool *known = pool_alloc(machine->pool, made->register_count, sizeof *known);
    if (!special->code || !known) return false;
    special->known = memcpy(known, made->known, made->register_count * sizeof *known);
    memcpy(special->code, made->code, made->code_count * sizeof *special->code);
    machine->program = special;
    return true;
}

/* If the code grows too long, it tries again with fewer loops written out. Short code is quick to
 * build as native code. But that does not speed up the library, so code that would still call it
 * may be longer, as the calls are often worked out beforehand then. */
bool program_specialise(Machine *machine, Program *special) {
    enum { SHORT = 1 << 11, LONG = 1 << 13 };
    static const struct {
        int most_rounds;
        size_t longest_unrolled;
        bool shuns_library;
    } ways[] = {{256, SHORT}, {12, SHORT, true}, {0, SHORT, true},
                {256, LONG},  {12, LONG},        {0, LONG}};
    const Program *plain = machine->program;
    Job *job = machine->pool->job;
    bool done = false;
    for (size_t i = 0; i < COUNT_OF(ways) && !done && job_ok(job); i++) {
        Pool pool = pool_of(job);
        Program program = *plain;
        program.code = NULL;
        program.registers = NULL;
        program.register_count = 0;
        Compiler compiler = {&pool, plain->file, &program, .most_rounds = ways[i].most_rounds,
                             .longest_unrolled = ways[i].longest_unrolled};
        done = compile_special(&compiler, machine, ways[i].shuns_library) &&
               keep_special(&program, machine, special);
        if (job->fault == FAULT_INPUT || job->fault == FAULT_LIMIT) job_recover(job);
        pool_clear(&pool);
    }
    return done;
}
