/* Code, registers and variables. */
#include "rules/backend/compiler.h"

#include "rules/syntax/syntax.h"

static bool has_room(Compiler *compiler, size_t count) {
    Job *job = compiler->pool->job;
    if (count < LONGEST_PROGRAM) return job_ok(job) && job_tick(job, 16);
    return FAIL_AT(job, &compiler->program->source, compiler->offset, FAULT_LIMIT,
                   "the rules need more than {0} instructions: give long lists as options",
                   "规则需要超过 {0} 条指令：请把长列表改用选项给出", LONGEST_PROGRAM);
}

void emit(Compiler *compiler, Instruction instruction) {
    Program *program = compiler->program;
    if (compiler->skipping || !has_room(compiler, compiler->code_count) ||
        !POOL_RESERVE(compiler->pool, program->code, compiler->code_capacity,
                      compiler->code_count + 1))
        return;
    instruction.offset = (uint32_t)compiler->offset;
    program->code[compiler->code_count++] = instruction;
}

Register emit_value(Compiler *compiler, Op op, Register b, Register c) {
    return emit_pure(compiler, (Instruction){op, .b = b, .c = c}, 2);
}

Register emit_unknown(Compiler *compiler, Op op, Register b) {
    Register result = new_register(compiler);
    emit(compiler, (Instruction){op, .a = result, .b = b});
    return result;
}

void emit_copy(Compiler *compiler, Register to, Register from) {
    emit(compiler, (Instruction){OP_COPY, .a = to, .b = from});
}

void emit_result(Compiler *compiler, Register to, Register from, Register first_scratch) {
    if (!compiler_ok(compiler) || compiler->skipping) return;
    if (from >= first_scratch && compiler->last_label_place < compiler->code_count) {
        Instruction *last = &compiler->program->code[compiler->code_count - 1];
        if (instruction_kind(last->op) == WRITES_A && last->a == from) {
            last->a = to;
            return;
        }
    }
    emit_copy(compiler, to, from);
}

Register new_register(Compiler *compiler) {
    Program *program = compiler->program;
    size_t count = program->register_count;
    if (!has_room(compiler, count) ||
        !POOL_RESERVE(compiler->pool, program->registers, compiler->register_capacity, count + 1) ||
        !POOL_RESERVE(compiler->pool, compiler->known, compiler->known_capacity, count + 1))
        return 0;
    program->registers[count] = 0;
    compiler->known[count] = false;
    return (Register)program->register_count++;
}

Register new_registers(Compiler *compiler, size_t count) {
    Register first = (Register)compiler->program->register_count;
    for (size_t i = 0; i < count; i++) new_register(compiler);
    return first;
}

Label new_label(Compiler *compiler) {
    list_push(compiler->pool, &compiler->labels, 0);
    return (Label)compiler->labels.count - 1;
}

/* Typing has bounded the nesting of the text. The IR is somewhat deeper, and a function's code is
 * written inside its first caller's, which in a packed program may be another than in typing. */
bool compiler_descend(Compiler *compiler, size_t offset) {
    if (compiler->depth >= 8 * DEEPEST_NESTING)
        FAIL_AT(compiler->pool->job, &compiler->program->source, offset, FAULT_LIMIT,
                "this nests more than {0} deep: name some parts with let",
                "嵌套超过 {0} 层：请用 let 给其中一部分起名", DEEPEST_NESTING);
    if (!compiler_ok(compiler)) return false;
    compiler->depth++;
    compiler->offset = offset;
    return true;
}

Binding *bind_variable(Compiler *compiler, const IrVariable *variable, Operand value) {
    Binding *binding = &compiler->bindings[compiler->binding_count++];
    value.type = variable->type;
    *binding = (Binding){variable, value};
    compiler->binding_of[variable->id] = binding;
    if (variable->items_assigned && variable->role != IR_ITEM)
        binding->unshared = new_register(compiler);
    if (variable->role != IR_STATE) emit_shared(compiler, binding);
    return binding;
}

void emit_shared(Compiler *compiler, const Binding *binding) {
    if (binding->unshared) emit_copy(compiler, binding->unshared, compiler->zero);
}

bool compiler_open(Compiler *compiler, size_t register_count) {
    size_t variables = compiler->file->variable_count;
    compiler->bindings = pool_alloc(compiler->pool, variables, sizeof(Binding));
    compiler->binding_of = pool_alloc(compiler->pool, variables, sizeof(Binding *));
    compiler->constants = pool_alloc(compiler->pool, RECENT_CONSTANTS, sizeof(Register));
    if (!compiler_ok(compiler)) return false;
    new_registers(compiler, register_count);
    compiler->zero = constant(compiler, 0);
    compiler->one = constant(compiler, 1);
    return compiler_ok(compiler);
}

bool compiler_finish(Compiler *compiler) {
    compiler->program->known = compiler->known;
    if (!compiler_ok(compiler)) return false;
    Instruction *code = compiler->program->code;
    for (size_t i = 0; i < compiler->code_count; i++)
        if (instruction_kind(code[i].op) == BRANCHES)
            code[i].target = (uint32_t)compiler->labels.at[code[i].target];
    compiler->program->code_count = compiler->code_count;
    void *blocks[] = {compiler->bindings, compiler->binding_of, compiler->constants,
                      compiler->labels.at};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) pool_free(compiler->pool, blocks[i]);
    return true;
}

void compiler_take_back(Compiler *compiler, const Compiler *before) {
    compiler->last_label_place = compiler->code_count = before->code_count;
    compiler->subroutines = before->subroutines;
    compiler->known_rounds = before->known_rounds;
}

bool drop_instructions(Compiler *compiler, const bool *is_dropped) {
    Program *program = compiler->program;
    uint32_t *places = pool_alloc(compiler->pool, program->code_count + 1, sizeof *places);
    if (!places) return false;
    uint32_t count = 0;
    for (size_t i = 0; i <= program->code_count; i++) {
        places[i] = count;
        if (i < program->code_count && !is_dropped[i]) program->code[count++] = program->code[i];
    }
    program->code_count = count;
    for (Instruction *at = program->code; at < program->code + count; at++)
        if (instruction_kind(at->op) == BRANCHES) at->target = places[at->target];
    program->routines[RUN_AT_END] = places[program->routines[RUN_AT_END]];
    program->routines[RUN_MOVES] = places[program->routines[RUN_MOVES]];
    return true;
}
