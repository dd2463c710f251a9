/* Retrograde analysis: lists every position that can be reached, then works back from the ends in
 * order of distance. A position is won once one move wins, and lost once all its moves lose. What
 * is left is drawn, by the rules or by endless play. */
#include "engine/search_state.h"

#define MOST_NODES (UINT32_MAX >> 1)

/* The index of the node at its other end, doubled, plus 1 if the same player moves again. */
typedef uint32_t Link;

typedef struct {
    Key key;
    uint32_t undecided; /* moves not yet known to lose */
    uint32_t distance;  /* to the end */
    uint8_t mark;
} Node;

typedef struct {
    Search *search;
    Pool pool;
    KeyMap indexes;
    Node *nodes;
    size_t node_count, node_capacity;
    Link *links; /* first the moves of each node in turn, then those that lead to each node */
    size_t link_count, link_capacity;
    size_t *starts; /* of each node's links, once they are reversed */
} Graph;

static bool find_node(Graph *graph, Key key, uint32_t *index) {
    Slot *slot = key ? key_map_add(&graph->indexes, key) : NULL;
    if (!slot) return false;
    if (graph->indexes.count > graph->node_count) {
        if (graph->node_count == MOST_NODES)
            return FAIL(graph->pool.job, FAULT_LIMIT,
                        "a game that repeats may have at most {0} positions",
                        "局面会重复的游戏至多有 {0} 个局面", MOST_NODES);
        if (!POOL_RESERVE(&graph->pool, graph->nodes, graph->node_capacity, graph->node_count + 1))
            return false;
        slot_set_number(slot, (int64_t)graph->node_count);
        graph->nodes[graph->node_count++] = (Node){key};
    }
    *index = (uint32_t)slot_number(slot);
    return true;
}

static bool add_link(void *context, const Move *move) {
    Graph *graph = context;
    uint32_t index;
    if (!find_node(graph, key_of(&graph->search->keys, move->to), &index) ||
        !POOL_RESERVE(&graph->pool, graph->links, graph->link_capacity, graph->link_count + 1))
        return false;
    graph->links[graph->link_count++] = index * 2 + move->again;
    return job_tick(graph->pool.job, 8);
}

/* Positions that an earlier query solved are ends too, at their own distances. */
static bool explore(Graph *graph) {
    Search *search = graph->search;
    for (size_t i = 0, depth = 0, next_level = 1; i < graph->node_count; i++) {
        if (i == next_level) {
            next_level = graph->node_count;
            if (!search_may_reach(search, ++depth)) return false;
        }
        const Slot *solved = key_map_find(&search->known[BY_RETROGRADE], graph->nodes[i].key);
        size_t before = graph->link_count;
        if (!*solved && !search_expand(search, graph->nodes[i].key, add_link, graph)) return false;
        Node *node = &graph->nodes[i];
        node->undecided = (uint32_t)(graph->link_count - before);
        node->distance = (uint32_t)slot_number(solved);
        node->mark = (uint8_t)slot_mark(solved);
        if (!*solved && !node->undecided)
            node->mark = (uint8_t)(search_ending(search, &(bool){false}) + MARK_DRAWN);
    }
    pool_free(&graph->pool, graph->indexes.slots);
    return job_ok(graph->pool.job);
}

static bool reverse_links(Graph *graph) {
    size_t *starts = graph->starts =
        pool_alloc(&graph->pool, graph->node_count + 2, sizeof *starts);
    Link *reversed = pool_alloc(&graph->pool, graph->link_count, sizeof *reversed);
    if (!starts || !reversed) return false;
    for (size_t i = 0; i < graph->link_count; i++) starts[graph->links[i] / 2 + 2]++;
    for (size_t i = 0; i < graph->node_count; i++) starts[i + 2] += starts[i + 1];
    const Link *link = graph->links;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        for (uint32_t left = graph->nodes[i].undecided; left > 0; left--, link++)
            reversed[starts[*link / 2 + 1]++] = i * 2 + *link % 2;
        if (!job_tick(graph->pool.job, graph->nodes[i].undecided)) return false;
    }
    pool_free(&graph->pool, graph->links);
    graph->links = reversed;
    return true;
}

/* Sorts by distance. */
static int64_t queue_entry(const Graph *graph, size_t index) {
    return (int64_t)graph->nodes[index].distance << 31 | (int64_t)index;
}

static bool work_back(Graph *graph) {
    int64_t *queue = pool_alloc(&graph->pool, graph->node_count, sizeof *queue);
    if (!queue) return false;
    size_t ends = 0;
    for (size_t i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].mark == MARK_WON || graph->nodes[i].mark == MARK_LOST)
            queue[ends++] = queue_entry(graph, i);
    numbers_sort(queue, ends);
    /* Merges the ends with the positions that they decide, which follow them in the queue. */
    for (size_t end = 0, next = ends, count = ends; end < ends || next < count;) {
        bool take_end = end < ends && (next == count || queue[end] < queue[next]);
        size_t index = (size_t)(queue[take_end ? end++ : next++] & MOST_NODES);
        Node solved = graph->nodes[index];
        for (size_t i = graph->starts[index]; i < graph->starts[index + 1]; i++) {
            Node *node = &graph->nodes[graph->links[i] / 2];
            bool wins = solved.mark == (graph->links[i] % 2 ? MARK_WON : MARK_LOST);
            if (node->mark != MARK_OPEN || (!wins && --node->undecided > 0)) continue;
            node->mark = wins ? MARK_WON : MARK_LOST;
            node->distance = solved.distance + 1;
            queue[count++] = queue_entry(graph, graph->links[i] / 2);
        }
        if (!job_tick(graph->pool.job, 64)) return false;
    }
    pool_free(&graph->pool, queue);
    pool_free(&graph->pool, graph->links);
    pool_free(&graph->pool, graph->starts);
    return true;
}

static bool keep_results(const Graph *graph) {
    for (size_t i = 0; i < graph->node_count; i++) {
        const Node *node = &graph->nodes[i];
        Slot *slot = key_map_add(&graph->search->known[BY_RETROGRADE], node->key);
        if (!slot || !job_tick(graph->pool.job, 8)) return false;
        slot_set_mark(slot, node->mark == MARK_OPEN ? MARK_DRAWN : node->mark);
        slot_set_number(slot, node->distance);
    }
    return true;
}

bool search_retrograde(Search *search, Key root) {
    if (*key_map_find(&search->known[BY_RETROGRADE], root)) return true;
    Graph graph = {.search = search, .pool = pool_of(search->pool->job)};
    uint32_t index;
    bool ok = key_map_open(&graph.indexes, &graph.pool, true) && find_node(&graph, root, &index) &&
              explore(&graph) && reverse_links(&graph) && work_back(&graph) && keep_results(&graph);
    pool_clear(&graph.pool);
    return ok;
}
