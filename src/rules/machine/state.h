/* Between the machine's variables and a state, which is a flat row of numbers.
 *
 * A number stands for itself, a grid is its cells, and any other list is its length and its items.
 * If the POSITION has just one list, its length is left out. What is remembered comes first, so the
 * rest of a state is the POSITION as typed. In a game that splits, each part is such a row, led by
 * its length. */
#pragma once

#include "rules/machine/core.h"

/* Sets the variables from `first` on. False, with no failure recorded, if they do not fit. */
bool state_read(Machine *machine, size_t first, Numbers numbers);
/* The same for a part without its length, which it gives as one value. */
bool state_read_part(Machine *machine, Numbers numbers, int64_t *part);
/* Makes a state, or a part without its length, the position that the machine works on. */
bool state_load(Machine *machine, Numbers numbers);
/* How many numbers of the loaded state are remembered ones. */
size_t state_remembered_length(Machine *machine);

/* What the variables, or the parts that were added, now say. Valid until the machine goes on. */
bool state_write_move(Machine *machine, Position *state);
bool state_add_parts(Machine *machine, Numbers parts);
bool state_too_long(Machine *machine);

/* state_write_move for a program that `is_one_list`. */
static inline bool state_of_one_list(Machine *machine, Position *state) {
    *state = list_view(machine, machine->registers[0]);
    return state->count <= LONGEST_POSITION || state_too_long(machine);
}

/* The POSITION as help shows it: "A B", "ROWS...". */
const char *state_shape(struct Pool *pool, const struct Program *program);
