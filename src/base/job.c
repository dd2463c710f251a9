#include "base/job.h"

#include <time.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include "base/text.h"

enum { REPORT_EVERY_MS = 20 };

int64_t clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void job_recover(Job *job) {
    atomic_store_explicit(&job->fault, FAULT_NONE, memory_order_relaxed);
    job->message[0] = '\0';
    job->field = NULL;
    job->line = job->column = 0;
}

void job_restart_clock(Job *job) {
    job->started_ms = job->reported_ms = clock_ms();
}

void job_begin(Job *job) {
    job_recover(job);
    job->queries++;
    job_restart_clock(job);
    job->steps = 0;
    job->progress_text[0] = '\0';
    job->progress = (ls_progress){.text = job->progress_text};
}

void job_record(Job *job, Fault fault, const Fill *fills) {
    Fault none = FAULT_NONE;
    if (!atomic_compare_exchange_strong(&job->fault, &none, fault)) return;
    Text message = text_in_buffer(job->message, sizeof job->message, job->language);
    text_say(&message, fills);
}

void job_set_progress(Job *job, int64_t done, int64_t total, const Fill *fills) {
    job->progress.done = done;
    job->progress.total = total;
    Text text = text_in_buffer(job->progress_text, sizeof job->progress_text, job->language);
    text_say(&text, fills);
}

bool job_cancel(Job *job) {
    return FAIL(job, FAULT_CANCELLED, "stopped", "已停止");
}

bool job_poll(Job *job) {
    if (!job_ok(job)) return false;
    if (atomic_load_explicit(&job->cancel_asked, memory_order_relaxed)) return job_cancel(job);
    int64_t now = clock_ms();
    if (job->time_limit_ms && now - job->started_ms >= job->time_limit_ms)
        return FAIL(job, FAULT_TIME, "no answer within the time limit of {0} ms (--time-limit)",
                    "在 {0} 毫秒的时间上限内没有算完（--time-limit）", job->time_limit_ms);
    if (!job->host.progress || thread_number() != 0 || now - job->reported_ms < REPORT_EVERY_MS)
        return true;
    job->reported_ms = now;
    job->progress.milliseconds = now - job->started_ms;
    return job->host.progress(job->host.context, &job->progress) || job_cancel(job);
}

uint64_t job_memory_taken(const Job *job) {
    uint64_t own = job->host.own_memory, half = job->memory_limit / 2;
    return atomic_load_explicit(&job->memory_used, memory_order_relaxed) +
           (own < half ? own : half);
}

uint64_t job_memory_left(const Job *job) {
    uint64_t used = job_memory_taken(job);
    return used < job->memory_limit ? job->memory_limit - used : 0;
}

bool job_expect_memory(Job *job, Wide bytes) {
    if (bytes <= job_memory_left(job)) return true;
    Wide needed = bytes + job_memory_taken(job);
    /* A figure says nothing if the job has merely grown to the limit, or if no machine has it. */
    if (needed < (Wide)job->memory_limit * 11 / 10 || needed > NUMBER_LIMIT)
        return FAIL(job, FAULT_MEMORY, "this runs out of memory: the limit is {0:b} (--memory)",
                    "内存不够用：上限是 {0:b}（--memory）", job->memory_limit);
    return FAIL(job, FAULT_MEMORY,
                "this needs at least {0:b} of memory, and the limit is {1:b} (--memory)",
                "至少需要 {0:b} 内存，而上限是 {1:b}（--memory）", needed, job->memory_limit);
}

#ifdef _OPENMP
int core_count(void) {
    return omp_get_max_threads();
}
int thread_number(void) {
    return omp_get_thread_num();
}
#else
int core_count(void) {
    return 1;
}
int thread_number(void) {
    return 0;
}
#endif
