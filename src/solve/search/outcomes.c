/* Negamax on the three results, with a transposition table. Most positions are won, and one move to
 * a lost position shows it. So where the table is hashed, a Bloom filter of the lost ones picks out
 * the likely moves, and the rest are often never looked up. */
#include "solve/search/outcomes.h"

#include "solve/search/sweep.h"

enum { MANY_MOVES = 12 }; /* from a position, on average; with fewer the filter does not pay */

typedef struct {
    Walk walk;
    Outcomes *outcomes;
} OutcomeWalk;

static const ValueKind outcomes_kind;

INLINE Finding find(const KeyMap *table, Key key) {
    return outcome_table_find((const OutcomeTable *)table, key);
}

Finding outcomes_find(const Outcomes *outcomes, Key key) {
    return outcome_table_find(&outcomes->table, key);
}

INLINE bool add_target(Walk *walk, Key key) {
    Outcomes *outcomes = ((OutcomeWalk *)walk)->outcomes;
    return !outcomes->keeps_targets || list_push(outcomes->pool, &outcomes->targets, (int64_t)key);
}

INLINE bool open_position(Walk *walk, Key key) {
    OutcomeTable *table = (OutcomeTable *)walk->table;
    if (!has_cell(&table->keys.cells, key) && table->keys.hashed.count == table->keys.hashed.room &&
        !outcome_table_grow(table))
        return false;
    if (has_cell(&table->keys.cells, key)) {
        *outcome_cell(table, key) = CELL_OPEN;
        table->keys.filled++;
        return true;
    }
    Slot *slot = key_map_add(&table->keys.hashed, key | PAGE_BITS);
    if (slot) slot[1] |= (uint64_t)PAGE_MET << page_shift(key);
    return slot != NULL;
}

INLINE bool close_position(Walk *walk, const Frame *frame) {
    OutcomeTable *table = (OutcomeTable *)walk->table;
    if (outcome_table_close(table, frame->key, frame->value, false)) {
        table->filtered++;
        if (!outcome_table_fit_filter(table)) return false;
    }
    return frame->value >= 0 || add_target(walk, frame->key);
}

INLINE bool take_in(Walk *walk, Edge edge, int64_t result) {
    bool again = edge.key & AGAIN;
    walk->frame->value = most_of(walk->frame->value, again ? result : -result);
    return !again || result <= 0 || add_target(walk, edge.key & KEY_MASK);
}

/* The batch is full, or its last move has passed the filter. */
static bool take_batch(Batch *batch) {
    Walk *walk = (Walk *)batch;
    Key key = batch->edges[batch->count - 1].key;
    Finding last = find(walk->table, key & KEY_MASK);
    if (key >= AGAIN || !last.solved || last.value >= 0)
        return batch->count < BATCH || walk_look_up_batch(walk, &outcomes_kind, take_in);
    walk->frame->value = 1;
    return false;
}

INLINE bool expand(Walk *walk) {
    OutcomeTable *table = (OutcomeTable *)walk->table;
    Space *space = walk->space;
    Batch *batch = &walk->batch;
    Key key = walk->frame->key;
    /* The filter has none of the losses that are in the array. */
    bool filters =
        space->moves >= MANY_MOVES * space->expansions && !has_cell(&table->keys.cells, key);
    if (filters && !table->wants_filter && !space->hand) {
        table->wants_filter = true;
        if (!outcome_table_fit_filter(table)) return false;
    }
    batch->filter = filters ? table->filter : NULL;
    batch->filter_shift = table->filter_shift;
    if (batch->filter) batch->table = NULL;
    walk_lend_cells(walk, &table->keys.cells, -1);
    walk->has_all_moves = space_expand(space, key, batch);
    return true;
}

INLINE bool conclude(Walk *walk) {
    Space *space = walk->space;
    if (walk->has_all_moves && walk->batch.count) walk_look_up_batch(walk, &outcomes_kind, take_in);
    if (!walk_take_in_judged(walk) && job_ok(space->pool->job))
        walk->frame->value = result_of(space_ending(space).winner);
    return job_ok(space->pool->job);
}

static const ValueKind outcomes_kind = {.page = PAGE_BITS,
                                        .cuts_off = true,
                                        .has_crew = true,
                                        .find = find,
                                        .open = open_position,
                                        .expand = expand,
                                        .conclude = conclude,
                                        .take_in = take_in,
                                        .close = close_position};

/* The same for the hands of a crew. Its game is known to end, so it keeps no targets. */

INLINE bool open_shared(Walk *walk, Key key) {
    OutcomeTable *table = (OutcomeTable *)walk->table;
    Hand *hand = walk->space->hand;
    if (has_cell(&table->keys.cells, key)) {
        hand->cells_added +=
            __atomic_compare_exchange_n(outcome_cell(table, key), &(uint8_t){CELL_UNMET}, CELL_OPEN,
                                        false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
        return true;
    }
    if (hand->added == hand->room) return false;
    Slot *slot = key_map_add_shared(&table->keys.hashed, key | PAGE_BITS, &hand->added);
    set_bits(slot + 1, (uint64_t)PAGE_MET << page_shift(key), true);
    return true;
}

INLINE bool close_shared(Walk *walk, const Frame *frame) {
    walk->space->hand->filtered +=
        outcome_table_close((OutcomeTable *)walk->table, frame->key, frame->value, true);
    return true;
}

static const ValueKind hand_kind = {.page = PAGE_BITS,
                                    .cuts_off = true,
                                    .has_crew = true,
                                    .is_hand = true,
                                    .find = find,
                                    .open = open_shared,
                                    .expand = expand,
                                    .conclude = conclude,
                                    .take_in = take_in,
                                    .close = close_shared};

static Walk *begin(OutcomeWalk *own, Outcomes *outcomes, Space *space) {
    own->outcomes = outcomes;
    walk_begin(&own->walk, space, &outcomes->table.keys.hashed);
    own->walk.batch.take = take_batch;
    return &own->walk;
}

static WalkEnd walk_alone(void *outcomes, Space *space, Key root) {
    OutcomeWalk own;
    return walk_from(begin(&own, outcomes, space), &outcomes_kind, root);
}

static void walk_hands(void *outcomes, Hand *const *hands, int count, Key root) {
    OutcomeWalk own[HANDS_OF_A_THREAD];
    Walk *walks[HANDS_OF_A_THREAD];
    for (int i = 0; i < count; i++) walks[i] = begin(&own[i], outcomes, &hands[i]->space);
    walk_by_turns(walks, count, &hand_kind, root);
}

static bool is_solved(const void *outcomes, Key key) {
    return outcomes_find(outcomes, key).solved;
}

static void abandon(void *outcomes, Key key) {
    OutcomeTable *table = &((Outcomes *)outcomes)->table;
    if (is_solved(outcomes, key)) return;
    if (has_cell(&table->keys.cells, key)) {
        table->keys.filled -= *outcome_cell(table, key) == CELL_OPEN;
        *outcome_cell(table, key) = CELL_UNMET;
    } else {
        key_map_find(&table->keys.hashed, key | PAGE_BITS)[1] &=
            ~((uint64_t)PAGE_MET << page_shift(key));
    }
}

static int64_t make_room(void *outcomes) {
    OutcomeTable *table = &((Outcomes *)outcomes)->table;
    while (is_nearly_full(&table->keys.hashed))
        if (!outcome_table_grow(table)) return 0;
    return outcome_table_fit_filter(table)
               ? (int64_t)(table->keys.hashed.room - table->keys.hashed.count)
               : 0;
}

static void collect(void *outcomes, const Hand *hand) {
    ((Outcomes *)outcomes)->table.filtered += (size_t)hand->filtered;
}

static bool grow(CellTable *table) {
    return outcome_table_grow((OutcomeTable *)table);
}

static bool sweep(void *table, Space *space, Key root) {
    Outcomes *outcomes = table;
    NumberList *lost = outcomes->keeps_targets ? &outcomes->targets : NULL;
    return sweep_table(table, space, root, (SweptKind){grow, lost, outcomes->pool});
}

WalkEnd outcomes_solve(Outcomes *outcomes, Space *space, Key root) {
    static const SharedKind shared = {walk_alone, walk_hands, is_solved, abandon,
                                      make_room,  sweep,      collect};
    if (!outcomes->table.keys.hashed.slots && !outcome_table_open(&outcomes->table, outcomes->pool))
        return WALK_FAILED;
    return crew_solve(&shared, outcomes, space, root);
}

/* A target that was reached twice keeps its first place. */
static bool add_rank(Outcomes *outcomes, size_t place) {
    Slot *slot = key_map_add(&outcomes->ranks, (Key)outcomes->targets.at[place]);
    if (slot && !slot_mark(slot)) {
        slot_set_mark(slot, MARK_SOLVED);
        slot_set_number(slot, (int64_t)place);
    }
    return slot && job_tick(outcomes->pool->job, 16);
}

/* The first call ranks just its own keys, in one pass over the targets. Later ones rank them all,
 * which takes more memory but not a pass for each. */
bool outcomes_prepare_ranks(Outcomes *outcomes, Numbers keys) {
    KeyMap *ranks = &outcomes->ranks;
    bool first = !ranks->slots;
    if (first && !key_map_open(ranks, outcomes->pool)) return false;
    for (size_t i = 0; first && i < keys.count; i++)
        if (!key_map_add(ranks, (Key)keys.at[i])) return false;
    for (size_t i = outcomes->ranked_targets; i < outcomes->targets.count; i++) {
        bool wanted = !first || *key_map_find(ranks, (Key)outcomes->targets.at[i]);
        if (!job_tick_at(outcomes->pool->job, i) || (wanted && !add_rank(outcomes, i)))
            return false;
    }
    if (!first) outcomes->ranked_targets = outcomes->targets.count;
    return true;
}

int64_t outcomes_rank(const Outcomes *outcomes, Key key) {
    Finding found = slots_find(&outcomes->ranks, key);
    return found.solved ? found.value : INT64_MAX;
}
