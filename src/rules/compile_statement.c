#include "rules/compiler.h"

enum { MOST_TARGETS = 16 };

static void note_assigned(Compiler *compiler, const Binding *binding) {
    size_t index = (size_t)(binding - compiler->bindings);
    if (binding->value.type.depth && index < compiler->oldest_assigned)
        compiler->oldest_assigned = index;
}

static Binding *assignable(Compiler *compiler, const Token *name) {
    Binding *binding = look_up(compiler, name);
    if (!binding || binding->role == ROLE_LOCAL) return binding;
    bool is_turn = compiler->program->has_turn && binding->value.at == 0;
    if (is_turn)
        MISTAKE(compiler, name, "the turn passes by itself: to keep it, write again",
                "轮次会自动交替：要再走一步，请写 again");
    else if (binding->role == ROLE_CONSTANT || binding->role == ROLE_COUNTER)
        MISTAKE(compiler, name,
                "{0:q} cannot change: make it part of the position, or copy it with let",
                "{0:q}不能改变：请把它写进 position，或用 let 复制一份", name->text);
    else if (!compiler->move)
        MISTAKE(compiler, name, "only a move can change the position: return a new value instead",
                "只有走法才能改变局面：请改为返回新的值");
    return compiler_ok(compiler) ? binding : NULL;
}

static void note_rebuilt(Compiler *compiler, const Binding *binding) {
    if (binding->role == ROLE_STATE && !compiler->machine)
        compiler->program->state[binding->value.at].rebuilt = true;
}

/* As in row = row[2..] or row = without(row, 1). */
static bool only_cuts(const Compiler *compiler, const Token *sign, const Node *target,
                      const Node *value) {
    bool removes = value->kind == NODE_CALL && token_is(value->token, "without") &&
                   !find_function(compiler, "without");
    if (!token_is(sign, "=") || target->kind != NODE_NAME ||
        !(removes || value->kind == NODE_SLICE))
        return false;
    return value->a->kind == NODE_NAME && token_is(value->a->token, target->token->text);
}

static void write_item_back(Compiler *compiler, const Token *name, Binding *item) {
    item->replaced++;
    const Binding *list = &compiler->bindings[item->list];
    if (list->replaced != item->list_replaced)
        MISTAKE(compiler, name, "{1:q} was replaced, so {0:q} is no longer in it: change {0} first",
                "{1:q}已被替换，{0:q}不再是其中的一项：请先改变 {0}", name->text, list->name);
    compiler->program->untidy |= is_sorted_kind(list->value.type);
    note_rebuilt(compiler, list);
    if (list->place) {
        emit_field_store(compiler, list, &item->index, 1, item->value.at);
        return;
    }
    emit(compiler,
         (Instruction){OP_WITH, {0}, list->value.at, list->value.at, item->index, item->value.at});
    compiler->allocations++;
    note_assigned(compiler, list);
}

/* The name or item on the left of an assignment, with its indexes worked out. */
typedef struct {
    const Token *name;
    Binding *binding;
    Register indexes[DEEPEST_LIST];
    const Token *tokens[DEEPEST_LIST];
    int count;
    Type type;
} Target;

static void resolve(Compiler *compiler, const Node *node, bool keep, Target *target) {
    if (node->kind == NODE_NAME) {
        *target = (Target){node->token, assignable(compiler, node->token)};
        if (target->binding) target->type = target->binding->value.type;
        return;
    }
    resolve(compiler, node->a, keep, target);
    if (target->type.depth == 0)
        MISTAKE(compiler, node->token, "a number has no items: remove this index",
                "数没有下标：请删去这个下标");
    if (!compiler_ok(compiler)) return;
    if (is_sorted_kind(target->type) && target->binding->role != ROLE_STATE)
        MISTAKE(compiler, node->token, "{0} cannot change item by item here: use list({1})",
                "这里的{0}不能逐项改变：请先用 list({1})", type_name(target->type),
                target->name->text);
    Register index = compile_number(compiler, node->b);
    target->tokens[target->count] = node->token;
    target->indexes[target->count++] =
        keep && !is_known(compiler, index) ? emit_unknown(compiler, OP_COPY, index) : index;
    target->type = item_type(target->type);
}

static Operand read_target(Compiler *compiler, const Target *target, int count) {
    Operand value = value_of_binding(compiler, target->binding);
    for (int i = 0; i < count; i++) {
        compiler->token = target->tokens[i];
        value = emit_index(compiler, value, target->indexes[i]);
    }
    return value;
}

static void write_target(Compiler *compiler, const Target *target, Register value,
                         Register first_scratch) {
    Binding *binding = target->binding;
    if (binding->place) {
        if (target->count)
            emit_field_store(compiler, binding, target->indexes, target->count, value);
        else
            emit_result(compiler, binding->value.word, value, first_scratch);
        return;
    }
    for (int i = target->count - 1; i > 0; i--) {
        Register inner = read_target(compiler, target, i).at, copy = new_register(compiler);
        compiler->token = target->tokens[i];
        emit(compiler, (Instruction){OP_WITH, {0}, copy, inner, target->indexes[i], value});
        value = copy;
    }
    if (target->count == 0) {
        emit_result(compiler, binding->value.at, value, first_scratch);
        emit_shared(compiler, binding);
        binding->replaced++;
    } else {
        compiler->token = target->tokens[0];
        Register unshared =
            binding->unshared ? binding->unshared : emit_unknown(compiler, OP_COPY, compiler->zero);
        emit(compiler, (Instruction){OP_STORE, .a = binding->value.at, .b = target->indexes[0],
                                     .c = value, .d = unshared});
        compiler->allocations++;
    }
    note_assigned(compiler, binding);
    compiler->program->untidy |= target->count && is_sorted_kind(binding->value.type);
    if (binding->role == ROLE_ITEM) write_item_back(compiler, target->name, binding);
}

/* A local name that starts as [] is as deep as what is first put in it. */
static void settle_depth(Compiler *compiler, const Node *target, Type type) {
    Binding *binding =
        target->kind == NODE_NAME ? find_binding(compiler, target->token->text) : NULL;
    if (binding && binding->value.type.empty && type.depth)
        binding->value.type = (Type){type.depth};
}

static Register assigned_value(Compiler *compiler, const Node *node, const Target *target,
                               const Node *source, Operand value) {
    if (!token_is(node->token, "=")) {
        if (target->count == 0) emit_shared(compiler, target->binding);
        Operand old = read_target(compiler, target, target->count);
        old.type = target->type;
        value = compile_operator(compiler, node->token, old, value);
    }
    value = convert(compiler, source->token, value, target->type);
    return target->binding->place && !target->count ? packed_for(compiler, target->binding, value)
                                                    : unpacked(compiler, value).at;
}

/* With several targets, every index and value is worked out before anything changes. */
static void compile_assignment(Compiler *compiler, const Node *node) {
    size_t count = chain_length(node->a);
    bool takes_apart = count > 1 && chain_length(node->b) == 1;
    if ((count != chain_length(node->b) && !takes_apart) || count > MOST_TARGETS) {
        MISTAKE(compiler, node->token, "give one value for each name, and at most {0}",
                "每个名字应对应一个值，且至多 {0} 个", MOST_TARGETS);
        return;
    }
    Target targets[MOST_TARGETS];
    Register values[MOST_TARGETS], first_scratch = (Register)compiler->program->register_count;
    const Node *left = node->a, *right = node->b;
    Operand list = takes_apart ? taken_apart(compiler, node->a, compile_packed(compiler, right))
                               : (Operand){0};
    for (size_t i = 0; i < count;
         i++, left = left->next, right = takes_apart ? right : right->next) {
        Operand value = takes_apart ? emit_index(compiler, list, constant(compiler, (int64_t)i + 1))
                                    : compile_packed(compiler, right);
        settle_depth(compiler, left, value.type);
        resolve(compiler, left, count > 1, &targets[i]);
        if (!compiler_ok(compiler)) return;
        if (!only_cuts(compiler, node->token, left, right))
            note_rebuilt(compiler, targets[i].binding);
        values[i] = assigned_value(compiler, node, &targets[i], right, value);
        if (count > 1 && values[i] < first_scratch)
            values[i] = emit_unknown(compiler, OP_COPY, values[i]);
    }
    for (size_t i = 0; i < count; i++)
        write_target(compiler, &targets[i], values[i], count > 1 ? UINT32_MAX : first_scratch);
}

static void compile_if(Compiler *compiler, const Node *node) {
    Label otherwise = new_label(compiler), end = new_label(compiler);
    compile_branch(compiler, node->a, false, otherwise);
    compile_statements(compiler, node->b);
    if (node->c) emit_jump(compiler, OP_JUMP, 0, 0, end);
    place_label(compiler, otherwise);
    compile_statements(compiler, node->c);
    place_label(compiler, end);
}

static void compile_loop_body(Compiler *compiler, void *context) {
    LoopScope *loop = context, *outer = compiler->loop;
    loop->round_end = new_label(compiler);
    compiler->loop = loop;
    compile_statements(compiler, loop->statements);
    compiler->loop = outer;
    place_label(compiler, loop->round_end);
}

static void compile_for(Compiler *compiler, const Node *node) {
    LoopScope loop = {node->b, .end = new_label(compiler)};
    compile_clauses(compiler, node->a, compile_loop_body, &loop);
    place_label(compiler, loop.end);
}

static void compile_leave(Compiler *compiler, const Token *token) {
    const LoopScope *loop = compiler->loop;
    if (loop)
        emit_jump(compiler, OP_JUMP, 0, 0, token_is(token, "break") ? loop->end : loop->round_end);
    else
        MISTAKE(compiler, token,
                "{0} belongs in a for or while statement; to drop a move, use require",
                "{0} 只能用在 for 或 while 语句里；要排除一种走法，请用 require", token->text);
}

static void compile_while(Compiler *compiler, const Node *node) {
    Label top = new_label(compiler), end = new_label(compiler);
    Round round = {emit_unknown(compiler, OP_MARK, 0), compiler->binding_count};
    expect_jump(compiler, top);
    place_label(compiler, top);
    begin_round(compiler, &round);
    compile_branch(compiler, node->a, false, end);
    compile_loop_body(compiler, &(LoopScope){node->b, .end = end});
    end_round(compiler, &round);
    compiler->token = node->token;
    emit_jump(compiler, OP_REPEAT, 0, 0, top);
    place_label(compiler, end);
}

static void compile_split(Compiler *compiler, const Node *node) {
    Type parts = compiler->program->parts.type;
    bool each = node->kind == NODE_SPLIT_EACH;
    for (const Node *part = node->a; part; part = part->next) {
        Operand value = compile_expression(compiler, part);
        convert(compiler, part->token, value, each ? parts : item_type(parts));
        compiler->token = part->token;
        emit(compiler, (Instruction){each ? OP_PARTS : OP_PART, .a = value.at});
    }
}

static void compile_effect(Compiler *compiler, const Node *node) {
    Register points = points_register(compiler->program);
    if (!compiler->move) {
        MISTAKE(compiler, node->token, "{0} belongs in a move, not in a function",
                "{0} 只能用在走法里，不能用在函数里", node->token->text);
    } else if (node->kind == NODE_REQUIRE) {
        compile_branch(compiler, node->a, false, compiler->move->dropped);
        compiler->move->may_drop = true;
    } else if (node->kind == NODE_SCORE) {
        Register more = compile_number(compiler, node->a);
        emit(compiler, (Instruction){OP_ADD, .a = points, .b = points, .c = more});
    } else if (node->kind == NODE_AGAIN) {
        emit_copy(compiler, again_register(compiler->program), compiler->one);
    } else {
        compile_split(compiler, node);
    }
}

void compile_statements(Compiler *compiler, const Node *statements) {
    size_t outer_names = compiler->binding_count;
    for (const Node *node = statements; node && compiler_descend(compiler, node);
         node = node->next, compiler->depth--) {
        switch (node->kind) {
        case NODE_LET: compile_let(compiler, node); break;
        case NODE_ASSIGN: compile_assignment(compiler, node); break;
        case NODE_IF: compile_if(compiler, node); break;
        case NODE_LOOP: compile_for(compiler, node); break;
        case NODE_LEAVE: compile_leave(compiler, node->token); break;
        case NODE_WHILE: compile_while(compiler, node); break;
        case NODE_RETURN: compile_return(compiler, node); break;
        default: compile_effect(compiler, node);
        }
    }
    compiler->binding_count = outer_names;
}

static void pass_the_turn(Compiler *compiler) {
    const Program *program = compiler->program;
    Register again = again_register(program);
    if (compiler->has_moved_again) emit_copy(compiler, program->has_turn, again);
    if (!program->has_turn) return;
    Label kept = new_label(compiler);
    if (program->again) emit_jump(compiler, OP_IF_UNEQUAL, again, compiler->zero, kept);
    emit(compiler, (Instruction){OP_XOR, .c = constant(compiler, 1 ^ 2)});
    place_label(compiler, kept);
}

/* Moves in equal piles count separately. */
static Register chosen_pile(Compiler *compiler) {
    for (size_t i = compiler->global_count; i < compiler->binding_count; i++) {
        const Binding *item = &compiler->bindings[i];
        if (item->role == ROLE_ITEM && compiler->bindings[item->list].value.type.kind == LIST_PILES)
            return item->index;
    }
    return compiler->zero;
}

static void compile_move_body(Compiler *compiler, void *context) {
    MoveScope *move = context;
    const Program *program = compiler->program;
    size_t oldest_assigned = compiler->oldest_assigned;
    if (move->worded && move->node->c) compile_text(compiler, move->node->c);
    bool numbers_only = holds_numbers_only(program);
    for (size_t i = 0; i < compiler->binding_count; i++)
        emit_shared(compiler, &compiler->bindings[i]);
    bool even = move->counter && !move->worded && numbers_only &&
                changes_evenly(compiler, move->node->b, move->counter);
    move->dropped = new_label(compiler);
    compile_statements(compiler, move->node->b);
    compiler->token = move->node->token;
    pass_the_turn(compiler);
    if (compiler->machine) emit_packed_ends(compiler);
    Instruction undo = {OP_EMIT, .a = move->worded ? chosen_pile(compiler) : compiler->zero,
                        .b = points_register(program) + (program->scoring || program->again) * 2,
                        .c = saved_register(program, 0), .d = numbers_only && !program->splits};
    if (even)
        undo = (Instruction){OP_EMIT_RUN, {0}, move->counter, undo.b, undo.c, undo.d, move->last};
    else if (compiler->machine)
        undo = (Instruction){OP_EMIT_KEY, .b = undo.b, undo.c, points_register(program)};
    emit(compiler, undo);
    if (move->may_drop) {
        Label end = new_label(compiler);
        emit_jump(compiler, OP_JUMP, 0, 0, end);
        place_label(compiler, move->dropped);
        undo.op = OP_UNDO;
        emit(compiler, undo);
        if (move->worded) emit(compiler, (Instruction){OP_QUOTE, .a = 1});
        place_label(compiler, end);
    }
    /* A loop's item that the move changed gets its value back, like the state. */
    for (size_t i = compiler->global_count; i < compiler->binding_count; i++) {
        const Binding *item = &compiler->bindings[i];
        if (item->role == ROLE_ITEM && item->replaced)
            emit_copy(compiler, item->value.at, item->original);
    }
    compiler->oldest_assigned = oldest_assigned;
}

void compile_move(Compiler *compiler, const Node *node, bool worded) {
    MoveScope move = {node, worded};
    compiler->move = &move;
    compile_clauses(compiler, node->a, compile_move_body, &move);
    compiler->move = NULL;
}
