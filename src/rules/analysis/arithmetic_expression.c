/* Expressions, as terms. See arithmetic_symbols.h. */
#include "rules/analysis/arithmetic_symbols.h"

enum { MOST_STEPS = 1 << 21, LARGEST_TERM = 1 << 14, DEEPEST_TERM = 160, LONGEST_CONSTANT = 512 };

Symbol runner_block(Runner *runner, size_t offset) {
    if (!runner->blocked) runner->obstacle = offset;
    runner->blocked = true;
    return number_symbol(term_number(runner->pool, 0));
}

static bool measure_term(const Term *term, int depth, int64_t *size) {
    return !term ||
           (depth < DEEPEST_TERM && ++*size < LARGEST_TERM &&
            measure_term(term->a, depth + 1, size) && measure_term(term->b, depth + 1, size) &&
            measure_term(term->c, depth + 1, size));
}

bool runner_spend(Runner *runner, const Term *term, size_t offset) {
    int64_t size = 16;
    bool fits = measure_term(term, 0, &size);
    runner->steps += size;
    if (!fits || runner->steps > MOST_STEPS || !job_tick(runner->pool->job, size))
        runner_block(runner, offset);
    return runner_ok(runner);
}

Binding *runner_find(Runner *runner, const IrVariable *variable) {
    for (size_t i = runner->binding_count; i-- > 0;)
        if (runner->bindings[i].variable == variable) return &runner->bindings[i];
    return NULL;
}

void runner_bind(Runner *runner, const IrVariable *variable, Symbol value, size_t index) {
    value.present = NULL;
    if (POOL_RESERVE(runner->analysis->scratch, runner->bindings, runner->binding_capacity,
                     runner->binding_count + 1))
        runner->bindings[runner->binding_count++] = (Binding){variable, value, index};
}

/* Whether a table has more numbers than a term that picks one of them could hold. */
static bool is_large_table(const Runner *runner, Numbers rows) {
    size_t count = 0;
    for (size_t i = 0; i < rows.count; i++)
        count += analysis_items(runner->analysis, rows.at[i]).count;
    return count > LARGEST_TERM;
}

static Symbol symbol_of_value(Runner *runner, int64_t value, int depth, size_t offset) {
    if (!depth) return number_symbol(term_number(runner->pool, value));
    Numbers values = analysis_items(runner->analysis, value);
    if (values.count > LONGEST_CONSTANT || (depth > 1 && is_large_table(runner, values)))
        return runner_block(runner, offset);
    Symbol *items = pool_scrap(runner->analysis->scratch, (values.count + 1) * sizeof *items);
    for (size_t i = 0; items && i < values.count && runner_spend(runner, NULL, offset); i++)
        items[i] = symbol_of_value(runner, values.at[i], depth - 1, offset);
    return runner_ok(runner) ? (Symbol){SYMBOL_LIST, .items = items, values.count}
                             : runner_block(runner, offset);
}

Symbol run_constant(Runner *runner, const IrExpression *expression) {
    int64_t value;
    if (!runner_ok(runner) || !analysis_evaluate(runner->analysis, expression, &value))
        return runner_block(runner, expression->offset);
    return symbol_of_value(runner, value, expression->type.depth, expression->offset);
}

static Symbol run_variable(Runner *runner, const IrExpression *expression) {
    const Binding *binding = runner_find(runner, expression->variable);
    return binding ? binding->value : run_constant(runner, expression);
}

/* TERM_NUMBER if it is no operator on numbers. */
static TermKind operator_of(Operation operation) {
    switch (operation) {
    case OPERATION_ADD: return TERM_ADD;
    case OPERATION_SUBTRACT: return TERM_SUBTRACT;
    case OPERATION_MULTIPLY: return TERM_MULTIPLY;
    case OPERATION_DIVIDE: return TERM_DIVIDE;
    case OPERATION_REMAINDER: return TERM_REMAINDER;
    case OPERATION_LEAST: return TERM_MIN;
    case OPERATION_MOST: return TERM_MAX;
    case OPERATION_BIT_AND: return TERM_BIT_AND;
    case OPERATION_BIT_OR: return TERM_BIT_OR;
    case OPERATION_BIT_XOR: return TERM_XOR;
    case OPERATION_POWER: return TERM_POWER;
    case OPERATION_SHIFT_LEFT: return TERM_SHIFT_LEFT;
    case OPERATION_SHIFT_RIGHT: return TERM_SHIFT_RIGHT;
    case OPERATION_EQUAL: return TERM_EQUAL;
    case OPERATION_UNEQUAL: return TERM_UNEQUAL;
    case OPERATION_LESS: return TERM_LESS;
    case OPERATION_AT_MOST: return TERM_AT_MOST;
    case OPERATION_GREATER: return TERM_GREATER;
    case OPERATION_AT_LEAST: return TERM_AT_LEAST;
    case OPERATION_ABS: return TERM_ABS;
    case OPERATION_SQRT: return TERM_SQRT;
    case OPERATION_IS_SQUARE: return TERM_IS_SQUARE;
    case OPERATION_IS_PRIME: return TERM_IS_PRIME;
    case OPERATION_BIT_COUNT: return TERM_BIT_COUNT;
    default: return TERM_NUMBER;
    }
}

static Symbol run_operation(Runner *runner, const IrExpression *expression) {
    Pool *pool = runner->pool;
    TermKind kind = operator_of(expression->operation);
    if (kind == TERM_NUMBER && expression->operation != OPERATION_BIT)
        return run_list_operation(runner, expression);
    const Term *a = run_number(runner, expression->operands[0]);
    if (expression->count == 1) return number_symbol(term_unary(pool, kind, a));
    const Term *b = run_number(runner, expression->operands[1]);
    if (kind != TERM_NUMBER) return number_symbol(term_binary(pool, kind, a, b));
    return number_symbol(
        term_with(pool, TERM_REMAINDER, term_binary(pool, TERM_SHIFT_RIGHT, a, b), 2));
}

typedef struct {
    const IrExpression *item;
    Symbol *items;
    size_t count, capacity;
    bool has_gaps;
} Gathering;

static void gather_item(Runner *runner, const Term *condition, void *context) {
    Gathering *gathering = context;
    Symbol item = run_expression(runner, gathering->item);
    item.present = term_is_number(condition, 1) ? NULL : condition;
    gathering->has_gaps |= item.present != NULL;
    if (POOL_RESERVE(runner->analysis->scratch, gathering->items, gathering->capacity,
                     gathering->count + 1))
        gathering->items[gathering->count++] = item;
}

static Symbol run_generator(Runner *runner, const IrExpression *expression) {
    Pool *pool = runner->pool;
    Gathering gathering = {expression->operands[0]};
    run_clauses(runner, expression->clauses, term_number(pool, 1), gather_item, &gathering);
    Symbol list = {gathering.has_gaps ? SYMBOL_BAG : SYMBOL_LIST, .items = gathering.items,
                   gathering.count};
    if (expression->kind == IR_GENERATOR || !runner_ok(runner)) return list;
    for (size_t i = 0; i < list.count && expression->kind != IR_SUM; i++)
        if (!term_is_condition(list.items[i].number))
            gathering.items[i].number = term_with(pool, TERM_UNEQUAL, list.items[i].number, 0);
    TermKind kind = expression->kind == IR_ANY   ? TERM_OR
                    : expression->kind == IR_ALL ? TERM_AND
                                                 : TERM_ADD;
    return number_symbol(symbol_folded(runner, list, kind, term_number(pool, kind == TERM_AND)));
}

static Symbol run_list(Runner *runner, const IrExpression *expression) {
    Symbol *items = pool_scrap(runner->analysis->scratch, (expression->count + 1) * sizeof *items);
    for (size_t i = 0; items && i < expression->count; i++)
        items[i] = run_expression(runner, expression->operands[i]);
    return (Symbol){SYMBOL_LIST, .items = items, expression->count};
}

/* What a known condition rules out is not run, so that a recursion can end. */
static Symbol run_branching(Runner *runner, const IrExpression *expression) {
    const IrExpression *const *operands = expression->operands;
    const Term *condition = run_condition(runner, operands[0]);
    if (expression->kind == IR_CHOICE) {
        if (condition && condition->kind == TERM_NUMBER)
            return run_expression(runner, operands[condition->number ? 1 : 2]);
        Symbol then = run_expression(runner, operands[1]);
        return symbol_chosen(runner, condition, then, run_expression(runner, operands[2]),
                             expression->offset);
    }
    if (term_is_number(condition, expression->kind == IR_OR)) return number_symbol(condition);
    return number_symbol(term_binary(runner->pool, expression->kind == IR_OR ? TERM_OR : TERM_AND,
                                     condition, run_condition(runner, operands[1])));
}

static Symbol run_by_kind(Runner *runner, const IrExpression *expression) {
    switch (expression->kind) {
    case IR_NUMBER: return number_symbol(term_number(runner->pool, expression->number));
    case IR_VARIABLE: return run_variable(runner, expression);
    case IR_OPERATION: return run_operation(runner, expression);
    case IR_CALL: return run_call(runner, expression);
    case IR_NOT:
        return number_symbol(
            term_unary(runner->pool, TERM_NOT, run_condition(runner, expression->operands[0])));
    case IR_AND:
    case IR_OR:
    case IR_CHOICE: return run_branching(runner, expression);
    case IR_LIST: return run_list(runner, expression);
    case IR_GENERATOR:
    case IR_SUM:
    case IR_COUNT:
    case IR_ANY:
    case IR_ALL: return run_generator(runner, expression);
    default: return runner_block(runner, expression->offset);
    }
}

Symbol run_expression(Runner *runner, const IrExpression *expression) {
    if (!runner_ok(runner) || runner->depth > DEEPEST_TERM)
        return runner_block(runner, expression->offset);
    runner->depth++;
    Symbol value = run_by_kind(runner, expression);
    runner->depth--;
    return runner_spend(runner, value.number, expression->offset)
               ? value
               : runner_block(runner, expression->offset);
}

const Term *run_number(Runner *runner, const IrExpression *expression) {
    Symbol value = run_expression(runner, expression);
    return (value.kind == SYMBOL_NUMBER ? value : runner_block(runner, expression->offset)).number;
}

const Term *run_condition(Runner *runner, const IrExpression *expression) {
    const Term *term = run_number(runner, expression);
    return !term || term_is_condition(term) ? term : term_with(runner->pool, TERM_UNEQUAL, term, 0);
}
