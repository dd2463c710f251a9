#include "engine/scoring/gap_rule.h"

#include <math.h>

#include "engine/scoring/sweep.h"

enum { MOST_PILES = 16, LARGEST_CAP = INT16_MAX - 1 };

typedef struct {
    size_t width;
    int32_t cap;
    int16_t
        *peaks; /* of the positions with no gap above the cap; the gaps are the index's digits */
} Proof;

/* If the rule holds where all gaps are at most twice the cap, it holds everywhere. */
static int64_t proof_limit(size_t piles, size_t place, int64_t cap) {
    return 2 * cap * (int64_t)(piles - place);
}

static double capped_positions(size_t piles, int64_t cap) {
    double count = 1;
    for (size_t i = 0; i < piles; i++) count *= (double)cap + 1;
    return count;
}

Effort gap_rule_effort(size_t piles, int64_t cap) {
    if (piles > MOST_PILES || cap > LARGEST_CAP) return (Effort){INFINITY, INFINITY};
    int64_t limit[MOST_PILES];
    for (size_t i = 0; i < piles; i++) limit[i] = proof_limit(piles, i, cap);
    Effort effort = effort_by_rows((Numbers){limit, piles}, (double)cap);
    effort.nanoseconds *= 2;
    effort.bytes += capped_positions(piles, cap) * sizeof(int16_t);
    return effort;
}

/* A position with its gaps capped lies at or below it, and so has been seen. */
static bool check_row(void *context, const int32_t *piles, const int32_t *scores, int32_t count) {
    Proof *proof = context;
    size_t last = proof->width - 1, index = 0, radix = (size_t)proof->cap + 1;
    int32_t cap = proof->cap, above = piles[last - 1];
    bool capped = false;
    for (size_t i = 0; i + 1 < last; i++) {
        index = index * radix + (size_t)least_of(piles[i] - piles[i + 1], cap);
        capped |= piles[i] - piles[i + 1] > cap;
    }
    int16_t *peaks = proof->peaks + index * radix * radix;
    int32_t offset = score_offset(piles, last), step = last % 2 ? 0 : 2, differences = 0, z = 0;
    for (; z < count; z++) {
        /* In the middle of a long row both of the last gaps are capped. */
        int32_t middle_end = z == cap + 1 ? (int32_t)least_of(above - cap, count - 1) : 0;
        for (int32_t expected = peaks[cap * radix + cap] + offset; z < middle_end; z++)
            differences |= expected ^ (scores[z] - step * z);
        int32_t found = scores[z] - offset - step * z;
        int16_t *peak = &peaks[(size_t)least_of(above - z, cap) * radix + (size_t)least_of(z, cap)];
        if (!capped && z <= cap && above - z <= cap) *peak = (int16_t)found;
        differences |= *peak ^ found;
    }
    return !differences;
}

bool gap_rule_prove(Job *job, size_t piles, int64_t span, int64_t cap, bool *holds) {
    Pool pool = pool_of(job);
    int32_t limit[MOST_PILES];
    for (size_t i = 0; i < piles; i++) limit[i] = (int32_t)proof_limit(piles, i, cap);
    Proof proof = {piles, (int32_t)cap};
    proof.peaks = pool_alloc(&pool, (uint64_t)capped_positions(piles, cap), sizeof *proof.peaks);
    *holds = proof.peaks &&
             sweep_rows(job, (Queries){piles, 1, limit}, span, proof.cap, check_row, &proof);
    pool_clear(&pool);
    return job_ok(job);
}
