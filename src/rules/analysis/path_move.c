/* The clauses and the statements of a move, along a path. */
#include "rules/analysis/path.h"

enum { LONGEST_WRITTEN_OUT = 128, LONGEST_KNOWN_LIST = 1024, LONGEST_BOUNDED_LIST = 8 };

/* Clauses. Each function that chooses returns the loop's round, as a Pin has it. */

static void set_to_expression(Path *path, const IrVariable *variable, const IrExpression *node) {
    int64_t list;
    bool is_known_list = !is_number(node->type) && path_evaluate(path, node, &list);
    path_set(path, variable, path_value(path, node));
    if (is_known_list) path->failed |= !analysis_assume(path->analysis, variable, list);
}

static Affine new_choice(Path *path) {
    Affine choice = path_new_symbol(path);
    path->choices |= UINT32_C(1) << (path->symbol_count - 1);
    return choice;
}

static Affine choose_index(Path *path, const IrVariable *list) {
    Affine index = path_new_symbol(path);
    path->whole_indexes |= UINT32_C(1) << (path->symbol_count - 1);
    path_add_background(path, affine_excess(index, affine_number(1), 0));
    path_add_background(path, affine_excess(path->names[list->slot].value, index, 0));
    return index;
}

static Affine choose_between(Path *path, Affine first, Affine last) {
    const IrFile *file = path->analysis->file;
    Affine one = affine_number(1);
    for (size_t slot = 0; slot < file->state_count && affine_same(&first, &one); slot++)
        if (!is_number(file->state[slot]->type) && affine_same(&last, &path->before[slot]))
            return choose_index(path, file->state[slot]);
    if (path->writes_out) {
        Wide least = system_least(&path->system, first), most = system_most(&path->system, last);
        if (most - least < LONGEST_WRITTEN_OUT) {
            size_t rounds = most < least ? 0 : (size_t)(most - least + 1);
            Affine round = affine_number(least + (Wide)path_fork(path, rounds));
            path_assume_between(path, first, round, last);
            return round;
        }
    }
    Affine choice = new_choice(path);
    path_assume_between(path, first, choice, last);
    return choice;
}

static Affine choose_own_item(Path *path, const IrVariable *item) {
    Affine indexes[2] = {choose_index(path, item->list), affine_number(0)};
    Affine value =
        is_number(item->type) ? path_read_item(path, item->list, indexes) : path_unknown(path);
    path_set(path, item, value);
    if (path_goes_on(path)) path_name(path, item)->index = indexes[0];
    return item->list->type.kind == LIST_SET ? value : indexes[0];
}

static Affine choose_known_item(Path *path, const IrVariable *variable, int64_t list) {
    Numbers items = analysis_items(path->analysis, list);
    size_t index = path_fork(path, items.count);
    if (!path_goes_on(path)) return affine_number(0);
    int64_t item = items.at[index];
    bool is_list = !is_number(variable->type);
    path_set(path, variable,
             affine_number(is_list ? (Wide)analysis_items(path->analysis, item).count : item));
    if (is_list) path->failed |= !analysis_assume(path->analysis, variable, item);
    return affine_number(is_list ? (Wide)index + 1 : item);
}

/* A number from some row of a constant table lies within the range of its numbers and 0. */
static void bound_by_table(Path *path, const IrExpression *table, Affine item) {
    int64_t known, least = 0, most = 0;
    if (table->type.depth != 2 || !path_evaluate(path, table, &known)) return;
    Numbers rows = analysis_items(path->analysis, known);
    for (size_t i = 0; i < rows.count; i++) {
        Numbers row = analysis_items(path->analysis, rows.at[i]);
        for (size_t j = 0; j < row.count; j++) {
            least = least_of(least, row.at[j]);
            most = most_of(most, row.at[j]);
        }
        path->work += 1 + (int64_t)row.count / 16;
    }
    path_assume_between(path, affine_number(least), item, affine_number(most));
}

/* What is known of an item of a list that depends on the state. */
static Affine choose_some_item(Path *path, const IrExpression *list) {
    Operation operation = list->operation;
    if (list->kind == IR_LIST && list->count <= LONGEST_BOUNDED_LIST)
        return path_value(path, list->operands[path_fork(path, list->count)]);
    if (operation == OPERATION_SET) return choose_some_item(path, list->operands[0]);
    if (operation == OPERATION_PRIMES) {
        Affine prime = new_choice(path);
        path_assume(path, affine_excess(path_value(path, list->operands[0]), prime, 0));
        path_assume_test(path, OPERATION_IS_PRIME, prime);
        return prime;
    }
    Affine item = path_unknown(path);
    if (operation == OPERATION_ITEM) bound_by_table(path, list->operands[0], item);
    int least = operation == OPERATION_DIVISORS ? 1 : operation == OPERATION_PRIME_FACTORS ? 2 : 0;
    if (least || operation == OPERATION_DIGITS || operation == OPERATION_DIGITS_IN)
        path_assume_between(path, affine_number(least), item, path_value(path, list->operands[0]));
    if (operation == OPERATION_RANGE && list->operands[2]->kind == IR_NUMBER &&
        list->operands[2]->number > 0) {
        Affine first = path_value(path, list->operands[0]);
        path_assume_between(path, first, item, path_value(path, list->operands[1]));
    }
    return item;
}

static Affine choose(Path *path, const IrClause *loop) {
    const IrExpression *list = loop->value;
    const IrVariable *variable = loop->variable;
    if (variable->role == IR_ITEM) return choose_own_item(path, variable);
    Affine round;
    int64_t known;
    if (list->operation == OPERATION_INDICES) {
        round = choose_between(path, affine_number(1), path_value(path, list->operands[0]));
    } else if (ir_is_plain_range(list)) {
        Affine first = path_value(path, list->operands[0]);
        round = choose_between(path, first, path_value(path, list->operands[1]));
    } else if (path_evaluate(path, list, &known) &&
               analysis_items(path->analysis, known).count <= LONGEST_KNOWN_LIST) {
        return choose_known_item(path, variable, known);
    } else {
        round = choose_some_item(path, list);
        path->exact &= is_number(variable->type);
    }
    path_set(path, variable, round);
    return round;
}

static void walk_clauses(Path *path, const IrClause *clause) {
    for (; clause && path_goes_on(path); clause = clause->next) {
        if (clause->kind == IR_LET)
            set_to_expression(path, clause->variable, clause->value);
        else if (clause->kind == IR_WHERE)
            path->impossible |= !path_holds(path, clause->value);
        else if (path->round_count < MOST_PATH_LOOPS)
            path->rounds[path->round_count++] = choose(path, clause);
        else
            path->failed = true;
    }
}

/* Statements. */

/* The variable may now hold anything. */
static void lose_track_of(Path *path, const IrVariable *variable) {
    const IrVariable *whole = variable->role == IR_ITEM ? variable->list : variable;
    if (whole->role == IR_STATE) {
        path->lists[whole->slot].scrambled = true;
        path->lists[whole->slot].changes++;
    }
    if (!path_name(path, variable)) return;
    path_set(path, variable, path_unknown(path));
}

/* The walk does not follow loops within a move. */
static void pass_over(Path *path, const IrStatement *statement) {
    path->exact = false;
    for (; statement; statement = statement->next) {
        path->failed |= statement->kind == IR_SPLIT || statement->kind == IR_SPLIT_EACH;
        for (size_t i = 0; statement->kind == IR_ASSIGN && i < statement->count; i++)
            lose_track_of(path, ir_target_variable(statement->targets[i]));
        pass_over(path, statement->body);
        pass_over(path, statement->otherwise);
    }
}

static bool has_break(const IrStatement *statement) {
    for (; statement; statement = statement->next)
        if (statement->kind == IR_BREAK ||
            (statement->kind == IR_IF &&
             (has_break(statement->body) || has_break(statement->otherwise))))
            return true;
    return false;
}

/* All that is known afterwards is why the loop has ended. */
static void pass_over_while(Path *path, const IrStatement *loop) {
    pass_over(path, loop->body);
    if (!has_break(loop->body)) path->impossible |= path_holds(path, loop->value);
}

static void set_variable(Path *path, const IrVariable *variable, Affine value, bool keeps_items) {
    if (variable->role == IR_STATE && !is_number(variable->type)) {
        path->lists[variable->slot].changes++;
        path->lists[variable->slot].shortened = true;
        path->lists[variable->slot].scrambled |= !keeps_items;
        path->exact = false;
    }
    if (variable->role == IR_ITEM && !is_number(variable->type)) {
        lose_track_of(path, variable);
        return;
    }
    path_set(path, variable, value);
    if (variable->role == IR_ITEM && path_goes_on(path))
        path_write_item(path, variable->list,
                        (Affine[]){path_name(path, variable)->index, affine_number(0)}, value);
}

static void walk_assignment(Path *path, const IrStatement *statement) {
    if (statement->count == 1 && statement->targets[0]->kind == IR_VARIABLE &&
        path_map_items(path, statement->targets[0]->variable, statement->values[0]))
        return;
    if (statement->count == 1 && statement->targets[0]->kind == IR_VARIABLE)
        path_note_addition(path, statement->targets[0]->variable, statement->values[0]);
    Affine values[MOST_TARGETS], indexes[MOST_TARGETS][2];
    for (size_t i = 0; i < statement->count; i++) {
        values[i] = path_value(path, statement->values[i]);
        if (path_list_of_item(statement->targets[i]))
            path_indexes(path, statement->targets[i], indexes[i]);
    }
    for (size_t i = 0; i < statement->count && path_goes_on(path); i++) {
        const IrExpression *target = statement->targets[i];
        const IrVariable *variable = ir_target_variable(target);
        if (target->kind == IR_VARIABLE)
            set_variable(path, variable, values[i],
                         statement->count == 1 &&
                             path_follow_items(path, variable, statement->values[i]));
        else if (path_list_of_item(target))
            path_write_item(path, variable, indexes[i], values[i]);
        else
            lose_track_of(path, variable);
    }
}

/* It follows only parts that are numbers, or several numbers in brackets. */
static void add_parts(Path *path, const IrExpression *const *parts, size_t count) {
    const IrFile *file = path->analysis->file;
    size_t first = file->remembered_count, width = file->state_count - first;
    path->splits = true;
    for (size_t i = 0; i < count && path_goes_on(path); i++) {
        bool is_tuple = width > 1 && parts[i]->kind == IR_LIST && parts[i]->count == width;
        path->failed |=
            path->part_count == MOST_PATH_PARTS || !(is_tuple || is_number(parts[i]->type));
        if (path->failed) return;
        for (size_t j = 0; j < width; j++)
            path->parts[path->part_count][first + j] =
                path_value(path, is_tuple ? parts[i]->operands[j] : parts[i]);
        path->part_count++;
    }
}

static void walk_statements(Path *path, const IrStatement *statement) {
    for (; statement && path_goes_on(path); statement = statement->next) {
        const IrExpression *value = statement->value;
        switch (statement->kind) {
        case IR_DECLARE: set_to_expression(path, statement->variable, value); break;
        case IR_ASSIGN: walk_assignment(path, statement); break;
        case IR_IF:
            walk_statements(path, path_holds(path, value) ? statement->body : statement->otherwise);
            break;
        case IR_LOOP: pass_over(path, statement->body); break;
        case IR_WHILE: pass_over_while(path, statement); break;
        case IR_REQUIRE: path->impossible |= !path_holds(path, value); break;
        case IR_SPLIT: add_parts(path, statement->values, statement->count); break;
        case IR_SPLIT_EACH:
            path->failed |= value->kind != IR_LIST;
            add_parts(path, value->operands, value->count);
            break;
        default: break; /* points and `again` leave the state as it is */
        }
    }
}

bool path_walk_move(Path *path, const IrMove *move) {
    walk_clauses(path, move->clauses);
    walk_statements(path, move->body);
    return path_goes_on(path);
}

bool path_pass_goals(Path *path) {
    const IrFile *file = path->analysis->file;
    for (size_t i = 0; i < file->goal_count; i++)
        path->impossible |= path_holds(path, file->goals[i].condition);
    return path_goes_on(path);
}
