/* Code for a new value of a plain list in fields, as in row = row[..i - 1] + [x] + row[i + 2..].
 * Its pieces go straight into a word, and no list is made of them. */
#include "rules/backend/compiler.h"

typedef struct {
    Register items; /* so far: see machine/fields.h */
    uint32_t width;
    const IrExpression *item; /* that a generator or a list is about to add */
} Rebuilding;

static void add_item(Compiler *compiler, void *context) {
    const Rebuilding *list = context;
    Register item = compile_plain(compiler, list->item);
    emit(compiler, (Instruction){OP_ADD_ITEM, .a = list->items, .b = list->items, .c = item,
                                 .target = list->width});
}

static void add_items(Compiler *compiler, const Rebuilding *list, Operand items) {
    if (items.form != FORM_FIELDS || items.bias) items = unpacked(compiler, items);
    if (is_known(compiler, items.at) && !list_length(known_value(compiler, items.at))) return;
    emit(compiler, (Instruction){OP_ADD_ITEMS,
                                 {items.form == FORM_FIELDS},
                                 list->items,
                                 list->items,
                                 items.at,
                                 items.word,
                                 list->width});
}

static void add_piece(Compiler *compiler, Rebuilding *list, const IrExpression *piece) {
    if (!compiler_descend(compiler, piece->offset)) return;
    if (piece->operation == OPERATION_JOIN && !is_sorted_kind(piece->operands[0]->type)) {
        add_piece(compiler, list, piece->operands[0]);
        add_piece(compiler, list, piece->operands[1]);
    } else if (piece->kind == IR_LIST || piece->kind == IR_GENERATOR) {
        for (size_t i = 0; i < piece->count; i++) {
            list->item = piece->operands[i];
            compile_clauses(compiler, piece->clauses, add_item, list);
        }
    } else {
        add_items(compiler, list, compile_packed(compiler, piece));
    }
    compiler->depth--;
}

bool can_rebuild(const Place *place) {
    return place->form == FORM_FIELDS && place->type.depth == 1 && !is_sorted_kind(place->type) &&
           !place->bias;
}

Register compile_rebuilt(Compiler *compiler, const Place *place, const IrExpression *value) {
    Rebuilding list = {emit_unknown(compiler, OP_COPY, compiler->one), (uint32_t)place->width};
    add_piece(compiler, &list, value);
    Register most = constant(compiler, (int64_t)place->length);
    Fields fields = {.width = place->width, .length_shift = place->length_shift};
    return emit_pure(
        compiler,
        (Instruction){OP_END_ITEMS, .b = list.items, .c = most, .target = fields_target(fields)},
        2);
}
