#include <string.h>

#include "rules/compiler.h"

static Operand number_in(Register at) {
    return (Operand){at};
}

Register compile_number(Compiler *compiler, const Node *node) {
    return convert(compiler, node->token, compile_expression(compiler, node), (Type){0}).at;
}

static Operand expect_list(Compiler *compiler, const Node *node, Operand value) {
    if (value.type.depth == 0)
        MISTAKE(compiler, node->token, "expected a list or a range such as 1..n, not a number",
                "这里应为列表或 1..n 这样的范围，而不是一个数");
    return value;
}

Operand compile_list(Compiler *compiler, const Node *node) {
    return expect_list(compiler, node, compile_packed(compiler, node));
}

Operand compile_borrowed(Compiler *compiler, const Node *node) {
    if (node->kind != NODE_NAME) return compile_list(compiler, node);
    const Binding *binding = look_up(compiler, node->token);
    return binding ? expect_list(compiler, node, value_of_binding(compiler, binding))
                   : (Operand){0};
}

static Operand compile_name(Compiler *compiler, const Node *node) {
    const Binding *binding = look_up(compiler, node->token);
    if (!binding) return (Operand){0};
    emit_shared(compiler, binding);
    return value_of_binding(compiler, binding);
}

static Operand compile_list_operator(Compiler *compiler, const Token *token, Operand left,
                                     Operand right) {
    char sign = token->text[0];
    if (sign != '*' && left.type.kind == LIST_SET &&
        (left.form == FORM_BITS || right.form == FORM_BITS))
        return emit_set_operator(compiler, sign, left, right);
    left = unpacked(compiler, left);
    right = unpacked(compiler, right);
    if (sign == '*' && !right.type.depth) return emit_library(compiler, " *", left, right.at, 0);
    if (!strchr("+-|&", sign) || (sign == '|' && left.type.kind != LIST_SET) || !left.type.depth)
        MISTAKE(compiler, token, "{0:q} cannot join {1} and {2}: use an item, such as list[1]",
                "{0:q}不能用于{1}和{2}：请取其中一项，例如 list[1]", token->text,
                type_name(left.type), type_name(right.type));
    if (left.type.empty && !is_sorted_kind(left.type)) left.type = (Type){right.type.depth};
    right = convert(compiler, token, right, (Type){left.type.depth});
    left.type.empty = false;
    if (left.type.kind == LIST_GRID) left.type.kind = LIST_PLAIN;
    return emit_library(compiler, (char[]){' ', sign == '|' ? '+' : sign, 0}, left, right.at, 0);
}

/* The token may be an assignment, such as +=. */
Operand compile_operator(Compiler *compiler, const Token *token, Operand left, Operand right) {
    static const char signs[] = "+-*/%&|x";
    static const Op ops[] = {OP_ADD,       OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE,
                             OP_REMAINDER, OP_AND,      OP_OR,       OP_XOR};
    compiler->token = token;
    if (token->text[0] == '*' && !left.type.depth && right.type.depth)
        return compile_list_operator(compiler, token, right, left);
    if (left.type.depth || right.type.depth)
        return compile_list_operator(compiler, token, left, right);
    const char *sign = strchr(signs, token->text[0]);
    if (sign) return number_in(emit_value(compiler, ops[sign - signs], left.at, right.at));
    return emit_library(compiler, FORMAT(compiler->pool, " {0}", token->text), left, right.at, 0);
}

static Operand compile_arithmetic(Compiler *compiler, const Node *node) {
    Operand left = compile_packed(compiler, node->a);
    return compile_operator(compiler, node->token, left, compile_packed(compiler, node->b));
}

static Operand compile_negative(Compiler *compiler, const Node *node) {
    if (node->a->kind == NODE_NUMBER && node->a->token->kind == TOKEN_NUMBER)
        return number_in(constant(compiler, -node->a->token->number));
    Register operand = compile_number(compiler, node->a);
    compiler->token = node->token;
    return number_in(emit_value(compiler, OP_SUBTRACT, compiler->zero, operand));
}

static Operand compile_index(Compiler *compiler, const Node *node) {
    Operand list = compile_borrowed(compiler, node->a);
    Register index = compile_number(compiler, node->b);
    compiler->token = node->token;
    return emit_index(compiler, list, index);
}

static Operand compile_slice(Compiler *compiler, const Node *node) {
    Operand list = indexable(compiler, compile_list(compiler, node->a));
    Register first = node->b ? compile_number(compiler, node->b) : compiler->one;
    Register last = node->c ? compile_number(compiler, node->c) : emit_length(compiler, list);
    if (list.type.kind == LIST_GRID) list.type.kind = LIST_PLAIN;
    compiler->token = node->token;
    list.at = emit_pure(compiler, (Instruction){OP_SLICE, .b = list.at, .c = first, .d = last}, 3);
    return list;
}

static Operand compile_range(Compiler *compiler, const Node *node) {
    Register first = compile_number(compiler, node->a), last = compile_number(compiler, node->b);
    Register step = node->c ? compile_number(compiler, node->c) : compiler->one;
    compiler->token = node->token;
    return emit_library(compiler, " ..", number_in(first), last, step);
}

static Operand compile_choice(Compiler *compiler, const Node *node) {
    Label otherwise = new_label(compiler), end = new_label(compiler);
    Register result = new_register(compiler);
    size_t start = compiler->code_count;
    compile_branch(compiler, node->a, false, otherwise);
    Operand yes = compile_expression(compiler, node->b);
    emit_result(compiler, result, yes.at, result);
    emit_jump(compiler, OP_JUMP, 0, 0, end);
    place_label(compiler, otherwise);
    Operand no = convert(compiler, node->c->token, compile_expression(compiler, node->c), yes.type);
    emit_result(compiler, result, no.at, result);
    place_label(compiler, end);
    return (Operand){settled(compiler, start, result), no.type};
}

static Operand compile_truth(Compiler *compiler, const Node *node) {
    Label end = new_label(compiler);
    size_t start = compiler->code_count;
    Register truth = emit_unknown(compiler, OP_COPY, compiler->zero);
    compile_branch(compiler, node, false, end);
    emit_copy(compiler, truth, compiler->one);
    place_label(compiler, end);
    return number_in(settled(compiler, start, truth));
}

typedef struct {
    const Node *item;
    Type type;
    bool typed;
} Collection;

static void push_item(Compiler *compiler, void *context) {
    Collection *collection = context;
    Operand item = compile_expression(compiler, collection->item);
    Type plain = {item.type.depth, LIST_PLAIN, item.type.empty};
    Type type = collection->typed ? collection->type : plain;
    collection->type =
        convert(compiler, collection->item->token, (Operand){item.at, plain}, type).type;
    collection->typed = true;
    emit(compiler, (Instruction){OP_PUSH, .a = item.at});
    if (item.type.depth) compiler->oldest_assigned = 0;
}

static Operand collect(Compiler *compiler, const Node *items, const Node *clauses) {
    if (!items) return (Operand){compiler->zero, {1, .empty = true}};
    size_t oldest_assigned = compiler->oldest_assigned, start = compiler->code_count;
    Collection collection = {items};
    Register height = emit_unknown(compiler, OP_HEIGHT, 0);
    for (; collection.item; collection.item = collection.item->next)
        compile_clauses(compiler, clauses, push_item, &collection);
    compiler->oldest_assigned = oldest_assigned;
    return (Operand){emit_collect(compiler, start, height),
                     list_type(compiler, items->token, collection.type)};
}

Operand compile_items(Compiler *compiler, const Node *items) {
    return collect(compiler, items, NULL);
}

/* The set of {x for x in a_set if ...}, which is in order as it comes; else NULL. */
static const Binding *filtered_set(Compiler *compiler, const Node *generator) {
    const Node *loop = generator->b;
    if (!loop || !token_is(generator->token, "{")) return NULL;
    for (const Node *clause = loop->next; clause; clause = clause->next)
        if (clause->kind != NODE_WHERE) return NULL;
    if (generator->a->kind != NODE_NAME || loop->b->kind != NODE_NAME ||
        !token_is(generator->a->token, loop->a->token->text))
        return NULL;
    const Binding *source = find_binding(compiler, loop->b->token->text);
    bool in_order = source && source->value.type.kind == LIST_SET && !source->unshared &&
                    !compiler->program->untidy;
    return in_order ? source : NULL;
}

/* For [x - k for x in list], with a number or a name for k, and likewise +, min and max: the
 * operation, and k. OP_COPY for any other. */
static Op operation_on_each(Compiler *compiler, const Node *generator, const Node **other) {
    const Node *item = generator->a, *loop = generator->b;
    if (!loop || loop->next || loop->a->next || loop->b->kind == NODE_RANGE) return OP_COPY;
    bool calls = item->kind == NODE_CALL && token_among(item->token, "min max") &&
                 chain_length(item->a) == 2 && !find_function(compiler, item->token->text);
    if (!calls && !(item->kind == NODE_ARITHMETIC && token_among(item->token, "+ -")))
        return OP_COPY;
    const char *name = loop->a->token->text;
    const Node *k = *other = calls ? item->a->next : item->b;
    const Binding *named = k->kind == NODE_NAME && !token_is(k->token, name)
                               ? find_binding(compiler, k->token->text)
                               : NULL;
    if (item->a->kind != NODE_NAME || !token_is(item->a->token, name) ||
        (named ? named->value.type.depth > 0 : k->kind != NODE_NUMBER))
        return OP_COPY;
    if (calls) return token_is(item->token, "min") ? OP_LEAST : OP_MOST;
    return token_is(item->token, "+") ? OP_ADD : OP_SUBTRACT;
}

static Operand compile_generator(Compiler *compiler, const Node *node) {
    const Node *other;
    Op op = operation_on_each(compiler, node, &other);
    if (op == OP_COPY) return collect(compiler, node->a, node->b);
    const Node *source = node->b->b;
    Operand list = convert(compiler, source->token, compile_list(compiler, source), (Type){1});
    Register k = compile_number(compiler, other);
    compiler->token = node->a->token;
    return emit_library(compiler, " each", list, k, constant(compiler, op));
}

static Operand compile_single(Compiler *compiler, const Node *node) {
    Operand item = compile_expression(compiler, node->a);
    return (Operand){item.at, list_type(compiler, node->a->token, item.type), FORM_SINGLE};
}

static Operand compile_collection(Compiler *compiler, const Node *node) {
    bool single = !node->b && chain_length(node->a) == 1;
    if (single && node->a->kind == NODE_RANGE && token_is(node->token, "{"))
        return convert(compiler, node->token, compile_packed(compiler, node->a),
                       (Type){1, LIST_SET});
    if (single && node->a->kind == NODE_RANGE)
        MISTAKE(
            compiler, node->token,
            "a range is a list already: remove these brackets, or write [list(a..b)] for a list "
            "that holds it",
            "范围本身就是列表：请删去方括号；要表示装着它的列表，请写 [list(a..b)]");
    const Binding *source = filtered_set(compiler, node);
    Operand list = source ? source->value : (Operand){0};
    if (list.form == FORM_BITS && filter_bits(compiler, node->b, &list)) return list;
    list = single ? compile_single(compiler, node) : compile_generator(compiler, node);
    if (!token_is(node->token, "{")) return list;
    if (list.type.depth > 1)
        MISTAKE(compiler, node->token, "a set holds numbers: for lists, use sorted([...])",
                "集合只能装数：装列表请用 sorted([...])");
    if (source || single || !node->a) return (Operand){list.at, {1, LIST_SET}, list.form};
    return convert(compiler, node->token, list, (Type){1, LIST_SET});
}

static Operand compile_literal(Compiler *compiler, const Node *node) {
    return number_in(constant(compiler, node->token->number + token_is(node->token, "true")));
}

Operand compile_packed(Compiler *compiler, const Node *node) {
    static Operand (*const compilers[])(Compiler *, const Node *) = {
        [NODE_NUMBER] = compile_literal,    [NODE_NAME] = compile_name,
        [NODE_CALL] = compile_call,         [NODE_INDEX] = compile_index,
        [NODE_SLICE] = compile_slice,       [NODE_ARITHMETIC] = compile_arithmetic,
        [NODE_NEGATIVE] = compile_negative, [NODE_COMPARISON] = compile_truth,
        [NODE_IN] = compile_truth,          [NODE_NOT] = compile_truth,
        [NODE_AND] = compile_truth,         [NODE_OR] = compile_truth,
        [NODE_RANGE] = compile_range,       [NODE_CHOICE] = compile_choice,
        [NODE_LIST] = compile_collection,   [NODE_GENERATOR] = compile_collection};
    if (!compiler_descend(compiler, node)) return (Operand){0};
    Operand value = compilers[node->kind](compiler, node);
    if (node->kind != NODE_NAME) note_constant(compiler, value);
    compiler->depth--;
    return value;
}

Operand compile_expression(Compiler *compiler, const Node *node) {
    return unpacked(compiler, compile_packed(compiler, node));
}

static void branch_on(Compiler *compiler, Register truth, bool when, Label label) {
    emit_jump(compiler, when ? OP_IF_UNEQUAL : OP_IF_EQUAL, truth, compiler->zero, label);
}

/* Lists are in the order of a dictionary. */
static void branch_on_order(Compiler *compiler, const Token *token, Operand left, Operand right,
                            bool when, Label label) {
    if (left.type.kind == LIST_SET || right.type.kind == LIST_SET)
        MISTAKE(compiler, token, "sets have no order: for a subset, write a - b == {{}",
                "集合不能比较大小：判断子集请写 a - b == {{}");
    right = convert(compiler, token, right, (Type){left.type.depth, LIST_PLAIN, left.type.empty});
    Register a = left.at, b = right.at;
    if (left.type.depth) {
        a = emit_library(compiler, " <", (Operand){a, right.type}, b, 0).at;
        b = compiler->zero;
    }
    bool strict = (token->text[1] != '=') == when, swap = (token->text[0] == '>') == when;
    emit_jump(compiler, strict ? OP_IF_LESS : OP_IF_AT_MOST, swap ? b : a, swap ? a : b, label);
}

static void branch_on_comparison(Compiler *compiler, const Node *node, bool when, Label label) {
    const Token *token = node->token;
    Register first_scratch = (Register)compiler->program->register_count;
    Operand left = compile_expression(compiler, node->a);
    Operand right = compile_expression(compiler, node->b);
    if (!token_among(token, "== !=")) {
        branch_on_order(compiler, token, left, right, when, label);
        return;
    }
    when = when == token_is(token, "==");
    if (is_sorted_kind(right.type) && !is_sorted_kind(left.type))
        left = convert(compiler, token, left, right.type);
    right = convert(compiler, token, right, left.type);
    if (left.type.depth)
        branch_on(compiler, emit_library(compiler, " ==", right, left.at, 0).at, when, label);
    else if (!emit_match(compiler, left.at, right.at, first_scratch, when, label))
        emit_jump(compiler, when ? OP_IF_EQUAL : OP_IF_UNEQUAL, left.at, right.at, label);
}

static void branch_on_membership(Compiler *compiler, const Node *node, bool when, Label label) {
    Operand item = compile_expression(compiler, node->a);
    if (node->b->kind == NODE_RANGE && !node->b->c) {
        Label end = new_label(compiler), outside = when ? end : label;
        convert(compiler, node->a->token, item, (Type){0});
        emit_jump(compiler, OP_IF_LESS, item.at, compile_number(compiler, node->b->a), outside);
        emit_jump(compiler, OP_IF_LESS, compile_number(compiler, node->b->b), item.at, outside);
        if (when) emit_jump(compiler, OP_JUMP, 0, 0, label);
        place_label(compiler, end);
        return;
    }
    Operand list = compile_borrowed(compiler, node->b);
    if (item.type.depth == 0) list = flattened(compiler, list);
    convert(compiler, node->a->token, item, item_type(list.type));
    const char *search = list.form == FORM_FIELDS ? "count" : "index_of";
    if (list.form == FORM_BITS)
        branch_on_member(compiler, list, item.at, when, label);
    else
        branch_on(compiler, emit_library(compiler, search, list, item.at, 0).at, when, label);
}

void compile_branch(Compiler *compiler, const Node *node, bool when, Label label) {
    if (!compiler_descend(compiler, node)) return;
    if (node->kind == NODE_NOT) {
        compile_branch(compiler, node->a, !when, label);
    } else if (node->kind == NODE_AND || node->kind == NODE_OR) {
        bool decisive = node->kind == NODE_OR;
        Label end = new_label(compiler);
        compile_branch(compiler, node->a, decisive, decisive == when ? label : end);
        compile_branch(compiler, node->b, when, label);
        place_label(compiler, end);
    } else if (node->kind == NODE_COMPARISON) {
        branch_on_comparison(compiler, node, when, label);
    } else if (node->kind == NODE_IN) {
        branch_on_membership(compiler, node, when, label);
    } else {
        Operand truth = compile_expression(compiler, node);
        if (truth.type.depth)
            MISTAKE(compiler, node->token, "a list is not a condition: test len(list) > 0",
                    "列表不能当作条件：请写 len(list) > 0");
        branch_on(compiler, truth.at, when, label);
    }
    compiler->depth--;
}

static void compile_pieces(Compiler *compiler, const Node *text) {
    Program *program = compiler->program;
    for (const Node *node = text->a; node; node = node->next) {
        if (node->kind != NODE_PIECE) {
            Operand value = compile_expression(compiler, node);
            emit(compiler, (Instruction){OP_SAY, value.type, value.at});
        } else if (POOL_RESERVE(compiler->pool, program->texts, compiler->text_capacity,
                                compiler->text_count + 1)) {
            emit(compiler, (Instruction){OP_QUOTE, .a = node == text->a,
                                         .target = (uint32_t)compiler->text_count});
            program->texts[compiler->text_count++] = node->token->text;
        }
    }
}

void compile_text(Compiler *compiler, const Node *text) {
    Label chinese = new_label(compiler), end = new_label(compiler);
    if (text->b) branch_on(compiler, compiler->program->chinese, true, chinese);
    compile_pieces(compiler, text);
    emit_jump(compiler, OP_JUMP, 0, 0, end);
    place_label(compiler, chinese);
    if (text->b) compile_pieces(compiler, text->b);
    place_label(compiler, end);
}
