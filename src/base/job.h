/* The budget and the fate of the query being answered.
 *
 * A function that can fail returns false or NULL after recording why. The first failure stays, so
 * builders of text and reports need no checks: the query fails as a whole at its end. */
#pragma once

#include <stdatomic.h>

#include "base/isa.h"
#include "base/phrase.h"

typedef enum {
    FAULT_NONE,
    FAULT_INPUT,
    FAULT_FILE,
    FAULT_LIMIT, /* a stated limit of size */
    FAULT_MEMORY,
    FAULT_TIME,
    FAULT_CANCELLED
} Fault;

enum { STEPS_BETWEEN_POLLS = 1 << 16 };

typedef struct Job {
    ls_host host;
    ls_language language;
    int threads;
    Isa isa;
    uint64_t memory_limit;
    bool memory_chosen; /* by the user, rather than by default */
    _Atomic uint64_t memory_used;
    int64_t time_limit_ms; /* 0 for none */
    int64_t started_ms, reported_ms;
    uint64_t queries; /* begun so far: it tells one from the next */
    int64_t steps;    /* since the last poll */
    ls_progress progress;
    char progress_text[256];

    atomic_bool cancel_asked; /* by ls_cancel, from any thread */
    _Atomic Fault fault;
    char message[2048];
    const char *field; /* the option at fault, or "position", for a form to show it there */
    int line, column;  /* in a rule file, from 1 */
} Job;

int64_t clock_ms(void);
/* Clears the fault and the progress, and starts the clock. */
void job_begin(Job *job);
void job_restart_clock(Job *job);
/* Forgets a failure, so that another method can be tried. */
void job_recover(Job *job);

static inline bool job_ok(const Job *job) {
    return atomic_load_explicit(&job->fault, memory_order_relaxed) == FAULT_NONE;
}

void job_record(Job *job, Fault fault, const Fill *fills);
/* return FAIL(job, FAULT_INPUT, "english {0}", "中文 {0}", argument); Safe on any thread. */
#define FAIL(job, fault, ...) (job_record(job, fault, FILLS(__VA_ARGS__)), job_failed())
static inline bool job_failed(void) {
    return false;
}

/* Returns false, like FAIL. */
bool job_cancel(Job *job);

/* Checks the time limit and cancellation, and shows progress. Reads the clock; any thread. */
bool job_poll(Job *job);

/* Counts steps of a few nanoseconds each, and polls now and then. Not in a parallel region. */
static inline bool job_tick(Job *job, int64_t steps) {
    job->steps += steps;
    if (job->steps < STEPS_BETWEEN_POLLS) return true;
    job->steps = 0;
    return job_poll(job);
}

/* job_tick for round i of a tight loop. */
static inline bool job_tick_at(Job *job, size_t i) {
    enum { ROUNDS = 4096 };
    return (i + 1) % ROUNDS || job_tick(job, 4 * (int64_t)ROUNDS);
}

void job_set_progress(Job *job, int64_t done, int64_t total, const Fill *fills);
/* What the next poll shows. Only on the query's own thread (thread 0 of a parallel region). */
#define PROGRESS(job, done, total, ...) job_set_progress(job, done, total, FILLS(__VA_ARGS__))

/* By the pools and the host. */
uint64_t job_memory_taken(const Job *job);
uint64_t job_memory_left(const Job *job);
/* Refuses before the work starts, with what it would need, if so many more bytes do not fit. */
bool job_expect_memory(Job *job, Wide bytes);

int core_count(void);
/* 0 outside a parallel region. */
int thread_number(void);
