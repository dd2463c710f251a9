/* Code for expressions, but for operations, conditions and calls. */
#include "rules/backend/compiler.h"

Operand compile_borrowed(Compiler *compiler, const IrExpression *node) {
    if (node->kind != IR_VARIABLE || !compiler_ok(compiler)) return compile_packed(compiler, node);
    Operand value = value_of_binding(compiler, binding_of(compiler, node->variable));
    value.type = node->type;
    return value;
}

static Operand compile_variable(Compiler *compiler, const IrExpression *node) {
    const Binding *binding = binding_of(compiler, node->variable);
    emit_shared(compiler, binding);
    return value_of_binding(compiler, binding);
}

static Operand compile_number(Compiler *compiler, const IrExpression *node) {
    return (Operand){constant(compiler, node->number)};
}

static Operand compile_choice(Compiler *compiler, const IrExpression *node) {
    Label otherwise = new_label(compiler), end = new_label(compiler);
    Register result = new_register(compiler);
    size_t start = compiler->code_count;
    compile_branch(compiler, node->operands[0], false, otherwise);
    emit_result(compiler, result, compile_plain(compiler, node->operands[1]), result);
    emit_jump(compiler, OP_JUMP, 0, 0, end);
    place_label(compiler, otherwise);
    emit_result(compiler, result, compile_plain(compiler, node->operands[2]), result);
    place_label(compiler, end);
    return (Operand){fold_copies(compiler, start, result)};
}

static void push_item(Compiler *compiler, void *context) {
    const IrExpression *item = *(const IrExpression **)context;
    emit(compiler, (Instruction){OP_PUSH, .a = compile_plain(compiler, item)});
    /* The list that is being made keeps this one, so no round of a loop may free it. */
    if (item->type.depth) compiler->oldest_assigned = 0;
}

/* Each operand is an item, for each way through the clauses. */
static Operand compile_collection(Compiler *compiler, const IrExpression *node) {
    size_t oldest_assigned = compiler->oldest_assigned, start = compiler->code_count;
    Register height = emit_unknown(compiler, OP_HEIGHT, 0);
    for (size_t i = 0; i < node->count; i++)
        compile_clauses(compiler, node->clauses, push_item, &node->operands[i]);
    compiler->oldest_assigned = oldest_assigned;
    return (Operand){emit_collect(compiler, start, height)};
}

static Operand compile_list(Compiler *compiler, const IrExpression *node) {
    if (node->count == 0) return (Operand){compiler->zero};
    if (node->count > 1) return compile_collection(compiler, node);
    return (Operand){compile_plain(compiler, node->operands[0]), .form = FORM_SINGLE};
}

/* For [x - k for x in list], with a number or a name for k, and likewise +, min and max: that
 * instruction. OP_COPY for any other generator. */
static Op operation_on_each(const IrExpression *generator) {
    const IrExpression *item = generator->operands[0];
    const IrClause *loop = generator->clauses;
    Op op = item->operation == OPERATION_ADD        ? OP_ADD
            : item->operation == OPERATION_SUBTRACT ? OP_SUBTRACT
            : item->operation == OPERATION_LEAST    ? OP_LEAST
            : item->operation == OPERATION_MOST     ? OP_MOST
                                                    : OP_COPY;
    if (op == OP_COPY || loop->next || loop->value->operation == OPERATION_RANGE) return OP_COPY;
    const IrExpression *other = item->operands[1];
    bool is_fixed = other->kind == IR_NUMBER ||
                    (other->kind == IR_VARIABLE && other->variable != loop->variable);
    return is_fixed && ir_is_variable(item->operands[0], loop->variable) ? op : OP_COPY;
}

static Operand compile_generator(Compiler *compiler, const IrExpression *node) {
    Op op = operation_on_each(node);
    if (op == OP_COPY) return compile_collection(compiler, node);
    const IrExpression *item = node->operands[0];
    Operand list = compile_packed(compiler, node->clauses->value);
    Register other = compile_plain(compiler, item->operands[1]);
    compiler->offset = item->offset;
    return emit_operation(compiler, OPERATION_ON_EACH, list, other, constant(compiler, op));
}

typedef struct {
    const IrExpression *node;
    Register result;
} Tally;

static void tally_item(Compiler *compiler, void *context) {
    const Tally *tally = context;
    bool counts = tally->node->kind == IR_COUNT;
    const IrExpression *item = tally->node->operands[0];
    Label skip = new_label(compiler);
    if (counts) compile_branch(compiler, item, false, skip);
    Register term = counts ? compiler->one : compile_plain(compiler, item);
    compiler->offset = tally->node->offset;
    emit(compiler, (Instruction){OP_ADD, .a = tally->result, .b = tally->result, .c = term});
    place_label(compiler, skip);
}

static Operand compile_tally(Compiler *compiler, const IrExpression *node) {
    size_t start = compiler->code_count;
    Tally tally = {node, emit_unknown(compiler, OP_COPY, compiler->zero)};
    compile_clauses(compiler, node->clauses, tally_item, &tally);
    return (Operand){fold_copies(compiler, start, tally.result)};
}

Operand compile_packed(Compiler *compiler, const IrExpression *node) {
    static Operand (*const compilers[])(Compiler *,
                                        const IrExpression *) = {[IR_NUMBER] = compile_number,
                                                                 [IR_VARIABLE] = compile_variable,
                                                                 [IR_OPERATION] = compile_operation,
                                                                 [IR_CALL] = compile_call,
                                                                 [IR_NOT] = compile_truth,
                                                                 [IR_AND] = compile_truth,
                                                                 [IR_OR] = compile_truth,
                                                                 [IR_CHOICE] = compile_choice,
                                                                 [IR_LIST] = compile_list,
                                                                 [IR_GENERATOR] = compile_generator,
                                                                 [IR_SUM] = compile_tally,
                                                                 [IR_COUNT] = compile_tally,
                                                                 [IR_ANY] = compile_truth,
                                                                 [IR_ALL] = compile_truth};
    if (!compiler_descend(compiler, node->offset)) return (Operand){.type = node->type};
    Operand value = compilers[node->kind](compiler, node);
    value.type = node->type;
    compiler->depth--;
    return value;
}

Register compile_plain(Compiler *compiler, const IrExpression *node) {
    return unpacked(compiler, compile_packed(compiler, node)).at;
}
