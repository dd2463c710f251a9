#include <string.h>

#include "rules/library/library.h"

enum { LONG_LIST = 64 };

/* Orders lists as a dictionary does. */
static int compare(Machine *machine, int64_t a, int64_t b, int depth) {
    if (depth == 0) return (a > b) - (a < b);
    Numbers left = list_view(machine, a), right = list_view(machine, b);
    for (size_t i = 0; i < left.count && i < right.count && machine_spend(machine, 1); i++) {
        int order = compare(machine, left.at[i], right.at[i], depth - 1);
        if (order) return order;
    }
    return (left.count > right.count) - (left.count < right.count);
}

static inline bool are_equal(Machine *machine, int64_t a, int64_t b, int depth) {
    return a == b || (depth && list_length(a) == list_length(b) && !compare(machine, a, b, depth));
}

/* From 1; 0 if it is not there. */
static size_t find(Machine *machine, Numbers items, int64_t item, int depth) {
    machine->fuel -= (int64_t)items.count;
    for (size_t i = 0; i < items.count; i++)
        if (are_equal(machine, items.at[i], item, depth)) return i + 1;
    return 0;
}

static List joined(Machine *machine, List left, List right) {
    List list = list_new(machine, (uint64_t)list_length(left) + list_length(right));
    if (!list_length(list)) return 0;
    copy_to_top(machine, list_items(machine, list), left);
    copy_to_top(machine, list_items(machine, list) + list_length(left), right);
    return list;
}

/* Then more items can simply follow it, as in the second step of a + b + c. */
static bool is_newest(const Machine *machine, List list) {
    return list_place(list) + list_length(list) == machine->heap.count;
}

/* A long list gets room behind it, so that growing it in a loop does not copy it each round. */
static List extended(Machine *machine, List left, List right) {
    size_t length = list_length(left), more = list_length(right);
    if (list_place(left) + length != list_place(machine->room) ||
        more > list_length(machine->room)) {
        left = list_copy(machine, left);
        machine->room = list_new(machine, more + length / 2);
        if (!left || !machine->room) return 0;
    }
    copy_items(list_items(machine, machine->room), list_items(machine, right), more);
    machine->room += list_at(more, 0) - (List)more;
    machine->fuel -= (int64_t)more;
    return left + (List)more;
}

int64_t call_list(const Call *call) {
    return call->x;
}

int64_t call_same_lists(const Call *call) {
    return are_equal(call->machine, call->x, call->y, call->type.depth);
}

int64_t call_order(const Call *call) {
    return compare(call->machine, call->x, call->y, call->type.depth);
}

/* A set is out of order only while a move changes it item by item. */
static bool is_in_order(Numbers set) {
    bool rises = true;
    for (size_t i = 1; i < set.count; i++) rises &= set.at[i - 1] < set.at[i];
    return rises;
}

static List with_member(Machine *machine, List set, int64_t member) {
    size_t count = list_length(set), smaller = 0;
    List list = list_new(machine, count + 1);
    if (!list) return 0;
    const int64_t *from = list_items(machine, set);
    int64_t *to = list_items(machine, list);
    for (size_t i = 0; i < count; i++) {
        smaller += from[i] < member;
        to[i + (from[i] >= member)] = from[i];
    }
    to[smaller] = member;
    return smaller < count && from[smaller] == member ? set : list;
}

int64_t call_join(const Call *call) {
    List left = call->x, right = call->y;
    if (call->type.kind == LIST_SET && list_length(right) == 1 &&
        is_in_order(list_view(call->machine, left)))
        return with_member(call->machine, left, *list_items(call->machine, right));
    if (is_sorted_kind(call->type))
        return list_tidied(call->machine, joined(call->machine, left, right), call->type.kind);
    if (!list_length(left) || !list_length(right)) return list_length(left) ? left : right;

    Machine *machine = call->machine;
    if (is_newest(machine, left))
        return list_copy(machine, right) ? left + (List)list_length(right) : 0;
    if (list_length(left) < LONG_LIST) return joined(machine, left, right);
    return extended(machine, left, right);
}

int64_t call_append(const Call *call) {
    Machine *machine = call->machine;
    List list = call->x;
    if (list_length(list) < LONG_LIST && !is_newest(machine, list)) list = list_copy(machine, list);
    bool has_room_behind = is_newest(machine, list);
    List item = list_new(machine, 1);
    if (!item) return 0;
    *list_items(machine, item) = call->y;
    return has_room_behind ? list + 1 : extended(machine, list, item);
}

int64_t call_remove(const Call *call) {
    Machine *machine = call->machine;
    List list = list_copy(machine, call->x);
    int64_t *items = list_items(machine, list);
    Numbers unwanted = list_view(machine, call->y);
    for (size_t i = 0; i < unwanted.count && machine_spend(machine, 1); i++) {
        int64_t item = unwanted.at[i];
        size_t place = find(machine, list_view(machine, list), item, call->type.depth - 1);
        if (!place && call->type.kind == LIST_PILES && item != 0)
            return TROUBLE(machine, FAULT_INPUT,
                           "there is no pile of {0} to remove: test it with in",
                           "没有大小为 {0} 的堆可以去掉：请先用 in 检查", item);
        if (!place) continue;
        memmove(items + place - 1, items + place, (list_length(list) - place) * sizeof *items);
        list--;
    }
    return list;
}

int64_t call_intersect(const Call *call) {
    Call difference = *call;
    difference.type.kind = LIST_PLAIN;
    difference.y = call_remove(&difference);
    return call_remove(&difference);
}

int64_t call_repeat(const Call *call) {
    if (!call_expect(call, call->y, 0)) return 0;
    size_t length = list_length(call->x);
    List list = list_new(call->machine, length * (uint64_t)least_of(call->y, INT32_MAX));
    for (size_t done = 0; done < list_length(list); done += length)
        copy_items(list_items(call->machine, list) + done, list_items(call->machine, call->x),
                   length);
    return list;
}

int64_t call_range(const Call *call) {
    if (call->z == 0)
        return TROUBLE(call->machine, FAULT_INPUT, "a step cannot be 0", "步长不能为 0");
    Wide span = (Wide)call->y - call->x;
    if (sign_of(span) == -sign_of(call->z)) return 0;
    Wide count = (call->z == 1 ? span : span / call->z) + 1;
    List list = list_new(call->machine, count < INT64_MAX ? (uint64_t)count : INT64_MAX);
    int64_t *items = list_items(call->machine, list);
    for (size_t i = 0; i < list_length(list); i++) items[i] = i ? items[i - 1] + call->z : call->x;
    return list;
}

int64_t call_indices(const Call *call) {
    return call_range(&(Call){call->machine, 1, (int64_t)list_length(call->x), 1});
}

/* x without `removed` items from y on, and with room for `added` ones there. */
static List spliced(const Call *call, size_t removed, size_t added) {
    if ((uint64_t)call->y - 1 >= list_length(call->x) + added)
        return machine_bad_index(call->machine, call->x, call->y);
    size_t before = (size_t)call->y - 1, after = list_length(call->x) - before - removed;
    List list = list_new(call->machine, before + added + after);
    if (!list_length(list)) return 0;
    int64_t *to = list_items(call->machine, list), *from = list_items(call->machine, call->x);
    copy_items(to, from, before);
    if (added) to[before] = call->z;
    copy_items(to + before + added, from + before + removed, after);
    return list;
}

int64_t call_without(const Call *call) {
    int64_t length = (int64_t)list_length(call->x);
    if (length && call->y == length) return call->x - 1;
    if (length && call->y == 1) return call->x + list_at(1, 0) - 1;
    return spliced(call, 1, 0);
}

int64_t call_insert(const Call *call) {
    return spliced(call, 0, 1);
}

int64_t call_of_length(const Call *call) {
    if (list_length(call->x) == (size_t)call->y) return call->x;
    return TROUBLE(call->machine, FAULT_INPUT, "there are {0} names for a list of {1}",
                   "有 {0} 个名字，而列表有 {1} 项", call->y, list_length(call->x));
}

static bool check_not_empty(const Call *call) {
    return list_length(call->x) > 0 ||
           TROUBLE(call->machine, FAULT_INPUT, "the list is empty: test its len first, with if",
                   "列表是空的：请先用 if 检查它的 len");
}

int64_t call_first(const Call *call) {
    return check_not_empty(call) ? list_items(call->machine, call->x)[0] : 0;
}

int64_t call_last(const Call *call) {
    return check_not_empty(call) ? list_items(call->machine, call->x)[list_length(call->x) - 1] : 0;
}

int64_t call_count(const Call *call) {
    Numbers items = list_view(call->machine, call->x);
    int64_t count = 0;
    for (size_t i = 0; i < items.count; i++)
        count += are_equal(call->machine, items.at[i], call->y, call->type.depth - 1);
    call->machine->fuel -= (int64_t)items.count;
    return count;
}

int64_t call_index_of(const Call *call) {
    Machine *machine = call->machine;
    return (int64_t)find(machine, list_view(machine, call->x), call->y, call->type.depth - 1);
}

int64_t call_contains(const Call *call) {
    return call_index_of(call) != 0;
}

int64_t call_reversed(const Call *call) {
    List list = list_new(call->machine, list_length(call->x));
    int64_t *to = list_items(call->machine, list), *from = list_items(call->machine, call->x);
    for (size_t i = 0; i < list_length(list); i++) to[i] = from[list_length(list) - 1 - i];
    return list;
}

int64_t call_sorted(const Call *call) {
    Machine *machine = call->machine;
    List list = list_copy(machine, call->x);
    if (call->type.depth == 1) return list_tidied(machine, list, LIST_PLAIN);
    int64_t *items = list_items(machine, list);
    for (size_t i = 1; i < list_length(list); i++) {
        List item = items[i];
        size_t place = i;
        for (; place && compare(machine, items[place - 1], item, call->type.depth - 1) > 0; place--)
            items[place] = items[place - 1];
        items[place] = item;
        if (!machine_spend(machine, (int64_t)(i - place)) || !job_ok(machine->pool->job)) return 0;
    }
    return list;
}

int64_t call_set(const Call *call) {
    return list_tidied(call->machine, list_copy(call->machine, call->x), LIST_SET);
}

int64_t call_piles(const Call *call) {
    return list_tidied(call->machine, list_copy(call->machine, call->x), LIST_PILES);
}

static bool push_numbers(Machine *machine, int64_t value, int depth) {
    if (depth == 0) return machine_push(machine, value);
    for (size_t i = 0; i < list_length(value); i++)
        if (!push_numbers(machine, list_items(machine, value)[i], depth - 1)) return false;
    return machine_spend(machine, 1);
}

int64_t call_flatten(const Call *call) {
    size_t height = call->machine->stack.count;
    if (!push_numbers(call->machine, call->x, call->type.depth)) return 0;
    return machine_collect(call->machine, height);
}
