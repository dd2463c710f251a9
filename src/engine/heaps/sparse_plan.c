/* Chooses the sparse space, and lays out the tables for the next stretch of heaps. */
#include <string.h>

#include "engine/heaps/sparse.h"

enum {
    LONGEST_PLAN = 1 << 16,
    SLICE_WINDOW = 1 << 17,
    PROBE_LIFE = 16,
    WIDEST_SPARSE = 1 << 12,
    RECENT = 1 << 12
};

static void *new_table(const Sparse *sparse, Tables *tables, uint64_t count, size_t size) {
    return tables->at[tables->count++] = pool_alloc(sparse->pool, count, size);
}

static void free_tables(const Sparse *sparse, Tables *tables) {
    while (tables->count) pool_free(sparse->pool, tables->at[--tables->count]);
}

static unsigned span_above(int64_t largest) {
    unsigned span = 2 * SLICE;
    while (span <= largest) span *= 2;
    return span;
}

static void add_to_tally(int64_t *tally, const NimValues *values, int64_t first) {
    for (int64_t heap = first; heap < values->count; heap++)
        tally[2 * values->narrow[heap] + (heap & 1)]++;
}

/* The parity of the stones that every split takes, or -1 if they differ. */
static int split_parity(const OctalCode *code) {
    bool seen[2] = {false, false};
    for (int k = 0; k <= code->length; k++) seen[k & 1] |= (code->digit[k] & LEAVES_TWO) != 0;
    return seen[0] == seen[1] ? -1 : seen[1];
}

/* The Walsh-Hadamard transform of the tally gives rare less common heaps for every mask at once.
 * `space` changes only for one that is clearly better, because a change costs a pass. */
static bool choose_space(const OctalCode *code, const int64_t *tally, unsigned span, Pool *pool,
                         SparseSpace *space) {
    int64_t *excess = pool_alloc(pool, 2 * (uint64_t)span, sizeof *excess);
    if (!excess) return false;
    memcpy(excess, tally, 2 * (size_t)span * sizeof *excess);
    for (unsigned step = 1; step <= span; step *= 2)
        for (unsigned i = 0; i < 2 * span; i++) {
            if (i & step) continue;
            int64_t low = excess[i], high = excess[i + step];
            excess[i] = low + high, excess[i + step] = low - high;
        }
    int parity = split_parity(code);
    unsigned kept = 2 * space->mask + (space->flipped[0] || space->flipped[1]), best = 2;
    for (unsigned i = 3; i < 2 * span; i += 2) excess[i] *= parity == 1 ? -1 : 1;
    for (unsigned i = 2; i < 2 * span; i += parity < 0 ? 2 : 1)
        if (excess[i] < excess[best]) best = i;
    if (!space->mask || (excess[0] + excess[best]) * 16 < (excess[0] + excess[kept]) * 15)
        *space = (SparseSpace){best / 2, {best & 1 && parity == 1, best & 1 && parity == 0}};
    pool_free(pool, excess);
    return true;
}

static int64_t count_rare(SparseSpace space, const int64_t *tally, unsigned span) {
    int64_t rare = 0;
    for (unsigned i = 0; i < 2 * span; i++) rare += is_rare(space, i % 2, i / 2) ? tally[i] : 0;
    return rare;
}

bool heaps_sparse_space(const HeapSequence *heaps, SparseSpace *space) {
    *space = (SparseSpace){0};
    const NimValues *values = &heaps->values;
    if (!heaps->code || !octal_has_splits(heaps->code)) return true;
    unsigned span = span_above(values->largest);
    int64_t *tally = pool_alloc(heaps->pool, 2 * (uint64_t)span, sizeof *tally);
    if (!tally) return false;
    add_to_tally(tally, values, 1);
    bool ok = choose_space(heaps->code, tally, span, heaps->pool, space);
    if (count_rare(*space, tally, span) > values->count / 4) *space = (SparseSpace){0};
    pool_free(heaps->pool, tally);
    return ok;
}

static void fill_tags(Sparse *sparse) {
    unsigned mask = sparse->space.mask, low = (mask & -mask) - 1, seen[2] = {0, 0};
    for (unsigned value = 0; value < 2 * sparse->half; value++) {
        int odd = __builtin_parity(value & mask);
        unsigned tag = (value & low) | (value >> 1 & ~low) | (odd ? sparse->half : 0);
        sparse->tag_of[value] = (uint16_t)tag;
        sparse->value_of[tag] = (uint16_t)value;
        sparse->rares_below[tag] = (uint16_t)seen[!odd];
        seen[odd]++;
    }
    for (int parity = 0; parity < 2; parity++)
        sparse->flip[parity] = sparse->space.flipped[parity] ? sparse->half : 0;
}

static bool adopt_space(Sparse *sparse, const NimValues *values, SparseSpace space, unsigned span) {
    Pool *pool = sparse->pool;
    Tables *tables = &sparse->lasting;
    free_tables(sparse, tables);
    sparse->space = space;
    sparse->half = span / 2;
    sparse->hunted = sparse->probed = 0;
    sparse->rares.count = 0;
    sparse->tag_of = new_table(sparse, tables, span, sizeof *sparse->tag_of);
    sparse->value_of = new_table(sparse, tables, span, sizeof *sparse->value_of);
    sparse->rares_below = new_table(sparse, tables, span, sizeof *sparse->rares_below);
    sparse->witnesses = new_table(sparse, tables, sparse->half, sizeof *sparse->witnesses);
    sparse->taken_at = new_table(sparse, tables, span, sizeof *sparse->taken_at);
    while (sparse->row_mask < (size_t)sparse->code->length)
        sparse->row_mask = 2 * sparse->row_mask + 1;
    sparse->marks = new_table(sparse, tables, sparse->row_mask + 1, span);
    sparse->spare_marks = new_table(sparse, tables, 1, span);
    sparse->reached = new_table(sparse, tables, sparse->half / SLICE, SLICE_BYTES);
    sparse->found = new_table(sparse, tables, sparse->half, sizeof *sparse->found);
    sparse->proved = new_table(sparse, tables, sparse->half + 1, sizeof *sparse->proved);
    if (!job_ok(pool->job)) return false;
    fill_tags(sparse);
    for (int64_t heap = 1; heap < values->count; heap++) {
        unsigned tag = sparse_tag(sparse, heap, values->narrow[heap]);
        if (tag < sparse->half && !list_push(pool, &sparse->rares, heap << TAG_BITS | tag))
            return false;
        if (!job_tick(pool->job, 1)) return false;
    }
    size_t count = 0;
    for (; count < sparse->rares.count && rare_heap(sparse->rares.at[count]) < BLOCK; count++)
        sparse->near[count] = (struct Near){(int32_t)rare_heap(sparse->rares.at[count]),
                                            rare_tag(sparse->rares.at[count])};
    for (; count % NEAR_GROUP; count++) sparse->near[count] = sparse->near[count - 1];
    sparse->near[count].heap = INT32_MAX;
    return true;
}

/* Whether look_up in lanes.h is one instruction. */
static bool can_look_up(const Job *job) {
#ifdef __x86_64__
    return job->isa != ISA_BASELINE;
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    return (void)job, true;
#else
    return (void)job, false;
#endif
}

static bool update_tally(Sparse *sparse, const NimValues *values) {
    if (values->largest > LARGEST_OCTAL_VALUE)
        return FAIL(
            sparse->pool->job, FAULT_LIMIT, "heap {0} has a nim-value past the limit of {1}",
            "大小为 {0} 的堆，其 SG 值超过了上限 {1}", values->count - 1, LARGEST_OCTAL_VALUE);
    size_t span = span_above(values->largest), old_span = sparse->span;
    int64_t *tally = pool_resize(sparse->pool, sparse->tally, 2 * span, sizeof *tally);
    if (!tally) return false;
    memset(tally + 2 * old_span, 0, 2 * (span - old_span) * sizeof *tally);
    add_to_tally(tally, values, most_of(sparse->tallied, 1));
    sparse->tally = tally;
    sparse->span = (unsigned)span;
    sparse->tallied = values->count;
    return true;
}

typedef struct {
    int64_t cost; /* of a heap, roughly in nanoseconds */
    int64_t marked;
    bool uses_rares;
} DenseWay;

/* Costs are fitted to measurements. Only the speed depends on them. */
static DenseWay best_dense_way(const Sparse *sparse, const NimValues *values, int64_t rare) {
    int64_t largest = values->largest, parts = values->count / 2;
    DenseWay best = {parts / 2, INT64_MAX};
    if (largest >= WIDEST_SCANNED || !can_look_up(sparse->pool->job)) return best;
    int64_t marked = 2 * DENSE_BLOCK + 10 * largest / (1 + sparse->split_count);
    int64_t fixed = marked / 2 + 2 * largest, scans = sparse->split_count * (2 + largest / WINDOW);
    int64_t scanning = scans * most_of(parts - marked, 0) / 40;
    if (fixed + scanning < best.cost) best = (DenseWay){fixed + scanning, marked};
    int64_t with_rares = fixed + rare * 3 / 4 + scanning * least_of(8 * rare, parts) / parts;
    return with_rares < best.cost ? (DenseWay){with_rares, marked, true} : best;
}

static bool list_dense_rares(Sparse *sparse, const NimValues *values, SparseSpace space) {
    Dense *dense = sparse->dense;
    dense->rares = &sparse->rares;
    dense->space = space;
    for (unsigned i = 0; i < 2 * dense->span; i++)
        dense->common[i % 2][i / 128] |= (uint64_t)!is_rare(space, i % 2, i / 2) << i / 2 % 64;
    for (int64_t heap = 1; heap < values->count; heap++)
        if (is_rare(space, heap, values->narrow[heap]) &&
            !list_push(sparse->pool, dense->rares, heap << TAG_BITS | values->narrow[heap]))
            return false;
    return true;
}

static bool plan_dense(Sparse *sparse, const NimValues *values, SparseSpace space, DenseWay way) {
    size_t length = (size_t)sparse->plan_end + 1;
    Dense *dense = sparse->dense = new_table(sparse, &sparse->passing, 1, sizeof *dense);
    uint8_t *bytes = new_table(sparse, &sparse->passing, length, 4);
    if (!dense || !bytes) return false;
    *dense = (Dense){sparse->code, (unsigned)most_of(sparse->span, WINDOW), way.marked,
                     .sizes_marked = values->count - sparse->code->length};
    dense->unmarked = new_table(sparse, &sparse->passing, DENSE_RING, dense->span / 8);
    dense->unfound = new_table(sparse, &sparse->passing, DENSE_BLOCK, dense->span / 8);
    for (size_t i = 0; i < 2; i++) {
        dense->common[i] = new_table(sparse, &sparse->passing, 1, dense->span / 8);
        dense->ahead[i] = bytes + i * length;
        dense->behind[i] = bytes + (i + 3) * length - 1;
    }
    for (int64_t heap = 0; heap < values->count; heap++)
        dense_record(dense, heap, values->narrow[heap]);
    free_tables(sparse, &sparse->lasting);
    sparse->half = 0;
    sparse->rares.count = 0;
    return job_ok(sparse->pool->job) &&
           (!way.uses_rares || list_dense_rares(sparse, values, space));
}

/* The fewest slices that hold the values of all but one in 256 recent heaps. */
static unsigned usual_ceiling(const Sparse *sparse, const NimValues *values, const int *recent) {
    int64_t spare = least_of(values->count, RECENT) / 256;
    unsigned ceiling = sparse->half;
    for (; ceiling > SLICE; ceiling -= SLICE) {
        for (unsigned index = ceiling - SLICE; index < ceiling; index++)
            spare -= recent[index] + recent[sparse->half + index];
        if (spare < 0) break;
    }
    return ceiling;
}

static size_t group_of(int64_t rare) {
    return rare_tag(rare) / SLICE * 8 + (size_t)rare_heap(rare) % 8;
}

/* A counting sort of the sliced rare heaps. */
static bool group_shifts(Sparse *sparse) {
    size_t groups = sparse->half / SLICE * 8;
    const int64_t *rares = sparse->rares.at;
    Shift *shifts = sparse->shifts =
        new_table(sparse, &sparse->passing, sparse->sliced, sizeof *shifts);
    int *starts = sparse->group_starts =
        new_table(sparse, &sparse->passing, groups + 2, sizeof *starts);
    if (!shifts || !starts) return false;
    for (size_t i = 0; i < sparse->sliced; i++) starts[group_of(rares[i]) + 2]++;
    for (size_t group = 0; group < groups; group++) starts[group + 2] += starts[group + 1];
    for (size_t i = 0; i < sparse->sliced; i++)
        shifts[starts[group_of(rares[i]) + 1]++] =
            (Shift){(uint16_t)(rare_heap(rares[i]) / 8), (uint16_t)(rare_tag(rares[i]) % SLICE)};
    return true;
}

static bool plan_shifts(Sparse *sparse, const NimValues *values, const int *recent) {
    const NumberList *rares = &sparse->rares;
    sparse->ceiling = usual_ceiling(sparse, values, recent);
    sparse->sliced = 0;
    if (can_look_up(sparse->pool->job))
        while (sparse->sliced < rares->count && rare_heap(rares->at[sparse->sliced]) < SLICE_WINDOW)
            sparse->sliced++;
    if (!sparse->sliced) memset(sparse->reached, 0, (size_t)sparse->half / SLICE * SLICE_BYTES);
    return group_shifts(sparse);
}

static bool plan_planes(Sparse *sparse, const NimValues *values) {
    int64_t back = least_of(values->count, HISTORY);
    if (sparse->sliced) back = most_of(back, rare_heap(sparse->rares.at[sparse->sliced - 1]));
    sparse->origin = (values->count - back - BLOCK) & -8;
    /* An odd number of cache lines, so that planes do not compete for the same sets. */
    sparse->stride = ((size_t)(sparse->plan_end + HUNT - sparse->origin) / 512 | 1) * 64 + 128;
    Tables *tables = &sparse->passing;
    sparse->planes = new_table(sparse, tables, 2 * (uint64_t)sparse->half, sparse->stride);
    sparse->slices = new_table(sparse, tables, sparse->sliced ? sparse->half : 0, sparse->stride);
    sparse->slice_ends =
        new_table(sparse, tables, sparse->half / SLICE, sizeof *sparse->slice_ends);
    if (!job_ok(sparse->pool->job)) return false;
    for (int64_t heap = most_of(sparse->origin, 1); heap < values->count; heap++)
        sparse_record(sparse, heap, sparse_tag(sparse, heap, values->narrow[heap]));
    return true;
}

/* The values drift, so the oldest probes make way for new ones. */
static void age_probes(Witnesses *witnesses) {
    for (int phase = 0; phase < 8; phase++) {
        int dropped = (witnesses->probe_count[phase] + PROBE_LIFE / 2) / PROBE_LIFE;
        witnesses->probe_count[phase] -= dropped;
        memmove(witnesses->probes[phase], witnesses->probes[phase] + dropped,
                (size_t)witnesses->probe_count[phase] * sizeof(struct Probe));
    }
}

static bool plan_sparse(Sparse *sparse, const NimValues *values, SparseSpace space) {
    bool same = sparse->span == 2 * sparse->half && space.mask == sparse->space.mask &&
                !memcmp(space.flipped, sparse->space.flipped, sizeof space.flipped);
    if (!same && !adopt_space(sparse, values, space, sparse->span)) return false;
    int *recent = new_table(sparse, &sparse->passing, sparse->span, sizeof *recent);
    if (!recent) return false;
    for (int64_t heap = most_of(values->count - RECENT, 1); heap < values->count; heap++)
        recent[sparse_tag(sparse, heap, values->narrow[heap])]++;
    for (unsigned tag = 0; tag < sparse->probed; tag++) age_probes(&sparse->witnesses[tag]);
    sparse->hunt_base = -HUNT;
    return plan_shifts(sparse, values, recent) && plan_planes(sparse, values);
}

bool sparse_plan(Sparse *sparse, const NimValues *values) {
    free_tables(sparse, &sparse->passing);
    sparse->dense = NULL;
    sparse->plan_end =
        values->count +
        least_of(values->count / 4, values->largest < 128 ? 4 * LONGEST_PLAN : LONGEST_PLAN);
    SparseSpace space = sparse->space;
    if (!update_tally(sparse, values) ||
        !choose_space(sparse->code, sparse->tally, sparse->span, sparse->pool, &space))
        return false;
    int64_t rare = count_rare(space, sparse->tally, sparse->span), largest = values->largest;
    DenseWay dense = best_dense_way(sparse, values, rare);
    /* Probes take long to learn, and longer with many values or many rare heaps. */
    sparse->cost =
        rare * most_of(largest, 128) / 512 + largest * largest * largest / 2 / values->count;
    if (sparse->cost <= dense.cost && rare < values->count / 8 && sparse->span <= WIDEST_SPARSE)
        return plan_sparse(sparse, values, space);
    sparse->cost = dense.cost;
    return plan_dense(sparse, values, space, dense);
}
