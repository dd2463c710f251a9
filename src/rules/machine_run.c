/* The interpreter's loop. Each operation jumps straight to the next, which processors predict far
 * better than one shared switch. */
#include <string.h>

#include "rules/layout.h"
#include "rules/library.h"
#include "rules/state.h"

/* Kept out of the loop, whose own variables then stay in registers. */
#define APART static __attribute__((noinline))

static bool bad_division(Machine *machine, int64_t divisor) {
    if (divisor) return machine_overflow(machine);
    return TROUBLE(machine, FAULT_INPUT, "division by zero: test the divisor first, with if",
                   "除数为零：请先用 if 检查除数");
}

/* Rounds down, so that a remainder has the divisor's sign. */
static inline bool divide(Machine *machine, int64_t a, int64_t b, bool remainder, int64_t *result) {
    if (b && !((uint64_t)(a | b) >> 32)) {
        *result = remainder ? (uint32_t)a % (uint32_t)b : (uint32_t)a / (uint32_t)b;
        return true;
    }
    if (b == 0 || (b == -1 && a == INT64_MIN)) return bad_division(machine, b);
    bool below = a % b != 0 && (a < 0) != (b < 0);
    *result = remainder ? a % b + (below ? b : 0) : a / b - below;
    return true;
}

static inline bool has_index(List list, int64_t index) {
    return (uint64_t)index - 1 < list_length(list);
}

static inline bool slice(Machine *machine, List list, int64_t first, int64_t last, List *result) {
    if (first > last) {
        *result = 0;
        return true;
    }
    if (!has_index(list, first)) return machine_bad_index(machine, list, first);
    if (!has_index(list, last)) return machine_bad_index(machine, list, last);
    *result = list_at(list_place(list) + (size_t)first - 1, (size_t)(last - first) + 1);
    return true;
}

APART bool collect(Machine *machine, size_t height, List *list) {
    return (*list = machine_collect(machine, height)) || job_ok(machine->pool->job);
}

static inline bool call_library(Machine *machine, const Instruction *at, int64_t *registers) {
    Call call = {machine, registers[at->b], registers[at->c], registers[at->d], at->type};
    registers[at->a] = library[at->target].run(&call);
    return job_ok(machine->pool->job) && machine_spend(machine, 2);
}

APART bool copy_with(Machine *machine, List list, int64_t index, int64_t item, List *copy) {
    if (!has_index(list, index)) return machine_bad_index(machine, list, index);
    *copy = list_copy(machine, list);
    if (*copy) list_items(machine, *copy)[index - 1] = item;
    return *copy != 0;
}

static inline bool store(Machine *machine, const Instruction *at, int64_t *registers) {
    int64_t index = registers[at->b], item = registers[at->c], unshared = registers[at->d];
    List *list = &registers[at->a];
    registers[at->d] = 1;
    if (!unshared || !has_index(*list, index)) return copy_with(machine, *list, index, item, list);
    list_items(machine, *list)[index - 1] = item;
    return true;
}

APART bool save(Machine *machine, const Instruction *at) {
    size_t count = at->b - at->a;
    if (++machine->calls > DEEPEST_CALLS)
        return TROUBLE(machine, FAULT_LIMIT,
                       "this function calls itself more than {0} deep: check that it stops",
                       "这个函数调用自身超过了 {0} 层：请检查它是否会停止", DEEPEST_CALLS);
    if (!machine_reserve(machine, &machine->stack, count)) return false;
    memcpy(machine->stack.at + machine->stack.count, machine->registers + at->a,
           count * sizeof(int64_t));
    machine->stack.count += count;
    return machine_spend(machine, (int64_t)count / 4);
}

APART void restore(Machine *machine, const Instruction *at) {
    size_t count = at->b - at->a;
    machine->calls--;
    machine->stack.count -= count;
    memcpy(machine->registers + at->a, machine->stack.at + machine->stack.count,
           count * sizeof(int64_t));
}

/* The instruction's b is how many registers the state may change, and its c where their copy is. */
static inline bool undo(Machine *machine, const Instruction *at, int64_t *registers) {
    const volatile int64_t *saved = registers + at->c;
    registers[0] = saved[0];
    registers[1] = saved[1];
    for (size_t i = 2; i < at->b; i++) registers[i] = saved[i];
    machine->has_split = false;
    return true;
}

/* The instruction's d is 1 if the state is numbers alone, which need no writing out. */
static inline bool write_move(Machine *machine, const Instruction *at, const int64_t *registers) {
    size_t count = machine->program->state_count;
    Move *move = &machine->move;
    move->to = (Position){registers, count};
    if (!at->d && !state_write_move(machine, &move->to)) return false;
    move->points = registers[count];
    move->again = registers[count + 1];
    move->detail[0] = registers[at->a];
    return true;
}

static inline __attribute__((always_inline)) bool
emit_numbers(Machine *machine, const Instruction *at, int64_t *registers, size_t count) {
    Edge edge = {layout_key(machine->places, registers, count)};
    if (!edge.key) return machine_give_up(machine);
    for (size_t i = 0; i < count; i++)
        registers[i] = ((const volatile int64_t *)registers)[at->c + i];
    if (at->b > count) {
        edge = (Edge){edge.key + (Key)registers[count + 1] * AGAIN, registers[count]};
        registers[count] = registers[count + 1] = 0;
    }
    return batch_add(machine->batch, edge);
}

/* As OP_EMIT, where the instruction's d is the count of the state's variables. */
APART bool emit_key(Machine *machine, const Instruction *at, int64_t *registers) {
    return at->d == 1   ? emit_numbers(machine, at, registers, 1)
           : at->d == 2 ? emit_numbers(machine, at, registers, 2)
                        : emit_numbers(machine, at, registers, at->d);
}

APART int64_t tidied(const Machine *machine, const Instruction *at, int64_t word) {
    return tidy_fields(&machine->places[at->a], word);
}

static inline bool take_item(const Machine *machine, int64_t *item, List *list) {
    if (!list_length(*list)) return false;
    *item = *list_items(machine, *list);
    *list += list_at(1, 0) - 1;
    return true;
}

APART bool refuse(Machine *machine) {
    if (machine->words.length)
        return TROUBLE(machine, FAULT_INPUT, "{0}", "{0}", text_string(&machine->words));
    return TROUBLE(machine, FAULT_INPUT, "the start does not meet this requirement",
                   "初始局面不满足这个要求");
}

#define A registers[at->a]
#define B registers[at->b]
#define C registers[at->c]
#define D registers[at->d]
// clang-format off
#define GO(place) at = (place); goto *labels[at->op] /* NOLINT(bugprone-macro-parentheses) */
#define NEXT GO(at + 1)
#define JUMP_IF(condition) if (condition) { GO(code + at->target); } NEXT
#define TRY(step) machine->at = at; if (!(step)) return false; NEXT
#define CHECKED(overflows) if (overflows(B, C, &A)) goto overflow; NEXT
#define FITS(condition) if (!(condition)) return machine_give_up(machine)
#define LOOP_IF(condition) if (!(condition)) { NEXT; } if (--machine->fuel <= 0) goto refuel; \
    GO(code + at->target)

bool machine_run_from(Machine *machine, const Instruction *code, size_t start) {
    static const void *const labels[] = { /* in the order of Op */
        &&copy, &&add, &&subtract, &&multiply, &&divide, &&remainder, &&least, &&most, &&bit_and,
        &&bit_or, &&bit_xor, &&length, &&place, &&with, &&index, &&slice, &&field, &&put,
        &&shape, &&has, &&bit, &&within, &&library, &&collect, &&jump, &&if_equal, &&if_unequal,
        &&if_less, &&if_at_most, &&if_match, &&if_mismatch, &&repeat, &&next_number, &&next_item, &&call, &&return_, &&save,
        &&restore, &&height, &&push, &&mark, &&release, &&store, &&tidy, &&window, &&part, &&parts, &&emit,
        &&emit_key, &&emit_run, &&undo, &&say, &&quote, &&refuse, &&halt};
    _Static_assert(COUNT_OF(labels) == OP_HALT + 1, "every operation has a label");
    const Instruction *at;
    int64_t *registers = machine->registers;
    machine->steps = machine->room = machine->calls = 0;
    machine->stack.count = 0;
    machine->has_split = machine->even.held = false;
    GO(code + start);

copy:        A = B; NEXT;
add:         CHECKED(__builtin_add_overflow);
subtract:    CHECKED(__builtin_sub_overflow);
multiply:    CHECKED(__builtin_mul_overflow);
divide:      TRY(divide(machine, B, C, false, &A));
remainder:   TRY(divide(machine, B, C, true, &A));
least:       A = least_of(B, C); NEXT;
most:        A = most_of(B, C); NEXT;
bit_and:     A = B & C; NEXT;
bit_or:      A = B | C; NEXT;
bit_xor:     A = B ^ C; NEXT;
length:      A = (int64_t)list_length(B); NEXT;
place:       A = (int64_t)(list_length(B) - list_length(C)); NEXT;
with:        TRY(copy_with(machine, B, C, D, &A));
index:       if (!has_index(B, C)) goto bad_index;
             A = list_items(machine, B)[C - 1]; NEXT;
slice:       TRY(slice(machine, B, C, D, &A));
field:       A = field_value(B, C); NEXT;
put:         FITS(put_field(B, C, D, &A)); NEXT;
shape:       A = C + (B >> at->d); NEXT;
has:         A = (uint64_t)C <= HIGHEST_MEMBER && (B >> C & 1); NEXT;
bit:         FITS((uint64_t)B <= HIGHEST_MEMBER); A = INT64_C(1) << B; NEXT;
within:      FITS(!(B & ~C)); A = B; NEXT;
library:     TRY(call_library(machine, at, registers));
collect:     TRY(collect(machine, (size_t)B, &A));
jump:        GO(code + at->target);
if_equal:    JUMP_IF(A == B);
if_unequal:  JUMP_IF(A != B);
if_less:     JUMP_IF(A < B);
if_at_most:  JUMP_IF(A <= B);
if_match:    JUMP_IF((A & B) == C);
if_mismatch: JUMP_IF((A & B) != C);
repeat:      LOOP_IF(true);
next_number: LOOP_IF(A < B && (++A, true));
next_item:   LOOP_IF(take_item(machine, &A, &B));
call:        A = at - code + 1; LOOP_IF(true);
return_:     GO(code + A);
save:        TRY(save(machine, at));
restore:     restore(machine, at); NEXT;
height:      A = (int64_t)machine->stack.count; NEXT;
push:        TRY(machine_push(machine, A));
mark:        A = (int64_t)machine->heap.count; NEXT;
release:     machine->heap.count = (size_t)A;
             if (list_place(machine->room) + list_length(machine->room) > (size_t)A) machine->room = 0;
             NEXT;
store:       TRY(store(machine, at, registers));
tidy:        A = tidied(machine, at, A); NEXT;
window:      A = window_number(machine, machine->places[at->a].window, A); NEXT;
part:        TRY(state_add_parts(machine, (Numbers){&A, 1}));
parts:       TRY(state_add_parts(machine, list_view(machine, A)));
emit:        TRY(write_move(machine, at, registers) &&
                 machine->visit(machine->context, &machine->move) && undo(machine, at, registers));
emit_key:    TRY(emit_key(machine, at, registers));
emit_run:    TRY(write_move(machine, at, registers) && machine_visit_even(machine) &&
                 undo(machine, at, registers));
undo:        undo(machine, at, registers); NEXT;
say:         state_say(machine, A, at->type, &machine->words); NEXT;
quote:       if (at->a) text_clear(&machine->words);
             text_add(&machine->words, machine->program->texts[at->target]); NEXT;
refuse:      TRY(refuse(machine));
halt:        machine->result = A; return true;

refuel:      machine->at = at;
             if (!machine_refuel(machine)) return false;
             GO(code + at->target);
overflow:    machine->at = at; return machine_overflow(machine);
bad_index:   machine->at = at; return machine_bad_index(machine, B, C);
}
// clang-format on
