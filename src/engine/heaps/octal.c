#include "engine/heaps/octal.h"

#include "base/text.h"
#include "engine/heaps/sparse.h"

enum { PLAIN_RUN = 1 << 14, RUN_WORK = 1 << 22, THREADS_FROM = 1 << 13 };

bool octal_has_splits(const OctalCode *code) {
    for (int k = 0; k <= code->length; k++)
        if (code->digit[k] & LEAVES_TWO) return true;
    return false;
}

/* No value passes twice its heap, nor, without splits, the code's length. */
typedef struct {
    const uint16_t *values;
    int64_t stamp, seen[2 * FIRST_SPARSE];
} Mex;

static bool see_cut(void *context, Cut cut) {
    Mex *mex = context;
    mex->seen[mex->values[cut.small] ^ mex->values[cut.large]] = mex->stamp;
    return true;
}

static bool extend_plainly(HeapSequence *heaps, int64_t end) {
    NimValues *values = &heaps->values;
    if (!values_reserve(values, heaps->pool, end)) return false;
    Mex mex = {values->narrow};
    for (; values->count < end; values->count++) {
        mex.stamp++;
        octal_cuts(heaps->code, values->count, see_cut, &mex);
        uint16_t value = 0;
        while (mex.seen[value] == mex.stamp) value++;
        values->narrow[values->count] = value;
        values->largest = most_of(values->largest, value);
    }
    return true;
}

static bool extend_without_splits(HeapSequence *heaps, Crew *crew, int64_t count) {
    (void)crew;
    heaps->work += (int64_t)PLAIN_RUN * heaps->code->length;
    return extend_plainly(heaps, least_of(count, heaps->values.count + PLAIN_RUN));
}

static Sparse *sparse_new(const OctalCode *code, Pool *pool) {
    Sparse *sparse = pool_alloc(pool, 1, sizeof *sparse);
    if (!sparse) return NULL;
    sparse->pool = pool;
    sparse->code = code;
    for (int k = 0; k <= code->length; k++) {
        if (code->digit[k] & LEAVES_TWO) sparse->splits[sparse->split_count++] = k;
        if (code->digit[k] & LEAVES_ONE) sparse->takes[sparse->take_count++] = k;
    }
    return sparse;
}

static bool add_block(HeapSequence *heaps, Crew *crew, int64_t count) {
    Job *job = heaps->pool->job;
    Sparse *sparse = heaps->state;
    NimValues *values = &heaps->values;
    NumberList *rares = &sparse->rares;
    if (!POOL_RESERVE(heaps->pool, rares->at, rares->capacity, rares->count + BLOCK)) return false;
    if (sparse->dense) {
        int64_t end = values->count + least_of(16 * job->threads, DENSE_BLOCK);
        end = least_of(end, least_of(count, sparse->plan_end));
        ISA_PICK(job->isa, dense_block)(sparse->dense, values, crew, end);
        if (values->largest >= sparse->dense->span) sparse->plan_end = 0;
        return true;
    }
    ISA_PICK(job->isa, sparse_block)(sparse, values, crew, count);
    return true;
}

static bool extend_with_splits(HeapSequence *heaps, Crew *crew, int64_t count) {
    NimValues *values = &heaps->values;
    Pool *pool = heaps->pool;
    if (values->count < FIRST_SPARSE) return extend_plainly(heaps, least_of(count, FIRST_SPARSE));
    if (!heaps->state && !(heaps->state = sparse_new(heaps->code, pool))) return false;
    Sparse *sparse = heaps->state;
    if (values->count >= sparse->plan_end && !sparse_plan(sparse, values)) return false;

    int64_t first = values->count, cost = sparse->cost + BLOCK;
    int64_t enough = least_of(least_of(count, sparse->plan_end), first + 1 + RUN_WORK / cost);
    if (!values_reserve(values, pool, least_of(count, enough + BLOCK))) return false;
    while (values->count < least_of(enough, sparse->plan_end))
        if (!add_block(heaps, crew, count)) return false;
    heaps->work += (values->count - first) * cost;
    const NumberList *rares = &sparse->rares;
    heaps->last_rare = rares->count ? rare_heap(rares->at[rares->count - 1]) : 0;
    return true;
}

static const char *name_of(const OctalCode *code, Pool *pool) {
    if (code->unequal) return "grundy";
    Text name = text_in(pool);
    TEXT_FORMAT(&name, "{0}.", code->digit[0]);
    for (int k = 1; k <= code->length || k == 1; k++) text_add_number(&name, code->digit[k]);
    return text_string(&name);
}

void octal_sequence(HeapSequence *heaps, Pool *pool, const OctalCode *code) {
    static const HeapMethod with_splits = {extend_with_splits, THREADS_FROM};
    static const HeapMethod without_splits = {extend_without_splits};
    bool splits = octal_has_splits(code);
    *heaps = (HeapSequence){.pool = pool,
                            .name = name_of(code, pool),
                            .proof = code->unequal ? PROOF_NONE : PROOF_GUY_SMITH,
                            .span = most_of(code->length, 1),
                            .value_limit = splits ? LARGEST_OCTAL_VALUE + 1 : code->length,
                            .code = code,
                            .method = splits ? &with_splits : &without_splits};
}
