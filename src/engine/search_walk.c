/* The depth-first methods, on a stack of their own.
 *
 * Expanding a position takes in the moves whose results are known and keeps a few of the others
 * waiting. If some did not fit, it is expanded again later with room for more. So a long line of
 * play costs little memory, however many moves each position has. */
#include <string.h>

#include "engine/search_state.h"

enum {
    BATCH = 512,
    AHEAD = 16,
    PILE_BIAS = 1 - NIM_JUST_WON,
    SHALLOW = 4096,
    SHALLOW_ROOM_BITS = 5,
    DEEP_ROOM_BITS = 1
};

/* Each method gets a loop of its own, with no call for each move. */
#define INLINE static inline __attribute__((always_inline))

struct Frame {
    Key key;
    int64_t best;
    uint32_t waiting; /* its edges, which are the last of the search's; the next is on top */
    uint8_t room_bits;
    bool complete; /* no move is left but those that wait */
};

typedef struct {
    Search *search;
    Method method;
    KeyMap *known;
    Frame *frame;
    size_t first_edge;
    int64_t steps_left;
    bool has_moves, wins_at_once;
    size_t batched;
    Edge batch[BATCH];
} Walk;

static bool is_decided(const Walk *walk) {
    return walk->method == BY_OUTCOMES && walk->frame->best > 0;
}

static bool score_overflows(const Walk *walk) {
    return FAIL(walk->search->pool->job, FAULT_LIMIT, "a score does not fit in 64 bits",
                "得分超出了 64 位整数的范围");
}

static inline bool take_in(Walk *walk, Edge edge, const Slot *slot) {
    int64_t value = slot_value(walk->method, slot);
    if (__builtin_add_overflow(edge.key & AGAIN ? value : -value, edge.points, &value) ||
        value == INT64_MIN)
        return score_overflows(walk);
    walk->frame->best = most_of(walk->frame->best, value);
    return true;
}

static bool keep_waiting(Walk *walk, Edge edge) {
    Search *search = walk->search;
    if ((search->edge_count - walk->first_edge) >> walk->frame->room_bits) {
        walk->frame->complete = false;
        return false;
    }
    if (!POOL_RESERVE(search->pool, search->edges, search->edge_capacity, search->edge_count + 1))
        return false;
    search->edges[search->edge_count++] = edge;
    return true;
}

/* Moves are looked up in batches, so that their waits for memory overlap. */
static bool look_up_batch(Walk *walk) {
    size_t count = walk->batched;
    walk->batched = 0;
    for (size_t i = 0; i < count && i < AHEAD; i++)
        key_map_prefetch(walk->known, walk->batch[i].key & KEY_MASK);
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count) key_map_prefetch(walk->known, walk->batch[i + AHEAD].key & KEY_MASK);
        Edge edge = walk->batch[i];
        const Slot *slot = key_map_find(walk->known, edge.key & KEY_MASK);
        if (!(slot_mark(slot) == MARK_OPEN ? keep_waiting(walk, edge) : take_in(walk, edge, slot)))
            return false;
    }
    return job_tick(walk->search->pool->job, (int64_t)count * 4);
}

static inline size_t sieve_place(const Search *search, Key key) {
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> search->sieve_shift);
}

INLINE bool may_be_lost(const Search *search, Key key) {
    size_t place = sieve_place(search, key);
    return search->sieve[place / 64] >> place % 64 & 1;
}

static void add_to_sieve(Search *search, Key key) {
    size_t place = sieve_place(search, key);
    search->sieve[place / 64] |= UINT64_C(1) << place % 64;
}

/* It has eight bits for each slot of `lost`, and is made anew when that table has changed size. */
static bool fit_sieve(Search *search) {
    const KeyMap *lost = &search->lost;
    if (search->sieve && search->sieve_shift == lost->shift - 3) return true;
    pool_free(search->pool, search->sieve);
    search->sieve = pool_alloc(search->pool, lost->mask + 1, 1);
    search->sieve_shift = lost->shift - 3;
    for (size_t i = 0; search->sieve && i <= lost->mask; i++)
        if (lost->slots[2 * i]) add_to_sieve(search, lost->slots[2 * i]);
    return search->sieve != NULL;
}

INLINE bool add_to_batch(Walk *walk, Edge edge) {
    walk->batch[walk->batched++] = edge;
    return edge.key & KEY_MASK && (walk->batched < BATCH || look_up_batch(walk));
}

INLINE bool see_outcome(Walk *walk, Position to, const Move *move, int64_t points) {
    (void)points;
    Search *search = walk->search;
    Key key = key_of(&search->keys, to);
    if (move->again || !may_be_lost(search, key) || !*key_map_find(&search->lost, key))
        return add_to_batch(walk, (Edge){key + move->again * AGAIN, 0});
    walk->frame->best = 1;
    return false;
}

INLINE bool see_score(Walk *walk, Position to, const Move *move, int64_t points) {
    Key key = key_of(&walk->search->keys, to);
    Edge edge = {key + move->again * AGAIN};
    if (__builtin_mul_overflow(points, walk->search->game->points_unit, &edge.points))
        return score_overflows(walk);
    return add_to_batch(walk, edge);
}

/* Lengthens a list with zeros. */
static bool lengthen(Pool *pool, NumberList *list, size_t count) {
    if (!POOL_RESERVE(pool, list->at, list->capacity, count)) return false;
    memset(list->at + list->count, 0, (count - list->count) * sizeof *list->at);
    list->count = count;
    return true;
}

static bool look_up_nim_value(Walk *walk, Position part, uint64_t pile, int64_t *value) {
    Search *search = walk->search;
    Key key = key_of(&search->keys, part);
    const Slot *slot = key_map_find(walk->known, key);
    *value = slot_number(slot);
    if (slot_mark(slot) == MARK_OPEN) {
        walk->frame->complete = false;
        return key && keep_waiting(walk, (Edge){key});
    }
    if (pile > 2 * (uint64_t)walk->known->count) return true;
    if (pile >= search->piles.count && !lengthen(search->pool, &search->piles, (size_t)pile + 1))
        return false;
    search->piles.at[pile] = *value + PILE_BIAS;
    return true;
}

/* `length` is the count of a position that is one pile. */
INLINE bool add_nim_value(Walk *walk, Position part, size_t length, int64_t *sum) {
    const NumberList *piles = &walk->search->piles;
    uint64_t pile = part.count == length ? (uint64_t)part.at[length - 1] : UINT64_MAX;
    int64_t value;
    if (pile < piles->count && piles->at[pile])
        value = piles->at[pile] - PILE_BIAS;
    else if (!look_up_nim_value(walk, part, pile, &value))
        return false;
    *sum = nim_sum(*sum, value);
    return true;
}

INLINE bool reach_nim_value(Walk *walk, int64_t value) {
    Search *search = walk->search;
    if (value < 0) {
        walk->wins_at_once |= value == NIM_JUST_WON;
        return true;
    }
    if ((size_t)value >= search->reached.count &&
        !lengthen(search->pool, &search->reached, (size_t)value + 1))
        return false;
    search->reached.at[value] = search->expansions;
    return true;
}

INLINE bool see_nim_value(Walk *walk, Position to, const Move *move, int64_t points) {
    (void)move, (void)points;
    int64_t value = 0;
    return add_nim_value(walk, to, 1, &value) && reach_nim_value(walk, value);
}

INLINE bool see_nim_sum(Walk *walk, Position to, const Move *move, int64_t points) {
    (void)move, (void)points;
    int64_t sum = 0;
    while (to.count)
        if (!add_nim_value(walk, next_part(&to), 2, &sum)) return false;
    return reach_nim_value(walk, sum);
}

typedef bool Sight(Walk *walk, Position to, const Move *move, int64_t points);

INLINE bool see_run(Walk *walk, const Move *move, size_t width, Sight *see) {
    const Run *run = move->run;
    int64_t numbers[WIDEST_RUN], points = move->points;
    volatile int64_t *to = numbers; /* see key_of_count */
    for (size_t i = 0; i < width; i++) to[i] = move->to.at[i];
    for (int64_t left = run->count; see(walk, (Position){numbers, width}, move, points);
         points += run->points_step) {
        if (--left == 0) return true;
        for (size_t i = 0; i < width; i++) to[i] += run->steps[i];
    }
    return false;
}

INLINE bool see_moves(Walk *walk, const Move *move, Sight *see) {
    size_t width = move->to.count;
    walk->has_moves = true;
    if (!move->run) return see(walk, move->to, move, move->points);
    return width == 1   ? see_run(walk, move, 1, see)
           : width == 2 ? see_run(walk, move, 2, see)
           : width == 4 ? see_run(walk, move, 4, see)
                        : see_run(walk, move, width, see);
}

static bool visit_outcomes(void *walk, const Move *move) {
    return see_moves(walk, move, see_outcome);
}

static bool visit_scores(void *walk, const Move *move) {
    return see_moves(walk, move, see_score);
}

static bool visit_nim_values(void *context, const Move *move) {
    Walk *walk = context;
    Search *search = walk->search;
    int64_t steps = (move->run ? move->run->count : 1) * (1 + (int64_t)(move->to.count / 4));
    search->other_ending |= move->again;
    walk->steps_left -= steps;
    return (adds_nim_values(search->game) ? see_moves(walk, move, see_nim_sum)
                                          : see_moves(walk, move, see_nim_value)) &&
           walk->steps_left > 0 && job_tick(search->pool->job, 2 * steps);
}

static int64_t least_unreached(const Search *search) {
    size_t value = 0;
    while (value < search->reached.count && search->reached.at[value] == search->expansions)
        value++;
    return (int64_t)value;
}

static void reverse_edges(Edge *edges, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        Edge edge = edges[i];
        edges[i] = edges[count - 1 - i];
        edges[count - 1 - i] = edge;
    }
}

static bool expand(Walk *walk) {
    static MoveVisitor *const visitors[] = {[BY_OUTCOMES] = visit_outcomes,
                                            [BY_SCORES] = visit_scores,
                                            [BY_NIM_VALUES] = visit_nim_values};
    Search *search = walk->search;
    Frame *frame = walk->frame;
    frame->complete = true;
    walk->first_edge = search->edge_count;
    walk->has_moves = false;
    walk->batched = 0;
    walk->wins_at_once = false;
    search->game->takes_runs = true;
    if (search_expand(search, frame->key, visitors[walk->method], walk)) look_up_batch(walk);
    search->game->takes_runs = false;
    if (!job_ok(search->pool->job)) return false;
    bool ends_sum = false;
    if (!walk->has_moves) frame->best = search_ending(search, &ends_sum);
    if (walk->method == BY_NIM_VALUES && ends_sum && adds_nim_values(search->game)) {
        frame->best = frame->best < 0 ? NIM_JUST_WON : NIM_WINS_AT_ONCE;
    } else if (walk->method == BY_NIM_VALUES) {
        search->other_ending |= !walk->has_moves && frame->best >= 0;
        frame->best = walk->wins_at_once ? NIM_WINS_AT_ONCE : least_unreached(search);
    }
    frame->waiting = (uint32_t)(search->edge_count - walk->first_edge);
    if (frame->waiting > 1) reverse_edges(search->edges + walk->first_edge, frame->waiting);
    frame->room_bits = (uint8_t)least_of(frame->room_bits + 2, 30);
    return job_ok(search->pool->job);
}

static bool enter(Walk *walk, Key key) {
    Search *search = walk->search;
    if (!search_may_reach(search, search->depth) || !key_map_add(walk->known, key) ||
        !POOL_RESERVE(search->pool, search->frames, search->frame_capacity, search->depth + 1))
        return false;
    walk->frame = &search->frames[search->depth++];
    *walk->frame = (Frame){key, -INT64_MAX, 0,
                           search->depth < SHALLOW ? SHALLOW_ROOM_BITS : DEEP_ROOM_BITS, false};
    return expand(walk);
}

static bool leave(Walk *walk) {
    Search *search = walk->search;
    Frame frame = *walk->frame;
    search->edge_count -= frame.waiting;
    if (--search->depth) walk->frame--;
    Slot *slot = key_map_find(walk->known, frame.key);
    slot_set_mark(slot, sign_of(frame.best) + MARK_DRAWN);
    if (walk->method != BY_OUTCOMES) {
        slot_set_number(slot, frame.best);
    } else if (frame.best < 0) {
        slot = key_map_add(&search->lost, frame.key);
        if (!slot || !fit_sieve(search)) return false;
        slot_set_number(slot, (int64_t)search->lost.count);
        add_to_sieve(search, frame.key);
    }
    return true;
}

WalkEnd search_walk(Search *search, Method method, Key root, int64_t budget) {
    Walk walk;
    walk.search = search;
    walk.method = method;
    walk.known = &search->known[method];
    walk.steps_left = budget;
    if (*key_map_find(walk.known, root)) return WALK_DONE;
    search->depth = search->edge_count = 0;
    bool ok = fit_sieve(search) && enter(&walk, root);
    while (ok && search->depth && walk.steps_left > 0) {
        Frame *frame = walk.frame;
        if (is_decided(&walk) || (!frame->waiting && frame->complete)) {
            ok = leave(&walk);
        } else if (!frame->waiting) {
            ok = expand(&walk);
        } else {
            Edge edge = search->edges[search->edge_count - 1];
            const Slot *slot = key_map_find(walk.known, edge.key & KEY_MASK);
            if (!*slot) {
                ok = enter(&walk, edge.key & KEY_MASK);
                continue;
            }
            if (slot_mark(slot) == MARK_OPEN) return WALK_MET_CYCLE;
            ok = take_in(&walk, edge, slot);
            frame->waiting--;
            search->edge_count--;
        }
    }
    return !ok ? WALK_FAILED : search->depth ? WALK_TOO_LONG : WALK_DONE;
}
