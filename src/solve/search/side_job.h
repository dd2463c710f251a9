/* What a thread of the search needs to run rules by itself. */
#pragma once

#include "base/threads.h"
#include "solve/search/space.h"

typedef struct {
    Job job; /* its own, so that its troubles do not end the query */
    Pool pool;
    Ticker ticker; /* of the query's job */
} SideJob;

/* It must start as zeros and stay where it is. Clearing its pool ends it. */
static inline void side_job_open(SideJob *side, Job *query) {
    side->job.memory_limit = job_memory_left(query) / 8 / MOST_SEARCH_THREADS;
    side->job.parent = query;
    side->job.isa = query->isa;
    side->pool = pool_of(&side->job);
    side->ticker = (Ticker){query};
}
