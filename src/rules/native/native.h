/* A program's moves as native code, for a long search.
 *
 * The interpreter begins. Once it has been busy for a while, the same instructions are written out
 * as C (source.c) and built in the background, and each machine changes over when that is done.
 * Both make the same moves in the same order, so nothing but the time shows which one ran. */
#pragma once

#include "rules/machine/machine.h"

/* Lets the machine, and those that are opened like it, have native code for its program. That
 * lasts as long as the machine's pool. False on failure. */
bool native_open(Machine *machine);

/* Says that a search will go on with this program, so that it is built sooner. */
void native_choose(Machine *machine);

/* Whether a compiler is at work on it. Only on the query's own thread. */
bool native_is_building(const Machine *machine);

/* Counts the time that has passed, and starts the build or takes its result. */
void native_poll(Machine *machine);

/* machine_run for RUN_MOVES, by the quickest means that there is so far. */
static inline bool machine_run_moves(Machine *machine) {
    if (machine->native.moves) return machine->native.moves(machine);
    if (machine->native.shared && --machine->native.runs_until_poll < 0) native_poll(machine);
    return machine_run(machine, RUN_MOVES);
}

/* source.c. It is made of the table of instructions and of numbers, and of no word of the rule
 * file. NULL if the program is too long for it, or on failure. */
const char *native_source(Pool *pool, const Machine *machine);
