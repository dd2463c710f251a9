/* Loops, conditions and names, as in a move's heading, a generator or a `for` statement. */
#include "rules/compiler.h"

static void declare_names(Compiler *compiler, const Node *names, Operand value, Role role) {
    if (!names->next) {
        declare(compiler, names->token, value, role);
        return;
    }
    if (value.type.depth == 0)
        MISTAKE(compiler, names->token, "several names need a list to take apart, not a number",
                "多个名字需要对应一个列表，而不是一个数");
    compiler->token = names->token;
    size_t allocations = compiler->allocations;
    emit_library(compiler, " unpack", value, new_register(compiler, (int64_t)chain_length(names)),
                 0);
    compiler->allocations = allocations;
    for (int64_t index = 1; names; names = names->next, index++) {
        Register item = emit_value(compiler, OP_INDEX, value.at, new_register(compiler, index));
        declare(compiler, names->token, (Operand){item, item_type(value.type)}, role);
    }
}

static void let_names(Compiler *compiler, const Node *node, Role role) {
    Register at = new_register(compiler, 0);
    Operand value = compile_expression(compiler, node->b);
    emit_result(compiler, at, value.at, at);
    declare_names(compiler, node->a, (Operand){at, value.type}, role);
}

void compile_let(Compiler *compiler, const Node *node) {
    let_names(compiler, node, ROLE_LOCAL);
}

typedef struct {
    const Node *clause;
    Inner *inner;
    void *context;
    Register mark;
    Label top;
} Loop;

void begin_round(Compiler *compiler, Round *round) {
    round->allocations = compiler->allocations;
    round->oldest_assigned = compiler->oldest_assigned;
    compiler->oldest_assigned = SIZE_MAX;
}

void end_round(Compiler *compiler, const Round *round) {
    if (compiler->allocations > round->allocations &&
        compiler->oldest_assigned >= round->outer_names)
        emit(compiler, (Instruction){OP_RELEASE, .a = round->mark});
    if (round->oldest_assigned < compiler->oldest_assigned)
        compiler->oldest_assigned = round->oldest_assigned;
}

static void compile_round(Compiler *compiler, const Loop *loop, size_t outer_names) {
    Round round = {loop->mark, outer_names};
    begin_round(compiler, &round);
    compile_clauses(compiler, loop->clause->next, loop->inner, loop->context);
    end_round(compiler, &round);
    compiler->token = loop->clause->token;
}

static bool is_indices(const Compiler *compiler, const Node *node) {
    return node->kind == NODE_CALL && token_is(node->token, "indices") &&
           chain_length(node->a) == 1 && !find_function(compiler, "indices");
}

static void loop_over_numbers(Compiler *compiler, Loop *loop) {
    const Node *range = loop->clause->b;
    Register counter = new_register(compiler, 0), last = new_register(compiler, 0);
    bool indices = range->kind == NODE_CALL;
    emit_result(compiler, counter, indices ? compiler->one : compile_number(compiler, range->a),
                last);
    emit_result(compiler, last,
                indices
                    ? emit_value(compiler, OP_LENGTH, compile_borrowed(compiler, range->a).at, 0)
                    : compile_number(compiler, range->b),
                last);
    Label end = new_label(compiler);
    emit_jump(compiler, OP_IF_LESS, last, counter, end);
    emit(compiler, (Instruction){OP_MARK, .a = loop->mark});
    place_label(compiler, loop->top);
    size_t outer_names = compiler->binding_count;
    declare_names(compiler, loop->clause->a, (Operand){counter}, ROLE_COUNTER);
    MoveScope *move = compiler->move;
    if (move && loop->context == move && !loop->clause->next) {
        move->counter = counter;
        move->last = last;
    }
    compile_round(compiler, loop, outer_names);
    emit_jump(compiler, OP_NEXT_NUMBER, counter, last, loop->top);
    place_label(compiler, end);
}

/* In a move, a name that runs over a list of the state stands for the item itself. */
static void tie_to_list(Compiler *compiler, const Node *clause, Register whole, Register rest) {
    if (clause->a->next || clause->b->kind != NODE_NAME || !compiler->move ||
        !compiler_ok(compiler))
        return;
    Binding *item = &compiler->bindings[--compiler->binding_count];
    const Binding *list = look_up(compiler, clause->b->token);
    compiler->binding_count++;
    if (list->role != ROLE_STATE) return;
    item->role = ROLE_ITEM;
    item->list = (size_t)(list - compiler->bindings);
    item->list_replaced = list->replaced;
    item->whole = whole;
    item->rest = rest;
}

static void loop_over_items(Compiler *compiler, Loop *loop) {
    Register whole = new_register(compiler, 0), item = new_register(compiler, 0);
    Operand list = compile_list(compiler, loop->clause->b);
    emit_result(compiler, whole, list.at, item);
    Register rest = emit_value(compiler, OP_COPY, whole, 0);
    Label next = new_label(compiler);
    emit(compiler, (Instruction){OP_MARK, .a = loop->mark});
    emit_jump(compiler, OP_JUMP, 0, 0, next);
    place_label(compiler, loop->top);
    size_t outer_names = compiler->binding_count;
    declare_names(compiler, loop->clause->a, (Operand){item, item_type(list.type)}, ROLE_COUNTER);
    tie_to_list(compiler, loop->clause, whole, rest);
    compile_round(compiler, loop, outer_names);
    place_label(compiler, next);
    emit_jump(compiler, OP_NEXT_ITEM, item, rest, loop->top);
}

void compile_clauses(Compiler *compiler, const Node *clauses, Inner *inner, void *context) {
    if (!clauses) {
        inner(compiler, context);
        return;
    }
    if (!compiler_descend(compiler, clauses)) return;
    size_t outer_names = compiler->binding_count;
    if (clauses->kind == NODE_FOR) {
        Loop loop = {clauses, inner, context, new_register(compiler, 0), new_label(compiler)};
        const Node *list = clauses->b;
        bool counts = (list->kind == NODE_RANGE && !list->c) || is_indices(compiler, list);
        (counts ? loop_over_numbers : loop_over_items)(compiler, &loop);
    } else if (clauses->kind == NODE_LET) {
        let_names(compiler, clauses, ROLE_COUNTER);
        compile_clauses(compiler, clauses->next, inner, context);
    } else {
        Label end = new_label(compiler);
        compile_branch(compiler, clauses->a, false, end);
        compile_clauses(compiler, clauses->next, inner, context);
        place_label(compiler, end);
    }
    compiler->binding_count = outer_names;
    compiler->depth--;
}
