/* Numbers and conditions along a path. An operation that fails stops the whole query, so a path may
 * assume that none does: after sqrt(n), n is not negative. Such a path is not exact. */
#include "rules/analysis/evaluator.h"
#include "rules/analysis/path.h"

enum { DEEPEST_PATH_VALUE = 100 };

bool path_evaluate(Path *path, const IrExpression *node, int64_t *value) {
    bool known = analysis_evaluate(path->analysis, node, value);
    path->work += 1 + path->analysis->evaluator->machine.steps / 16;
    return known;
}

static bool is_positive(Path *path, Affine form) {
    return system_least(&path->system, form) > 0;
}

static Affine product_of(Path *path, Affine left, Affine right) {
    if (affine_is_constant(&left)) return affine_add(affine_number(0), left.constant, right);
    if (affine_is_constant(&right)) return affine_add(affine_number(0), right.constant, left);
    Affine product = path_unknown(path);
    if (is_positive(path, left) && is_positive(path, right)) {
        /* (left - 1) * (right - 1) >= 0 */
        path_assume(path, affine_excess(product, affine_add(left, 1, right), 1));
    } else if (system_least(&path->system, left) >= 0 && system_least(&path->system, right) >= 0) {
        path_assume(path, product);
    }
    return product;
}

static Affine quotient_by_constant(Path *path, Affine dividend, int64_t divisor) {
    for (int symbol = 0; symbol < path->symbol_count; symbol++)
        if (path->quotients[symbol].divisor == divisor &&
            affine_same(&path->quotients[symbol].dividend, &dividend))
            return affine_symbol(symbol);
    Affine quotient = path_new_symbol(path);
    if (!path_goes_on(path)) return quotient;
    path->quotients[path->symbol_count - 1] = (Quotient){dividend, divisor};
    Affine remainder = affine_add(dividend, -divisor, quotient);
    path_add_background(path, remainder);
    path_add_background(path, affine_excess(affine_number(divisor), remainder, -1));
    return quotient;
}

static Affine division_of(Path *path, Affine dividend, Affine divisor, bool is_remainder) {
    if (affine_is_constant(&divisor) && divisor.constant > 0 && divisor.constant <= INT32_MAX / 8) {
        Affine quotient = quotient_by_constant(path, dividend, (int64_t)divisor.constant);
        return is_remainder ? affine_add(dividend, -divisor.constant, quotient) : quotient;
    }
    Affine result = path_unknown(path);
    if (!is_positive(path, divisor)) return result;
    if (is_remainder)
        path_assume_between(path, affine_number(0), result,
                            affine_add(divisor, -1, affine_number(1)));
    else if (path_decide(path, affine_excess(dividend, divisor, 0)))
        path_assume_between(path, affine_number(1), result, dividend);
    else
        path_assume(path, affine_excess(affine_number(0), result, 0));
    return result;
}

static Affine value_of_pair(Path *path, Operation operation, Affine left, Affine right) {
    switch (operation) {
    case OPERATION_ADD: return affine_add(left, 1, right);
    case OPERATION_SUBTRACT: return affine_add(left, -1, right);
    case OPERATION_MULTIPLY: return product_of(path, left, right);
    case OPERATION_DIVIDE: return division_of(path, left, right, false);
    case OPERATION_REMAINDER: return division_of(path, left, right, true);
    case OPERATION_LEAST: return path_decide(path, affine_excess(right, left, 0)) ? left : right;
    case OPERATION_MOST: return path_decide(path, affine_excess(left, right, 0)) ? left : right;
    default: break;
    }
    Affine result = path_unknown(path);
    if (operation == OPERATION_POWER && is_positive(path, left))
        path_assume(path, affine_excess(result, affine_number(1), 0));
    return result;
}

static Affine value_of_operation(Path *path, const IrExpression *node) {
    Operation operation = node->operation;
    if (is_comparison(operation)) return affine_number(path_holds(path, node));
    if (operation <= OPERATION_SHIFT_RIGHT) {
        Affine left = path_value(path, node->operands[0]);
        return value_of_pair(path, operation, left, path_value(path, node->operands[1]));
    }
    if (operation == OPERATION_LENGTH) return path_value(path, node->operands[0]);
    if (operation == OPERATION_ABS) {
        Affine number = path_value(path, node->operands[0]);
        return affine_add(affine_number(0), path_decide(path, number) ? 1 : -1, number);
    }
    const IrVariable *list = path_list_of_item(node);
    if (list) {
        Affine indexes[2];
        path_indexes(path, node, indexes);
        return path_read_item(path, list, indexes);
    }
    Affine result = path_unknown(path);
    if (operation == OPERATION_SQRT)
        path_assume_between(path, affine_number(0), result, path_value(path, node->operands[0]));
    return result;
}

/* The body of a function that is one expression of numbers, with its parameters set; else NULL. */
static const IrExpression *enter_function(Path *path, const IrExpression *call) {
    const IrFunction *function = call->function;
    if (function->recursive || function->body->kind != IR_RETURN) return NULL;
    for (size_t i = 0; i < call->count; i++)
        if (!is_number(call->operands[i]->type)) return NULL;
    Affine arguments[MOST_ARGUMENTS];
    for (size_t i = 0; i < call->count; i++) arguments[i] = path_value(path, call->operands[i]);
    for (size_t i = 0; i < call->count; i++) path_set(path, function->parameters[i], arguments[i]);
    return function->body->value;
}

static Affine value_of_number(Path *path, const IrExpression *node) {
    switch (node->kind) {
    case IR_OPERATION: return value_of_operation(path, node);
    case IR_NOT:
    case IR_AND:
    case IR_OR: return affine_number(path_holds(path, node));
    case IR_CALL: {
        const IrExpression *body = enter_function(path, node);
        return body ? path_value(path, body) : path_unknown(path);
    }
    default: return path_unknown(path);
    }
}

Affine path_value(Path *path, const IrExpression *node) {
    const PathName *name = node->kind == IR_VARIABLE ? path_name(path, node->variable) : NULL;
    if (name) return name->value;
    int64_t known;
    path->failed |= path->depth > DEEPEST_PATH_VALUE;
    if (!path_goes_on(path)) return affine_number(0);
    if (path_evaluate(path, node, &known))
        return affine_number(is_number(node->type)
                                 ? (Wide)known
                                 : (Wide)analysis_items(path->analysis, known).count);
    path->depth++;
    Affine value =
        node->kind == IR_CHOICE
            ? path_value(path, node->operands[path_holds(path, node->operands[0]) ? 1 : 2])
        : is_number(node->type) ? value_of_number(path, node)
                                : path_length(path, node);
    path->depth--;
    return value.too_large ? path_unknown(path) : value;
}

static bool are_equal(Path *path, Affine left, Affine right) {
    return path_decide(path, affine_excess(left, right, 0)) &&
           path_decide(path, affine_excess(right, left, 0));
}

static bool comparison_holds(Path *path, const IrExpression *node) {
    Affine left = path_value(path, node->operands[0]), right = path_value(path, node->operands[1]);
    switch (node->operation) {
    case OPERATION_EQUAL: return are_equal(path, left, right);
    case OPERATION_UNEQUAL: return !are_equal(path, left, right);
    case OPERATION_LESS: return path_decide(path, affine_excess(right, left, -1));
    case OPERATION_AT_MOST: return path_decide(path, affine_excess(right, left, 0));
    case OPERATION_GREATER: return path_decide(path, affine_excess(left, right, -1));
    default: return path_decide(path, affine_excess(left, right, 0));
    }
}

static bool unknown_holds(Path *path) {
    path->exact = false;
    return path_fork(path, 2) == 0;
}

static bool membership_holds(Path *path, const IrExpression *node) {
    enum { LONGEST_TESTED_LIST = 16 };
    const IrExpression *list = node->operands[0];
    if (!is_number(node->operands[1]->type)) return unknown_holds(path);
    Affine item = path_value(path, node->operands[1]);
    if (ir_is_plain_range(list))
        return path_decide(path, affine_excess(item, path_value(path, list->operands[0]), 0)) &&
               path_decide(path, affine_excess(path_value(path, list->operands[1]), item, 0));
    int64_t known;
    if (!path_evaluate(path, list, &known)) {
        bool holds = unknown_holds(path);
        if (!holds) path_note_absent(path, list, item);
        return holds;
    }
    Numbers members = analysis_items(path->analysis, known);
    if (members.count > LONGEST_TESTED_LIST) return unknown_holds(path);
    for (size_t i = 0; i < members.count; i++)
        if (are_equal(path, item, affine_number(members.at[i]))) return true;
    return false;
}

void path_assume_test(Path *path, Operation test, Affine number) {
    path_assume(path, affine_excess(number, affine_number(test == OPERATION_IS_PRIME ? 2 : 0), 0));
    path->exact &= path->test == NO_OPERATION;
    path->test = test;
    path->tested = number;
}

/* Only the way on which the test passes is exact. */
static bool test_holds(Path *path, const IrExpression *node) {
    Affine number = path_value(path, node->operands[0]);
    if (path_fork(path, 2) == 1) return path->exact = false;
    path_assume_test(path, node->operation, number);
    return true;
}

static bool operation_holds(Path *path, const IrExpression *node) {
    if (is_comparison(node->operation)) return comparison_holds(path, node);
    if (node->operation == OPERATION_CONTAINS) return membership_holds(path, node);
    if (node->operation == OPERATION_IS_SQUARE || node->operation == OPERATION_IS_PRIME)
        return test_holds(path, node);
    if (node->kind == IR_ANY || node->kind == IR_ALL) return unknown_holds(path);
    return !are_equal(path, path_value(path, node), affine_number(0));
}

bool path_holds(Path *path, const IrExpression *condition) {
    int64_t known;
    if (!path_goes_on(path)) return false;
    if (path_evaluate(path, condition, &known)) return known != 0;
    const IrExpression *const *operands = condition->operands;
    switch (condition->kind) {
    case IR_NOT: return !path_holds(path, operands[0]);
    case IR_AND: return path_holds(path, operands[0]) && path_holds(path, operands[1]);
    case IR_OR: return path_holds(path, operands[0]) || path_holds(path, operands[1]);
    default: return operation_holds(path, condition);
    }
}
