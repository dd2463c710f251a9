/* Code that works on all the fields of a packed list at once (see machine/fields.h). */
#include "rules/backend/compiler.h"

/* `tops` is 0 if a field comes twice, or there is none. */
static Fields fields_of_masks(const Compiler *compiler, List masks, int length_shift) {
    Numbers items = list_view(compiler->machine, masks);
    Fields fields = {.length_shift = length_shift};
    for (size_t i = 0; i < items.count; i++) {
        fields.tops |= UINT64_C(1) << (bit_width((uint64_t)items.at[i]) - 1);
        fields.width = __builtin_popcountll((uint64_t)items.at[i]);
    }
    if ((size_t)__builtin_popcountll(fields.tops) != items.count) fields.tops = 0;
    return fields;
}

/* The width is there even if the list has always been empty. */
static Fields fields_of_whole(const Compiler *compiler, const Place *place) {
    Fields fields = fields_of_masks(compiler, place->masks, place->length_shift);
    fields.width = place->width;
    return fields;
}

static Register emit_on_fields(Compiler *compiler, Op op, Operand list, Fields fields,
                               Register operand) {
    Register tops = constant(compiler, (int64_t)fields.tops);
    uint32_t target = fields_target(fields);
    return emit_pure(compiler, (Instruction){op, list.type, 0, list.word, tops, operand, target},
                     3);
}

Register emit_count_in_fields(Compiler *compiler, Operand list, Register item) {
    Fields fields = {0};
    if (list.whole)
        fields = fields_of_whole(compiler, list.whole);
    else if (is_known(compiler, list.at))
        fields = fields_of_masks(compiler, known_value(compiler, list.at), 0);
    Register value = biased(compiler, list, item);
    if (fields.tops) return emit_on_fields(compiler, OP_COUNT_FIELDS, list, fields, value);
    return emit_operation(compiler, OPERATION_COUNT_FIELDS, (Operand){list.at, list.type},
                          list.word, value)
        .at;
}

Register emit_tidy(Compiler *compiler, Register variable) {
    const Place *place = &compiler->machine->places[variable];
    if (!is_sorted_kind(place->type) || !compiler->program->untidy) return variable;
    return emit_on_fields(compiler, OP_TIDY, (Operand){.type = place->type, .word = variable},
                          fields_of_whole(compiler, place),
                          saved_register(compiler->program, variable));
}

void emit_item_change(Compiler *compiler, const Binding *list, Op op, Register item) {
    Operand value = list->value;
    if (op == OP_FIELDS_PLUS) value.word = emit_tidy(compiler, value.word);
    emit_copy(compiler, list->value.word,
              emit_on_fields(compiler, op, value, fields_of_whole(compiler, list->place),
                             biased(compiler, value, item)));
}
