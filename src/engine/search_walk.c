/* The depth-first methods, on a stack of their own.
 *
 * Expanding a position takes in the moves whose results are known and keeps a few of the others
 * waiting. If some did not fit, it is expanded again later with room for more. So a long line of
 * play costs little memory, however many moves each position has. */
#include <string.h>

#include "engine/search_state.h"

enum { BATCH = 512, AHEAD = 16, SHALLOW = 4096, SHALLOW_ROOM_BITS = 5, DEEP_ROOM_BITS = 1 };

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
    int64_t moves, steps_left;
    bool wins_at_once;
    size_t batched;
    Edge batch[BATCH];
} Walk;

static bool is_decided(const Walk *walk) {
    return walk->method == BY_OUTCOMES && walk->frame->best > 0;
}

static inline bool take_in(Walk *walk, Edge edge, const Slot *slot) {
    int64_t value = slot_value(walk->method, slot);
    if (__builtin_add_overflow(edge.key & AGAIN ? value : -value, edge.points, &value) ||
        value == INT64_MIN)
        return FAIL(walk->search->pool->job, FAULT_LIMIT, "a score does not fit in 64 bits",
                    "得分超出了 64 位整数的范围");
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

static inline bool add_to_batch(Walk *walk, Edge edge) {
    walk->moves++;
    walk->batch[walk->batched++] = edge;
    return edge.key & KEY_MASK && (walk->batched < BATCH || look_up_batch(walk));
}

static bool see_outcome(void *context, const Move *move) {
    Walk *walk = context;
    Key key = key_of(&walk->search->keys, move->to);
    if (move->again || !*key_map_find(&walk->search->lost, key))
        return add_to_batch(walk, (Edge){key + move->again * AGAIN, 0});
    walk->moves++;
    walk->frame->best = 1;
    return false;
}

static bool see_score(void *context, const Move *move) {
    Walk *walk = context;
    Key key = key_of(&walk->search->keys, move->to);
    return add_to_batch(walk, (Edge){key + move->again * AGAIN, move->points});
}

static bool reach_nim_value(Search *search, size_t value) {
    if (value >= search->reached_count) {
        if (!POOL_RESERVE(search->pool, search->reached, search->reached_capacity, value + 1))
            return false;
        memset(search->reached + search->reached_count, 0,
               (value + 1 - search->reached_count) * sizeof *search->reached);
        search->reached_count = value + 1;
    }
    search->reached[value] = search->expansions;
    return true;
}

static inline __attribute__((always_inline)) bool add_nim_value(Walk *walk, Position part,
                                                                int64_t *sum) {
    Key key = key_of(&walk->search->keys, part);
    const Slot *slot = key_map_find(walk->known, key);
    *sum = nim_sum(*sum, slot_number(slot));
    if (slot_mark(slot) != MARK_OPEN) return true;
    walk->frame->complete = false;
    return key && keep_waiting(walk, (Edge){key});
}

static bool see_nim_value(void *context, const Move *move) {
    Walk *walk = context;
    Search *search = walk->search;
    int64_t sum = 0;
    walk->moves++;
    walk->steps_left -= 1 + (int64_t)(move->to.count / 4);
    search->other_ending |= move->again;
    if (adds_nim_values(search->game)) {
        for (Position rest = move->to; rest.count;)
            if (!add_nim_value(walk, next_part(&rest), &sum)) return false;
    } else if (!add_nim_value(walk, move->to, &sum)) {
        return false;
    }
    walk->wins_at_once |= sum == NIM_JUST_WON;
    return walk->steps_left > 0 && (sum < 0 || reach_nim_value(search, (size_t)sum)) &&
           job_tick(search->pool->job, 4);
}

static int64_t least_unreached(const Search *search) {
    size_t value = 0;
    while (value < search->reached_count && search->reached[value] == search->expansions) value++;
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
    static MoveVisitor *const visitors[] = {
        [BY_OUTCOMES] = see_outcome, [BY_SCORES] = see_score, [BY_NIM_VALUES] = see_nim_value};
    Search *search = walk->search;
    Frame *frame = walk->frame;
    frame->complete = true;
    walk->first_edge = search->edge_count;
    walk->moves = 0;
    walk->batched = 0;
    walk->wins_at_once = false;
    if (search_expand(search, frame->key, visitors[walk->method], walk)) look_up_batch(walk);
    if (!job_ok(search->pool->job)) return false;
    bool ends_sum = false;
    if (walk->moves == 0) frame->best = search_ending(search, &ends_sum);
    if (walk->method == BY_NIM_VALUES && ends_sum && adds_nim_values(search->game)) {
        frame->best = frame->best < 0 ? NIM_JUST_WON : NIM_WINS_AT_ONCE;
    } else if (walk->method == BY_NIM_VALUES) {
        search->other_ending |= walk->moves == 0 && frame->best >= 0;
        frame->best = walk->wins_at_once ? NIM_WINS_AT_ONCE : least_unreached(search);
    }
    frame->waiting = (uint32_t)(search->edge_count - walk->first_edge);
    if (frame->waiting > 1) reverse_edges(search->edges + walk->first_edge, frame->waiting);
    frame->room_bits = (uint8_t)least_of(frame->room_bits + 2, 30);
    return job_ok(search->pool->job);
}

static bool enter(Walk *walk, Key key) {
    Search *search = walk->search;
    if (!key_map_add(walk->known, key) ||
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
        if (!slot) return false;
        slot_set_number(slot, (int64_t)search->lost.count);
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
    bool ok = enter(&walk, root);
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
