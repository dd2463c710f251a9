/* The budget and the fate of the query being answered.
 *
 * A function that can fail returns false or NULL after recording why. The first failure stays, so
 * builders of text and reports need no checks: the query fails as a whole at its end.
 *
 * A stop, which is a time limit or a cancellation, cannot be missed. Once the job has failed every
 * tick returns false, also after a caller has ignored one, and job_recover leaves a stop in place.
 */
#pragma once

#include <stdatomic.h>

#include "base/fault.h"
#include "base/isa.h"
#include "base/phrase.h"

enum { STEPS_BETWEEN_POLLS = 1 << 16 };

typedef struct Job {
    ls_host host;
    ls_language language;
    bool omits_advice; /* the reader has no command line: see {cli} in phrase.h */
    int threads;
    Isa isa;
    uint64_t memory_limit;
    bool memory_chosen; /* by the user, rather than by default */
    _Atomic uint64_t memory_used;
    int64_t time_limit_ms; /* 0 for none */
    int64_t search_budget; /* moves to try while positions keep growing; 0 for the default */
    int64_t started_ms, reported_ms;
    uint64_t queries;      /* begun so far: it tells one from the next */
    int64_t steps;         /* since the last poll */
    bool polls_every_tick; /* so that a test can stop the job at each one */
    ls_progress progress;
    char progress_text[256];
    struct Job *parent;  /* or NULL; else a poll here polls that too, and stops when it has */
    struct Build *build; /* the newest, or NULL: see build.h */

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
/* Forgets a failure other than a stop, so that another method can be tried. */
void job_recover(Job *job);
/* Forgets even a stop until the next poll, so that finished work can still be handed over. */
void job_clear_failure(Job *job);

static inline bool job_ok(const Job *job) {
    return atomic_load_explicit(&job->fault, memory_order_relaxed) == FAULT_NONE;
}

static inline bool job_stopped(const Job *job) {
    return job->fault == FAULT_TIME || job->fault == FAULT_CANCELLED;
}

void job_record(Job *job, Fault fault, const Fill *fills);
/* return FAIL(job, FAULT_INPUT, "english {0}", "中文 {0}", argument); Safe on any thread. */
#define FAIL(job, fault, ...) (job_record(job, fault, FILLS(__VA_ARGS__)), job_failed())
static inline bool job_failed(void) {
    return false;
}

/* Names the field at fault in the failure just recorded, unless it has one or is a stop. The name
 * must outlive the query. Returns false: scan_number(...) || job_blame(job, "goal"). */
bool job_blame(Job *job, const char *field);
/* Bad input in one field: return FAIL_FIELD(job, "moves", "english", "中文", arguments); */
#define FAIL_FIELD(job, field, ...) (job_record_field(job, field, FILLS(__VA_ARGS__)), job_failed())
void job_record_field(Job *job, const char *field, const Fill *fills);

/* Returns false, like FAIL. */
bool job_cancel(Job *job);

/* Checks the time limit and cancellation, and shows progress. Reads the clock; any thread. */
bool job_poll(Job *job);

static inline bool job_count_steps(Job *job, int64_t *since_poll, int64_t steps) {
    *since_poll += steps;
    if (*since_poll < STEPS_BETWEEN_POLLS) return job_ok(job);
    *since_poll = job->polls_every_tick ? STEPS_BETWEEN_POLLS : 0;
    return job_poll(job);
}

/* Counts steps of a few nanoseconds each, and polls now and then. Only on the query's own thread.
 */
static inline bool job_tick(Job *job, int64_t steps) {
    return job_count_steps(job, &job->steps, steps);
}

/* job_tick for round i of a tight loop. */
static inline bool job_tick_at(Job *job, size_t i) {
    enum { ROUNDS = 4096 };
    return (i + 1) % ROUNDS || job_tick(job, 4 * (int64_t)ROUNDS);
}

void job_set_progress(Job *job, int64_t done, int64_t total, const Fill *fills);
/* What the next poll shows. Only on the query's own thread (thread 0). */
#define PROGRESS(job, done, total, ...) job_set_progress(job, done, total, FILLS(__VA_ARGS__))

/* By the pools and the host. */
uint64_t job_memory_taken(const Job *job);
uint64_t job_memory_left(const Job *job);
/* Refuses before the work starts, with what it would need, if so many more bytes do not fit. */
bool job_expect_memory(Job *job, Wide bytes);

/* How many processors this process may use. */
int core_count(void);
/* 0, except on a thread that the query started (see threads.h). */
int thread_number(void);
