#include "solve/search/space.h"

enum { EXPANSIONS_PER_REPORT = 1 << 14, STEPS_TO_EXPAND = 8, NUMBERS_IN_A_STEP = 16 };

bool space_open_with(Space *space, Generator *generator, Pool *pool) {
    if (!generator) return false;
    *space = (Space){.game = generator->game,
                     .pool = pool,
                     .generator = generator,
                     .keys.pool = pool,
                     .growth.next_look = INT64_MAX,
                     .next_pause = INT64_MAX,
                     .may_pack = generator->pack != NULL};
    return true;
}

bool space_open(Space *space, Game *game, Pool *pool) {
    if (!space_open_with(space, game_open_generator(game, pool), pool)) return false;
    space->canonical = game->ruleset->play.canonical;
    if (space->canonical) space->may_pack = false; /* packed moves would pass it by */
    return true;
}

void space_watch_from(Space *space, Position start) {
    space->growth = growth_watch(space->game, space->of_parts, start, space->moves);
}

static Key canonical_key(Space *space, Position position) {
    NumberList *form = &space->canonical_form;
    if (!POOL_RESERVE(space->pool, form->at, form->capacity, position.count + 1)) return 0;
    for (size_t i = 0; i < position.count; i++) form->at[i] = position.at[i];
    space->canonical(space->game, form->at, position.count);
    return key_of(&space->keys, (Position){form->at, position.count});
}

Key space_key(Space *space, Position position) {
    if (space->canonical) return canonical_key(space, position);
    if (space->stores_all) return stored_key(&space->keys, position);
    Key key = space->packing ? space->packing->key(space->packing, position) : 0;
    return key ? key : key_of(&space->keys, position);
}

bool space_position(Space *space, Key key, Position *position) {
    NumberList *copy = &space->position;
    if (is_packed(key)) {
        copy->count = 0;
        if (!space->packing->position(space->packing, key, position)) return false;
        for (size_t i = 0; i < position->count; i++)
            if (!list_push(space->pool, copy, position->at[i])) return false;
    } else if (!key_position(&space->keys, key, copy)) {
        return false;
    }
    *position = list_numbers(*copy);
    return true;
}

static bool begin_expansion(Space *space, Key key) {
    Job *job = space->pool->job;
    space->expanded = key;
    space->expanded_plainly = false;
    if (++space->expansions % EXPANSIONS_PER_REPORT == 0)
        PROGRESS(job, 0, 0, "searching: {0} positions visited", "正在搜索：已访问 {0} 个局面",
                 space->expansions);
    Position position;
    if (space->moves >= space->growth.next_look &&
        !(space_position(space, key, &position) &&
          growth_look(&space->growth, position, space->moves)))
        return false;
    return job_tick(job, 16);
}

static bool visit_plainly(Space *space, Key key, MoveVisitor *visit, void *context) {
    Position position;
    if (!space_position(space, key, &position) ||
        !job_tick(space->pool->job, (int64_t)position.count))
        return false;
    space->expanded_plainly = true;
    space->plain_steps += (int64_t)position.count / 4;
    return space->generator->moves(space->generator, position, visit, context);
}

bool space_visit(Space *space, Key key, MoveVisitor *visit, void *context) {
    return begin_expansion(space, key) && visit_plainly(space, key, visit, context);
}

typedef struct {
    Space *space;
    Batch *batch;
    /* From the first move whose key is only drafted, all wait here, so that their order is kept. */
    Edge held[MOST_DRAFTS];
    size_t held_count;
} Filling;

static bool offer_held_moves(Filling *filling) {
    Key settled[MOST_DRAFTS];
    if (!keys_settle_drafts(&filling->space->keys, settled)) return false;
    Batch *batch = filling->batch;
    Judge judge = judge_copy(&batch->judge);
    bool scored = filling->space->game->scoring, goes_on = true;
    const Key *next_settled = settled;
    for (size_t i = 0; goes_on && i < filling->held_count; i++) {
        Edge edge = filling->held[i];
        if ((edge.key & KEY_MASK) == KEY_DRAFTED) edge.key += *next_settled++ - KEY_DRAFTED;
        goes_on = batch_offer_to(batch, &judge, scored, edge);
    }
    judge_merge(&batch->judge, &judge);
    filling->held_count = 0;
    return goes_on;
}

static Key key_or_draft(Space *space, Position position) {
    space->keys.makes_drafts = true;
    Key key = has_usual_keys(space) ? key_of(&space->keys, position) : space_key(space, position);
    space->keys.makes_drafts = false;
    return key;
}

INLINE bool add_move(Filling *filling, Position to, bool again, int64_t points) {
    Space *space = filling->space;
    Key key = space->stores_all ? keys_draft(&space->keys, to) : key_or_draft(space, to);
    space->plain_steps += 1 + (int64_t)to.count / NUMBERS_IN_A_STEP;
    Edge edge = {key + again * AGAIN, points};
    if (!key) return false;
    if (!space->keys.draft_count)
        return batch_offer_either(filling->batch, space->game->scoring, edge);
    filling->held[filling->held_count++] = edge;
    return filling->held_count < MOST_DRAFTS || offer_held_moves(filling);
}

__attribute__((noinline)) static bool add_run(Filling *filling, const Move *move) {
    const Run *run = move->run;
    int64_t numbers[WIDEST_RUN], points = move->points;
    Position to = {memcpy(numbers, move->to.at, move->to.count * sizeof *numbers), move->to.count};
    for (int64_t left = run->count; add_move(filling, to, move->again, points);
         points += run->points_step) {
        if (--left == 0) return true;
        run_step(run, numbers, to.count);
    }
    return false;
}

static bool add_moves(void *filling, const Move *move) {
    return move->run ? add_run(filling, move)
                     : add_move(filling, move->to, move->again, move->points);
}

static bool expand_plainly(Space *space, Key key, Batch *batch) {
    Filling filling;
    filling.space = space;
    filling.batch = batch;
    filling.held_count = 0;
    bool is_done = visit_plainly(space, key, add_moves, &filling) &&
                   (!filling.held_count || offer_held_moves(&filling));
    space->keys.draft_count = 0;
    return is_done;
}

bool space_expand(Space *space, Key key, Batch *batch) {
    if (!begin_expansion(space, key)) return false;
    if (is_packed(key)) {
        int64_t before = (int64_t)batch->count + batch->judge.judged;
        PackedEnd end = space->packing->moves(space->packing, key, batch);
        space->packed_steps +=
            STEPS_TO_EXPAND + most_of((int64_t)batch->count + batch->judge.judged - before, 0);
        if (end != PACKED_UNFIT) return end == PACKED_DONE;
    }
    space->plain_steps += STEPS_TO_EXPAND;
    return expand_plainly(space, key, batch);
}

bool space_count_expansion(Space *space, Key key, int64_t moves) {
    space->packed_steps += STEPS_TO_EXPAND + moves;
    return begin_expansion(space, key);
}

Ending space_ending(Space *space) {
    Ending ending = {0};
    Position position = list_numbers(space->position);
    if (!space->expanded_plainly && (space->packing->ending(space->packing, &ending) ||
                                     !space_position(space, space->expanded, &position)))
        return ending;
    return space->generator->ending(space->generator, position);
}

const char *space_last_position(Space *space, Pool *pool) {
    Position position;
    if (!space->expanded || !space_position(space, space->expanded, &position)) return "";
    if (space->of_parts) return FORMAT(pool, "{0}", position);
    return game_position_text(space->game, position, pool);
}

bool space_repack(Space *space) {
    Packing *packing = space->generator->pack(space->generator);
    /* The positions fit it, but too many of their moves do not. */
    if (packing == space->packing && space->plain_steps > space->packed_steps) packing = NULL;
    space->stores_all = !packing && 4 * (int64_t)space->keys.count >= space->expansions;
    bool changed = packing != space->packing || space->stores_all;
    if (changed) space->expanded = 0;
    space->packing = packing;
    space->may_pack = packing != NULL;
    space->plain_steps = space->packed_steps = 0;
    return changed;
}

int space_free_threads(const Space *space) {
    Generator *generator = space->generator;
    bool is_building = generator->is_building && generator->is_building(generator);
    return (int)most_of(least_of(space->pool->job->threads - is_building, MOST_SEARCH_THREADS), 1);
}

void space_explain_failure(Space *space) {
    if (!space->game || space->game->job->fault != FAULT_MEMORY) return;
    Job *job = space->game->job;
    pool_free(space->pool, space->stack.frames);
    pool_free(space->pool, space->stack.edges);
    space->stack = (Stack){0};
    job_recover(job);
    const char *last = space_last_position(space, space->pool);
    job_recover(job);
    FAIL(job, FAULT_MEMORY,
         "the search passed the memory limit of {0:b}{cli} (--memory){/cli} after visiting {1} "
         "positions: the game is too large, or grows without end; the last was {2}",
         "搜索访问了 {1} 个局面后，超过了 {0:b} 的内存上限{cli}（--memory）{/cli}："
         "游戏太大，或者会无限增长；最后一个局面是 {2}",
         job->memory_limit, space->expansions, last);
}
