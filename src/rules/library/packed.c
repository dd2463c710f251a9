/* Between lists and the numbers that they are packed in. See layout.h. */
#include "rules/library/library.h"
#include "rules/machine/layout.h"

int64_t call_bits(const Call *call) {
    Numbers members = list_view(call->machine, call->x);
    int64_t bits = 0;
    for (size_t i = 0; i < members.count; i++) {
        if ((uint64_t)members.at[i] > HIGHEST_MEMBER) return machine_give_up(call->machine);
        bits |= INT64_C(1) << members.at[i];
    }
    call->machine->fuel -= (int64_t)members.count;
    return bits;
}

int64_t call_members(const Call *call) {
    Machine *machine = call->machine;
    if (!machine_reserve(machine, &machine->heap, HIGHEST_MEMBER + 1)) return 0;
    int64_t *members = machine->heap.at + machine->heap.count;
    size_t count = 0;
    for (uint64_t bits = (uint64_t)call->x; bits; bits &= bits - 1)
        members[count++] = __builtin_ctzll(bits);
    return list_new(machine, count);
}

static List items_of_fields(const Call *call, List masks, int depth) {
    Machine *machine = call->machine;
    List list = list_new(machine, list_length(masks));
    for (size_t i = 0; i < list_length(list); i++) {
        int64_t mask = list_items(machine, masks)[i];
        int64_t item = depth > 1 ? items_of_fields(call, mask, depth - 1)
                                 : field_value(call->y, mask) - call->z;
        list_items(machine, list)[i] = item;
    }
    return list;
}

int64_t call_items(const Call *call) {
    return items_of_fields(call, call->x, call->type.depth);
}

/* Puts them in below the fields that the word has. */
static bool shift_in(Numbers items, const Place *place, uint64_t *word) {
    uint64_t all = 0, fields = *word;
    for (size_t i = items.count; i-- > 0;) {
        uint64_t field = (uint64_t)items.at[i] + (uint64_t)place->bias;
        all |= field;
        fields = fields << place->width | field;
    }
    *word = fields;
    return all >> place->width == 0;
}

int64_t call_fields(const Call *call) {
    const Place *place = &call->machine->places[call->y];
    Numbers items = list_view(call->machine, call->x);
    uint64_t word = 0;
    bool fits = place->length_shift ? items.count <= place->length : items.count == place->length;
    if (place->type.depth == 1) fits = fits && shift_in(items, place, &word);
    for (size_t i = items.count; fits && place->type.depth == 2 && i-- > 0;)
        fits = list_length(items.at[i]) == place->columns &&
               shift_in(list_view(call->machine, items.at[i]), place, &word);
    if (place->length_shift) word |= (uint64_t)items.count << place->length_shift;
    return fits ? (int64_t)word : machine_give_up(call->machine);
}

int64_t call_count_fields(const Call *call) {
    Numbers masks = list_view(call->machine, call->x);
    int64_t count = 0;
    for (size_t i = 0; i < masks.count; i++) count += field_value(call->y, masks.at[i]) == call->z;
    call->machine->fuel -= (int64_t)masks.count;
    return count;
}
