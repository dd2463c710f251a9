/* Code that tests or sets several fields of a word in one step, where their places and their values
 * are known, as for the squares of a board once its loops are written out. */
#include "rules/backend/compiler.h"

/* The last instruction, if it is this one and no jump leads past it. Else NULL. */
static Instruction *last_if(const Compiler *compiler, Op op) {
    if (!compiler_ok(compiler) || compiler->skipping ||
        compiler->last_label_place >= compiler->code_count)
        return NULL;
    Instruction *last = &compiler->program->code[compiler->code_count - 1];
    return last->op == op ? last : NULL;
}

Pattern pattern_in(const Compiler *compiler, Register mask, Register bits) {
    return (Pattern){known_value(compiler, mask), known_value(compiler, bits)};
}

/* False if the value does not fit the field. */
static bool pattern_of_field(int64_t mask, Wide value, Pattern *pattern) {
    pattern->mask = mask;
    return value >= 0 && value <= INT64_MAX && put_field(0, mask, (int64_t)value, &pattern->bits);
}

static void branch_on_pattern(Compiler *compiler, Register word, Pattern pattern, bool when,
                              Label label) {
    const Instruction *last = when ? NULL : last_if(compiler, OP_IF_MISMATCH);
    if (last && last->a == word && last->target == label &&
        join_patterns(&pattern, pattern_in(compiler, last->b, last->c)))
        compiler->code_count--;
    expect_jump(compiler, label);
    Register mask = constant(compiler, pattern.mask), bits = constant(compiler, pattern.bits);
    emit(compiler, (Instruction){when ? OP_IF_MATCH : OP_IF_MISMATCH, .a = word, mask, bits,
                                 .target = label});
}

bool emit_match(Compiler *compiler, Register number, Register other, Register first_scratch,
                bool when, Label label) {
    const Instruction *last = last_if(compiler, OP_FIELD);
    if (!last) last = last_if(compiler, OP_HAS);
    if (!last || number < first_scratch || last->a != number || !is_known(compiler, other) ||
        !is_known(compiler, last->c))
        return false;
    int64_t mask = known_value(compiler, last->c);
    if (last->op == OP_HAS && (uint64_t)mask > HIGHEST_MEMBER) return false;
    if (last->op == OP_HAS) mask = INT64_C(1) << mask;
    Pattern pattern;
    if (!pattern_of_field(mask, known_value(compiler, other), &pattern)) return false;
    compiler->code_count--;
    branch_on_pattern(compiler, last->b, pattern, when, label);
    return true;
}

bool has_known_fields(const Compiler *compiler, Operand list) {
    return list.form == FORM_FIELDS && list.type.depth == 1 && is_known(compiler, list.at);
}

bool emit_list_match(Compiler *compiler, Operand list, Operand other, bool when, Label label) {
    if (!has_known_fields(compiler, list) || other.form != FORM_PLAIN ||
        !is_known(compiler, other.at))
        return false;
    Numbers masks = list_view(compiler->machine, known_value(compiler, list.at));
    Numbers items = list_view(compiler->machine, known_value(compiler, other.at));
    Pattern all = {0}, one;
    bool may_match = masks.count == items.count;
    for (size_t i = 0; may_match && i < masks.count; i++)
        may_match = pattern_of_field(masks.at[i], (Wide)items.at[i] + list.bias, &one) &&
                    join_patterns(&all, one);
    if (may_match)
        branch_on_pattern(compiler, list.word, all, when, label);
    else if (!when)
        emit_jump(compiler, OP_JUMP, 0, 0, label);
    return true;
}

static void emit_replace(Compiler *compiler, Register to, Register word, Pattern pattern) {
    Register mask = constant(compiler, pattern.mask), bits = constant(compiler, pattern.bits);
    emit(compiler, (Instruction){OP_REPLACE, .a = to, .b = word, .c = mask, .d = bits});
}

void emit_put(Compiler *compiler, Register word, Register mask, Register value) {
    Pattern pattern;
    if (!is_known(compiler, mask) || !is_known(compiler, value) ||
        !pattern_of_field(known_value(compiler, mask), known_value(compiler, value), &pattern)) {
        emit(compiler, (Instruction){OP_PUT, .a = word, .b = word, .c = mask, .d = value});
        return;
    }
    const Instruction *last = last_if(compiler, OP_REPLACE);
    if (last && last->a == word) {
        Pattern earlier = pattern_in(compiler, last->c, last->d);
        pattern.bits |= earlier.bits & ~pattern.mask;
        pattern.mask |= earlier.mask;
        compiler->code_count--;
    }
    emit_replace(compiler, word, word, pattern);
}

Register replace_in_key(Compiler *compiler, size_t start, Register key) {
    const Instruction *only = last_if(compiler, OP_REPLACE);
    if (!only || compiler->code_count != start + 1) return key;
    const Place *place = &compiler->machine->places[only->a];
    if (is_sorted_kind(place->type)) return key;
    Pattern pattern = pattern_in(compiler, only->c, only->d);
    int shift = __builtin_ctzll(mask_in_key(place));
    Register result = new_register(compiler);
    compiler->code_count--;
    emit_replace(compiler, result, key, (Pattern){pattern.mask << shift, pattern.bits << shift});
    return result;
}
