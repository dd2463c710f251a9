#include "solve/search/relay.h"

#include "solve/search/side_job.h"

/* One taker cannot keep more threads busy than that. */
enum { PARCELS = 32, MOST_RUNNERS = 3, MOVES_OF_A_PARCEL = BATCH * 2 / 3 };

/* A thread that makes moves. The query's own is one, whenever it has nothing to take. */
typedef struct {
    _Alignas(64) Batch batch;
    SideJob side;
    Packing *packing;
} Runner;

typedef struct {
    Space *space;
    RelayEnds ends;
    Runner runners[MOST_RUNNERS];
    bool has_ended_well;
    struct {
        _Alignas(64) _Atomic int64_t ready; /* 1 more than its number, once it has its moves */
        _Alignas(64) Parcel parcel;
    } ring[PARCELS];
    /* How many parcels have been. */
    _Alignas(64) _Atomic int64_t given;
    _Alignas(64) _Atomic int64_t claimed;
    _Alignas(64) atomic_bool is_over;
} Relay;

static int64_t moves_of_a_key(const Space *space) {
    return 1 + space->moves / most_of(space->expansions, 1);
}

bool relay_can_help(const Space *space) {
    return space->packing && space->packing->copy && !space->stays_alone &&
           moves_of_a_key(space) <= MOVES_OF_A_PARCEL / 4 && space_free_threads(space) > 1;
}

/* False if the key is left to the taker. */
static bool expand(Runner *runner, Key key, Expansion *expansion) {
    Packing *packing = runner->packing;
    Batch *batch = &runner->batch;
    size_t before = batch->count;
    Ending ending = {0};
    bool is_done = job_ok(&runner->side.job) && is_packed(key) &&
                   packing->moves(packing, key, batch) == PACKED_DONE &&
                   (batch->count > before || packing->ending(packing, &ending)) &&
                   job_ok(&runner->side.job);
    if (!is_done) batch->count = before;
    *expansion = (Expansion){(uint16_t)(batch->count - before), (int8_t)result_of(ending.winner)};
    return is_done;
}

/* The parcel's memory is in another core's cache, so it is read and written in one go. */
static void expand_parcel(const Relay *relay, Runner *runner, Parcel *parcel) {
    Key keys[MOST_KEYS_OF_A_PARCEL];
    Expansion found[MOST_KEYS_OF_A_PARCEL];
    size_t count = parcel->count, expanded = 0;
    memcpy(keys, parcel->keys, count * sizeof *keys);
    runner->batch.count = 0;
    while (expanded < count && !relay->is_over && expand(runner, keys[expanded], &found[expanded]))
        expanded++;
    parcel->expanded = expanded;
    parcel->move_count = runner->batch.count;
    memcpy(parcel->found, found, expanded * sizeof *found);
    for (size_t i = 0; i < runner->batch.count; i++)
        parcel->targets[i] = runner->batch.edges[i].key;
}

/* False if no parcel is waiting for that. */
static bool expand_a_parcel(Relay *relay, Runner *runner) {
    int64_t number = relay->claimed;
    if (number == relay->given ||
        !atomic_compare_exchange_strong(&relay->claimed, &number, number + 1))
        return false;
    expand_parcel(relay, runner, &relay->ring[number % PARCELS].parcel);
    atomic_store_explicit(&relay->ring[number % PARCELS].ready, number + 1, memory_order_release);
    return true;
}

static void give_parcels(Relay *relay, int64_t taken) {
    size_t most = (size_t)least_of(1 + MOVES_OF_A_PARCEL / moves_of_a_key(relay->space),
                                   MOST_KEYS_OF_A_PARCEL);
    for (int64_t number = relay->given; number < taken + PARCELS; number++) {
        Parcel *parcel = &relay->ring[number % PARCELS].parcel;
        parcel->count = relay->ends.give(relay->ends.context, parcel->keys, most);
        if (!parcel->count) return;
        atomic_store_explicit(&relay->given, number + 1, memory_order_release);
    }
}

static bool take_parcels(Relay *relay) {
    Job *job = relay->space->pool->job;
    for (int64_t taken = 0;; taken++) {
        give_parcels(relay, taken);
        if (taken == relay->given) return true;
        for (int64_t round = 0; relay->ring[taken % PARCELS].ready <= taken;) {
            if (expand_a_parcel(relay, &relay->runners[0])) continue;
            thread_wait(round++);
            if (round >= ROUNDS_OF_SPINNING && !job_poll(job)) return false;
        }
        if (!relay->ends.take(relay->ends.context, &relay->ring[taken % PARCELS].parcel))
            return false;
    }
}

static void run(void *context, int thread) {
    Relay *relay = context;
    if (thread == 0) {
        relay->has_ended_well = take_parcels(relay);
        relay->is_over = true;
    }
    for (int64_t round = 0; !relay->is_over; round++)
        if (expand_a_parcel(relay, &relay->runners[thread]))
            round = 0;
        else
            thread_wait(round);
}

bool relay_run(Space *space, RelayEnds ends) {
    Job *job = space->pool->job;
    Pool pool = pool_of(job);
    Relay *relay = pool_alloc(&pool, 1, sizeof *relay);
    if (!relay) return false;
    relay->space = space;
    relay->ends = ends;
    int count = (int)least_of(space_free_threads(space), MOST_RUNNERS);
    /* A runner that gets no packing has a failed job, and so leaves all its keys to the taker. */
    for (Runner *runner = relay->runners; runner < relay->runners + count; runner++) {
        side_job_open(&runner->side, job);
        runner->batch.take = batch_stop;
        runner->packing = space->packing->copy(space->packing, &runner->side.pool);
    }
    bool has_ended_well = threads_run(job, count, run, relay) && relay->has_ended_well;
    for (int i = 0; i < count; i++) pool_clear(&relay->runners[i].side.pool);
    pool_clear(&pool);
    return has_ended_well;
}
