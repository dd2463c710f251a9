#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity

#include "base/threads.h"

#ifdef __wasm__

int core_count(void) {
    return 1;
}

int thread_number(void) {
    return 0;
}

void thread_wait(int64_t round) {
    (void)round;
}

bool threads_run(Job *job, int threads, ThreadWork *work, void *context) {
    (void)threads;
    work(context, 0);
    return job_ok(job);
}

#else

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/cgroup.h"

enum {
    MOST_THREADS = 1024,
    STACK_BYTES = 8 << 20, /* as a main thread has; some systems give others far less */
    ROUNDS_OF_YIELDING = 256,
    SLEEP_NS = 200000
};

static _Thread_local int own_number;

int thread_number(void) {
    return own_number;
}

static long allowed_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
#ifdef _WIN32
    return pthread_num_processors_np();
#else
    return sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

int core_count(void) {
    /* Asking the system would cost more than a small query does. */
    static atomic_int known;
    if (known) return known;
    /* Job schedulers set this variable to keep numerical libraries to their share. */
    const char *share = getenv("OMP_NUM_THREADS");
    long count = share ? strtol(share, NULL, 10) : 0;
    if (count < 1) count = allowed_processors();
    int64_t quota = cgroup_processors("");
    if (quota && quota < count) count = (long)quota;
    known = (int)most_of(1, least_of(count, MOST_THREADS));
    return known;
}

void thread_wait(int64_t round) {
    if (round >= ROUNDS_OF_SPINNING + ROUNDS_OF_YIELDING)
        nanosleep(&(struct timespec){.tv_nsec = SLEEP_NS}, NULL);
    else if (round >= ROUNDS_OF_SPINNING)
        sched_yield();
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
}

/* Linux often queues a new thread behind the one that made it, for some milliseconds, while another
 * processor is idle. So a thread starts elsewhere, and may then run wherever its maker may. */
#ifdef __GLIBC__

typedef cpu_set_t Processors;

static void start_elsewhere(pthread_attr_t *attributes, Processors *allowed) {
    int own = sched_getcpu();
    if (own < 0 || sched_getaffinity(0, sizeof *allowed, allowed) != 0) return;
    Processors others = *allowed;
    CPU_CLR((size_t)own, &others);
    if (CPU_COUNT(&others)) pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

static void run_anywhere(const Processors *allowed) {
    if (CPU_COUNT(allowed)) sched_setaffinity(0, sizeof *allowed, allowed);
}

#else

typedef bool Processors;

static void start_elsewhere(pthread_attr_t *attributes, Processors *allowed) {
    (void)attributes, (void)allowed;
}

static void run_anywhere(const Processors *allowed) {
    (void)allowed;
}

#endif

typedef struct {
    ThreadWork *work;
    void *context;
    Processors allowed;
    atomic_int numbered, ended;
} Team;

static void *begin_thread(void *shared) {
    Team *team = shared;
    run_anywhere(&team->allowed);
    own_number = atomic_fetch_add(&team->numbered, 1) + 1;
    team->work(team->context, own_number);
    atomic_fetch_add(&team->ended, 1);
    return NULL;
}

/* Returns how many started. They block every signal, which is the host's business. */
static int start_threads(Team *team, pthread_t *threads, int wanted) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    start_elsewhere(&attributes, &team->allowed);
#ifndef _WIN32
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
#endif
    int started = 0;
    while (started < wanted && !pthread_create(&threads[started], &attributes, begin_thread, team))
        started++;
#ifndef _WIN32
    pthread_sigmask(SIG_SETMASK, &before, NULL);
#endif
    pthread_attr_destroy(&attributes);
    return started;
}

bool threads_run(Job *job, int threads, ThreadWork *work, void *context) {
    Team team = {work, context};
    pthread_t others[MOST_THREADS];
    int wanted = own_number ? 0 : (int)least_of(threads, MOST_THREADS) - 1;
    int started = wanted > 0 ? start_threads(&team, others, wanted) : 0;
    work(context, 0);
    /* Only this thread hears from the host, so it goes on polling until the others are done. */
    for (int64_t round = 0; atomic_load(&team.ended) < started; round++) {
        thread_wait(round);
        if (round >= ROUNDS_OF_SPINNING && !job_poll(job)) break;
    }
    for (int i = 0; i < started; i++) pthread_join(others[i], NULL);
    return job_ok(job);
}

#endif

typedef struct {
    Job *job;
    ThreadItem *visit;
    void *context;
    int64_t count;
    _Atomic int64_t next;
    atomic_bool abandoned;
} ItemQueue;

static void take_items(void *shared, int thread) {
    ItemQueue *queue = shared;
    while (!queue->abandoned) {
        int64_t item = atomic_fetch_add(&queue->next, 1);
        if (item >= queue->count) return;
        if (!job_poll(queue->job) || !queue->visit(queue->context, item, thread))
            queue->abandoned = true;
    }
}

bool threads_for_each(Job *job, int threads, int64_t count, ThreadItem *visit, void *context) {
    ItemQueue queue = {job, visit, context, count};
    return threads_run(job, (int)least_of(threads, count), take_items, &queue) && !queue.abandoned;
}
