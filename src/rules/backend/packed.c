/* Code for values that are packed in a number (see layout.h). Whatever has no such code here works
 * on a plain list, which is made from the number and packed again. Where a value does not fit, the
 * machine gives up, and the plain program takes that position. */
#include "rules/backend/compiler.h"

#define ALL_MEMBERS ((uint64_t)INT64_MAX)

void pack_binding(Compiler *compiler, Binding *binding) {
    Register at = binding->value.at;
    const Place *place = &compiler->machine->places[at];
    if (place->form == FORM_PLAIN) return;
    binding->place = place;
    binding->unshared = 0;
    binding->value.form = place->form;
    binding->value.members = place->allowed;
    binding->value.word = at;
    binding->value.bias = place->bias;
    if (place->form != FORM_FIELDS) return;
    binding->value.at = constant(compiler, place_masks(place, 0));
    binding->value.whole = place;
}

Operand value_of_binding(Compiler *compiler, const Binding *binding) {
    Operand value = binding->value;
    compiler->has_read_turn |= binding->variable == compiler->file->turn;
    if (binding->place && binding->place->length_shift)
        value.at = emit_pure(compiler,
                             (Instruction){OP_SHAPE, .b = value.word, .c = value.at,
                                           .target = (uint32_t)binding->place->length_shift},
                             1);
    return value;
}

Operand unpacked(Compiler *compiler, Operand value) {
    Operand plain = {value.at, value.type};
    if (value.form == FORM_BITS)
        plain.at = emit_operation(compiler, OPERATION_FROM_BITS, plain, 0, 0).at;
    if (value.form == FORM_FIELDS)
        plain.at = emit_operation(compiler, OPERATION_FROM_FIELDS, plain, value.word,
                                  constant(compiler, value.bias))
                       .at;
    if (value.form == FORM_SINGLE) {
        size_t start = compiler->code_count;
        Register height = emit_unknown(compiler, OP_HEIGHT, 0);
        emit(compiler, (Instruction){OP_PUSH, .a = value.at});
        plain.at = emit_collect(compiler, start, height);
    }
    return plain;
}

Operand indexable(Compiler *compiler, Operand list) {
    return list.form == FORM_FIELDS ? list : unpacked(compiler, list);
}

Operand taken_from(Compiler *compiler, Operand list, Register at, Type type) {
    if (list.form != FORM_FIELDS) return (Operand){at, type};
    if (type.depth) return (Operand){at, type, FORM_FIELDS, list.word, list.bias};
    Register field = emit_value(compiler, OP_FIELD, list.word, at);
    list.bias = -list.bias;
    return (Operand){biased(compiler, list, field)};
}

Register biased(Compiler *compiler, Operand list, Register item) {
    return list.bias ? emit_value(compiler, OP_ADD, item, constant(compiler, list.bias)) : item;
}

Operand emit_index(Compiler *compiler, Operand list, Register index) {
    list = indexable(compiler, list);
    return taken_from(compiler, list, emit_value(compiler, OP_INDEX, list.at, index),
                      item_type(list.type));
}

void branch_on_member(Compiler *compiler, Operand set, Register item, bool when, Label label) {
    Register has = emit_value(compiler, OP_HAS, set.at, item);
    if (!emit_match(compiler, has, compiler->one, has, when, label))
        emit_jump(compiler, when ? OP_IF_UNEQUAL : OP_IF_EQUAL, has, compiler->zero, label);
}

static Operand set_of_bits(Register at, uint64_t members) {
    return (Operand){at, {1, LIST_SET}, FORM_BITS, .members = members};
}

static Operand as_bits(Compiler *compiler, Operand list) {
    if (list.form == FORM_BITS) return list;
    Register bits = list.form == FORM_SINGLE
                        ? emit_pure(compiler, (Instruction){OP_BIT, .b = list.at}, 1)
                        : emit_operation(compiler, OPERATION_TO_BITS, list, 0, 0).at;
    return set_of_bits(bits, is_known(compiler, bits) ? (uint64_t)known_value(compiler, bits)
                                                      : ALL_MEMBERS);
}

Operand as_bits_if_known(Compiler *compiler, Operand list) {
    if (!compiler->machine || list.form != FORM_PLAIN || list.type.depth != 1 ||
        !is_known(compiler, list.at))
        return list;
    Numbers items = list_view(compiler->machine, known_value(compiler, list.at));
    for (size_t i = 0; i < items.count; i++)
        if ((uint64_t)items.at[i] > HIGHEST_MEMBER) return list;
    return as_bits(compiler, list);
}

Operand emit_set_operator(Compiler *compiler, Operation operation, Operand left, Operand right) {
    left = as_bits(compiler, left);
    right = as_bits(compiler, right);
    if (operation == OPERATION_REMOVE)
        right = set_of_bits(emit_value(compiler, OP_XOR, right.at, constant(compiler, INT64_MAX)),
                            ALL_MEMBERS);
    if (operation != OPERATION_JOIN)
        return set_of_bits(emit_value(compiler, OP_AND, left.at, right.at),
                           left.members & right.members);
    return set_of_bits(emit_value(compiler, OP_OR, left.at, right.at),
                       left.members | right.members);
}

static void note_reached(Compiler *compiler, void *reached) {
    *(bool *)reached = !compiler->skipping;
}

bool filter_bits(Compiler *compiler, const IrClause *loop, Operand *set) {
    Compiler before = *compiler;
    uint64_t kept = 0;
    if (compiler->skipping) return false;
    for (uint64_t left = set->members; left && compiler->code_count == before.code_count;
         left &= left - 1) {
        int member = __builtin_ctzll(left);
        bool reached = false;
        bind_variable(compiler, loop->variable, (Operand){constant(compiler, member)});
        compile_clauses(compiler, loop->next, note_reached, &reached);
        compiler->binding_count = before.binding_count;
        kept |= (uint64_t)reached << member;
    }
    if (compiler->code_count > before.code_count) {
        compiler_take_back(compiler, &before);
        return false;
    }
    *set =
        set_of_bits(emit_value(compiler, OP_AND, set->at, constant(compiler, (int64_t)kept)), kept);
    return true;
}

Register packed_for(Compiler *compiler, const Binding *binding, Operand value) {
    if (binding->value.form == FORM_FIELDS)
        return emit_operation(compiler, OPERATION_TO_FIELDS, value,
                              constant(compiler, binding->value.word), 0)
            .at;
    value = as_bits(compiler, value);
    uint64_t allowed = binding->value.members;
    if (!(value.members & ~allowed)) return value.at;
    return emit_value(compiler, OP_WITHIN, value.at, constant(compiler, (int64_t)allowed));
}

void emit_field_store(Compiler *compiler, const Binding *list, const Register *indexes, int count,
                      Register value) {
    if (list->value.form != FORM_FIELDS || count != list->value.type.depth) {
        machine_give_up(compiler->machine);
        return;
    }
    Register mask = value_of_binding(compiler, list).at, word = list->value.word;
    for (int i = 0; i < count; i++) mask = emit_value(compiler, OP_INDEX, mask, indexes[i]);
    emit_put(compiler, word, mask, biased(compiler, list->value, value));
}
