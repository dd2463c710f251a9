/* Code for loops, conditions and names, as in a move's heading, a generator or a `for` statement.
 */
#include "rules/backend/compiler.h"

/* A variable that will change needs a plain register of its own. */
Binding *bind_value(Compiler *compiler, const IrVariable *variable, Operand value) {
    if (variable->assigned) {
        value = unpacked(compiler, value);
        if (is_known(compiler, value.at)) value.at = emit_unknown(compiler, OP_COPY, value.at);
    }
    return bind_variable(compiler, variable, value);
}

Operand compile_held(Compiler *compiler, const IrExpression *node) {
    Register at = new_register(compiler);
    Operand value = compile_packed(compiler, node);
    if (value.form == FORM_SINGLE) value = unpacked(compiler, value);
    Register *changing = value.form == FORM_FIELDS ? &value.word : &value.at;
    if (is_known(compiler, *changing) ||
        (value.form == FORM_FIELDS && value.word >= compiler->program->state_count))
        return value;
    emit_result(compiler, at, *changing, at);
    *changing = at;
    return value;
}

void compile_let(Compiler *compiler, const IrVariable *variable, const IrExpression *value) {
    bind_value(compiler, variable, compile_held(compiler, value));
}

typedef struct {
    const IrClause *clause;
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
        compiler->oldest_assigned >= round->outer_bindings)
        emit(compiler, (Instruction){OP_RELEASE, .a = round->mark});
    if (round->oldest_assigned < compiler->oldest_assigned)
        compiler->oldest_assigned = round->oldest_assigned;
}

static void finish_round(Compiler *compiler, const Loop *loop, const Round *round) {
    compile_clauses(compiler, loop->clause->next, loop->inner, loop->context);
    end_round(compiler, round);
    compiler->offset = loop->clause->offset;
}

/* A loop whose items are known is written out round by round, so that more becomes known. */
static bool may_unroll(const Compiler *compiler, const Loop *loop, Wide rounds) {
    return compiler->machine && rounds > 0 && rounds <= compiler->most_rounds &&
           !compiler->skipping && !loop->clause->variable->assigned;
}

void count_written_out(Compiler *compiler) {
    if (++compiler->known_rounds > MOST_KNOWN_ROUNDS ||
        compiler->code_count > compiler->longest_unrolled)
        machine_give_up(compiler->machine);
}

static void compile_known_round(Compiler *compiler, const Loop *loop, Operand item) {
    size_t outer_bindings = compiler->binding_count;
    bind_value(compiler, loop->clause->variable, item);
    compile_clauses(compiler, loop->clause->next, loop->inner, loop->context);
    compiler->binding_count = outer_bindings;
    count_written_out(compiler);
}

static bool is_in_heading(const Compiler *compiler, const Loop *loop) {
    return compiler->move && loop->context == compiler->move;
}

/* For a loop that counts. */
static bool makes_run(const Compiler *compiler, const Loop *loop) {
    return is_in_heading(compiler, loop) && !loop->clause->next &&
           compiler->program->numbers_only &&
           changes_evenly(compiler->move->move->body, loop->clause->variable);
}

/* The register that may pin this loop to one round (see Program.pins), or 0. */
static Register pin_of(const Compiler *compiler, const Loop *loop) {
    if (!is_in_heading(compiler, loop) || !compiler->move->worded) return 0;
    Register pin = compiler->program->pins;
    for (const IrClause *before = compiler->move->move->clauses; before != loop->clause;
         before = before->next)
        pin += before->kind == IR_FOR;
    return pin;
}

static void pin_counter(Compiler *compiler, Register pin, Register counter, Register last,
                        Label done) {
    Label unpinned = new_label(compiler);
    emit_jump(compiler, OP_IF_EQUAL, compiler->program->pinned_rule, compiler->zero, unpinned);
    emit(compiler, (Instruction){OP_MOST, .a = counter, .b = counter, .c = pin});
    emit(compiler, (Instruction){OP_LEAST, .a = last, .b = last, .c = pin});
    emit_jump(compiler, OP_IF_LESS, last, counter, done);
    place_label(compiler, unpinned);
}

static void pin_round(Compiler *compiler, Register pin, Register round, Label next) {
    Label unpinned = new_label(compiler);
    emit_jump(compiler, OP_IF_EQUAL, compiler->program->pinned_rule, compiler->zero, unpinned);
    emit_jump(compiler, OP_IF_UNEQUAL, round, pin, next);
    place_label(compiler, unpinned);
}

static bool unroll_numbers(Compiler *compiler, const Loop *loop, Register first, Register last) {
    if (!is_known(compiler, first) || !is_known(compiler, last)) return false;
    int64_t from = known_value(compiler, first);
    Wide rounds = (Wide)known_value(compiler, last) - from + 1;
    bool is_long_run = rounds > SHORTEST_RUN + 1 && makes_run(compiler, loop);
    if (is_long_run || !may_unroll(compiler, loop, rounds)) return false;
    for (int64_t i = 0; i < rounds && compiler_ok(compiler); i++)
        compile_known_round(compiler, loop, (Operand){constant(compiler, from + i)});
    return true;
}

static void loop_over_numbers(Compiler *compiler, const Loop *loop) {
    const IrExpression *range = loop->clause->value;
    bool indices = range->operation == OPERATION_INDICES;
    Register counter = new_register(compiler), last = new_register(compiler);
    Register first = indices ? compiler->one : compile_plain(compiler, range->operands[0]);
    bool starts_known = is_known(compiler, first);
    if (!starts_known) emit_result(compiler, counter, first, last);
    Register end = indices ? emit_length(compiler, compile_borrowed(compiler, range->operands[0]))
                           : compile_plain(compiler, range->operands[1]);
    if (unroll_numbers(compiler, loop, first, end)) return;
    emit_result(compiler, last, end, last);
    if (starts_known) emit_copy(compiler, counter, first);
    Label done = new_label(compiler);
    emit_jump(compiler, OP_IF_LESS, is_known(compiler, end) ? end : last,
              starts_known ? first : counter, done);
    Register pin = pin_of(compiler, loop);
    if (pin) pin_counter(compiler, pin, counter, last, done);
    emit(compiler, (Instruction){OP_MARK, .a = loop->mark});
    expect_jump(compiler, loop->top);
    place_label(compiler, loop->top);
    Round round = {loop->mark, compiler->binding_count};
    begin_round(compiler, &round);
    bind_value(compiler, loop->clause->variable, (Operand){counter});
    MoveScope *move = makes_run(compiler, loop) ? compiler->move : &(MoveScope){0};
    move->counter = counter;
    move->last = last;
    finish_round(compiler, loop, &round);
    move->counter = 0;
    emit_jump(compiler, OP_NEXT_NUMBER, counter, last, loop->top);
    place_label(compiler, done);
}

static bool unroll_members(Compiler *compiler, const Loop *loop, Operand set) {
    if (!may_unroll(compiler, loop, __builtin_popcountll(set.members))) return false;
    for (uint64_t left = set.members; left && compiler_ok(compiler); left &= left - 1) {
        Label absent = new_label(compiler);
        Register member = constant(compiler, __builtin_ctzll(left));
        branch_on_member(compiler, set, member, false, absent);
        compile_known_round(compiler, loop, (Operand){member});
        place_label(compiler, absent);
    }
    return true;
}

/* Whether the code from `start` on is mere arithmetic, without lists, loops or calls. */
static bool is_arithmetic(const Compiler *compiler, size_t start) {
    for (size_t i = start; i < compiler->code_count; i++) {
        Op op = compiler->program->code[i].op;
        if (op == OP_LIBRARY || op == OP_SUM || op == OP_HEIGHT || op == OP_MARK || op == OP_CALL)
            return false;
    }
    return true;
}

/* A round that is mere arithmetic gains little from a known member. As a loop it skips the absent
 * ones without a branch for each, and is far quicker to build as native code. */
static bool loop_over_members(Compiler *compiler, const Loop *loop, Operand set) {
    if (compiler->skipping || loop->clause->variable->assigned || is_known(compiler, set.at))
        return false;
    Compiler before = *compiler;
    Register member = new_register(compiler), rest = emit_unknown(compiler, OP_COPY, set.at);
    Label top = new_label(compiler), next = new_label(compiler);
    expect_jump(compiler, top);
    emit_jump(compiler, OP_JUMP, 0, 0, next);
    place_label(compiler, top);
    bind_value(compiler, loop->clause->variable, (Operand){member});
    compile_clauses(compiler, loop->clause->next, loop->inner, loop->context);
    compiler->binding_count = before.binding_count;
    place_label(compiler, next);
    emit_jump(compiler, OP_NEXT_MEMBER, member, rest, top);
    if (is_arithmetic(compiler, before.code_count)) return true;
    compiler_take_back(compiler, &before);
    return false;
}

static bool unroll_items(Compiler *compiler, const Loop *loop, Operand list) {
    if (!is_known(compiler, list.at)) return false;
    size_t rounds = list_length(known_value(compiler, list.at));
    if (!may_unroll(compiler, loop, rounds)) return false;
    for (size_t i = 1; i <= rounds && compiler_ok(compiler); i++)
        compile_known_round(compiler, loop,
                            emit_index(compiler, list, constant(compiler, (int64_t)i)));
    return true;
}

/* A range with a step may be far too long to write out, so a pin cuts it down to one item. */
static Operand compile_pinned_range(Compiler *compiler, const IrExpression *range, Register pin) {
    Register first = emit_unknown(compiler, OP_COPY, compile_plain(compiler, range->operands[0]));
    Register last = emit_unknown(compiler, OP_COPY, compile_plain(compiler, range->operands[1]));
    Register step = compile_plain(compiler, range->operands[2]);
    Label falls = new_label(compiler), ready = new_label(compiler);
    emit_jump(compiler, OP_IF_EQUAL, compiler->program->pinned_rule, compiler->zero, ready);
    Register distance = emit_value(compiler, OP_SUBTRACT, pin, first);
    Register steps = emit_value(compiler, OP_DIVIDE, distance, step);
    steps = emit_value(compiler, OP_MOST, steps, compiler->zero);
    Register skipped = emit_value(compiler, OP_MULTIPLY, steps, step);
    emit(compiler, (Instruction){OP_ADD, .a = first, .b = first, .c = skipped});
    emit_jump(compiler, OP_IF_LESS, step, compiler->zero, falls);
    emit(compiler, (Instruction){OP_LEAST, .a = last, .b = last, .c = first});
    emit_jump(compiler, OP_JUMP, 0, 0, ready);
    place_label(compiler, falls);
    emit(compiler, (Instruction){OP_MOST, .a = last, .b = last, .c = first});
    place_label(compiler, ready);
    return emit_operation(compiler, OPERATION_RANGE, (Operand){first}, last, step);
}

static void loop_over_items(Compiler *compiler, const Loop *loop) {
    const IrVariable *variable = loop->clause->variable;
    const IrExpression *items = loop->clause->value;
    Register pin = pin_of(compiler, loop);
    Operand list = pin && items->operation == OPERATION_RANGE
                       ? compile_pinned_range(compiler, items, pin)
                       : compile_held(compiler, items);
    if (list.form == FORM_BITS &&
        (loop_over_members(compiler, loop, list) || unroll_members(compiler, loop, list)))
        return;
    list = indexable(compiler, list);
    if (unroll_items(compiler, loop, list)) return;
    Register item = new_register(compiler), rest = emit_unknown(compiler, OP_COPY, list.at);
    Label next = new_label(compiler);
    emit(compiler, (Instruction){OP_MARK, .a = loop->mark});
    expect_jump(compiler, loop->top);
    emit_jump(compiler, OP_JUMP, 0, 0, next);
    place_label(compiler, loop->top);
    if (pin)
        pin_round(compiler, pin,
                  ir_round_is_item(loop->clause) ? item
                                                 : emit_value(compiler, OP_PLACE, list.at, rest),
                  next);
    Round round = {loop->mark, compiler->binding_count};
    begin_round(compiler, &round);
    Binding *binding =
        bind_value(compiler, variable, taken_from(compiler, list, item, item_type(list.type)));
    if (variable->role == IR_ITEM && (variable->assigned || pin)) {
        binding->original = emit_unknown(compiler, OP_COPY, binding->value.at);
        binding->index = emit_value(compiler, OP_PLACE, list.at, rest);
    }
    finish_round(compiler, loop, &round);
    place_label(compiler, next);
    emit_jump(compiler, OP_NEXT_ITEM, item, rest, loop->top);
}

void compile_clauses(Compiler *compiler, const IrClause *clauses, Inner *inner, void *context) {
    if (!clauses) {
        inner(compiler, context);
        return;
    }
    if (!compiler_descend(compiler, clauses->offset)) return;
    size_t outer_bindings = compiler->binding_count;
    if (clauses->kind == IR_FOR) {
        Loop loop = {clauses, inner, context, new_register(compiler), new_label(compiler)};
        (ir_counts(clauses->value) ? loop_over_numbers : loop_over_items)(compiler, &loop);
    } else if (clauses->kind == IR_LET) {
        compile_let(compiler, clauses->variable, clauses->value);
        compile_clauses(compiler, clauses->next, inner, context);
    } else {
        Label end = new_label(compiler);
        compile_branch(compiler, clauses->value, false, end);
        compile_clauses(compiler, clauses->next, inner, context);
        place_label(compiler, end);
    }
    compiler->binding_count = outer_bindings;
    compiler->depth--;
}
