/* Lists the positions breadth first, with the moves from each, and then turns those moves round. */
#include "solve/search/move_graph.h"

enum { MOST_NODES = (1 << (32 - MARK_BITS)) - 1, AHEAD = 16, LINKS_FOR_A_THREAD = 1 << 18 };
#define MOST_LINKS (UINT32_MAX - SPARE_LINKS)

typedef struct {
    Batch batch; /* first, so that its `take` finds the rest */
    Space *space;
    Pool *scratch;
    int64_t most_moves;
    Fates *fates;
    size_t first; /* the place of the first node in `fates` */
    /* The keys of the nodes from `next_key` on are still to be expanded. An end has 0. */
    NumberList keys;
    size_t next_key;
    Link *links; /* the moves of each node in turn */
    size_t link_count, link_capacity;
} Listing;

static bool too_large(Listing *listing) {
    return FAIL(listing->scratch->job, FAULT_LIMIT,
                "a game that repeats may have at most {0} positions and {1} moves",
                "局面会重复的游戏至多有 {0} 个局面、{1} 种走法", MOST_NODES, MOST_LINKS);
}

/* It is the last of the fates then. One that was solved before gets a copy of its state. */
INLINE bool add_node(Listing *listing, Key key, Finding before) {
    Fates *fates = listing->fates;
    if (fates->count == MOST_NODES) return too_large(listing);
    if (!POOL_RESERVE(fates->places.hashed.pool, fates->states, fates->capacity,
                      fates->count + 1) ||
        !list_push(listing->scratch, &listing->keys, before.met ? 0 : (int64_t)key))
        return false;
    Finding place = {true, true, (int64_t)fates->count};
    fates->states[fates->count++] = before.met ? final_state(fates->states[before.value]) : 0;
    return before.met ? dense_put(&fates->places, key, place)
                      : dense_add(&fates->places, key, place);
}

static bool add_links(Batch *batch) {
    Listing *listing = (Listing *)batch;
    const DenseTable *places = &listing->fates->places;
    size_t count = batch->count, first = listing->first;
    uint64_t total = (uint64_t)listing->link_count + count;
    batch->count = 0;
    if (total > MOST_LINKS) return too_large(listing);
    if (total > (uint64_t)listing->most_moves ||
        !POOL_RESERVE(listing->scratch, listing->links, listing->link_capacity, total))
        return false;
    Link *links = listing->links + listing->link_count;
    listing->link_count += count;
    listing->space->moves += (int64_t)count;
    for (size_t i = 0; i < count && i < AHEAD; i++)
        dense_prefetch(places, batch->edges[i].key & KEY_MASK);
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count) dense_prefetch(places, batch->edges[i + AHEAD].key & KEY_MASK);
        Key key = batch->edges[i].key;
        Finding found = dense_find(places, key & KEY_MASK);
        size_t place = (size_t)found.value;
        if (!found.met || place < first) {
            place = listing->fates->count;
            if (!add_node(listing, key & KEY_MASK, found)) return false;
        }
        links[i] = (Link)(place - first) * 2 + (key >= AGAIN);
    }
    return job_tick(listing->scratch->job, 8 * (int64_t)count);
}

static bool expand(Listing *listing, Key key, size_t place) {
    Batch *batch = &listing->batch;
    size_t before = listing->link_count + batch->count;
    if (!space_expand(listing->space, key, batch)) return false;
    size_t moves = listing->link_count + batch->count - before;
    if (moves > MOST_NODES) return too_large(listing);
    int64_t mark = moves ? MARK_OPEN : result_of(space_ending(listing->space).winner) + MARK_DRAWN;
    listing->fates->states[place] = state_of((uint32_t)mark, moves);
    return job_ok(listing->scratch->job);
}

/* The keys that are done with are dropped once they are most of the list. */
static Key take_key(Listing *listing) {
    enum { FEW = 1 << 10 };
    NumberList *keys = &listing->keys;
    if (listing->next_key > FEW + keys->count / 4 * 3) {
        keys->count -= listing->next_key;
        memmove(keys->at, keys->at + listing->next_key, keys->count * sizeof *keys->at);
        listing->next_key = 0;
    }
    return (Key)keys->at[listing->next_key++];
}

/* One batch takes the moves of many positions. */
static WalkEnd list_positions(Listing *listing) {
    Space *space = listing->space;
    const Fates *fates = listing->fates;
    Job *job = listing->scratch->job;
    size_t budget = (size_t)least_of(search_budget(job), MOST_NODES);
    for (size_t place = listing->first; place < fates->count; place++) {
        if (space_wants_packing(space) && space_repack(space))
            return job_ok(job) ? WALK_REPACKED : WALK_FAILED;
        Key key = take_key(listing);
        if ((key && !expand(listing, key, place)) ||
            (place + 1 == fates->count && !add_links(&listing->batch)))
            return job_ok(job) ? WALK_TOO_LONG : WALK_FAILED;
        if (fates->count - listing->first > budget && listing->most_moves == INT64_MAX) {
            refuse_open_positions(job, OPEN_WITH_CYCLES,
                                  space_last_position(space, listing->scratch));
            return WALK_FAILED;
        }
    }
    return WALK_DONE;
}

/* A counting sort of the links by their targets. Each share is a range of targets, and one thread
 * does all the writing for it. */
typedef struct {
    const Listing *listing;
    MoveGraph *graph;
    int share_count;
} Reversal;

typedef struct {
    uint32_t first, count;
} Share;

static Share share_of(const Reversal *reversal, int64_t index) {
    uint64_t nodes = reversal->graph->count, shares = (uint64_t)reversal->share_count;
    uint64_t first = nodes * (uint64_t)index / shares;
    return (Share){(uint32_t)first, (uint32_t)(nodes * (uint64_t)(index + 1) / shares - first)};
}

/* Leaves in `starts` how many sources each node of the share has. Returns
 * how many links lead to earlier shares. */
static uint32_t count_sources(const Reversal *reversal, Share share, Ticker *ticker) {
    enum { STRETCH = 1 << 12 };
    const Link *links = reversal->listing->links;
    size_t count = reversal->listing->link_count;
    uint32_t *counts = reversal->graph->starts, earlier = 0;
    for (size_t i = 0; i < count && ticker_tick(ticker, STRETCH);)
        for (size_t end = (size_t)least_of((int64_t)(i + STRETCH), (int64_t)count); i < end; i++) {
            uint32_t target = links[i] / 2;
            earlier += target < share.first;
            if (target - share.first < share.count) counts[target]++;
        }
    return earlier;
}

static bool reverse_share(void *context, int64_t index, int thread) {
    (void)thread;
    const Reversal *reversal = context;
    const MoveGraph *graph = reversal->graph;
    Ticker ticker = {reversal->listing->scratch->job};
    Share share = share_of(reversal, index);
    uint32_t *starts = graph->starts, end = count_sources(reversal, share, &ticker);
    for (uint32_t i = share.first; i < share.first + share.count; i++) starts[i] = end += starts[i];
    /* From the back, so that each end becomes a start. */
    const Link *link = reversal->listing->links + reversal->listing->link_count;
    for (size_t node = graph->count; node-- > 0;) {
        State state = graph->states[node];
        uint32_t moves = state_mark(state) == MARK_OPEN ? state_count(state) : 0;
        if (!ticker_tick(&ticker, 1 + (int64_t)moves)) return false;
        for (; moves > 0; moves--) {
            uint32_t target = *--link / 2;
            if (target - share.first < share.count)
                graph->sources[--starts[target]] = (Link)node * 2 + *link % 2;
        }
    }
    return true;
}

static bool reverse_links(Listing *listing, MoveGraph *graph) {
    Pool *pool = listing->scratch;
    graph->starts = pool_alloc(pool, graph->count + 1, sizeof *graph->starts);
    graph->sources = pool_alloc(pool, listing->link_count + SPARE_LINKS, sizeof *graph->sources);
    if (!graph->starts || !graph->sources) return false;
    graph->starts[graph->count] = (uint32_t)listing->link_count;
    int64_t useful = 1 + (int64_t)listing->link_count / LINKS_FOR_A_THREAD;
    int threads = (int)least_of(useful, space_free_threads(listing->space));
    if (!threads_for_each(pool->job, threads, threads, reverse_share,
                          &(Reversal){listing, graph, threads}))
        return false;
    /* Memory that has been written before is much quicker to take than fresh pages. */
    graph->spare = pool_resize(pool, listing->links, graph->count, sizeof *graph->spare);
    return graph->spare != NULL;
}

WalkEnd move_graph_make(MoveGraph *graph, Pool *scratch, Fates *fates, Space *space, Key root,
                        int64_t most_moves) {
    Listing listing = {{.take = add_links}, space, scratch, most_moves, fates, fates->count};
    WalkEnd end = add_node(&listing, root, (Finding){0}) ? list_positions(&listing) : WALK_FAILED;
    if (end != WALK_DONE) return end;
    pool_free(scratch, listing.keys.at);
    *graph = (MoveGraph){fates->states + listing.first, fates->count - listing.first};
    return reverse_links(&listing, graph) ? WALK_DONE : WALK_FAILED;
}
