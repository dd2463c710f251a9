#include "solve/search/crew.h"

#include "model/measure.h"
#include "solve/search/walk.h"

enum {
    MOVES_ALONE = 1 << 19, /* a few milliseconds, beside which starting threads costs little */
    MOVES_BETWEEN_CHECKS = 1 << 13,
    FRAMES_CHECKED = 64,
    SLOTS_IN_THE_CACHES = 1 << 19
};

/* What the search has done, and what the table has kept of that. */
typedef struct {
    int64_t moves, expansions, entries;
} Tally;

typedef struct Crew {
    const SharedKind *kind;
    void *table;
    Key root;
    Pool pool;
    Hand *hands[MOST_SEARCH_THREADS * HANDS_OF_A_THREAD];
    int count; /* of those */
    int threads, hands_of_a_thread;
    Tally judged; /* when it was last asked whether the crew pays */
    atomic_bool round_is_over;
} Crew;

/* Each round starts again from the root, and a long line has no branches to share. But a large
 * table has long rounds. */
static size_t deepest_shared(const CellTable *table) {
    enum { DEEP = 1024, KEYS_FOR_A_FRAME = 32 };
    return (size_t)most_of(DEEP, (int64_t)table->hashed.count / KEYS_FOR_A_FRAME);
}

static int hands_of_a_thread(const CellTable *table) {
    return table->hashed.mask >= SLOTS_IN_THE_CACHES ? HANDS_OF_A_THREAD : 1;
}

/* A hand that goes round a cycle just gets stuck. Scores need every move, so the lone walk then
 * meets it too. But with cut-offs, whether a cycle is met would depend on the threads. */
static bool crew_can_help(const Space *space, const CellTable *table) {
    bool has_packed_root =
        space->packing && space->packing->copy && is_packed(space->stack.frames[0].key);
    /* A generator that can pack uses nothing but its own pool and job. */
    bool is_too_wide = space->generator->pack && !space->may_pack && !space->canonical;
    return space_free_threads(space) * hands_of_a_thread(table) > 1 && !space->stays_alone &&
           (has_packed_root || is_too_wide) && space->stack.depth <= deepest_shared(table) &&
           (space->game->scoring || game_always_ends(space->game));
}

static bool is_sweep_due(const CellTable *table) {
    return cells_until_sweep(table) <= 0;
}

bool lone_walk_should_pause(Space *space, const CellTable *table) {
    space->next_pause = space->moves + MOVES_BETWEEN_CHECKS;
    return is_sweep_due(table) || (space->moves >= space->crew_due && crew_can_help(space, table));
}

/* A hand has wasted work below it if another has solved a position on its line. */
bool hand_may_go_on(Hand *hand) {
    const Crew *crew = hand->crew;
    Space *space = &hand->space;
    space->next_pause = space->moves + MOVES_BETWEEN_CHECKS;
    hand->is_stuck = space->stack.depth > deepest_shared(crew->table) ||
                     (space->packing && has_many_plain_steps(space));
    for (size_t i = 0; i + 2 < space->stack.depth; i += 1 + space->stack.depth / FRAMES_CHECKED)
        if (crew->kind->is_solved(crew->table, space->stack.frames[i].key)) return false;
    /* Its open cells are given up when the round ends, so they bring a sweep no nearer. */
    int64_t cells_solved = hand->cells_added - (int64_t)space->stack.depth;
    return !hand->is_stuck && !crew->round_is_over &&
           cells_solved <= cells_until_sweep(crew->table) / crew->count &&
           ticker_tick(&hand->side.ticker, 4 * (int64_t)MOVES_BETWEEN_CHECKS);
}

/* Its pool must be cleared even if this fails. */
static bool open_hand(Hand *hand, Crew *crew, Space *space) {
    hand->crew = crew;
    hand->goes_backwards = space->game->scoring && crew->count % 2 == 0;
    side_job_open(&hand->side, space->pool->job);
    Generator *generator = game_open_generator(space->game, &hand->side.pool);
    if (!space_open_with(&hand->space, generator, &hand->side.pool)) return false;
    hand->space.hand = hand;
    hand->space.may_pack = false;
    hand->space.stores_all = space->stores_all;
    hand->space.keys.shared = &space->keys;
    if (!space->packing) return true;
    hand->space.packing = space->packing->copy(space->packing, &hand->side.pool);
    return hand->space.packing != NULL;
}

/* Takes on more hands if the table has grown large, or a core has come free. False on failure. */
static bool fill_crew(Crew *crew, Space *space) {
    crew->threads = space_free_threads(space);
    crew->hands_of_a_thread = hands_of_a_thread(crew->table);
    while (crew->count < crew->threads * crew->hands_of_a_thread) {
        Hand *hand = pool_alloc(&crew->pool, 1, sizeof *hand);
        if (!hand) return false;
        crew->hands[crew->count++] = hand;
        if (!open_hand(hand, crew, space)) return false;
    }
    return true;
}

static void work(void *context, int thread) {
    Crew *crew = context;
    int count = crew->hands_of_a_thread;
    crew->kind->walk_hands(crew->table, &crew->hands[(ptrdiff_t)thread * count], count, crew->root);
    crew->round_is_over = true;
}

static void abandon_line(const Crew *crew, Stack *stack) {
    for (size_t i = 0; i < stack->depth; i++)
        crew->kind->abandon(crew->table, stack->frames[i].key);
    stack->depth = 0;
}

static Tally tally_of(const Space *space, const CellTable *table) {
    return (Tally){space->moves, space->expansions, table->filled + (int64_t)table->hashed.count};
}

/* Work that leaves no entry would be done again. With points, an expansion that leaves none has
 * mostly been made by two hands, as happens where few lines of play run side by side. */
static bool has_paid_since(Tally before, const Space *space, const CellTable *table) {
    Tally now = tally_of(space, table);
    int64_t wanted = space->game->scoring ? (now.expansions - before.expansions) / 4 * 3 : 0;
    return now.entries - before.entries > wanted;
}

/* Returns whether another round should follow. */
static bool run_round(Crew *crew, Space *space) {
    Job *job = space->pool->job;
    CellTable *table = crew->table;
    int64_t room = crew->kind->make_room(crew->table);
    if (!room || is_sweep_due(table) || !fill_crew(crew, space)) return false;
    if (!keys_prepare_to_share(&space->keys)) return false;
    Tally before = tally_of(space, table);
    for (int i = 0; i < crew->count; i++) {
        Hand *hand = crew->hands[i];
        hand->room = room / ((int64_t)crew->threads * crew->hands_of_a_thread);
        hand->added = hand->cells_added = hand->filtered = 0;
        hand->space.expansions = before.expansions;
        hand->space.moves = before.moves;
        hand->space.next_pause = before.moves + MOVES_BETWEEN_CHECKS;
    }
    crew->round_is_over = false;
    PROGRESS(job, 0, 0, "searching: {0} positions visited", "正在搜索：已访问 {0} 个局面",
             before.expansions);
    bool goes_on = threads_run(job, crew->threads, work, crew);
    for (int i = 0; i < crew->count; i++) {
        Hand *hand = crew->hands[i];
        abandon_line(crew, &hand->space.stack);
        space->expansions += hand->space.expansions - before.expansions;
        space->moves += hand->space.moves - before.moves;
        table->hashed.count += (size_t)hand->added;
        table->filled += hand->cells_added;
        if (crew->kind->collect) crew->kind->collect(table, hand);
        if (hand->space.keys.lacks_room) job_recover(&hand->side.job);
        hand->space.keys.lacks_room = false;
        goes_on &= !hand->is_stuck && job_ok(&hand->side.job);
    }
    /* A round that soon runs out of room is mostly the way down, so short ones are judged together.
     */
    if (space->moves == before.moves || space->moves - crew->judged.moves >= MOVES_ALONE / 4) {
        goes_on &= has_paid_since(crew->judged, space, table);
        crew->judged = tally_of(space, table);
    }
    return goes_on && !crew->kind->is_solved(crew->table, crew->root);
}

static bool take_over(Crew *crew, Space *space) {
    Job *job = space->pool->job;
    crew->pool = pool_of(job);
    abandon_line(crew, &space->stack);
    space->has_had_crew = true;
    crew->judged = tally_of(space, crew->table);
    while (run_round(crew, space)) continue;
    for (int i = 0; i < crew->count; i++) pool_clear(&crew->hands[i]->side.pool);
    pool_clear(&crew->pool);
    return job_ok(job);
}

WalkEnd crew_solve(const SharedKind *kind, void *table, Space *space, Key root) {
    int64_t moves_alone = MOVES_ALONE;
    /* The first moves of a large search are solved one by one, and are mostly large too. */
    space->crew_due = space->moves + (space->has_had_crew ? MOVES_ALONE / 16 : MOVES_ALONE);
    for (;;) {
        space->next_pause = space->moves + MOVES_BETWEEN_CHECKS;
        WalkEnd end = kind->walk_alone(table, space, root);
        if (end != WALK_TOO_LONG) return end;
        Crew crew = {kind, table, root};
        if (!is_sweep_due(table)) {
            Tally before = tally_of(space, table);
            if (!take_over(&crew, space)) return WALK_FAILED;
            /* A crew that keeps getting stuck, or wastes its work, is called less and less often.
             */
            bool has_helped =
                space->moves - before.moves >= moves_alone && has_paid_since(before, space, table);
            if (!is_sweep_due(table)) {
                moves_alone = has_helped ? MOVES_ALONE : 2 * moves_alone;
                space->crew_due = space->moves + moves_alone;
            }
        }
        if (!kind->is_solved(table, root) && is_sweep_due(table) &&
            !kind->sweep(table, space, root))
            return WALK_FAILED;
        if (kind->is_solved(table, root)) abandon_line(&crew, &space->stack);
        space->stack.resumes = space->stack.depth > 0;
    }
}
