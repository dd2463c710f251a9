#include "rules/machine/layout.h"

#define LARGEST_PACKED (INT64_C(1) << 61)

Extent *extents_new(Pool *pool, const Program *program) {
    Extent *extents = pool_alloc(pool, program->state_count, sizeof *extents);
    for (size_t i = 0; extents && i < program->state_count; i++)
        extents[i] = (Extent){INT64_MAX, INT64_MIN, SIZE_MAX, 0, SIZE_MAX, 0};
    return extents;
}

static void widen_numbers(Extent *extent, Numbers numbers) {
    for (size_t i = 0; i < numbers.count; i++) {
        extent->least = least_of(extent->least, numbers.at[i]);
        extent->most = most_of(extent->most, numbers.at[i]);
    }
}

static void widen_lengths(size_t *least, size_t *most, size_t length) {
    if (length < *least) *least = length;
    if (length > *most) *most = length;
}

static bool may_be_window(const Variable *variable) {
    return variable->type.depth == 1 && !variable->rebuilt;
}

bool extents_widen(Extent *extents, const Machine *machine) {
    for (size_t i = 0; i < machine->program->state_count; i++) {
        Extent *extent = &extents[i];
        int depth = machine->program->state[i].type.depth;
        const int64_t *value = &machine->registers[i];
        Numbers items = depth ? list_view(machine, *value) : (Numbers){value, 1};
        widen_lengths(&extent->shortest, &extent->longest, items.count);
        NumberList *whole = &extent->whole;
        if (may_be_window(&machine->program->state[i]) && items.count > whole->count) {
            if (!POOL_RESERVE(machine->pool, whole->at, whole->capacity, items.count)) return false;
            copy_items(whole->at, items.at, whole->count = items.count);
        }
        if (depth < 2) widen_numbers(extent, items);
        for (size_t row = 0; depth == 2 && row < items.count; row++) {
            widen_lengths(&extent->narrowest, &extent->widest, list_length(items.at[row]));
            widen_numbers(extent, list_view(machine, items.at[row]));
        }
    }
    return true;
}

/* Each returns how many bits of the word the variable needs; more than there are if it cannot be
 * packed. */

static int place_set(Place *place, Extent extent) {
    int bits = (int)(extent.most - extent.least) + 1;
    place->form = FORM_BITS;
    place->allowed = bits_below(bits) << extent.least;
    place->rotation = -(int)extent.least;
    return bits;
}

static int place_fields(Place *place, Extent extent) {
    bool varies = extent.shortest != extent.longest || is_sorted_kind(place->type);
    bool has_rows = place->type.depth == 2;
    if (place->type.depth > 2 || extent.longest > PACKED_BITS ||
        (has_rows && (extent.narrowest != extent.widest || extent.widest > PACKED_BITS)))
        return PACKED_BITS + 1;
    place->form = FORM_FIELDS;
    place->bias = most_of(-extent.least, 0);
    place->width = bit_width((uint64_t)(extent.most + place->bias));
    place->length = extent.longest;
    place->columns = has_rows ? extent.widest : 1;
    int bits = (int)most_of(place->width * (int)(place->length * place->columns), 1);
    place->length_shift = varies ? bits : 0;
    if (varies) bits += bit_width(extent.longest);
    place->allowed = bits_below((int)least_of(bits, PACKED_BITS));
    return bits;
}

static int place_variable(const Program *program, Place *place, Extent extent) {
    if (extent.least < -LARGEST_PACKED || extent.most > LARGEST_PACKED) return PACKED_BITS + 1;
    if (extent.least > extent.most) extent.least = extent.most = 0;
    if (place->type.depth == 0) return bit_width((uint64_t)(extent.most - extent.least));
    if (place->type.kind == LIST_SET && !program->untidy && extent.least >= 0 &&
        extent.most <= HIGHEST_MEMBER)
        return place_set(place, extent);
    return place_fields(place, extent);
}

static int place_window(Place *place, Extent extent, const Variable *variable) {
    int bits = bit_width(extent.whole.count);
    if (variable->loses_its_end) bits += window_shift(extent.whole.count);
    *place = (Place){.type = place->type, .is_window = true, .allowed = bits_below(bits)};
    return bits;
}

/* It starts at 0 if it can, and else has as much room on either side. */
static void place_number(Place *place, Extent extent, int bits) {
    int64_t most = (int64_t)(place->allowed = bits_below(bits));
    if (extent.least < 0 || extent.most > most)
        place->least = (uint64_t)(extent.least - (most - (extent.most - extent.least)) / 2);
}

/* Any number but the turn, which is 1 or 2. */
static bool may_grow(const Program *program, size_t variable) {
    return program->state[variable].type.depth == 0 &&
           !(program->has_turn && variable == program->turn);
}

/* The numbers share the spare bits. The variable that needs most comes lowest, so that the
 * positions of a page of the search's table differ in it. A gap of one bit lets
 * a sweep tell the variables apart. */
bool layout_choose(const Program *program, const Extent *extents, Place *places) {
    size_t count = program->state_count, lowest = 0;
    int bits[PACKED_BITS], spare = PACKED_BITS, numbers = 0;
    if (count > PACKED_BITS) return false;
    for (size_t i = 0; i < count; i++) {
        places[i] = (Place){.type = program->state[i].type};
        bits[i] = place_variable(program, &places[i], extents[i]);
        if (bits[i] > PACKED_BITS / 2 && may_be_window(&program->state[i]))
            bits[i] = place_window(&places[i], extents[i], &program->state[i]);
        spare -= bits[i];
        numbers += may_grow(program, i);
        if (bits[i] >= bits[lowest]) lowest = i;
    }
    if (spare < 0) return false;
    int shift = 0, gap = spare >= (int)count;
    spare -= gap * (int)count;
    for (size_t n = 0; n < count; n++) {
        size_t i = (lowest + n) % count;
        if (numbers && may_grow(program, i))
            place_number(&places[i], extents[i], bits[i] += spare / numbers);
        else if (places[i].type.depth == 0)
            places[i].least = places[i].allowed = 1;
        places[i].rotation += shift;
        shift += bits[i] + gap;
    }
    return true;
}

Key layout_counters(const Place *places, size_t count) {
    Key counters = 0;
    for (const Place *place = places; place < places + count; place++)
        if ((place->type.depth == 0 && place->least == 0) || place->window.of_tails)
            counters |= mask_in_key(place) & mask_in_key(place) >> 1;
    return counters;
}

static List row_of_masks(Machine *machine, int width, size_t first, size_t count) {
    List row = list_new(machine, count);
    for (size_t i = 0; i < list_length(row); i++)
        list_items(machine, row)[i] = (int64_t)(bits_below(width) << (first + i) * (size_t)width);
    return row;
}

void layout_make_lists(Machine *machine, Extent *extents, Place *places) {
    for (Place *place = places; place < places + machine->program->state_count; place++) {
        if (place->is_window) {
            NumberList *whole = &extents[place - places].whole;
            bool of_tails = !machine->program->state[place - places].loses_its_end;
            place->window = window_open(machine, list_numbers(*whole), of_tails);
            whole->count = 0;
        }
        if (place->form != FORM_FIELDS) continue;
        if (place->type.depth == 1) {
            place->masks = row_of_masks(machine, place->width, 0, place->length);
            continue;
        }
        place->masks = list_new(machine, place->length);
        for (size_t i = 0; i < list_length(place->masks); i++) {
            List row = row_of_masks(machine, place->width, i * place->columns, place->columns);
            list_items(machine, place->masks)[i] = row;
        }
    }
}
