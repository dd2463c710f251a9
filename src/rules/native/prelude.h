/* The start of every native program's source. The build puts this file, with all that it includes,
 * into the library as text (cmake/Prelude.cmake), so nothing in the library includes it.
 *
 * It says what the table of instructions means where each register is a C variable and each place
 * in the code is a label. Before each statement, source.c defines A to D, PLACE and TARGET. */
#pragma once

#ifdef IS_PACKED
#define FAILED(recording) false
#endif
#include "rules/machine/steps.h"

#ifdef HAS_MANY_OFFERS /* each of which would take the compiler a millisecond or two */
__attribute__((noinline)) static bool offer(Batch *batch, Judge *judge, Key key) {
    return batch_offer(batch, judge, key);
}

__attribute__((noinline)) static bool offer_scored(Batch *batch, Judge *judge, Edge edge,
                                                   bool again) {
    return batch_offer_scored(batch, judge, edge, again);
}
#define batch_offer offer
#define batch_offer_scored offer_scored
#endif

// clang-format off
#ifdef IS_PACKED /* which reports no errors, and so need not say where it is */
#define NOTE_PLACE
#define AFTER_FAILURE give_up
/* The search's state is copied to variables. Runs go to the batch's own judge by another way. */
#define TAKE_COPIES \
    Judge own_judge = machine->batch->judge; \
    Row row = machine->batch->row; \
    Key key = machine->key
#define RETURN_COPIES \
    machine->batch->judge.judged = JUDGE->judged; \
    machine->batch->judge.best = JUDGE->best; \
    machine->batch->row.left = row.left; \
    machine->key = key
#define GOES_ON next_in_row(machine, &row, JUDGE, IS_SCORED, is_done, &key)
#else
#define NOTE_PLACE machine->at = CODE + PLACE
#define AFTER_FAILURE leave
#define TAKE_COPIES
#define RETURN_COPIES
#define GOES_ON false
#endif

/* The function's body stands between these two. */
#define BEGIN \
    int64_t *registers = machine->registers, returning_to = 0, rounds_left = ROUNDS_PAID_AT_ONCE; \
    TAKE_COPIES; \
    begin:; \
    bool is_done = false; \
    begin_run(machine)
#define END \
    overflow: machine_overflow(machine); goto leave; \
    give_up: machine_give_up(machine); \
    leave: \
    if (GOES_ON) goto begin; \
    RETURN_COPIES; \
    machine->fuel -= ROUNDS_PAID_AT_ONCE - rounds_left; \
    return is_done

#define TRY(step) NOTE_PLACE; if (RARELY(!(step))) goto AFTER_FAILURE
#define HAND_OVER(step) NOTE_PLACE; if (RARELY(!(step))) goto leave
#define CHECKED(overflows) if (RARELY(overflows(B, C, &A))) { NOTE_PLACE; goto overflow; }
#define FITS(condition) if (RARELY(!(condition))) goto give_up
#define JUMP_IF(condition) if (condition) goto TARGET
#define LOOP_IF(condition) \
    if (condition) { \
        if (RARELY(--rounds_left == 0)) { \
            rounds_left = ROUNDS_PAID_AT_ONCE; \
            TRY(step_pay_for_rounds(machine)); \
        } \
        goto TARGET; \
    }
#define JUDGE (HAS_RUNS ? &machine->batch->judge : &own_judge)
#define POSITION_KEY key
#define NEXT_PLACE (PLACE + 1)
#define RETURN_TO(place) returning_to = (place); goto returning
#define HALT(value) machine->result = (value); is_done = true; goto leave
// clang-format on
