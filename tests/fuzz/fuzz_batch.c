/* The lines of `batch`, which share one session's games. Seeds: tests/fuzz/commands */
#include "host.h"

static ls_status run_as_batch(ls_session *session, Input *input) {
    (void)input;
    return ls_run_line(session, "batch --threads 1");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_query(data, size, run_as_batch);
}
