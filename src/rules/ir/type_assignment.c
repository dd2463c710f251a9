/* Assignments: what may change, and what that tells about each variable. */
#include "rules/ir/typer.h"

/* NULL after a mistake. */
static Name *assignable(Typer *typer, const Token *token) {
    Name *name = look_up_name(typer, token);
    if (!name || name->variable->role == IR_LOCAL) return name;
    IrRole role = name->variable->role;
    if (name->variable == typer->file->turn)
        MISTAKE(typer, token, "the turn passes by itself: to keep it, write again",
                "轮次会自动交替：要再走一步，请写 again");
    else if (role != IR_STATE && role != IR_ITEM)
        MISTAKE(typer, token,
                "{0:q} cannot change: make it part of the position, or copy it with let",
                "{0:q}不能改变：请把它写进 position，或用 let 复制一份", token->text);
    else if (!typer->in_move)
        MISTAKE(typer, token, "only a move can change the position: return a new value instead",
                "只有走法才能改变局面：请改为返回新的值");
    return typer_ok(typer) ? name : NULL;
}

typedef struct {
    const Token *token; /* of the name */
    Name *name;
    const IrExpression *expression;
} Target;

static Target type_target(Typer *typer, const Node *node) {
    if (node->kind == NODE_NAME) {
        Name *name = assignable(typer, node->token);
        return (Target){node->token, name,
                        name ? new_use(typer, node->token, name->variable)
                             : new_number(typer, node->token, 0)};
    }
    Target target = type_target(typer, node->a);
    Type type = target.expression->type;
    if (is_number(type))
        MISTAKE(typer, node->token, "a number has no items: remove this index",
                "数没有下标：请删去这个下标");
    else if (is_sorted_kind(type) && target.name && target.name->variable->role != IR_STATE)
        MISTAKE(typer, node->token, "{0} cannot change item by item here: use list({1})",
                "这里的{0}不能逐项改变：请先用 list({1})", type_name(type), target.token->text);
    target.expression =
        OPERATE(typer, node->token, OPERATION_ITEM, target.expression, type_number(typer, node->b));
    return target;
}

/* A local name that starts as [] is as deep as what is first put in it. */
static void settle_depth(Typer *typer, const Node *target, Type type) {
    Name *name =
        typer_ok(typer) && target->kind == NODE_NAME ? find_name(typer, target->token->text) : NULL;
    if (name && name->variable->type.empty && type.depth) name->variable->type = (Type){type.depth};
}

/* As in row = row[2..] or row = without(row, 1). */
static bool only_drops_items(const IrExpression *target, const IrExpression *value) {
    return target->kind == IR_VARIABLE &&
           (value->operation == OPERATION_SLICE || value->operation == OPERATION_TAIL ||
            value->operation == OPERATION_WITHOUT) &&
           ir_is_variable(value->operands[0], target->variable);
}

/* For a value that only drops items: whether it is like row[2..], row[2..len(row)] or
 * without(row, 1). */
static bool keeps_the_end(const IrVariable *list, const IrExpression *value) {
    if (value->operation == OPERATION_TAIL) return true;
    const IrExpression *last = value->operands[value->count - 1];
    if (value->operation == OPERATION_WITHOUT) return last->kind == IR_NUMBER && last->number == 1;
    return last->operation == OPERATION_LENGTH && ir_is_variable(last->operands[0], list);
}

static void note_change(Typer *typer, Target target, const IrExpression *value) {
    IrVariable *variable = target.name->variable;
    variable->assigned = true;
    variable->rebuilt |= !only_drops_items(target.expression, value);
    variable->loses_its_end |= variable->rebuilt || !keeps_the_end(variable, value);
    if (target.expression->kind == IR_VARIABLE) {
        target.name->replacements++;
    } else {
        variable->items_assigned = true;
        typer->file->untidy |= is_sorted_kind(variable->type);
    }
    if (variable->role != IR_ITEM) return;
    IrVariable *list = target.name->list->variable;
    if (target.name->list->replacements != target.name->list_replacements)
        MISTAKE(typer, target.token,
                "{1:q} was replaced, so {0:q} is no longer in it: change {0} first",
                "{1:q}已被替换，{0:q}不再是其中的一项：请先改变 {0}", variable->name, list->name);
    list->assigned = list->rebuilt = true;
    typer->file->untidy |= is_sorted_kind(list->type);
}

void type_assignment(Typer *typer, Block *block, const Node *node) {
    const Token *sign = node->token;
    size_t count = chain_length(node->a);
    if (count == 0) return; /* pass */
    bool unpacks = count > 1 && chain_length(node->b) == 1;
    if ((count != chain_length(node->b) && !unpacks) || count > MOST_TARGETS)
        MISTAKE(typer, sign, "give one value for each name, and at most {0}",
                "每个名字应对应一个值，且至多 {0} 个", MOST_TARGETS);
    const IrExpression **lefts = typer_alloc(typer, sign, 2 * count, sizeof(IrExpression *));
    if (!lefts) return;
    const IrExpression **values = lefts + count;

    Unpacking unpacking = {0};
    if (unpacks)
        unpacking = unpacking_of(typer, node->a, type_expression(typer, node->b), IR_LOCAL);
    if (unpacking.holder)
        block_add(typer, block, sign, (IrStatement){IR_DECLARE, unpacking.holder, unpacking.list});

    Target targets[MOST_TARGETS];
    const Node *left = node->a, *right = node->b;
    for (size_t i = 0; i < count; i++, left = left->next) {
        const IrExpression *value = unpacks ? unpacked_item(typer, left->token, unpacking, i)
                                            : type_expression(typer, right);
        settle_depth(typer, left, value->type);
        targets[i] = type_target(typer, left);
        if (!typer_ok(typer)) return;
        lefts[i] = targets[i].expression;
        if (!token_is(sign, "=")) value = type_operator(typer, sign, lefts[i], value);
        values[i] = converted(typer, right->token, value, lefts[i]->type);
        if (!unpacks) right = right->next;
    }
    for (size_t i = 0; i < count && typer_ok(typer); i++) note_change(typer, targets[i], values[i]);
    block_add(typer, block, sign,
              (IrStatement){IR_ASSIGN, .targets = lefts, .values = values, .count = count});
}
