#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for memfd_create and environ

#include "base/build.h"

#ifndef __linux__

const char *build_usual_compiler(void) {
    return NULL;
}

bool build_is_possible(const Job *job) {
    (void)job;
    return false;
}

Build *build_start(Pool *pool, const char *source) {
    (void)pool, (void)source;
    return NULL;
}

void build_tend(Job *job) {
    (void)job;
}

BuildState build_poll(Build *build, BuiltFunction **function) {
    (void)build, (void)function;
    return BUILD_FAILED;
}

#else

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/text.h"

enum { COMPILER_BYTES = 256 << 20 };

/* The compiler writes to this descriptor of its own. */
enum { OUTPUT = 3 };
#define OUTPUT_PATH "/proc/self/fd/3"
#define INPUT_PATH "/proc/self/fd/0"

typedef enum { COMPILING_AS_GCC, COMPILING, LINKING } Stage;

struct Build {
    Pool *pool;
    const char *command, *name;
    int source;
    int output; /* open while the code is loaded, so that no other build has the same path */
    Stage stage;
    pid_t compiler; /* 0 once the last stage has ended */
    bool has_failed;
    ObjectCode object;
    void *library;
};

const char *build_usual_compiler(void) {
    const char *chosen = getenv("LASTSTONE_CC");
    return chosen ? chosen : "cc";
}

bool build_is_possible(const Job *job) {
    return job->host.compiler && *job->host.compiler && job_memory_left(job) >= COMPILER_BYTES;
}

/* After a fork the compiler is not this process's child, and is left alone. */
static void end_build(void *thing) {
    Build *build = thing;
    if (build->pool->job->build == build) build->pool->job->build = NULL;
    if (build->compiler && waitpid(build->compiler, NULL, WNOHANG) == 0) {
        kill(-build->compiler, SIGTERM); /* on which it removes its own temporary files */
        while (waitpid(build->compiler, NULL, 0) < 0 && errno == EINTR) continue;
    }
    if (build->library) dlclose(build->library);
    object_code_close(build->object);
    if (build->source >= 0) close(build->source);
    if (build->output >= 0) close(build->output);
}

/* Takes bits by a mask in one step. AMD's first two Zens do so only slowly. */
static bool has_quick_pext(const Job *job) {
#ifdef __x86_64__
    return job->isa >= ISA_AVX2 && !__builtin_cpu_is("amdfam17h") && !__builtin_cpu_is("amdfam15h");
#else
    (void)job;
    return false;
#endif
}

/* It gets a process group, so that all its stages can be stopped, and none of the host's streams.
 * It writes to a new `output`. False if it did not start. */
static bool start_compiler(Build *build, const char *const *words, int input) {
    build->output = memfd_create("laststone.so", MFD_CLOEXEC);
    if (build->output < 0) return false;
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    if (posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO) ||
        posix_spawn_file_actions_adddup2(&files, build->output, OUTPUT) ||
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) ||
        posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO) ||
        posix_spawnattr_setsigmask(&attributes, &none) ||
        posix_spawnattr_setsigdefault(&attributes, &all) ||
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF) ||
        posix_spawnp(&build->compiler, words[0], &files, &attributes, (char *const *)words,
                     environ))
        build->compiler = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return build->compiler != 0;
}

static void add_words(const char **words, size_t *count, const char *const *more) {
    while (*more) words[(*count)++] = *more++;
}

static bool start_compiling(Build *build, Stage stage) {
    // clang-format off
    static const char *const usual[] = {
        "-std=gnu17", "-O1", "-w", "-pipe", "-fPIC",
        "-ffreestanding", /* whose headers are quicker to read */
        /* These would refer to things outside the code. */
        "-fno-asynchronous-unwind-tables", "-fno-stack-protector", "-fno-jump-tables",
        "-c", "-xc", "-", "-o", OUTPUT_PATH, NULL};
    static const char *const for_gcc[] = {
        "-fwhole-program", /* variables that never change become constants */
        /* These passes take a tenth of the time, and do nothing for such code. */
        "-fno-tree-pta", "-fno-ipa-modref", "-fno-ipa-pure-const", "-fno-tree-dse", "-fno-dse",
        "-fno-tree-reassoc", "-fno-tree-bit-ccp", "-fno-tree-slsr", "-fno-tree-loop-optimize",
        "-fno-tree-copy-prop", "-fno-shrink-wrap", "-ftrack-macro-expansion=0", NULL};
    static const char *const for_pext[] = {"-DHAS_QUICK_PEXT", "-mbmi", "-mbmi2", "-mpopcnt", NULL};
    // clang-format on
    const char *words[2 + COUNT_OF(usual) + COUNT_OF(for_gcc) + COUNT_OF(for_pext)] = {
        build->command,
        FORMAT(build->pool, "-DBUILT_FUNCTION=__attribute__((externally_visible)) {0}",
               build->name)};
    size_t count = 2;
    add_words(words, &count, usual);
    if (stage == COMPILING_AS_GCC) add_words(words, &count, for_gcc);
    if (has_quick_pext(build->pool->job)) add_words(words, &count, for_pext);
    build->stage = stage;
    if (build->output >= 0) close(build->output);
    build->output = -1;
    return lseek(build->source, 0, SEEK_SET) == 0 && start_compiler(build, words, build->source);
}

/* In one run with the compiling, the object would be a temporary file, which clang leaves behind
 * when it is stopped. */
static bool start_linking(Build *build) {
    const char *words[] = {build->command, "-shared",   "-nostdlib", INPUT_PATH,
                           "-o",           OUTPUT_PATH, "-lgcc",     NULL};
    int object = build->output;
    build->stage = LINKING;
    bool started = start_compiler(build, words, object);
    close(object);
    return started;
}

Build *build_start(Pool *pool, const char *source) {
    Build *build = pool_scrap(pool, sizeof *build);
    if (!build) return NULL;
    size_t length = strlen(source);
    /* A system that never unloads code may hand back an earlier build, which lacks this name. */
    const char *name = FORMAT(pool, "built_{0}", (int64_t)(XXH3_64bits(source, length) >> 1));
    *build = (Build){pool, FORMAT(pool, "{0}", pool->job->host.compiler), name, -1, -1};
    if (!pool_on_clear(pool, end_build, build)) return NULL;
    build->source = memfd_create("laststone.c", MFD_CLOEXEC);
    bool started = build->source >= 0 &&
                   pwrite(build->source, source, length, 0) == (ssize_t)length &&
                   start_compiling(build, COMPILING_AS_GCC);
    return started ? pool->job->build = build : NULL;
}

/* False if the build has failed. Another compiler refuses GCC's own options at once. */
static bool follow_stage(Build *build, bool has_worked) {
    if (!has_worked) return build->stage == COMPILING_AS_GCC && start_compiling(build, COMPILING);
    if (build->stage == LINKING) return true;
    build->object = object_code_open(build->output);
    return build->object.function || start_linking(build);
}

static void tend(Build *build) {
    int status;
    pid_t ended = build->compiler ? waitpid(build->compiler, &status, WNOHANG) : 0;
    if (ended == 0) return;
    build->compiler = 0;
    build->has_failed = ended < 0 || !follow_stage(build, status == 0);
}

void build_tend(Job *job) {
    if (job->build) tend(job->build);
}

BuildState build_poll(Build *build, BuiltFunction **function) {
    tend(build);
    if (build->has_failed) return BUILD_FAILED;
    if (build->compiler) return BUILD_RUNNING;
    if ((*function = build->object.function)) return BUILD_LOADED;
    const char *path = FORMAT(build->pool, "/proc/self/fd/{0}", build->output);
    build->library = *path ? dlopen(path, RTLD_NOW) : NULL;
    *function = build->library ? (BuiltFunction *)dlsym(build->library, build->name) : NULL;
    return *function ? BUILD_LOADED : BUILD_FAILED;
}

#endif
