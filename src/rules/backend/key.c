/* Code that takes a packed state out of its key, and puts a move's changes back (see layout.h). */
#include "rules/backend/compiler.h"

/* The key leaves out the bits below a set's least member. */
static int bits_left_out(const Place *place) {
    return place->allowed ? __builtin_ctzll(place->allowed) : 0;
}

static Register emit_unless_zero(Compiler *compiler, Op op, Register number, int64_t operand) {
    return operand ? emit_value(compiler, op, number, constant(compiler, operand)) : number;
}

/* The last items of a constant list. It gives up if there are not so many. */
static Register emit_tail(Compiler *compiler, List whole, Register length) {
    int64_t end = (int64_t)list_length(whole);
    Register first = emit_value(compiler, OP_SUBTRACT, constant(compiler, end + 1), length);
    return emit_pure(compiler,
                     (Instruction){OP_SLICE, .b = constant(compiler, whole), .c = first,
                                   .d = constant(compiler, end)},
                     3);
}

static Register emit_variable_of_key(Compiler *compiler, const Place *place) {
    if (!place->allowed) return constant(compiler, (int64_t)place->least);
    Register number = emit_value(compiler, OP_FIELD, compiler->key,
                                 constant(compiler, (int64_t)mask_in_key(place)));
    number = emit_unless_zero(compiler, OP_SHIFT_LEFT, number, bits_left_out(place));
    /* A sweep also tries keys that no position has. */
    if (place->length_shift)
        emit(compiler, (Instruction){OP_BELOW, .a = number,
                                     .b = constant(compiler, ((int64_t)place->length + 1)
                                                                 << place->length_shift)});
    if (!place->is_window) return emit_unless_zero(compiler, OP_ADD, number, (int64_t)place->least);
    if (place->window.of_tails) return emit_tail(compiler, place->window.whole, number);
    return emit_value(compiler, OP_STRETCH, number, constant(compiler, place->window.whole));
}

bool passes_turn_in_key(const Compiler *compiler) {
    const Program *program = compiler->program;
    return compiler->machine && program->has_turn && !program->splits && !program->again;
}

void emit_state_of_key(Compiler *compiler) {
    const Program *program = compiler->program;
    compiler->key = emit_unknown(compiler, OP_KEY, 0);
    for (Register at = 0; at < program->state_count; at++) {
        Register first_scratch = (Register)program->register_count;
        Register saved = saved_register(program, at);
        emit_result(compiler, saved, emit_variable_of_key(compiler, &compiler->machine->places[at]),
                    first_scratch);
        emit_copy(compiler, at, saved);
    }
    if (passes_turn_in_key(compiler))
        compiler->key =
            emit_unless_zero(compiler, OP_XOR, compiler->key,
                             (int64_t)mask_in_key(&compiler->machine->places[program->turn]));
    emit_copy(compiler, points_register(program), compiler->zero);
    emit_copy(compiler, again_register(program), compiler->zero);
}

uint64_t changed_since(const Compiler *compiler, size_t start) {
    const Program *program = compiler->program;
    _Static_assert(PACKED_BITS + 2 <= 64, "a bit for each variable, the points and `again`");
    uint64_t changed = 0;
    for (size_t i = start; i < compiler->code_count; i++) {
        const Instruction *instruction = &program->code[i];
        bool writes = instruction_kind(instruction->op) == WRITES_A || instruction->op == OP_STORE;
        if (writes && instruction->a <= again_register(program))
            changed |= UINT64_C(1) << instruction->a;
    }
    return changed;
}

/* Piles and sets are put in order, and a window becomes its number. */
static Register emit_number_of(Compiler *compiler, const Place *place, Register variable) {
    if (place->window.of_tails)
        return emit_pure(compiler, (Instruction){OP_LENGTH, .b = variable}, 1);
    if (place->is_window)
        return emit_pure(compiler,
                         (Instruction){OP_WINDOW, .b = variable,
                                       .c = constant(compiler, place->window.whole),
                                       .d = constant(compiler, place->window.repeats)},
                         3);
    if (place->form == FORM_FIELDS) return emit_tidy(compiler, variable);
    return emit_unless_zero(compiler, OP_SUBTRACT, variable, (int64_t)place->least);
}

static Register emit_key_with(Compiler *compiler, Register key, Register variable) {
    const Place *place = &compiler->machine->places[variable];
    Register number = emit_number_of(compiler, place, variable);
    if (!place->allowed || bits_left_out(place))
        number =
            emit_value(compiler, OP_WITHIN, number, constant(compiler, (int64_t)place->allowed));
    if (!place->allowed) return key;
    number = emit_unless_zero(compiler, OP_SHIFT_RIGHT, number, bits_left_out(place));
    Register mask = constant(compiler, (int64_t)mask_in_key(place));
    return emit_pure(compiler, (Instruction){OP_PUT, .b = key, .c = mask, .d = number}, 3);
}

void emit_packed_move(Compiler *compiler, size_t start) {
    const Program *program = compiler->program;
    Register key = replace_in_key(compiler, start, compiler->key);
    uint64_t changed = changed_since(compiler, start);
    for (Register at = 0; at < program->state_count; at++)
        if (changed >> at & 1) key = emit_key_with(compiler, key, at);
    if (changed >> again_register(program) & 1)
        key = emit_value(
            compiler, OP_OR, key,
            emit_unless_zero(compiler, OP_SHIFT_LEFT, again_register(program), KEY_BITS));
    emit(compiler,
         (Instruction){program->scoring ? OP_OFFER_SCORED : OP_OFFER, .a = key,
                       .b = points_register(program),
                       .c = changed >> again_register(program) & 1 ? again_register(program)
                                                                   : compiler->zero});
    emit_packed_undo(compiler, changed);
}

void emit_packed_undo(Compiler *compiler, uint64_t changed) {
    const Program *program = compiler->program;
    for (Register at = 0; at <= again_register(program); at++)
        if (changed >> at & 1)
            emit_copy(compiler, at,
                      at < program->state_count ? saved_register(program, at) : compiler->zero);
}
