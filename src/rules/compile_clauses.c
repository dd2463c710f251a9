/* Loops, conditions and names, as in a move's heading, a generator or a `for` statement. */
#include "rules/compiler.h"

static void declare_name(Compiler *compiler, const Token *name, Operand value, Role role) {
    if (is_assigned(compiler, name->text)) {
        value = unpacked(compiler, value);
        if (is_known(compiler, value.at)) value.at = emit_unknown(compiler, OP_COPY, value.at);
    }
    declare(compiler, name, value, role);
}

Operand taken_apart(Compiler *compiler, const Node *names, Operand list) {
    if (list.type.depth == 0)
        MISTAKE(compiler, names->token, "several names need a list to take apart, not a number",
                "多个名字需要对应一个列表，而不是一个数");
    compiler->token = names->token;
    list = indexable(compiler, list);
    emit_library(compiler, " unpack", list, constant(compiler, (int64_t)chain_length(names)), 0);
    return list;
}

static void declare_names(Compiler *compiler, const Node *names, Operand value, Role role) {
    if (!names->next) {
        declare_name(compiler, names->token, value, role);
        return;
    }
    value = taken_apart(compiler, names, value);
    for (int64_t index = 1; names; names = names->next, index++)
        declare_name(compiler, names->token, emit_index(compiler, value, constant(compiler, index)),
                     role);
}

/* A value that stays as it is when the names that it was made of change. */
static Operand held(Compiler *compiler, Operand (*compile)(Compiler *, const Node *),
                    const Node *node) {
    Register at = new_register(compiler);
    Operand value = compile(compiler, node);
    if (value.form == FORM_SINGLE) value = unpacked(compiler, value);
    Register *changing = value.form == FORM_FIELDS ? &value.word : &value.at;
    if (is_known(compiler, *changing) ||
        (value.form == FORM_FIELDS && value.word >= compiler->program->state_count))
        return value;
    emit_result(compiler, at, *changing, at);
    *changing = at;
    return value;
}

void compile_let(Compiler *compiler, const Node *node) {
    declare_names(compiler, node->a, held(compiler, compile_packed, node->b), ROLE_LOCAL);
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

static void finish_round(Compiler *compiler, const Loop *loop, const Round *round) {
    compile_clauses(compiler, loop->clause->next, loop->inner, loop->context);
    end_round(compiler, round);
    compiler->token = loop->clause->token;
}

/* A loop whose items are known is written out round by round, so that more becomes known. */
static bool may_unroll(const Compiler *compiler, const Loop *loop, Wide rounds) {
    return compiler->machine && rounds > 0 && rounds <= compiler->most_rounds &&
           !compiler->skipping && !is_assigned(compiler, loop->clause->a->token->text);
}

static void compile_known_round(Compiler *compiler, const Loop *loop, Operand item) {
    size_t outer_names = compiler->binding_count;
    declare_names(compiler, loop->clause->a, item, ROLE_COUNTER);
    compile_clauses(compiler, loop->clause->next, loop->inner, loop->context);
    compiler->binding_count = outer_names;
    if (++compiler->known_rounds > MOST_KNOWN_ROUNDS || compiler->code_count > LONGEST_UNROLLED)
        machine_give_up(compiler->machine);
}

static bool is_indices(const Compiler *compiler, const Node *node) {
    return node->kind == NODE_CALL && token_is(node->token, "indices") &&
           chain_length(node->a) == 1 && !find_function(compiler, "indices");
}

static bool ends_heading(const Compiler *compiler, const Loop *loop) {
    return compiler->move && loop->context == compiler->move && !loop->clause->next;
}

static bool unroll_numbers(Compiler *compiler, const Loop *loop, Register first, Register last) {
    if (!is_known(compiler, first) || !is_known(compiler, last)) return false;
    int64_t from = known_value(compiler, first);
    Wide rounds = (Wide)known_value(compiler, last) - from + 1;
    bool may_be_run = ends_heading(compiler, loop) && rounds > SHORTEST_RUN + 1 &&
                      holds_numbers_only(compiler->program);
    if (may_be_run || !may_unroll(compiler, loop, rounds)) return false;
    for (int64_t i = 0; i < rounds && compiler_ok(compiler); i++)
        compile_known_round(compiler, loop, (Operand){constant(compiler, from + i)});
    return true;
}

static void loop_over_numbers(Compiler *compiler, const Loop *loop) {
    const Node *range = loop->clause->b;
    bool indices = range->kind == NODE_CALL;
    Register counter = new_register(compiler), last = new_register(compiler);
    Register first = indices ? compiler->one : compile_number(compiler, range->a);
    bool starts_known = is_known(compiler, first);
    if (!starts_known) emit_result(compiler, counter, first, last);
    Register end = indices ? emit_length(compiler, compile_borrowed(compiler, range->a))
                           : compile_number(compiler, range->b);
    if (unroll_numbers(compiler, loop, first, end)) return;
    emit_result(compiler, last, end, last);
    if (starts_known) emit_copy(compiler, counter, first);
    Label done = new_label(compiler);
    emit_jump(compiler, OP_IF_LESS, is_known(compiler, end) ? end : last,
              starts_known ? first : counter, done);
    emit(compiler, (Instruction){OP_MARK, .a = loop->mark});
    expect_jump(compiler, loop->top);
    place_label(compiler, loop->top);
    Round round = {loop->mark, compiler->binding_count};
    begin_round(compiler, &round);
    declare_names(compiler, loop->clause->a, (Operand){counter}, ROLE_COUNTER);
    MoveScope *move = ends_heading(compiler, loop) ? compiler->move : &(MoveScope){0};
    move->counter = counter;
    move->last = last;
    finish_round(compiler, loop, &round);
    move->counter = 0;
    emit_jump(compiler, OP_NEXT_NUMBER, counter, last, loop->top);
    place_label(compiler, done);
}

/* In a move, a name that runs over a list of the state stands for the item itself. */
static void tie_to_list(Compiler *compiler, const Node *clause, Register whole, Register rest) {
    if (clause->a->next || clause->b->kind != NODE_NAME || !compiler->move ||
        !compiler_ok(compiler))
        return;
    Binding *item = &compiler->bindings[--compiler->binding_count];
    const Binding *list = look_up(compiler, clause->b->token);
    compiler->binding_count++;
    if (list->role != ROLE_STATE || !(compiler->move->worded || is_assigned(compiler, item->name)))
        return;
    item->role = ROLE_ITEM;
    item->list = (size_t)(list - compiler->bindings);
    item->list_replaced = list->replaced;
    item->original = emit_unknown(compiler, OP_COPY, item->value.at);
    item->index = emit_value(compiler, OP_PLACE, whole, rest);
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

static bool unroll_items(Compiler *compiler, const Loop *loop, Operand list) {
    if (!is_known(compiler, list.at)) return false;
    size_t rounds = list_length(known_value(compiler, list.at));
    if (!may_unroll(compiler, loop, rounds)) return false;
    for (size_t i = 1; i <= rounds && compiler_ok(compiler); i++)
        compile_known_round(compiler, loop,
                            emit_index(compiler, list, constant(compiler, (int64_t)i)));
    return true;
}

static void loop_over_items(Compiler *compiler, const Loop *loop) {
    Operand list = held(compiler, compile_list, loop->clause->b);
    if (list.form == FORM_BITS && unroll_members(compiler, loop, list)) return;
    list = indexable(compiler, list);
    if (unroll_items(compiler, loop, list)) return;
    Register item = new_register(compiler), rest = emit_unknown(compiler, OP_COPY, list.at);
    Label next = new_label(compiler);
    emit(compiler, (Instruction){OP_MARK, .a = loop->mark});
    expect_jump(compiler, loop->top);
    emit_jump(compiler, OP_JUMP, 0, 0, next);
    place_label(compiler, loop->top);
    Round round = {loop->mark, compiler->binding_count};
    begin_round(compiler, &round);
    declare_names(compiler, loop->clause->a, taken_from(compiler, list, item, item_type(list.type)),
                  ROLE_COUNTER);
    tie_to_list(compiler, loop->clause, list.at, rest);
    finish_round(compiler, loop, &round);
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
        Loop loop = {clauses, inner, context, new_register(compiler), new_label(compiler)};
        const Node *list = clauses->b;
        bool counts = (list->kind == NODE_RANGE && !list->c) || is_indices(compiler, list);
        (counts ? loop_over_numbers : loop_over_items)(compiler, &loop);
    } else if (clauses->kind == NODE_LET) {
        declare_names(compiler, clauses->a, held(compiler, compile_packed, clauses->b),
                      ROLE_COUNTER);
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
