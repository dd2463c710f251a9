/* Lays out the tables of the sparse method for the next stretch of heaps. */
#include "engine/heaps/lanes.h"
#include "engine/heaps/sparse.h"

enum {
    SLICE_WINDOW = 1 << 17, /* later rare heaps go split by split, unless values are few */
    PROBE_LIFE = 16,        /* in plans */
    RECENT = 1 << 12        /* heaps whose values are taken to be like the next ones */
};

void sparse_begin(Sparse *sparse, const HeapSequence *heaps) {
    const OctalCode *code = sparse->code = heaps->code;
    sparse->pool = sparse->lasting.pool = sparse->passing.pool = heaps->pool;
    for (int k = 0; k <= code->length; k++) {
        if (code->digit[k] & LEAVES_TWO) sparse->splits[sparse->split_count++] = k;
        if (code->digit[k] & LEAVES_ONE) sparse->takes[sparse->take_count++] = k;
    }
    while (sparse->row_mask < (size_t)code->length) sparse->row_mask = 2 * sparse->row_mask + 1;
}

void sparse_forget(Sparse *sparse) {
    tables_free(&sparse->lasting);
    tables_free(&sparse->passing);
    sparse->half = sparse->hunted = sparse->probed = 0;
    sparse->rares.count = 0;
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
    sparse_forget(sparse);
    sparse->space = space;
    sparse->half = span / 2;
    sparse->tag_of = tables_add(tables, span, sizeof *sparse->tag_of);
    sparse->value_of = tables_add(tables, span, sizeof *sparse->value_of);
    sparse->rares_below = tables_add(tables, span, sizeof *sparse->rares_below);
    sparse->witnesses = tables_add(tables, sparse->half, sizeof *sparse->witnesses);
    sparse->taken_at = tables_add(tables, span, sizeof *sparse->taken_at);
    sparse->marks = tables_add(tables, sparse->row_mask + 1, span);
    sparse->spare_marks = tables_add(tables, 1, span);
    sparse->reached = tables_add(tables, sparse->half / SLICE, SLICE_BYTES);
    sparse->found = tables_add(tables, sparse->half, sizeof *sparse->found);
    sparse->proved = tables_add(tables, sparse->half + 1, sizeof *sparse->proved);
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
    Shift *shifts = sparse->shifts = tables_add(&sparse->passing, sparse->sliced, sizeof *shifts);
    int *starts = sparse->group_starts = tables_add(&sparse->passing, groups + 2, sizeof *starts);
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
    int64_t window = sparse->half <= 32 ? 4 * SLICE_WINDOW : SLICE_WINDOW;
    if (!can_look_up(sparse->pool->job->isa)) window = 0;
    while (sparse->sliced < rares->count && rare_heap(rares->at[sparse->sliced]) < window)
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
    sparse->planes = tables_add(tables, 2 * (uint64_t)sparse->half, sparse->stride);
    sparse->slices = tables_add(tables, sparse->sliced ? sparse->half : 0, sparse->stride);
    sparse->slice_ends = tables_add(tables, sparse->half / SLICE, sizeof *sparse->slice_ends);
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

bool sparse_plan(Sparse *sparse, const NimValues *values, const Tally *tally, int64_t end) {
    SparseSpace space = tally->space;
    tables_free(&sparse->passing);
    sparse->plan_end = end;
    bool same = tally->span == 2 * sparse->half && space.mask == sparse->space.mask &&
                !memcmp(space.flipped, sparse->space.flipped, sizeof space.flipped);
    if (!same && !adopt_space(sparse, values, space, tally->span)) return false;
    int *recent = tables_add(&sparse->passing, tally->span, sizeof *recent);
    if (!recent) return false;
    for (int64_t heap = most_of(values->count - RECENT, 1); heap < values->count; heap++)
        recent[sparse_tag(sparse, heap, values->narrow[heap])]++;
    for (unsigned tag = 0; tag < sparse->probed; tag++) age_probes(&sparse->witnesses[tag]);
    sparse->hunt_base = -HUNT;
    return plan_shifts(sparse, values, recent) && plan_planes(sparse, values);
}
