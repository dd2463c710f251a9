/* Compiles any bytes as a rule file, and runs what compiles. Seeds: examples tests/rules */
#include <stdlib.h>
#include <string.h>

#include "../support/packing_check.h"
#include "laststone.h"

typedef struct {
    const uint8_t *bytes;
    size_t count;
} File;

static int read_file(void *context, const char *path, ls_deliver *deliver, void *receiver) {
    (void)path;
    const File *file = context;
    deliver(receiver, (const char *)file->bytes, file->count);
    return 0;
}

static int discard(void *context, const char *bytes, size_t count) {
    (void)context, (void)bytes, (void)count;
    return 0;
}

/* A short search would seldom get as far as packing its positions. */
static void compare_packed(File file) {
    Job job = {.memory_limit = 16 << 20, .time_limit_ms = 10};
    job_begin(&job);
    Pool pool = pool_of(&job);
    const char *source = pool_string(&pool, (const char *)file.bytes, file.count);
    if (compare_packed_moves(&pool, source, 10, 20) < 0) abort();
    pool_clear(&pool);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static const char *const queries[] = {"solve a.game --json --time-limit 0.01",
                                          "solve a.game 2 1 --lang zh --time-limit 0.01",
                                          "check a.game --move-to 1,1 --time-limit 0.01"};
    File file = {bytes, count};
    ls_session *session = ls_open(
        &(ls_host){.context = &file, .memory = 16 << 20, .write = discard, .read_file = read_file});
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++) {
        ls_status status = ls_run_line(session, queries[i]);
        if ((status > LS_CLAIM_WRONG) != (strlen(ls_error(session)) > 0)) abort();
        if (i == 0 && status != LS_BAD_INPUT) compare_packed(file);
        if (status > LS_CLAIM_WRONG) break;
    }
    ls_close(session);
    return 0;
}
