/* Code for the file's own functions. Each has registers of its own, so a call only copies the
 * arguments there. One that calls itself saves them on the stack first. Where a packed program
 * writes loops out, it does so with calls too, so that known and packed arguments stay so. */
#include "rules/backend/compiler.h"

void compile_return(Compiler *compiler, const IrStatement *statement) {
    const Subroutine *subroutine = compiler->subroutine;
    Register first_scratch = (Register)compiler->program->register_count;
    emit_result(compiler, subroutine->result, compile_plain(compiler, statement->value),
                first_scratch);
    if (subroutine->is_written_out)
        emit_jump(compiler, OP_JUMP, 0, 0, subroutine->end);
    else
        emit(compiler, (Instruction){OP_RETURN, .a = subroutine->return_address});
}

static Register parameter_register(const Subroutine *subroutine, size_t index) {
    return subroutine->return_address + 1 + (Register)index;
}

/* Its code stands in the midst of the first caller's, which jumps over it. */
static void compile_body(Compiler *compiler, Subroutine *subroutine) {
    const IrFunction *function = subroutine->function;
    Compiler outer = *compiler;
    compiler->subroutine = subroutine;
    compiler->move = NULL;
    compiler->loop = NULL;
    Label end = new_label(compiler);
    emit_jump(compiler, OP_JUMP, 0, 0, end);
    /* Later calls need it, even if this one is never reached. */
    if (compiler_ok(compiler)) compiler->labels.at[subroutine->entry] = 1;
    place_label(compiler, subroutine->entry);
    for (size_t i = 0; i < function->parameter_count; i++)
        bind_variable(compiler, function->parameters[i],
                      (Operand){parameter_register(subroutine, i)});
    compile_statements(compiler, function->body);
    place_label(compiler, end);
    /* The extent of its registers is known only now. */
    for (size_t i = outer.code_count; i < compiler->code_count; i++) {
        Instruction *saving = &compiler->program->code[i];
        if ((saving->op == OP_SAVE || saving->op == OP_RESTORE) &&
            saving->a == subroutine->return_address)
            saving->b = (Register)compiler->program->register_count;
    }
    subroutine->finished = true;
    subroutine->allocates = compiler->allocations > outer.allocations;
    compiler->subroutine = outer.subroutine;
    compiler->move = outer.move;
    compiler->loop = outer.loop;
    compiler->binding_count = outer.binding_count;
    compiler->oldest_assigned = outer.oldest_assigned;
}

static const Subroutine *subroutine_of(Compiler *compiler, const IrFunction *function) {
    for (const Subroutine *made = compiler->subroutines; made; made = made->next)
        if (made->function == function) return made;
    Subroutine *subroutine = pool_scrap(compiler->pool, sizeof *subroutine);
    if (!subroutine) return NULL;
    Register result = new_registers(compiler, 2 + function->parameter_count);
    *subroutine = (Subroutine){function, result, result + 1, new_label(compiler),
                               .next = compiler->subroutines};
    compiler->subroutines = subroutine;
    compile_body(compiler, subroutine);
    return subroutine;
}

static bool may_write_out(const Compiler *compiler, const IrExpression *call) {
    return compiler->most_rounds > 0 && !call->function->recursive;
}

/* An argument may call the same function, so none is bound before all are worked out. */
static void bind_arguments(Compiler *compiler, const IrExpression *call) {
    Operand arguments[MOST_ARGUMENTS];
    for (size_t i = 0; i < call->count; i++)
        arguments[i] = compile_held(compiler, call->operands[i]);
    for (size_t i = 0; i < call->count; i++)
        bind_value(compiler, call->function->parameters[i], arguments[i]);
    count_written_out(compiler);
}

bool branch_on_call(Compiler *compiler, const IrExpression *node, bool when, Label label) {
    if (!may_write_out(compiler, node) || node->function->body->kind != IR_RETURN) return false;
    size_t outer_bindings = compiler->binding_count;
    bind_arguments(compiler, node);
    compile_branch(compiler, node->function->body->value, when, label);
    compiler->binding_count = outer_bindings;
    return true;
}

static Operand write_call_out(Compiler *compiler, const IrExpression *call) {
    size_t outer_bindings = compiler->binding_count;
    Subroutine *outer = compiler->subroutine;
    bind_arguments(compiler, call);
    Subroutine own = {call->function, new_register(compiler), .is_written_out = true,
                      .end = new_label(compiler)};
    size_t start = compiler->code_count;
    compiler->subroutine = &own;
    compile_statements(compiler, call->function->body);
    place_label(compiler, own.end);
    compiler->subroutine = outer;
    compiler->binding_count = outer_bindings;
    return (Operand){fold_copies(compiler, start, own.result)};
}

Operand compile_call(Compiler *compiler, const IrExpression *node) {
    if (may_write_out(compiler, node)) return write_call_out(compiler, node);
    Register arguments[MOST_ARGUMENTS] = {0};
    for (size_t i = 0; i < node->count; i++)
        arguments[i] = compile_plain(compiler, node->operands[i]);
    const Subroutine *subroutine = subroutine_of(compiler, node->function);
    if (!subroutine) return (Operand){0};
    compiler->offset = node->offset;
    bool calls_itself = !subroutine->finished;
    if (calls_itself) {
        emit(compiler, (Instruction){OP_SAVE, .a = subroutine->return_address});
        for (size_t i = 0; i < node->count; i++)
            arguments[i] = emit_unknown(compiler, OP_COPY, arguments[i]);
    }
    for (size_t i = 0; i < node->count; i++)
        emit_copy(compiler, parameter_register(subroutine, i), arguments[i]);
    emit_jump(compiler, OP_CALL, subroutine->return_address, 0, subroutine->entry);
    if (calls_itself) emit(compiler, (Instruction){OP_RESTORE, .a = subroutine->return_address});
    compiler->allocations += subroutine->allocates || calls_itself;
    return (Operand){emit_unknown(compiler, OP_COPY, subroutine->result)};
}
