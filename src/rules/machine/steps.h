/* What the statements in the table of instructions call. The interpreter and native code are both
 * built on this file. Each function that can fail returns false after recording why. */
#pragma once

#include "rules/library/call.h"
#include "rules/machine/fields.h"
#include "rules/machine/operators.h"
#include "rules/machine/state.h"
#include "rules/machine/window.h"

/* Before the first instruction. */
static inline void begin_run(Machine *machine) {
    machine->steps = machine->room = machine->calls = 0;
    machine->stack.count = 0;
    machine->has_split = machine->even.held = false;
}

/* After the moves of a packed position, which were all made if `is_done`. In a sweep, this settles
 * it if they give its value, and returns whether those of the next are to follow. */
INLINE bool next_in_row(Machine *machine, Row *row, Judge *judge, bool scored, bool is_done,
                        Key *key) {
    if (!row->left) return false;
    machine->heap.count = machine->constants_end;
    bool is_known =
        (!scored && judge->best > 0) || (is_done && !machine->batch->count && judge->judged);
    return USUALLY(is_known) && row_settle(row, judge, scored, key) && row->left;
}

static inline bool call_library(Machine *machine, const Instruction *at, int64_t x, int64_t y,
                                int64_t z, int64_t *result) {
    *result = library[at->target](&(Call){machine, x, y, z, at->type});
    return machine_ok(machine) && machine_spend(machine, 2);
}

static inline bool store_item(Machine *machine, List *list, int64_t index, int64_t item,
                              int64_t *unshared) {
    bool in_place = *unshared && has_index(*list, index);
    *unshared = 1;
    if (!in_place) return (*list = machine_copy_with(machine, *list, index, item)) != 0;
    list_items(machine, *list)[index - 1] = item;
    return true;
}

static inline bool take_item(const Machine *machine, int64_t *item, List *list) {
    if (!list_length(*list)) return false;
    *item = *list_items(machine, *list);
    *list += list_at(1, 0) - 1;
    return true;
}

/* From a set as bits. */
static inline bool take_member(int64_t *member, int64_t *set) {
    if (!*set) return false;
    *member = __builtin_ctzll((uint64_t)*set);
    *set &= *set - 1;
    return true;
}

/* Puts back the state, and the points and `again` after it. The copy is volatile so that it is read
 * word by word, as it was written: a wider load would stall. */
static inline bool undo_move(Machine *machine, int64_t *registers) {
    size_t count = machine->state_count;
    const volatile int64_t *saved = registers + count + 2;
    for (size_t i = 0; i < count; i++) registers[i] = saved[i];
    registers[count] = registers[count + 1] = 0;
    machine->has_split = false;
    return true;
}

static inline bool open_part(Machine *machine, int64_t length) {
    NumberList *next = &machine->next;
    if (!machine->has_split) next->count = 0;
    machine->has_split = true;
    if (RARELY(next->count + (size_t)length >= LONGEST_POSITION)) return state_too_long(machine);
    if (RARELY(!machine_reserve(machine, next, (uint64_t)length + 1))) return false;
    next->at[next->count++] = length;
    return true;
}

/* These are kept out of line, so that their callers' variables stay in registers. (steps.c) */

/* 0 if the list is empty, and on failure. */
List step_collect(Machine *machine, size_t height);
/* For a list that known_sum does not know. */
int64_t step_sum(Machine *machine, List list);
/* Native code counts the rounds of its loops in a variable, and pays for so many at a time. */
enum { ROUNDS_PAID_AT_ONCE = 256 };
bool step_pay_for_rounds(Machine *machine);
bool step_save(Machine *machine, const int64_t *first, size_t count);
void step_restore(Machine *machine, int64_t *first, size_t count);
/* items_plus for each number of a list, or each field of a word. 0 if they do not fit. */
int64_t step_add_items(const Machine *machine, int64_t items, uint32_t width, List list,
                       int64_t word, bool of_fields);
/* The heap has a count at this place, and then so many TableMoves. */
bool step_offer_table(Machine *machine, Judge *judge, size_t place, int64_t word, Key key);
bool step_add_part(Machine *machine, int64_t part);
bool step_emit(Machine *machine, int64_t *registers, int64_t pile);
/* It leaves the loop's counter in machine->even.counter. */
bool step_emit_run(Machine *machine, int64_t *registers, int64_t counter, int64_t last);
void step_begin_words(Machine *machine, bool chinese);
bool step_refuse(Machine *machine);
