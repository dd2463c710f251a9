/* The interpreter's loop. Each operation jumps straight to the next, which processors predict far
 * better than one shared switch. */
#include "rules/machine/steps.h"
#include "rules/machine/words.h"

// clang-format off
#define A registers[at->a]
#define B registers[at->b]
#define C registers[at->c]
#define D registers[at->d]
#define GO(place) at = (place); goto *labels[at->op] /* NOLINT(bugprone-macro-parentheses) */
#define TRY(step) machine->at = at; if (!(step)) return false
#define HAND_OVER TRY
#define CHECKED(overflows) if (overflows(B, C, &A)) goto overflow
#define FITS(condition) if (!(condition)) return machine_give_up(machine)
#define JUMP_IF(condition) if (condition) { GO(code + at->target); }
#define LOOP_IF(condition) if (condition) { if (--machine->fuel <= 0) goto refuel; GO(code + at->target); }
#define JUDGE (&machine->batch->judge)
#define POSITION_KEY (machine->key)
#define NEXT_PLACE (at - code + 1)
#define RETURN_TO(place) GO(code + (place))
#define HALT(value) machine->result = (value); return true

#define LABEL(name, ...) &&do_##name,
#define CARRY_OUT(name, kind, ...) do_##name: __VA_ARGS__; GO(at + 1);

bool machine_run_from(Machine *machine, const Instruction *code, size_t start) {
    static const void *const labels[] = {INSTRUCTIONS(LABEL)};
    const Instruction *at;
    int64_t *registers = machine->registers;
    begin_run(machine);
    GO(code + start);

    INSTRUCTIONS(CARRY_OUT)

refuel:
    TRY(machine_refuel(machine));
    GO(code + at->target);
overflow:
    machine->at = at;
    return machine_overflow(machine);
}
// clang-format on
