/* Code for a `move` line. The body changes the state's own registers; an EMIT then hands the move
 * over, and puts them back for the next one. */
#include "rules/backend/compiler.h"

static void pass_the_turn(Compiler *compiler) {
    const Program *program = compiler->program;
    const IrVariable *moved_again = compiler->file->moved_again;
    Register again = again_register(program), turn = program->turn;
    if (moved_again) emit_copy(compiler, state_register(program, moved_again), again);
    if (!program->has_turn || program->splits) return;
    Label kept = new_label(compiler);
    if (program->again) emit_jump(compiler, OP_IF_UNEQUAL, again, compiler->zero, kept);
    emit(compiler, (Instruction){OP_XOR, .a = turn, .b = turn, .c = constant(compiler, 1 ^ 2)});
    place_label(compiler, kept);
}

/* Moves in equal piles count separately. */
static Register chosen_pile(const Compiler *compiler, const IrMove *move) {
    for (const IrClause *clause = move->clauses; clause; clause = clause->next) {
        const IrVariable *item = clause->variable;
        if (item && item->role == IR_ITEM && item->list->type.kind == LIST_PILES)
            return binding_of(compiler, item)->index;
    }
    return compiler->zero;
}

static void report_choices(Compiler *compiler, const IrMove *move) {
    Register choice = compiler->program->choices;
    emit_copy(compiler, compiler->program->rule, constant(compiler, move - compiler->file->moves));
    for (const IrClause *clause = move->clauses; clause; clause = clause->next)
        if (ir_names_number(clause))
            emit_copy(compiler, choice++, binding_of(compiler, clause->variable)->value.at);
}

/* A loop's item that the move changed gets its value back, like the state. */
static void restore_items(Compiler *compiler, const IrMove *move) {
    for (const IrClause *clause = move->clauses; clause; clause = clause->next) {
        if (!clause->variable || !clause->variable->assigned) continue;
        const Binding *item = binding_of(compiler, clause->variable);
        emit_copy(compiler, item->value.at, item->original);
    }
}

static void hand_over(Compiler *compiler, const MoveScope *scope, size_t start) {
    if (scope->worded)
        emit(compiler, (Instruction){OP_EMIT, .a = chosen_pile(compiler, scope->move)});
    else if (scope->counter)
        emit(compiler, (Instruction){OP_EMIT_RUN, .a = scope->counter, .b = scope->last});
    else if (compiler->machine)
        emit_packed_move(compiler, start);
    else
        emit(compiler, (Instruction){OP_EMIT, .a = compiler->zero});
}

static void compile_move_body(Compiler *compiler, void *context) {
    if (!compiler_ok(compiler)) return;
    MoveScope *scope = context;
    const IrMove *move = scope->move;
    size_t oldest_assigned = compiler->oldest_assigned;
    if (scope->worded) {
        report_choices(compiler, move);
        compile_text(compiler, move->label);
    }
    /* The copy from before the move shares every list. */
    for (size_t i = 0; i < compiler->binding_count; i++)
        emit_shared(compiler, &compiler->bindings[i]);
    scope->dropped = new_label(compiler);
    size_t start = compiler->code_count;
    compile_statements(compiler, move->body);
    compiler->offset = move->offset;
    if (scope->counter || !passes_turn_in_key(compiler)) pass_the_turn(compiler);
    uint64_t changed = compiler->machine ? changed_since(compiler, start) : 0;
    hand_over(compiler, scope, start);
    if (scope->may_drop) {
        Label end = new_label(compiler);
        emit_jump(compiler, OP_JUMP, 0, 0, end);
        place_label(compiler, scope->dropped);
        if (compiler->machine)
            emit_packed_undo(compiler, changed);
        else
            emit(compiler, (Instruction){OP_UNDO});
        place_label(compiler, end);
    }
    restore_items(compiler, move);
    compiler->oldest_assigned = oldest_assigned;
}

void compile_move(Compiler *compiler, const IrMove *move, bool worded) {
    MoveScope scope = {move, worded};
    Label wanted = new_label(compiler), end = new_label(compiler);
    if (worded) {
        Register pinned = compiler->program->pinned_rule;
        emit_jump(compiler, OP_IF_EQUAL, pinned, compiler->zero, wanted);
        emit_jump(compiler, OP_IF_UNEQUAL, pinned,
                  constant(compiler, move - compiler->file->moves + 1), end);
    }
    place_label(compiler, wanted);
    compiler->move = &scope;
    compile_clauses(compiler, move->clauses, compile_move_body, &scope);
    compiler->move = NULL;
    place_label(compiler, end);
}
