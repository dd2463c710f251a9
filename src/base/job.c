#include "base/job.h"

#include <time.h>

#include "base/build.h"
#include "base/text.h"
#include "base/utf8.h"

enum { REPORT_EVERY_MS = 20 };

int64_t clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void job_clear_failure(Job *job) {
    job->message[0] = '\0';
    job->field = NULL;
    job->line = job->column = 0;
    /* Last, as another thread may then record a stop. */
    atomic_store_explicit(&job->fault, FAULT_NONE, memory_order_release);
}

void job_recover(Job *job) {
    if (!job_stopped(job)) job_clear_failure(job);
}

void job_restart_clock(Job *job) {
    job->started_ms = job->reported_ms = clock_ms();
}

void job_begin(Job *job) {
    job_clear_failure(job);
    job->queries++;
    job_restart_clock(job);
    job->steps = job->polls_every_tick ? STEPS_BETWEEN_POLLS : 0;
    job->progress_text[0] = '\0';
    job->progress = (ls_progress){.text = job->progress_text};
}

static void say_into(const Job *job, char *buffer, size_t size, const Fill *fills) {
    Text text = text_in_job_buffer(job, buffer, size);
    text_say(&text, fills);
    utf8_replace_controls(buffer, text.length);
}

void job_record(Job *job, Fault fault, const Fill *fills) {
    Fault none = FAULT_NONE;
    if (!atomic_compare_exchange_strong(&job->fault, &none, fault)) return;
    say_into(job, job->message, sizeof job->message, fills);
}

bool job_blame(Job *job, const char *field) {
    if (!job_ok(job) && !job_stopped(job) && !job->field) job->field = field;
    return false;
}

void job_record_field(Job *job, const char *field, const Fill *fills) {
    if (!job_ok(job)) return;
    job_record(job, FAULT_INPUT, fills);
    job_blame(job, field);
}

void job_set_progress(Job *job, int64_t done, int64_t total, const Fill *fills) {
    job->progress.done = done;
    job->progress.total = total;
    say_into(job, job->progress_text, sizeof job->progress_text, fills);
}

bool job_cancel(Job *job) {
    atomic_store_explicit(&job->cancel_asked, true, memory_order_relaxed);
    return FAIL(job, FAULT_CANCELLED, "stopped", "已停止");
}

bool job_poll(Job *job) {
    if (!job_ok(job)) return false;
    if (atomic_load_explicit(&job->cancel_asked, memory_order_relaxed)) return job_cancel(job);
    if (job->parent && !job_poll(job->parent) && job_stopped(job->parent)) return job_cancel(job);
    if (thread_number() == 0) build_tend(job);
    int64_t now = clock_ms();
    if (job->time_limit_ms && now - job->started_ms >= job->time_limit_ms)
        return FAIL(
            job, FAULT_TIME, "no answer within the time limit of {0} ms{cli} (--time-limit){/cli}",
            "在 {0} 毫秒的时间上限内没有算完{cli}（--time-limit）{/cli}", job->time_limit_ms);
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
        return FAIL(job, FAULT_MEMORY,
                    "this runs out of memory: the limit is {0:b}{cli} (--memory){/cli}",
                    "内存不够用：上限是 {0:b}{cli}（--memory）{/cli}", job->memory_limit);
    return FAIL(job, FAULT_MEMORY,
                "this needs at least {0:b} of memory, and the limit is {1:b}{cli} (--memory){/cli}",
                "至少需要 {0:b} 内存，而上限是 {1:b}{cli}（--memory）{/cli}", needed,
                job->memory_limit);
}
