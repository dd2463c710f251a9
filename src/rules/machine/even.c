/* In a loop whose moves change evenly, two moves in a row give the steps of all the rest. */
#include "rules/machine/machine.h"

/* Finds the step from one number to the next, and the number so many steps on. Returns whether
 * either is too large. */
INLINE bool overflows(int64_t first, int64_t second, int64_t steps, int64_t *step, int64_t *last) {
    int64_t distance;
    return __builtin_sub_overflow(second, first, step) || *step == INT64_MIN ||
           __builtin_mul_overflow(*step, steps, &distance) ||
           __builtin_add_overflow(first, distance, last);
}

/* Of a sum that may have wrapped. Only the order of the moves depends on it. */
static uint64_t size_of(uint64_t sum) {
    return sum > INT64_MAX ? -sum : sum;
}

/* Makes the held move the first of a run, whose numbers may then be in `last`. False if the moves
 * make no run. */
static bool make_run(Machine *machine, Run *run, int64_t *last) {
    const Move *second = &machine->move;
    Move *first = &machine->even.move;
    size_t count = first->to.count;
    int64_t last_points, all_steps = 0;
    if (count != second->to.count ||
        overflows(first->points, second->points, run->count - 1, &run->points_step, &last_points))
        return false;
    /* How far the run's two ends are from the position, by the sums of their numbers. */
    const volatile int64_t *from = machine->registers + saved_register(machine->program, 0);
    uint64_t to_first = 0;
    for (size_t i = 0; i < machine->state_count; i++) to_first -= (uint64_t)from[i];
    uint64_t to_last = to_first;
    for (size_t i = 0; i < count; i++) {
        int64_t number = last[i] = first->to.at[i];
        run->steps[i] = 0;
        if (number != second->to.at[i] &&
            overflows(number, second->to.at[i], run->count - 1, &run->steps[i], &last[i]))
            return false;
        all_steps |= run->steps[i];
        to_first += (uint64_t)number;
        to_last += (uint64_t)last[i];
    }
    /* Moves to one position would keep the search busy for as long as the loop is. */
    if (!all_steps) return false;
    /* The move that goes farthest comes first: it leaves the least to search, and often wins. */
    if (size_of(to_last) > size_of(to_first)) {
        first->to.at = last;
        first->points = last_points;
        run->points_step = -run->points_step;
        for (size_t i = 0; i < count; i++) run->steps[i] = -run->steps[i];
    }
    first->run = run;
    return true;
}

bool machine_visit_even(Machine *machine, int64_t *counter, int64_t last_count) {
    const Move *move = &machine->move;
    Move *held = &machine->even.move;
    uint64_t left = (uint64_t)last_count - (uint64_t)*counter;
    bool whole = !machine->even.dropped_part;
    machine->even.dropped_part = false;
    if (machine->even.held) {
        machine->even.held = false;
        Run run;
        int64_t last[WIDEST_RUN];
        run.count = left < NUMBER_LIMIT ? (int64_t)left + 2 : NUMBER_LIMIT;
        if (!whole || !make_run(machine, &run, last))
            return machine->visit(machine->context, held) && machine->visit(machine->context, move);
        *counter += run.count - 2;
        return machine->visit(machine->context, held) && machine_spend(machine, run.count);
    }
    if (!machine->even.allowed || !whole || left < SHORTEST_RUN || move->to.count > WIDEST_RUN)
        return machine->visit(machine->context, move);
    held->to = (Position){machine->even.to, move->to.count};
    held->points = move->points;
    held->again = move->again;
    held->run = NULL;
    copy_items(machine->even.to, move->to.at, move->to.count);
    return machine->even.held = true;
}
