#include "rules/machine/state.h"

#include <ctype.h>
#include <string.h>

#include "rules/machine/machine.h"

static bool has_length(Type type) {
    return type.depth > 0 && type.kind != LIST_GRID;
}

/* How many numbers a variable takes; SIZE_MAX if that varies. */
static size_t state_width(const Machine *machine, size_t index) {
    Type type = machine->program->state[index].type;
    if (type.kind != LIST_GRID) return type.depth ? SIZE_MAX : 1;
    return (size_t)(machine->grid_sizes[index][0] * machine->grid_sizes[index][1]);
}

const char *state_shape(Pool *pool, const Program *program) {
    Text shape = text_in(pool);
    for (size_t i = program->remembered_count; i < program->state_count; i++) {
        const Variable *variable = &program->state[i];
        if (shape.length) text_add(&shape, " ");
        if (has_length(variable->type) && (i != program->open_list || program->splits))
            text_add(&shape, "LENGTH ");
        for (const char *name = variable->name; *name; name++)
            text_add(&shape, (char[]){*name & 0x80 ? *name : (char)toupper(*name), 0});
        if (variable->type.depth) text_add(&shape, "...");
    }
    if (!program->splits) return text_string(&shape);
    return FORMAT(pool, strchr(text_string(&shape), ' ') ? "({0})..." : "{0}...",
                  text_string(&shape));
}

/* Reading. The numbers lie in the heap, and lists of numbers are slices of them. */

static bool take_slice(List *rest, int64_t length, List *slice) {
    if ((uint64_t)length > list_length(*rest)) return false;
    *slice = list_at(list_place(*rest), (size_t)length);
    *rest += list_at((size_t)length, 0) - length;
    return true;
}

static bool read_value(Machine *machine, List *rest, int depth, int64_t *value) {
    List first;
    if (!take_slice(rest, 1, &first)) return false;
    int64_t length = *value = *list_items(machine, first);
    if (depth == 0) return true;
    if (depth == 1) return take_slice(rest, length, value);
    size_t height = machine->stack.count;
    for (int64_t item; length > 0; length--)
        if (!read_value(machine, rest, depth - 1, &item) || !machine_push(machine, item))
            return false;
    *value = machine_collect(machine, height);
    return length == 0;
}

static bool read_grid(Machine *machine, List *rest, const int64_t size[2], List *grid) {
    *grid = list_new(machine, (uint64_t)size[0]);
    for (size_t row = 0; row < list_length(*grid); row++)
        if (!take_slice(rest, size[1], &list_items(machine, *grid)[row])) return false;
    return true;
}

/* It takes all that the later variables leave. */
static bool read_open_list(Machine *machine, List *rest, size_t index, List *list) {
    const Program *program = machine->program;
    int64_t length = (int64_t)list_length(*rest);
    for (size_t i = index + 1; i < program->state_count; i++)
        length -= (int64_t)state_width(machine, i);
    if (!take_slice(rest, length, list)) return false;
    int depth = program->state[index].type.depth;
    if (depth == 1) return true;
    size_t height = machine->stack.count;
    for (int64_t item; list_length(*list);)
        if (!read_value(machine, list, depth - 1, &item) || !machine_push(machine, item))
            return false;
    *list = machine_collect(machine, height);
    return true;
}

bool state_read(Machine *machine, size_t first, Numbers numbers) {
    const Program *program = machine->program;
    List rest = list_new(machine, numbers.count);
    if (list_length(rest) != numbers.count) return false;
    int64_t *items = list_items(machine, rest);
    for (size_t i = 0; i < numbers.count; i++) items[i] = numbers.at[i];
    bool fits = true;
    for (size_t i = first; i < program->state_count && fits; i++) {
        Type type = program->state[i].type;
        int64_t *value = &machine->registers[i];
        fits = i == program->open_list  ? read_open_list(machine, &rest, i, value)
               : type.kind == LIST_GRID ? read_grid(machine, &rest, machine->grid_sizes[i], value)
                                        : read_value(machine, &rest, type.depth, value);
    }
    return fits && list_length(rest) == 0 && job_ok(machine->pool->job);
}

bool state_read_part(Machine *machine, Numbers numbers, int64_t *part) {
    List all = list_at(machine->heap.count, numbers.count);
    if (!state_read(machine, 0, numbers)) return false;
    *part = machine->program->state_count > 1 ? all : machine->registers[0];
    return true;
}

bool state_load(Machine *machine, Numbers numbers) {
    const Program *program = machine->program;
    int64_t *registers = machine->registers;
    machine->heap.count = machine->constants_end;
    machine->stack.count = 0;
    machine->in_position = false;
    if (!state_read(machine, 0, numbers)) return false;
    registers[points_register(program)] = registers[again_register(program)] = 0;
    for (Register i = 0; i < points_register(program); i++)
        registers[saved_register(program, i)] = registers[i];
    return machine->in_position = true;
}

static size_t value_length(const Machine *machine, int64_t value, int depth) {
    size_t length = 1;
    for (size_t i = 0; depth > 0 && i < list_length(value); i++)
        length += value_length(machine, list_items(machine, value)[i], depth - 1);
    return length;
}

size_t state_remembered_length(Machine *machine) {
    size_t length = 0;
    for (size_t i = 0; i < machine->program->remembered_count; i++) {
        Type type = machine->program->state[i].type;
        length += has_length(type) ? value_length(machine, machine->registers[i], type.depth)
                                   : state_width(machine, i);
    }
    return length;
}

/* Writing. */

bool state_too_long(Machine *machine) {
    return TROUBLE(machine, FAULT_LIMIT,
                   "a position has more than {0} numbers: check that the game does not grow "
                   "without end, and make a long list that never changes a parameter",
                   "局面中的数超过了 {0} 个：请检查游戏是否会无限增长，并把不变的长列表写成 "
                   "parameter",
                   LONGEST_POSITION);
}

static inline bool state_write_number(Machine *machine, int64_t number) {
    NumberList *next = &machine->next;
    if (next->count >= LONGEST_POSITION) return state_too_long(machine);
    if (!machine_reserve(machine, next, 1)) return false;
    next->at[next->count++] = number;
    return true;
}

static inline bool write_numbers(Machine *machine, List list, Type type) {
    NumberList *next = &machine->next;
    size_t count = list_length(list);
    if (next->count + count > LONGEST_POSITION) return state_too_long(machine);
    if (!machine_reserve(machine, next, count)) return false;
    if (is_sorted_kind(type) && (machine->program->untidy || machine->program->splits))
        count = machine_tidy(machine, next->at + next->count, list_view(machine, list), type.kind);
    else
        copy_items(next->at + next->count, list_items(machine, list), count);
    next->count += count;
    return count > 0 || job_ok(machine->pool->job);
}

static bool write_list(Machine *machine, List list, Type type, bool with_length) {
    size_t start = machine->next.count;
    if (with_length && !state_write_number(machine, (int64_t)list_length(list))) return false;
    if (type.depth == 1) {
        if (!write_numbers(machine, list, type)) return false;
        if (with_length) machine->next.at[start] = (int64_t)(machine->next.count - start - 1);
        return true;
    }
    for (size_t i = 0; i < list_length(list); i++)
        if (!write_list(machine, list_items(machine, list)[i], (Type){type.depth - 1}, true))
            return false;
    return true;
}

static bool write_grid(Machine *machine, List grid, const int64_t size[2]) {
    bool fits = list_length(grid) == (size_t)size[0];
    for (size_t i = 0; fits && i < list_length(grid); i++) {
        List row = list_items(machine, grid)[i];
        fits = list_length(row) == (size_t)size[1] && write_numbers(machine, row, (Type){1});
    }
    return fits || TROUBLE(machine, FAULT_INPUT, "the grid must keep its {0} rows of {1}",
                           "方格必须保持 {0} 行 {1} 列", size[0], size[1]);
}

static bool write_variables(Machine *machine) {
    const Program *program = machine->program;
    for (size_t i = 0; i < program->state_count; i++) {
        Type type = program->state[i].type;
        int64_t value = machine->registers[i];
        if (!(type.depth == 0          ? state_write_number(machine, value)
              : type.kind == LIST_GRID ? write_grid(machine, value, machine->grid_sizes[i])
                                       : write_list(machine, value, type, i != program->open_list)))
            return false;
    }
    return true;
}

/* Fills in the length of the part that was written from `start` on. */
static void close_part(Machine *machine, size_t start) {
    NumberList *next = &machine->next;
    size_t length = next->count - start - 1;

    next->at[start] = (int64_t)length;
    if (length == 0 && machine->drops_blank_parts) next->count = start;
}

static inline bool add_number_part(Machine *machine, int64_t number) {
    NumberList *next = &machine->next;
    if (number == 0 && machine->drops_blank_parts) return machine->even.dropped_part = true;
    if (next->count >= LONGEST_POSITION) return state_too_long(machine);
    if (!machine_reserve(machine, next, 2)) return false;
    int64_t *part = next->at + next->count;
    next->count += 2;
    part[0] = 1;
    part[1] = number;
    return true;
}

static bool add_list_part(Machine *machine, List part) {
    const Program *program = machine->program;
    Type type = program->state_count > 1 ? (Type){1} : program->state[0].type;
    size_t start = machine->next.count;
    if (program->state_count > 1 && list_length(part) != program->state_count)
        return TROUBLE(machine, FAULT_INPUT, "a part has {0} numbers, not {1}",
                       "每个部分应有 {0} 个数，而不是 {1} 个", program->state_count,
                       list_length(part));
    if (!state_write_number(machine, 0) || !write_list(machine, part, type, false)) return false;
    close_part(machine, start);
    return true;
}

bool state_add_parts(Machine *machine, Numbers parts) {
    bool numbers = machine->program->parts.type.depth == 1;
    if (!machine->has_split) machine->next.count = 0;
    machine->has_split = true;
    for (size_t i = 0; i < parts.count; i++)
        if (!(numbers ? add_number_part(machine, parts.at[i])
                      : add_list_part(machine, parts.at[i])))
            return false;
    return true;
}

bool state_write_move(Machine *machine, Position *state) {
    const Program *program = machine->program;
    if (program->is_one_list) return state_of_one_list(machine, state);
    if (!machine->has_split && program->parts.type.depth == 1) {
        machine->next.count = 0;
        if (!add_number_part(machine, machine->registers[0])) return false;
    } else if (!machine->has_split) {
        machine->next.count = program->splits;
        if (!write_variables(machine)) return false;
        if (program->splits) close_part(machine, 0);
    }
    *state = list_numbers(machine->next);
    return true;
}
