/* Lists along a path. It follows their lengths, and the few items of the state that a move touches.
 */
#include "rules/analysis/path.h"

static Affine unknown_length(Path *path) {
    Affine length = path_unknown(path);
    path_assume(path, length);
    return length;
}

static Affine length_up_to(Path *path, Affine most) {
    Affine length = unknown_length(path);
    path_assume(path, affine_excess(most, length, 0));
    return length;
}

/* Of list[first..last], which is empty or else lies within the list. */
static Affine length_of_slice(Path *path, const IrExpression *node) {
    Affine whole = path_value(path, node->operands[0]), first = path_value(path, node->operands[1]);
    Affine last = node->operation == OPERATION_TAIL ? whole : path_value(path, node->operands[2]);
    if (!path_decide(path, affine_excess(last, first, 0))) return affine_number(0);
    path_assume(path, affine_excess(first, affine_number(1), 0));
    path_assume(path, affine_excess(whole, last, 0));
    return affine_excess(last, first, 1);
}

/* The x of {x} or [x]; NULL for any other list. */
static const IrExpression *only_item(const IrExpression *list) {
    if (list->operation == OPERATION_SET) list = list->operands[0];
    return list->kind == IR_LIST && list->count == 1 ? list->operands[0] : NULL;
}

/* Whether `removed` is {x} or [x], for an x that runs over `list`, and neither has changed. */
static bool removes_own_item(Path *path, const IrExpression *list, const IrExpression *removed) {
    removed = only_item(removed);
    if (!removed || removed->kind != IR_VARIABLE) return false;
    const IrVariable *item = removed->variable;
    if (item->role != IR_ITEM || item->assigned || !ir_is_variable(list, item->list) ||
        item->list->items_assigned)
        return false;
    const PathList *changes = &path->lists[item->list->slot];
    for (size_t i = 0; i < changes->item_count; i++)
        if (changes->items[i].written) return false;
    return !changes->shortened && !changes->scrambled;
}

/* Of [... for x in list if ...]. */
static Affine length_of_generator(Path *path, const IrClause *loop) {
    bool filters = false;
    for (const IrClause *clause = loop->next; clause; clause = clause->next) {
        if (clause->kind == IR_FOR) return unknown_length(path);
        filters |= clause->kind == IR_WHERE;
    }
    Affine source = path_value(path, loop->value);
    return filters ? length_up_to(path, source) : source;
}

Affine path_length(Path *path, const IrExpression *list) {
    path->exact = false;
    if (list->kind == IR_LIST) return affine_number((Wide)list->count);
    if (list->kind == IR_GENERATOR) return length_of_generator(path, list->clauses);
    const IrExpression *const *operands = list->operands;
    switch (list->operation) {
    case OPERATION_SLICE:
    case OPERATION_TAIL: return length_of_slice(path, list);
    case OPERATION_WITHOUT: {
        Affine length = affine_add(path_value(path, operands[0]), -1, affine_number(1));
        path_assume(path, length);
        return length;
    }
    case OPERATION_REMOVE:
        if (removes_own_item(path, operands[0], operands[1]))
            return affine_add(path_value(path, operands[0]), -1, affine_number(1));
        return length_up_to(path, path_value(path, operands[0]));
    case OPERATION_JOIN: {
        Affine left = path_value(path, operands[0]);
        Affine both = affine_add(left, 1, path_value(path, operands[1]));
        return is_sorted_kind(operands[0]->type) ? length_up_to(path, both) : both;
    }
    case OPERATION_INSERT: return affine_add(path_value(path, operands[0]), 1, affine_number(1));
    case OPERATION_INTERSECT:
    case OPERATION_SET:
    case OPERATION_PILES: return length_up_to(path, path_value(path, operands[0]));
    case OPERATION_REVERSED:
    case OPERATION_SORTED:
    case OPERATION_LIST:
    case OPERATION_INDICES: return path_value(path, operands[0]);
    default: return unknown_length(path);
    }
}

const IrVariable *path_list_of_item(const IrExpression *node) {
    int depth = 0;
    for (; node->operation == OPERATION_ITEM; node = node->operands[0]) depth++;
    bool is_item = node->kind == IR_VARIABLE && node->variable->role == IR_STATE && depth >= 1 &&
                   depth <= 2 && depth == node->variable->type.depth;
    return is_item ? node->variable : NULL;
}

void path_indexes(Path *path, const IrExpression *item, Affine indexes[2]) {
    const IrExpression *outer = item->operands[0];
    indexes[1] =
        outer->kind == IR_VARIABLE ? affine_number(0) : path_value(path, outer->operands[1]);
    indexes[0] = path_value(path, item->operands[1]);
}

static bool surely_differ(const Path *path, const Affine a[2], const Affine b[2]) {
    for (int i = 0; i < 2; i++)
        if (system_implies(&path->system, affine_excess(a[i], b[i], -1)) ||
            system_implies(&path->system, affine_excess(b[i], a[i], -1)))
            return true;
    return false;
}

/* Two items that held different numbers before the move are not the same item. */
static bool held_different_numbers(Path *path, const PathItem *a, const PathItem *b) {
    return path_decide(path, affine_excess(a->before, b->before, -1)) ||
           path_decide(path, affine_excess(b->before, a->before, -1));
}

/* NULL if the path cannot tell what the item holds, as when it may be one that was written under
 * other indexes. */
static PathItem *item_at(Path *path, const IrVariable *variable, const Affine indexes[2]) {
    PathList *list = &path->lists[variable->slot];
    if (list->shortened || list->scrambled) return NULL;
    PathItem *found = NULL;
    for (PathItem *item = list->items; item < list->items + list->item_count; item++)
        if (affine_same(&item->indexes[0], &indexes[0]) &&
            affine_same(&item->indexes[1], &indexes[1]))
            found = item;
    for (const PathItem *item = list->items; item < list->items + list->item_count; item++)
        if (item != found && item->written && !surely_differ(path, item->indexes, indexes) &&
            !(found && held_different_numbers(path, item, found)))
            return NULL;
    if (found || list->item_count == MOST_PATH_ITEMS) return found;
    Affine value = path_new_symbol(path);
    if (variable->type.kind == LIST_PILES)
        path_add_background(path, affine_excess(value, affine_number(1), 0));
    else if (path->natural)
        path_add_background(path, value);
    list->items[list->item_count] = (PathItem){{indexes[0], indexes[1]}, value, value};
    return &list->items[list->item_count++];
}

Affine path_read_item(Path *path, const IrVariable *list, const Affine indexes[2]) {
    const PathItem *item = item_at(path, list, indexes);
    return item ? item->after : path_unknown(path);
}

void path_write_item(Path *path, const IrVariable *list, const Affine indexes[2], Affine value) {
    PathItem *item = item_at(path, list, indexes);
    path->lists[list->slot].changes++;
    if (item) {
        item->after = value;
        item->written = true;
    } else {
        path->lists[list->slot].scrambled = true;
        path->exact = false;
    }
}

bool path_follow_items(Path *path, const IrVariable *list, const IrExpression *value) {
    if (list->role != IR_STATE) return false;
    PathList *changes = &path->lists[list->slot];
    Operation operation = value->operation;
    if (operation == OPERATION_JOIN) {
        const IrExpression *kept = value->operands[0], *added = only_item(value->operands[1]);
        if (!added || !(ir_is_variable(kept, list) || path_follow_items(path, list, kept)) ||
            !changes->has_taken)
            return false;
        changes->has_taken = false;
        PathItem exchanged = {.before = changes->taken, .after = path_value(path, added), true};
        if (changes->item_count == MOST_PATH_ITEMS) return false;
        changes->items[changes->item_count++] = exchanged;
        changes->shortened = true;
        return true;
    }
    if (operation != OPERATION_SLICE && operation != OPERATION_TAIL &&
        operation != OPERATION_WITHOUT && operation != OPERATION_REMOVE)
        return false;
    if (!ir_is_variable(value->operands[0], list)) return false;
    if (operation == OPERATION_REMOVE && list->type.depth == 1 &&
        removes_own_item(path, value->operands[0], value->operands[1])) {
        changes->has_taken = true;
        changes->taken = path_value(path, only_item(value->operands[1]));
    }
    return true;
}

void path_note_absent(Path *path, const IrExpression *list, Affine number) {
    if (list->kind != IR_VARIABLE || list->variable->role != IR_STATE) return;
    PathList *known = &path->lists[list->variable->slot];
    if (known->changes || known->has_absent) return;
    known->has_absent = true;
    known->absent = number;
}

void path_note_addition(Path *path, const IrVariable *list, const IrExpression *value) {
    if (list->role != IR_STATE || list->type.kind != LIST_SET || list->type.depth != 1 ||
        value->operation != OPERATION_JOIN || !ir_is_variable(value->operands[0], list))
        return;
    PathList *known = &path->lists[list->slot];
    known->additions++;
    const IrExpression *added = only_item(value->operands[1]);
    if (!added || !known->has_absent) return;
    Affine number = path_value(path, added);
    known->has_gained |= affine_same(&number, &known->absent);
}

/* What the generator makes of one item. */
static Affine mapped(Path *path, const IrExpression *generator, Affine item) {
    path_set(path, generator->clauses->variable, item);
    return path_value(path, generator->operands[0]);
}

static bool is_slice_of(const IrExpression *node, Operation operation, const IrVariable *list) {
    return node->operation == operation && ir_is_variable(node->operands[0], list);
}

bool path_map_items(Path *path, const IrVariable *list, const IrExpression *value) {
    if (list->role != IR_STATE || list->type.depth != 1) return false;
    if (value->operation == OPERATION_PILES) value = value->operands[0];
    const IrExpression *kept = value->operation == OPERATION_JOIN ? value->operands[0] : NULL;
    const IrExpression *generator = kept ? value->operands[1] : value;
    if (generator->kind != IR_GENERATOR || generator->clauses->next) return false;
    const IrExpression *source = generator->clauses->value;
    Affine first[2] = {affine_number(1), affine_number(0)};
    if (kept) {
        if (list->type.kind != LIST_PLAIN || !is_slice_of(kept, OPERATION_SLICE, list) ||
            !ir_is_number(kept->operands[1], 1) || !is_slice_of(source, OPERATION_TAIL, list))
            return false;
        Affine after_kept = affine_add(path_value(path, kept->operands[2]), 1, first[0]);
        first[0] = path_value(path, source->operands[1]);
        if (!affine_same(&after_kept, &first[0])) return false;
    } else if (!ir_is_variable(source, list)) {
        return false;
    }
    PathList *changes = &path->lists[list->slot];
    Affine length = path->names[list->slot].value;
    changes->changes++;
    path->exact = false;
    if (path_decide(path, affine_excess(length, first[0], 0))) {
        /* One symbol stands for each of the later items in turn. */
        PathItem any = {.before = path_new_symbol(path)};
        any.after = mapped(path, generator, any.before);
        path_write_item(path, list, first,
                        mapped(path, generator, path_read_item(path, list, first)));
        changes->scrambled |= changes->item_count == MOST_PATH_ITEMS;
        if (!changes->scrambled) changes->items[changes->item_count++] = any;
    }
    changes->shortened = true;
    if (is_sorted_kind(list->type)) path_set(path, list, length_up_to(path, length));
    return true;
}
