/* Carries out a sweep (sweep.h), on several threads where the moves allow it.
 *
 * The keys are cut into slabs along the slowest digit, and threads take the slabs in order. A move
 * mostly leads to the same place in an earlier slab, or to one before it, so a thread can follow
 * another at a short distance. One that needs an unsolved cell waits while any is ahead of it. */
#pragma once

#include "solve/search/sweep_order.h"

/* Returns how many of the order's keys it has found solved or solved. With `lost` (see SweptKind),
 * the cells that it solves do not depend on the threads. */
int64_t sweep_slabs(const KeyArray *cells, const SweepOrder *order, Space *space, int threads,
                    NumberList *lost, Pool *pool);
