/* Code for conditions, which become jumps and not values. */
#include "rules/backend/compiler.h"

static void branch_on(Compiler *compiler, Register truth, bool when, Label label) {
    emit_jump(compiler, when ? OP_IF_UNEQUAL : OP_IF_EQUAL, truth, compiler->zero, label);
}

static void branch_on_comparison(Compiler *compiler, const IrExpression *node, bool when,
                                 Label label) {
    Operation operation = node->operation;
    Register first_scratch = (Register)compiler->program->register_count;
    Register left = compile_plain(compiler, node->operands[0]);
    Register right = compile_plain(compiler, node->operands[1]);
    if (operation == OPERATION_EQUAL || operation == OPERATION_UNEQUAL) {
        bool if_equal = when == (operation == OPERATION_EQUAL);
        if (!emit_match(compiler, left, right, first_scratch, if_equal, label))
            emit_jump(compiler, if_equal ? OP_IF_EQUAL : OP_IF_UNEQUAL, left, right, label);
        return;
    }
    /* The opposite of a < b is b <= a. */
    bool strict = (operation == OPERATION_LESS || operation == OPERATION_GREATER) == when;
    bool swap = (operation == OPERATION_GREATER || operation == OPERATION_AT_LEAST) == when;
    emit_jump(compiler, strict ? OP_IF_LESS : OP_IF_AT_MOST, swap ? right : left,
              swap ? left : right, label);
}

static void branch_on_range(Compiler *compiler, const IrExpression *range, Register item, bool when,
                            Label label) {
    Label end = new_label(compiler), outside = when ? end : label;
    emit_jump(compiler, OP_IF_LESS, item, compile_plain(compiler, range->operands[0]), outside);
    emit_jump(compiler, OP_IF_LESS, compile_plain(compiler, range->operands[1]), item, outside);
    if (when) emit_jump(compiler, OP_JUMP, 0, 0, label);
    place_label(compiler, end);
}

static void branch_on_membership(Compiler *compiler, const IrExpression *node, bool when,
                                 Label label) {
    Register item = compile_plain(compiler, node->operands[1]);
    if (ir_is_plain_range(node->operands[0])) {
        branch_on_range(compiler, node->operands[0], item, when, label);
        return;
    }
    Operand list = compile_borrowed(compiler, node->operands[0]);
    if (is_number(node->operands[1]->type)) list = as_bits_if_known(compiler, list);
    Operation search = list.form == FORM_FIELDS ? OPERATION_COUNT : OPERATION_INDEX_OF;
    if (list.form == FORM_BITS)
        branch_on_member(compiler, list, item, when, label);
    else
        branch_on(compiler, emit_operation(compiler, search, list, item, 0).at, when, label);
}

static void branch_on_same_lists(Compiler *compiler, const IrExpression *node, bool when,
                                 Label label) {
    Operand left = compile_packed(compiler, node->operands[0]);
    Operand right = compile_packed(compiler, node->operands[1]);
    if (emit_list_match(compiler, left, right, when, label) ||
        emit_list_match(compiler, right, left, when, label))
        return;
    compiler->offset = node->offset;
    Operand same =
        emit_operation(compiler, OPERATION_SAME_LISTS, left, unpacked(compiler, right).at, 0);
    branch_on(compiler, same.at, when, label);
}

/* For any and all: the first item with this truth decides, and leads to the label. */
typedef struct {
    const IrExpression *item;
    bool decisive;
    Label label;
} ItemTest;

static void test_item(Compiler *compiler, void *context) {
    const ItemTest *test = context;
    compile_branch(compiler, test->item, test->decisive, test->label);
}

static void branch_on_items(Compiler *compiler, const IrExpression *node, bool when, Label label) {
    bool decisive = node->kind == IR_ANY;
    Label end = new_label(compiler);
    compile_clauses(compiler, node->clauses, test_item,
                    &(ItemTest){node->operands[0], decisive, decisive == when ? label : end});
    if (decisive != when) emit_jump(compiler, OP_JUMP, 0, 0, label);
    place_label(compiler, end);
}

void compile_branch(Compiler *compiler, const IrExpression *node, bool when, Label label) {
    if (!compiler_descend(compiler, node->offset)) return;
    if (node->kind == IR_NOT) {
        compile_branch(compiler, node->operands[0], !when, label);
    } else if (node->kind == IR_AND || node->kind == IR_OR) {
        bool decisive = node->kind == IR_OR;
        Label end = new_label(compiler);
        compile_branch(compiler, node->operands[0], decisive, decisive == when ? label : end);
        compile_branch(compiler, node->operands[1], when, label);
        place_label(compiler, end);
    } else if (is_comparison(node->operation)) {
        branch_on_comparison(compiler, node, when, label);
    } else if (node->operation == OPERATION_CONTAINS) {
        branch_on_membership(compiler, node, when, label);
    } else if (node->operation == OPERATION_SAME_LISTS) {
        branch_on_same_lists(compiler, node, when, label);
    } else if (node->kind == IR_ANY || node->kind == IR_ALL) {
        branch_on_items(compiler, node, when, label);
    } else if (node->kind != IR_CALL || !branch_on_call(compiler, node, when, label)) {
        branch_on(compiler, compile_plain(compiler, node), when, label);
    }
    compiler->depth--;
}

Operand compile_truth(Compiler *compiler, const IrExpression *node) {
    Label end = new_label(compiler);
    size_t start = compiler->code_count;
    Register truth = emit_unknown(compiler, OP_COPY, compiler->zero);
    compile_branch(compiler, node, false, end);
    emit_copy(compiler, truth, compiler->one);
    place_label(compiler, end);
    return (Operand){fold_copies(compiler, start, truth)};
}
