/* The machine's instructions, each with the C statements that carry it out. This one table gives
 * the constants of Op, the interpreter's loop (run.c) and the source of native code (native/).
 * The functions that it calls are in steps.h.
 *
 * A, B, C and D are the instruction's registers, and `at` is the instruction. A statement that
 * reads registers in any other way says `registers`. Whoever expands the table defines these:
 *
 *     TRY(step)        fails unless the step succeeds
 *     HAND_OVER(step)  the same for a step that gives a move away, whose taker may want no more
 *     CHECKED(f)       A = f(B, C), or fails with an overflow
 *     FITS(condition)  gives up unless a value fits in its packed place
 *     JUMP_IF(c)       goes to the instruction's target
 *     LOOP_IF(c)       the same backwards, which costs fuel
 *     JUDGE            the batch's, or a copy
 *     POSITION_KEY     the machine's key, or a copy
 *     RETURN_TO(r), NEXT_PLACE, HALT(result) */
#pragma once

typedef enum {
    WRITES_A, /* and changes no other register, so a back end may send the result elsewhere */
    BRANCHES, /* its target is a place in the code */
    ACTS
} InstructionKind;

// clang-format off
#define INSTRUCTIONS(X) \
    /* Numbers. */ \
    X(COPY,      WRITES_A, A = B) \
    X(ADD,       WRITES_A, CHECKED(__builtin_add_overflow)) \
    X(SUBTRACT,  WRITES_A, CHECKED(__builtin_sub_overflow)) \
    X(MULTIPLY,  WRITES_A, CHECKED(__builtin_mul_overflow)) \
    X(DIVIDE,    WRITES_A, TRY(machine_divide(machine, B, C, false, &A))) \
    X(REMAINDER, WRITES_A, TRY(machine_divide(machine, B, C, true, &A))) \
    X(SHIFT_LEFT,  WRITES_A, TRY(machine_shift_left(machine, B, C, &A))) \
    X(SHIFT_RIGHT, WRITES_A, TRY(machine_shift_right(machine, B, C, &A))) \
    X(LEAST,     WRITES_A, A = least_of(B, C)) \
    X(MOST,      WRITES_A, A = most_of(B, C)) \
    X(AND,       WRITES_A, A = B & C) \
    X(OR,        WRITES_A, A = B | C) \
    X(XOR,       WRITES_A, A = B ^ C) \
    X(BIT_COUNT, WRITES_A, A = __builtin_popcountll((uint64_t)B)) \
    /* Lists. LIBRARY's target is an Operation. PLACE is the index that a loop over B has reached \
     * when C is left. WITH is a copy of B in which item C is D. STORE is A[B] = C, in a copy \
     * unless D says that nothing else shares the list. */ \
    X(LIBRARY, WRITES_A, TRY(call_library(machine, at, B, C, D, &A))) \
    X(LENGTH,  WRITES_A, A = (int64_t)list_length(B)) \
    X(SUM,     WRITES_A, TRY(known_sum(machine, B, &A) || (A = step_sum(machine, B), machine_ok(machine)))) \
    X(PLACE,   WRITES_A, A = (int64_t)(list_length(B) - list_length(C))) \
    X(INDEX,   WRITES_A, TRY(machine_item(machine, B, C, &A))) \
    X(SLICE,   WRITES_A, TRY(machine_slice(machine, B, C, D, &A))) \
    X(WITH,    WRITES_A, TRY(A = machine_copy_with(machine, B, C, D))) \
    X(STORE,   ACTS,     TRY(store_item(machine, &A, B, C, &D))) \
    /* A list is made by pushing its items, and collecting all that is above a height. */ \
    X(HEIGHT,  ACTS,     A = (int64_t)machine->stack.count) \
    X(PUSH,    ACTS,     TRY(machine_push(machine, A))) \
    X(COLLECT, WRITES_A, TRY((A = step_collect(machine, (size_t)B)) || machine_ok(machine))) \
    /* RELEASE frees the lists that were made since a MARK. */ \
    X(MARK,    ACTS, A = (int64_t)machine->heap.count) \
    X(RELEASE, ACTS, machine_release(machine, (size_t)A)) \
    /* Packed values (layout.h), where C is a field's mask. REPLACE is PUT for any fields, with D \
     * in place already. SHAPE is the list of masks C, longer by the length that word B holds from \
     * bit `target` on. TIDY and the three after it work on the Fields of B. \
     * WINDOW is the number of a stretch of the list C, and STRETCH is its inverse. */ \
    X(FIELD,  WRITES_A, A = field_value(B, C)) \
    X(PUT,    WRITES_A, FITS(put_field(B, C, D, &A))) \
    X(REPLACE, WRITES_A, A = (B & ~C) | D) \
    X(SHAPE,  WRITES_A, A = C + (B >> at->target)) \
    X(HAS,    WRITES_A, A = (uint64_t)C <= HIGHEST_MEMBER && (B >> C & 1)) \
    X(BIT,    WRITES_A, FITS((uint64_t)B <= HIGHEST_MEMBER); A = INT64_C(1) << B) \
    X(WITHIN, WRITES_A, FITS(!(B & ~C)); A = B) \
    X(BELOW,  ACTS,     FITS(A < B)) \
    X(TIDY,   WRITES_A, A = fields_tidied(B, fields_of(C, at->target), D, at->type.kind)) \
    X(COUNT_FIELDS, WRITES_A, A = __builtin_popcountll(fields_equal(B, fields_of(C, at->target), D))) \
    X(FIELDS_PLUS,  WRITES_A, FITS(fields_plus(B, fields_of(C, at->target), D, at->type.kind, &A))) \
    X(FIELDS_MINUS, WRITES_A, FITS(fields_minus(B, fields_of(C, at->target), D, at->type.kind, &A))) \
    X(WINDOW, WRITES_A, A = window_number(machine, C, D, B)) \
    X(STRETCH, WRITES_A, FITS(window_slice(C, B, &A))) \
    /* A list that is being put together in the word B (fields.h). ADD_ITEM adds the number C to it, \
     * and ADD_ITEMS the list C, whose items are masks of the word D if `at` has a type. END_ITEMS \
     * makes it a variable's Fields, of which there are C at most. */ \
    X(ADD_ITEM,  WRITES_A, FITS(items_plus(B, at->target, C, &A))) \
    X(ADD_ITEMS, WRITES_A, FITS(A = step_add_items(machine, B, at->target, C, D, at->type.depth))) \
    X(END_ITEMS, WRITES_A, FITS(items_as_fields(B, fields_of(0, at->target), C, &A))) \
    /* A packed position comes as a key, and each move's key A and points B go to the batch. \
     * C is 1 if the same player moves again, which the key says too. OFFER_TABLE makes those \
     * moves of a table of TableMoves that suit word A, from key B. */ \
    X(KEY,          WRITES_A, A = (int64_t)POSITION_KEY) \
    X(OFFER,        ACTS,     HAND_OVER(batch_offer(machine->batch, JUDGE, (Key)A))) \
    X(OFFER_SCORED, ACTS,     HAND_OVER(batch_offer_scored(machine->batch, JUDGE, (Edge){(Key)A, B}, C))) \
    X(OFFER_TABLE,  ACTS,     HAND_OVER(step_offer_table(machine, JUDGE, at->target, A, (Key)B))) \
    /* Control. */ \
    X(JUMP,        BRANCHES, JUMP_IF(true)) \
    X(IF_EQUAL,    BRANCHES, JUMP_IF(A == B)) \
    X(IF_UNEQUAL,  BRANCHES, JUMP_IF(A != B)) \
    X(IF_LESS,     BRANCHES, JUMP_IF(A < B)) \
    X(IF_AT_MOST,  BRANCHES, JUMP_IF(A <= B)) \
    X(IF_MATCH,    BRANCHES, JUMP_IF((A & B) == C)) \
    X(IF_MISMATCH, BRANCHES, JUMP_IF((A & B) != C)) \
    X(REPEAT,      BRANCHES, LOOP_IF(true)) \
    X(NEXT_NUMBER, BRANCHES, LOOP_IF(A < B && (++A, true))) \
    X(NEXT_ITEM,   BRANCHES, LOOP_IF(take_item(machine, &A, &B))) \
    X(NEXT_MEMBER, BRANCHES, LOOP_IF(take_member(&A, &B))) \
    X(HALT,        ACTS,     HALT(A)) \
    /* Functions. One that calls itself first saves its registers, which are those from a up to b. */ \
    X(CALL,    BRANCHES, A = NEXT_PLACE; LOOP_IF(true)) \
    X(RETURN,  ACTS,     RETURN_TO(A)) \
    X(SAVE,    ACTS,     TRY(step_save(machine, registers + at->a, at->b - at->a))) \
    X(RESTORE, ACTS,     step_restore(machine, registers + at->a, at->b - at->a)) \
    /* A part of A numbers is written without a list by OPEN_PART, and then ADD_TO_PART for each. \
     * At the end of a move, each EMIT hands it over and then puts the position back, as UNDO does. \
     * EMIT's A is the pile in which it was made. EMIT_RUN is for a loop that counts A up to B, and \
     * whose moves change evenly. */ \
    X(PART,     ACTS, TRY(step_add_part(machine, A))) \
    X(OPEN_PART,   ACTS, TRY(open_part(machine, A))) \
    X(ADD_TO_PART, ACTS, machine->next.at[machine->next.count++] = A) \
    X(PARTS,    ACTS, TRY(state_add_parts(machine, list_view(machine, A)))) \
    X(EMIT,     ACTS, HAND_OVER(step_emit(machine, registers, A))) \
    X(EMIT_RUN, ACTS, HAND_OVER(step_emit_run(machine, registers, A, B)); A = machine->even.counter) \
    X(UNDO,     ACTS, undo_move(machine, registers)) \
    /* Words, which are Chinese if UNSAY's A is 1. \
     * SAY's target is 1 if items go by the names of the file's values. NAME adds a \
     * player's name, and QUOTE texts[target]. REFUSE fails, with the words as the reason. */ \
    X(UNSAY,  ACTS, step_begin_words(machine, A)) \
    X(SAY,    ACTS, say_value(machine, A, at->type, at->target, machine->words)) \
    X(NAME,   ACTS, text_add(machine->words, machine->names[at->target])) \
    X(QUOTE,  ACTS, text_add(machine->words, machine->program->texts[at->target])) \
    X(REFUSE, ACTS, TRY(step_refuse(machine)))

#define INSTRUCTION_CONSTANT(name, ...) OP_##name,
typedef enum { INSTRUCTIONS(INSTRUCTION_CONSTANT) } Op;

static inline InstructionKind instruction_kind(Op op) {
#define INSTRUCTION_KIND(name, kind, ...) kind,
    static const InstructionKind kinds[] = {INSTRUCTIONS(INSTRUCTION_KIND)};
    return kinds[op];
}
// clang-format on

static inline bool goes_on_to_next(Op op) {
    return op != OP_JUMP && op != OP_REPEAT && op != OP_HALT && op != OP_RETURN;
}
