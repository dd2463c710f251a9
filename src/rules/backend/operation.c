/* Code for the table of operations. Most are a call of the library. The commonest have an
 * instruction, or a shorter way when a list is packed. */
#include <string.h>

#include "rules/backend/compiler.h"

/* OP_COPY where two numbers need more than one instruction. */
static const Op arithmetic[NO_OPERATION] = {[OPERATION_ADD] = OP_ADD,
                                            [OPERATION_SUBTRACT] = OP_SUBTRACT,
                                            [OPERATION_MULTIPLY] = OP_MULTIPLY,
                                            [OPERATION_DIVIDE] = OP_DIVIDE,
                                            [OPERATION_REMAINDER] = OP_REMAINDER,
                                            [OPERATION_LEAST] = OP_LEAST,
                                            [OPERATION_MOST] = OP_MOST,
                                            [OPERATION_BIT_AND] = OP_AND,
                                            [OPERATION_BIT_OR] = OP_OR,
                                            [OPERATION_BIT_XOR] = OP_XOR,
                                            [OPERATION_SHIFT_LEFT] = OP_SHIFT_LEFT,
                                            [OPERATION_SHIFT_RIGHT] = OP_SHIFT_RIGHT};

/* OP_COPY where a list's numbers are not just combined one by one. */
static const Op combining[NO_OPERATION] = {[OPERATION_SUM] = OP_ADD,
                                           [OPERATION_MIN] = OP_LEAST,
                                           [OPERATION_MAX] = OP_MOST,
                                           [OPERATION_XOR] = OP_XOR};

/* How many numbers the list has, if they are so few that each can get its own code; else 0. */
static size_t few_known_fields(const Compiler *compiler, Operand list) {
    enum { FEW = 8 };
    size_t count =
        has_known_fields(compiler, list) ? list_length(known_value(compiler, list.at)) : 0;
    return count <= FEW ? count : 0;
}

static Operand emit_combined(Compiler *compiler, Op op, Operand list) {
    Register total = emit_index(compiler, list, compiler->one).at;
    for (size_t i = 2; i <= few_known_fields(compiler, list); i++)
        total = emit_value(compiler, op, total,
                           emit_index(compiler, list, constant(compiler, (int64_t)i)).at);
    return (Operand){total};
}

Operand emit_operation(Compiler *compiler, Operation operation, Operand x, Register y, Register z) {
    const Signature *signature = &signatures[operation];
    if (arithmetic[operation] != OP_COPY)
        return (Operand){emit_value(compiler, arithmetic[operation], x.at, y)};
    if (operation == OPERATION_BIT)
        return (Operand){emit_value(compiler, OP_AND, emit_value(compiler, OP_SHIFT_RIGHT, x.at, y),
                                    compiler->one)};
    if (operation == OPERATION_COUNT && x.form == FORM_FIELDS && x.type.depth == 1)
        return (Operand){emit_count_in_fields(compiler, x, y)};
    if (combining[operation] != OP_COPY && few_known_fields(compiler, x))
        return emit_combined(compiler, combining[operation], x);
    /* What does not read the items works as well on the masks of packed ones. */
    x = signature->use == READS_ITEMS ? unpacked(compiler, x) : indexable(compiler, x);
    Type type = operation_type(operation, x.type);
    Instruction call = {
        operation == OPERATION_SUM ? OP_SUM : OP_LIBRARY, x.type, 0, x.at, y, z, operation};
    Register result = emit_pure(compiler, call, (int)strlen(signature->operands));
    compiler->allocations += type.depth && !is_known(compiler, result);
    return signature->use == MOVES_ITEMS ? taken_from(compiler, x, result, type)
                                         : (Operand){result, type};
}

Register emit_length(Compiler *compiler, Operand list) {
    if (list.form == FORM_BITS)
        return emit_pure(compiler, (Instruction){OP_BIT_COUNT, .b = list.at}, 1);
    return emit_pure(compiler, (Instruction){OP_LENGTH, .b = indexable(compiler, list).at}, 1);
}

static Operand compile_item(Compiler *compiler, const IrExpression *node) {
    Operand list = compile_borrowed(compiler, node->operands[0]);
    Register index = compile_plain(compiler, node->operands[1]);
    compiler->offset = node->offset;
    return emit_index(compiler, list, index);
}

static Operand compile_slice(Compiler *compiler, const IrExpression *node) {
    Operand list = indexable(compiler, compile_packed(compiler, node->operands[0]));
    Register first = compile_plain(compiler, node->operands[1]);
    Register last = node->operation == OPERATION_TAIL ? emit_length(compiler, list)
                                                      : compile_plain(compiler, node->operands[2]);
    compiler->offset = node->offset;
    list.at = emit_pure(compiler, (Instruction){OP_SLICE, .b = list.at, .c = first, .d = last}, 3);
    list.whole = NULL;
    return list;
}

static Operand compile_list_operator(Compiler *compiler, const IrExpression *node) {
    Operand left = compile_packed(compiler, node->operands[0]);
    Operand right = compile_packed(compiler, node->operands[1]);
    compiler->offset = node->offset;
    if (left.type.kind == LIST_SET && (left.form == FORM_BITS || right.form == FORM_BITS))
        return emit_set_operator(compiler, node->operation, left, right);
    if (node->operation == OPERATION_JOIN && right.form == FORM_SINGLE &&
        !is_sorted_kind(left.type))
        return emit_operation(compiler, OPERATION_APPEND, left, right.at, 0);
    return emit_operation(compiler, node->operation, left, unpacked(compiler, right).at, 0);
}

/* The set of [x for x in a_set if ...], which is in order as it comes; else NULL. */
static const Binding *filtered_set(const Compiler *compiler, const IrExpression *list) {
    const IrClause *loop = list->clauses;
    if (list->kind != IR_GENERATOR || loop->value->kind != IR_VARIABLE ||
        !ir_is_variable(list->operands[0], loop->variable))
        return NULL;
    for (const IrClause *clause = loop->next; clause; clause = clause->next)
        if (clause->kind != IR_WHERE) return NULL;
    const IrVariable *source = loop->value->variable;
    bool in_order = source->type.kind == LIST_SET && !compiler->file->untidy;
    return in_order ? binding_of(compiler, source) : NULL;
}

static Operand compile_set(Compiler *compiler, const IrExpression *node) {
    const IrExpression *items = node->operands[0];
    const Binding *source = filtered_set(compiler, items);
    Operand list = source ? source->value : (Operand){0};
    if (list.form == FORM_BITS && filter_bits(compiler, items->clauses, &list)) return list;
    list = compile_packed(compiler, items);
    if (source || list.form == FORM_BITS || (items->kind == IR_LIST && items->count < 2))
        return list;
    compiler->offset = node->offset;
    return emit_operation(compiler, OPERATION_SET, list, 0, 0);
}

Operand compile_operation(Compiler *compiler, const IrExpression *node) {
    if (is_comparison(node->operation)) return compile_truth(compiler, node);
    switch (node->operation) {
    case OPERATION_CONTAINS: return compile_truth(compiler, node);
    case OPERATION_ITEM: return compile_item(compiler, node);
    case OPERATION_SLICE:
    case OPERATION_TAIL: return compile_slice(compiler, node);
    case OPERATION_JOIN:
    case OPERATION_REMOVE:
    case OPERATION_INTERSECT: return compile_list_operator(compiler, node);
    case OPERATION_SET: return compile_set(compiler, node);
    case OPERATION_LENGTH:
        return (Operand){emit_length(compiler, compile_borrowed(compiler, node->operands[0]))};
    default: break;
    }
    Operand x = compile_packed(compiler, node->operands[0]);
    Register y = node->count > 1 ? compile_plain(compiler, node->operands[1]) : 0;
    Register z = node->count > 2 ? compile_plain(compiler, node->operands[2]) : 0;
    compiler->offset = node->offset;
    return emit_operation(compiler, node->operation, x, y, z);
}
