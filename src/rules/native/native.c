#include "rules/native/native.h"

#include "base/build.h"
#include "base/threads.h"

enum {
    RUNS_BETWEEN_POLLS = 32,
    /* Starting a build and stopping it again takes about a millisecond. */
    BUSY_MS_IF_CHOSEN = 1,
    /* A program that is not chosen is mostly about to give way to a packed one. Its build would
     * then hold up the one that is needed. */
    BUSY_MS_OTHERWISE = 40,
    /* More than this between two polls may be a pause between queries. */
    MOST_MS_COUNTED = 2
};

typedef bool NativeMoves(Machine *machine);

/* Other threads use only the last two members. */
typedef struct Native {
    Pool *pool;
    int64_t polled_ms, busy_ms;
    bool is_chosen;
    Build *build;
    _Atomic(NativeMoves *) moves;
    atomic_bool has_failed;
} Native;

bool native_open(Machine *machine) {
    machine->native.shared = NULL;
    if (!build_is_possible(machine->pool->job)) return true;
    Native *native = machine->native.shared = pool_scrap(machine->pool, sizeof *native);
    if (native) native->pool = machine->pool;
    return native != NULL;
}

void native_choose(Machine *machine) {
    if (machine->native.shared && thread_number() == 0) machine->native.shared->is_chosen = true;
}

bool native_is_building(const Machine *machine) {
    const Native *native = machine->native.shared;
    return native && native->build && !native->moves && !native->has_failed;
}

static bool start_build(Native *native, const Machine *machine) {
    Pool scratch = pool_of(native->pool->job);
    const char *source = build_is_possible(scratch.job) ? native_source(&scratch, machine) : NULL;
    native->build = source ? build_start(native->pool, source) : NULL;
    pool_clear(&scratch);
    return native->build != NULL;
}

static void advance(Native *native, const Machine *machine) {
    int64_t now = clock_ms();
    if (now == native->polled_ms) return;
    native->busy_ms += least_of(now - native->polled_ms, MOST_MS_COUNTED);
    native->polled_ms = now;
    if (native->busy_ms < (native->is_chosen ? BUSY_MS_IF_CHOSEN : BUSY_MS_OTHERWISE)) return;
    if (!native->build) {
        native->has_failed = !start_build(native, machine);
        return;
    }
    BuiltFunction *function;
    BuildState state = build_poll(native->build, &function);
    if (state == BUILD_LOADED) native->moves = (NativeMoves *)function;
    native->has_failed = state == BUILD_FAILED;
}

void native_poll(Machine *machine) {
    Native *native = machine->native.shared;
    machine->native.runs_until_poll = RUNS_BETWEEN_POLLS;
    if (thread_number() == 0 && !native->moves && !native->has_failed) advance(native, machine);
    machine->native.moves = native->moves;
    if (native->has_failed) machine->native.shared = NULL;
}
