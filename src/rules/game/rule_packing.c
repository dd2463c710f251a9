/* A large search runs a second program, compiled for the parameters' values and for states that
 * are packed in one word. */
#include <string.h>

#include "rules/game/rule_generator.h"
#include "rules/library/library.h"
#include "rules/machine/steps.h"

enum { MOST_PACKINGS = 32, MOST_STEPS_IN_A_SWEEP = 1 << 22 };
/* A position runs only some of the code. */
enum { INSTRUCTIONS_OF_A_MOVE = 24 };

static void note_misfit(PackedRules *packed, Position position) {
    int64_t *numbers = pool_alloc(packed->machine.pool, position.count, sizeof *numbers);
    if (!numbers) return;
    copy_items(numbers, position.at, position.count);
    packed->misfit = (Position){numbers, position.count};
    packed->outgrown = true;
}

/* 0 if the state does not fit, which is noted so that a wider packing is made. */
static Key key_of_state(Packing *packing, Position position) {
    PackedRules *packed = (PackedRules *)packing;
    Machine *machine = &packed->machine;
    size_t count = packed->program.state_count;
    int64_t *numbers = machine->registers;
    bool fits = state_load(machine, position);
    for (size_t i = 0; fits && i < count; i++) {
        Call call = {machine, numbers[i], (int64_t)i};
        if (packed->places[i].form == FORM_BITS) numbers[i] = call_bits(&call);
        if (packed->places[i].form == FORM_FIELDS) numbers[i] = call_fields(&call);
        if (packed->places[i].is_window)
            numbers[i] = window_find(machine, packed->places[i].window, numbers[i]);
    }
    Key key = fits && !machine_recover(machine) ? layout_key(packed->places, numbers, count) : 0;
    if (!key && !packed->outgrown) note_misfit(packed, position);
    return key;
}

static bool state_of_key(Packing *packing, Key key, Position *position) {
    PackedRules *packed = (PackedRules *)packing;
    Machine *machine = &packed->machine;
    machine->heap.count = machine->constants_end;
    for (size_t i = 0; i < packed->program.state_count; i++) {
        const Place *place = &packed->places[i];
        int64_t *value = &machine->registers[i];
        *value = layout_number(place, key);
        if (place->is_window) *value = window_list(place->window, *value);
        if (place->form == FORM_BITS) *value = call_members(&(Call){machine, *value});
        if (place->form == FORM_FIELDS)
            *value = call_items(
                &(Call){machine, place_masks(place, *value), *value, place->bias, place->type});
    }
    return job_ok(machine->pool->job) && state_write_move(machine, position);
}

/* The moves of a run fit if the first and the last do. */
static bool add_even_moves(void *context, const Move *move) {
    Machine *machine = context;
    size_t width = move->to.count;
    Key key = layout_key(machine->places, move->to.at, width);
    if (!key) return machine_give_up(machine);
    Edge first = {key + move->again * AGAIN, move->points};
    const Run *run = move->run;
    bool scored = machine->program->scoring;
    if (!run) return batch_offer_either(machine->batch, scored, first);
    int64_t last[WIDEST_RUN];
    Edge step = {0, run->points_step};
    for (size_t i = 0; i < width; i++) {
        last[i] = (int64_t)(move->to.at[i] + (Wide)run->steps[i] * (run->count - 1));
        step.key += (uint64_t)run->steps[i] << machine->places[i].rotation << KEY_WIDTH_BITS;
    }
    if (!layout_key(machine->places, last, width)) return machine_give_up(machine);
    return batch_offer_run(machine->batch, scored, first, step, run->count);
}

static PackedEnd add_moves(Packing *packing, Key key, Batch *batch) {
    PackedRules *packed = (PackedRules *)packing;
    Machine *machine = &packed->machine;
    machine->heap.count = machine->constants_end;
    machine->key = key;
    machine->batch = batch;
    /* A position that play never reaches may have a loop that never ends. */
    machine->most_steps = batch->row.left ? MOST_STEPS_IN_A_SWEEP : MOST_STEPS;
    bool is_done;
    do is_done = machine_run_moves(machine);
    while (next_in_row(machine, &batch->row, &batch->judge, packed->program.scoring, is_done,
                       &machine->key));
    if (is_done) return PACKED_DONE;
    bool is_endless = batch->row.left && machine->steps > machine->most_steps;
    return machine_recover(machine) && !is_endless ? PACKED_UNFIT : PACKED_STOPPED;
}

static bool judge(Packing *packing, Ending *ending) {
    PackedRules *packed = (PackedRules *)packing;
    *ending = rule_conclude(packed->game, &packed->machine, (Verdict)packed->machine.result);
    return !machine_recover(&packed->machine);
}

static void hand_moves_to_batch(PackedRules *packed) {
    Machine *machine = &packed->machine;
    machine->places = packed->places;
    machine->visit = add_even_moves;
    machine->context = machine;
    machine->even.allowed = true;
}

/* The code is only read, so a copy shares it. */
static Packing *copy(Packing *packing, Pool *pool) {
    const PackedRules *packed = (const PackedRules *)packing;
    size_t size = sizeof *packed + packed->program.state_count * sizeof(Place);
    PackedRules *twin = pool_alloc(pool, 1, size);
    if (!twin) return NULL;
    memcpy(twin, packed, size);
    twin->program.registers = packed->machine.registers; /* for their first values */
    Machine model = packed->machine;
    model.program = &twin->program;
    model.pool = pool;
    if (!machine_open_like(&twin->machine, &model)) return NULL;
    hand_moves_to_batch(twin);
    return &twin->packing;
}

/* False if it cannot be done. */
static bool specialise(PackedRules *packed, Pool *pool, Extent *extents) {
    const Program *program = ((const Rules *)packed->game->rules)->program;
    Machine *machine = &packed->machine;
    if (!layout_choose(program, extents, packed->places) ||
        !rule_open_machine(packed->game, pool, machine))
        return false;
    hand_moves_to_batch(packed);
    layout_make_lists(machine, extents, packed->places);
    packed->packing.counters = layout_counters(packed->places, program->state_count);
    machine->constants_end = machine->heap.count;
    if (!job_ok(pool->job) || !program_specialise(machine, &packed->program)) return false;
    packed->packing.least_cost = (int64_t)packed->program.code_count / INSTRUCTIONS_OF_A_MOVE;
    return native_open(machine);
}

/* It has a pool to itself, which the next packing clears. NULL if it cannot be done. */
static PackedRules *open_packing(Game *game, Pool *parent, Extent *extents) {
    size_t variables = ((const Rules *)game->rules)->program->state_count;
    Pool *pool = pool_child(parent);
    PackedRules *packed =
        pool ? pool_alloc(pool, 1, sizeof *packed + variables * sizeof(Place)) : NULL;
    if (!packed) return NULL;
    packed->packing = (Packing){key_of_state, state_of_key, add_moves, judge, copy};
    packed->game = game;
    if (specialise(packed, pool, extents)) return packed;
    pool_clear(pool);
    return NULL;
}

Packing *rule_pack(Generator *generator) {
    RuleGenerator *own = (RuleGenerator *)generator;
    Pool *pool = own->worker.machine.pool;
    PackedRules *old = own->packed;
    if (old && !old->outgrown) return &old->packing;
    /* The search may not have gone on from such a state yet, and the layout would stay the same. */
    Machine *plain = &own->worker.machine;
    if (old && own->extents &&
        !(job_ok(pool->job) && state_load(plain, old->misfit) &&
          extents_widen(own->extents, plain)))
        return &old->packing;
    own->packed = own->extents && own->packings++ < MOST_PACKINGS
                      ? open_packing(generator->game, pool, own->extents)
                      : NULL;
    if (!own->packed) own->extents = NULL;
    native_choose(rule_busy_machine(own));
    if (old) pool_clear(old->machine.pool);
    return own->packed ? &own->packed->packing : NULL;
}
