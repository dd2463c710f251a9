/* Code for statements. */
#include "rules/backend/compiler.h"

/* A list that a variable now keeps must outlive the rounds of the loops inside its scope. */
static void note_assigned(Compiler *compiler, const Binding *binding) {
    size_t index = (size_t)(binding - compiler->bindings);
    if (binding->value.type.depth && index < compiler->oldest_assigned)
        compiler->oldest_assigned = index;
}

static void write_item_back(Compiler *compiler, const Binding *item) {
    const Binding *list = binding_of(compiler, item->variable->list);
    if (list->place) {
        emit_field_store(compiler, list, &item->index, 1, item->value.at);
        return;
    }
    emit(compiler,
         (Instruction){OP_WITH, {0}, list->value.at, list->value.at, item->index, item->value.at});
    compiler->allocations++;
    note_assigned(compiler, list);
}

/* The variable or item on the left of an assignment, with its indexes worked out. */
typedef struct {
    const Binding *binding;
    Register indexes[DEEPEST_LIST];
    size_t offsets[DEEPEST_LIST];
    int count;
} Target;

/* `keep` asks for indexes that other assignments cannot change. */
static void compile_target(Compiler *compiler, const IrExpression *node, bool keep,
                           Target *target) {
    if (node->kind == IR_VARIABLE) {
        *target = (Target){binding_of(compiler, node->variable)};
        return;
    }
    compile_target(compiler, node->operands[0], keep, target);
    Register index = compile_plain(compiler, node->operands[1]);
    target->offsets[target->count] = node->offset;
    target->indexes[target->count++] =
        keep && !is_known(compiler, index) ? emit_unknown(compiler, OP_COPY, index) : index;
}

/* The list that the first `count` indexes lead to. */
static Register inner_list(Compiler *compiler, const Target *target, int count) {
    Operand list = target->binding->value;
    for (int i = 0; i < count; i++) {
        compiler->offset = target->offsets[i];
        list = emit_index(compiler, list, target->indexes[i]);
    }
    return list.at;
}

/* Inner lists are copied, and the outermost too unless nothing shares it. */
static void write_item(Compiler *compiler, const Target *target, Register value) {
    const Binding *binding = target->binding;
    for (int i = target->count - 1; i > 0; i--) {
        Register inner = inner_list(compiler, target, i), copy = new_register(compiler);
        compiler->offset = target->offsets[i];
        emit(compiler, (Instruction){OP_WITH, {0}, copy, inner, target->indexes[i], value});
        value = copy;
    }
    compiler->offset = target->offsets[0];
    Register unshared =
        binding->unshared ? binding->unshared : emit_unknown(compiler, OP_COPY, compiler->zero);
    emit(compiler, (Instruction){OP_STORE, .a = binding->value.at, .b = target->indexes[0],
                                 .c = value, .d = unshared});
    compiler->allocations++;
}

static void write_target(Compiler *compiler, const Target *target, Register value,
                         Register first_scratch) {
    const Binding *binding = target->binding;
    if (binding->place) {
        if (target->count)
            emit_field_store(compiler, binding, target->indexes, target->count, value);
        else
            emit_result(compiler, binding->value.word, value, first_scratch);
        return;
    }
    if (target->count) {
        write_item(compiler, target, value);
    } else {
        emit_result(compiler, binding->value.at, value, first_scratch);
        emit_shared(compiler, binding);
    }
    note_assigned(compiler, binding);
    if (binding->variable->role == IR_ITEM) write_item_back(compiler, binding);
}

/* One item goes into or out of packed piles, or a set in fields, without a list being made. */
static bool compile_item_change(Compiler *compiler, const IrExpression *target,
                                const IrExpression *value) {
    bool adds = value->operation == OPERATION_JOIN;
    if (target->kind != IR_VARIABLE || !(adds || value->operation == OPERATION_REMOVE) ||
        !ir_is_variable(value->operands[0], target->variable))
        return false;
    const Binding *binding = binding_of(compiler, target->variable);
    const IrExpression *items = value->operands[1];
    if (items->operation == OPERATION_SET) items = items->operands[0];
    if (!binding->place || binding->place->form != FORM_FIELDS ||
        !is_sorted_kind(binding->place->type) || items->kind != IR_LIST || items->count != 1)
        return false;
    emit_item_change(compiler, binding, adds ? OP_FIELDS_PLUS : OP_FIELDS_MINUS,
                     compile_plain(compiler, items->operands[0]));
    return true;
}

/* The value in the form in which the target holds it. */
static Register compile_assigned(Compiler *compiler, const IrExpression *target,
                                 const IrExpression *value) {
    const Binding *whole =
        target->kind == IR_VARIABLE ? binding_of(compiler, target->variable) : NULL;
    if (!whole || !whole->place) return compile_plain(compiler, value);
    if (can_rebuild(whole->place)) return compile_rebuilt(compiler, whole->place, value);
    return packed_for(compiler, whole, compile_packed(compiler, value));
}

/* With several targets, every index and value is worked out before anything changes. */
static void compile_assignment(Compiler *compiler, const IrStatement *statement) {
    bool several = statement->count > 1;
    if (!several && compile_item_change(compiler, statement->targets[0], statement->values[0]))
        return;
    Target targets[MOST_TARGETS];
    Register values[MOST_TARGETS], first_scratch = (Register)compiler->program->register_count;
    for (size_t i = 0; i < statement->count; i++) {
        values[i] = compile_assigned(compiler, statement->targets[i], statement->values[i]);
        compile_target(compiler, statement->targets[i], several, &targets[i]);
        if (several && values[i] < first_scratch)
            values[i] = emit_unknown(compiler, OP_COPY, values[i]);
    }
    for (size_t i = 0; i < statement->count; i++)
        write_target(compiler, &targets[i], values[i], several ? UINT32_MAX : first_scratch);
}

static void compile_if(Compiler *compiler, const IrStatement *statement) {
    Label otherwise = new_label(compiler), end = new_label(compiler);
    compile_branch(compiler, statement->value, false, otherwise);
    compile_statements(compiler, statement->body);
    if (statement->otherwise) emit_jump(compiler, OP_JUMP, 0, 0, end);
    place_label(compiler, otherwise);
    compile_statements(compiler, statement->otherwise);
    place_label(compiler, end);
}

static void compile_loop_body(Compiler *compiler, void *context) {
    LoopScope *loop = context, *outer = compiler->loop;
    loop->round_end = new_label(compiler);
    compiler->loop = loop;
    compile_statements(compiler, loop->body);
    compiler->loop = outer;
    place_label(compiler, loop->round_end);
}

static void compile_for(Compiler *compiler, const IrStatement *statement) {
    LoopScope loop = {statement->body, .end = new_label(compiler)};
    compile_clauses(compiler, statement->clauses, compile_loop_body, &loop);
    place_label(compiler, loop.end);
}

static void compile_while(Compiler *compiler, const IrStatement *statement) {
    Label top = new_label(compiler), end = new_label(compiler);
    Round round = {emit_unknown(compiler, OP_MARK, 0), compiler->binding_count};
    expect_jump(compiler, top);
    place_label(compiler, top);
    begin_round(compiler, &round);
    compile_branch(compiler, statement->value, false, end);
    compile_loop_body(compiler, &(LoopScope){statement->body, .end = end});
    end_round(compiler, &round);
    compiler->offset = statement->offset;
    emit_jump(compiler, OP_REPEAT, 0, 0, top);
    place_label(compiler, end);
}

static void emit_parts(Compiler *compiler, Op op, const IrExpression *parts) {
    Register value = compile_plain(compiler, parts);
    compiler->offset = parts->offset;
    emit(compiler, (Instruction){op, .a = value});
}

static void compile_part(Compiler *compiler, const IrExpression *part) {
    size_t width = compiler->program->state_count;
    if (width == 1 || part->kind != IR_LIST || part->count != width) {
        emit_parts(compiler, OP_PART, part);
        return;
    }
    emit(compiler, (Instruction){OP_OPEN_PART, .a = constant(compiler, (int64_t)width)});
    for (size_t i = 0; i < width; i++) emit_parts(compiler, OP_ADD_TO_PART, part->operands[i]);
}

static void compile_statement(Compiler *compiler, const IrStatement *statement) {
    Register points = points_register(compiler->program);
    switch (statement->kind) {
    case IR_DECLARE: compile_let(compiler, statement->variable, statement->value); break;
    case IR_ASSIGN: compile_assignment(compiler, statement); break;
    case IR_IF: compile_if(compiler, statement); break;
    case IR_LOOP: compile_for(compiler, statement); break;
    case IR_WHILE: compile_while(compiler, statement); break;
    case IR_BREAK: emit_jump(compiler, OP_JUMP, 0, 0, compiler->loop->end); break;
    case IR_CONTINUE: emit_jump(compiler, OP_JUMP, 0, 0, compiler->loop->round_end); break;
    case IR_RETURN: compile_return(compiler, statement); break;
    case IR_REQUIRE:
        compile_branch(compiler, statement->value, false, compiler->move->dropped);
        compiler->move->may_drop = true;
        break;
    case IR_SCORE:
        emit(compiler, (Instruction){OP_ADD, .a = points, .b = points,
                                     .c = compile_plain(compiler, statement->value)});
        break;
    case IR_AGAIN: emit_copy(compiler, again_register(compiler->program), compiler->one); break;
    case IR_SPLIT:
        for (size_t i = 0; i < statement->count; i++) compile_part(compiler, statement->values[i]);
        break;
    case IR_SPLIT_EACH: emit_parts(compiler, OP_PARTS, statement->value); break;
    }
}

void compile_statements(Compiler *compiler, const IrStatement *statements) {
    size_t outer_bindings = compiler->binding_count;
    for (const IrStatement *statement = statements;
         statement && compiler_descend(compiler, statement->offset); statement = statement->next) {
        compile_statement(compiler, statement);
        compiler->depth--;
    }
    compiler->binding_count = outer_bindings;
}
