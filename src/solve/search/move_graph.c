/* Lists the positions breadth first, with the moves from each, and then turns those moves round. */
#include "solve/search/move_graph.h"

#include "solve/search/relay.h"

enum {
    MOST_NODES = (1 << (32 - MARK_BITS)) - 1,
    FETCHED_AT_ONCE = 128,
    LINKS_FOR_A_THREAD = 1 << 18
};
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
    size_t place; /* of the next node to get its links */
    Link *links;  /* the moves of each node in turn */
    size_t link_count, link_capacity;
    size_t relay_due; /* the count of links at which other threads may next be called */
} Listing;

static bool too_large(Listing *listing) {
    return FAIL(listing->scratch->job, FAULT_LIMIT,
                "a game that repeats may have at most {0} positions and {1} moves",
                "局面会重复的游戏至多有 {0} 个局面、{1} 种走法", MOST_NODES, MOST_LINKS);
}

/* For so many more nodes. */
static bool make_room(Listing *listing, size_t more) {
    Fates *fates = listing->fates;
    NumberList *keys = &listing->keys;
    if (fates->count + more > MOST_NODES) return too_large(listing);
    return POOL_RESERVE(fates->places.hashed.pool, fates->states, fates->capacity,
                        fates->count + more) &&
           POOL_RESERVE(listing->scratch, keys->at, keys->capacity, keys->count + more);
}

/* Returns its place. */
INLINE size_t add_node(Listing *listing, Key key, State state) {
    Fates *fates = listing->fates;
    listing->keys.at[listing->keys.count++] = (int64_t)key;
    fates->states[fates->count] = state;
    return fates->count++;
}

/* The place of the key's node, which is added if need be. A position that an earlier query has
 * solved gets a node with a copy of its state. A failure shows in the job. */
static size_t place_of(Listing *listing, Key key) {
    Fates *fates = listing->fates;
    Finding found = dense_find(&fates->places, key);
    if (found.met && (size_t)found.value >= listing->first) return (size_t)found.value;
    size_t place = found.met ? add_node(listing, 0, final_state(fates->states[found.value]))
                             : add_node(listing, key, MARK_OPEN);
    (found.met ? dense_put : dense_add)(&fates->places, key, (Finding){true, true, (int64_t)place});
    return place;
}

/* Fetches what each key needs, and notes its cell, or NULL. */
static void find_cells(const DenseTable *places, const Edge *edges, size_t count,
                       uint32_t **cells) {
    KeyArray array = places->cells;
    for (size_t i = 0; i < count; i++) {
        Key key = edges[i].key & KEY_MASK;
        cells[i] = has_cell(&array, key) ? &array.numbers[cell_index(&array, key)] : NULL;
        if (cells[i])
            __builtin_prefetch(cells[i]);
        else
            key_map_prefetch(&places->hashed, key);
    }
}

/* What the cell of a hashed key would hold, if the key has been met. */
INLINE uint32_t hashed_cell(const DenseTable *places, Key key) {
    const Slot *slot = key_map_find(&places->hashed, key);
    return *slot ? (uint32_t)(slot_number(slot) + CELL_BIAS) : CELL_IN_HASH_TABLE;
}

/* Mostly a key has a cell, which is unmet or holds a node of this graph. */
static bool link_edges(Listing *listing, const Edge *edges, size_t count, Link *links) {
    DenseTable *places = &listing->fates->places;
    uint32_t *cells[FETCHED_AT_ONCE], first_cell = (uint32_t)((int64_t)listing->first + CELL_BIAS);
    size_t array_size = places->cells.count;
    find_cells(places, edges, count, cells);
    for (size_t i = 0; i < count; i++) {
        Key key = edges[i].key & KEY_MASK;
        uint32_t cell = cells[i] ? *cells[i] : hashed_cell(places, key);
        if (cells[i] && cell == CELL_UNMET) {
            cell = *cells[i] = (uint32_t)((int64_t)add_node(listing, key, MARK_OPEN) + CELL_BIAS);
            places->filled++;
        } else if (cell < first_cell) {
            cell = (uint32_t)((int64_t)place_of(listing, key) + CELL_BIAS);
            if (!job_ok(listing->scratch->job)) return false;
            if (places->cells.count != array_size) find_cells(places, edges, count, cells);
            array_size = places->cells.count;
        }
        links[i] = (cell - first_cell) * 2 + (edges[i].key >= AGAIN);
    }
    return true;
}

static bool add_links(Batch *batch) {
    Listing *listing = (Listing *)batch;
    size_t count = batch->count;
    uint64_t total = (uint64_t)listing->link_count + count;
    batch->count = 0;
    if (total > MOST_LINKS) return too_large(listing);
    if (total > (uint64_t)listing->most_moves || !make_room(listing, count) ||
        !POOL_RESERVE(listing->scratch, listing->links, listing->link_capacity, total))
        return false;
    for (size_t i = 0; i < count; i += FETCHED_AT_ONCE)
        if (!link_edges(listing, batch->edges + i,
                        (size_t)least_of((int64_t)(count - i), FETCHED_AT_ONCE),
                        listing->links + listing->link_count + i))
            return false;
    listing->link_count += count;
    return job_tick(listing->scratch->job, 8 * (int64_t)count);
}

static bool note_moves(Listing *listing, size_t moves, int64_t result) {
    if (moves > MOST_NODES) return too_large(listing);
    listing->space->moves += (int64_t)moves;
    listing->fates->states[listing->place++] =
        state_of(moves ? MARK_OPEN : (uint32_t)(result + MARK_DRAWN), moves);
    return job_ok(listing->scratch->job);
}

/* One batch takes the moves of many positions. */
static bool expand(Listing *listing, Key key) {
    Space *space = listing->space;
    Batch *batch = &listing->batch;
    if (!key) {
        listing->place++;
        return true;
    }
    size_t before = listing->link_count + batch->count;
    if (!space_expand(space, key, batch)) return false;
    size_t moves = listing->link_count + batch->count - before;
    return note_moves(listing, moves, moves ? 0 : result_of(space_ending(space).winner));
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

static size_t waiting_keys(const Listing *listing) {
    return listing->keys.count - listing->next_key;
}

/* It names the first position that is too many, which is the same on any number of threads. */
static bool is_within_budget(Listing *listing) {
    size_t count = listing->fates->count - listing->first;
    size_t budget = (size_t)least_of(search_budget(listing->scratch->job), MOST_NODES);
    if (count <= budget || listing->most_moves != INT64_MAX) return true;
    listing->space->expanded = (Key)listing->keys.at[listing->keys.count - (count - budget)];
    return refuse_open_positions(listing->scratch->job, OPEN_WITH_CYCLES,
                                 space_last_position(listing->space, listing->scratch));
}

static size_t give_keys(void *context, Key *keys, size_t most) {
    Listing *listing = context;
    if (waiting_keys(listing) < most || space_wants_packing(listing->space)) return 0;
    for (size_t i = 0; i < most; i++) keys[i] = take_key(listing);
    return most;
}

static bool take_parcel(void *context, Parcel *parcel) {
    Listing *listing = context;
    listing->batch.count = parcel->move_count;
    for (size_t i = 0; i < parcel->move_count; i++)
        listing->batch.edges[i].key = parcel->targets[i];
    for (size_t i = 0; i < parcel->expanded; i++)
        if (!space_count_expansion(listing->space, parcel->keys[i], parcel->found[i].moves) ||
            !note_moves(listing, parcel->found[i].moves, parcel->found[i].result))
            return false;
    if (!add_links(&listing->batch)) return false;
    for (size_t i = parcel->expanded; i < parcel->count; i++)
        if (!expand(listing, parcel->keys[i])) return false;
    return add_links(&listing->batch) && is_within_budget(listing);
}

/* Goes on by one position, or by many on several threads. */
static bool list_more(Listing *listing) {
    enum { KEYS_FOR_A_RELAY = 1 << 10, LINKS_BETWEEN_RELAYS = 1 << 16 };
    if (waiting_keys(listing) >= KEYS_FOR_A_RELAY && listing->link_count >= listing->relay_due) {
        listing->relay_due = listing->link_count + LINKS_BETWEEN_RELAYS;
        if (relay_can_help(listing->space))
            return add_links(&listing->batch) && is_within_budget(listing) &&
                   relay_run(listing->space, (RelayEnds){give_keys, take_parcel, listing});
    }
    return expand(listing, take_key(listing)) &&
           (waiting_keys(listing) || add_links(&listing->batch)) && is_within_budget(listing);
}

static WalkEnd list_positions(Listing *listing) {
    Space *space = listing->space;
    Job *job = listing->scratch->job;
    for (listing->place = listing->first; waiting_keys(listing);) {
        if (space_wants_packing(space) && space_repack(space))
            return job_ok(job) ? WALK_REPACKED : WALK_FAILED;
        if (!list_more(listing)) return job_ok(job) ? WALK_TOO_LONG : WALK_FAILED;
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
    if (make_room(&listing, 1)) place_of(&listing, root);
    WalkEnd end = job_ok(scratch->job) ? list_positions(&listing) : WALK_FAILED;
    if (end != WALK_DONE) return end;
    pool_free(scratch, listing.keys.at);
    *graph = (MoveGraph){fates->states + listing.first, fates->count - listing.first};
    return reverse_links(&listing, graph) ? WALK_DONE : WALK_FAILED;
}
