/* The gap rule: a position's deviation depends only on the gaps between its piles, each capped. It
 * is not known to hold in general, but one sweep proves it for a span and a number of piles. */
#pragma once

#include "engine/scoring/effort.h"

/* One more than the size of the span's larger end. */
static inline int64_t gap_rule_cap(int64_t span) {
    return span < 0 ? 1 - span : span + 2;
}

Effort gap_rule_effort(size_t piles, int64_t cap);
/* Sets `holds` if the rule holds for all positions of so many piles, at least three. The proof
 * needs a cap above the size of the span's middle. */
bool gap_rule_prove(Job *job, size_t piles, int64_t span, int64_t cap, bool *holds);
