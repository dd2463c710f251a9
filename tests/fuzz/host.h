/* A host for fuzzing queries: its one file is the input, and its work is cut short. */
#pragma once

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "laststone.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    char *bytes; /* terminated */
    size_t count;
    size_t written;
} Input;

static int count_output(void *context, const char *bytes, size_t count) {
    (void)bytes;
    Input *input = context;
    input->written += count;
    return input->written > 1 << 20 ? ENOSPC : 0;
}

static int deliver_input(void *context, const char *path, ls_deliver *deliver, void *receiver) {
    const Input *input = context;
    size_t half = input->count / 2;
    if (strcmp(path, "-") != 0) return ENOENT;
    if (deliver(receiver, input->bytes, half))
        deliver(receiver, input->bytes + half, input->count - half);
    return 0;
}

static bool stop_soon(void *context, const ls_progress *progress) {
    (void)context, (void)progress;
    return false;
}

/* Makes one query of the input. A failure must come with its reason. */
static int fuzz_query(const uint8_t *data, size_t size, ls_status (*query)(ls_session *, Input *)) {
    Input input = {calloc(size + 1, 1), size};
    memcpy(input.bytes, data, size);
    ls_session *session = ls_open(&(ls_host){.context = &input,
                                             .memory = 32 << 20,
                                             .write = count_output,
                                             .read_file = deliver_input,
                                             .progress = stop_soon});
    bool lifts_limit = false;
    for (size_t i = 0; i < size; i++) lifts_limit |= strncmp(input.bytes + i, "memory", 6) == 0;
    if (!lifts_limit && query(session, &input) > LS_CLAIM_WRONG && !ls_report(session) &&
        !*ls_error(session))
        abort();
    ls_close(session);
    free(input.bytes);
    return 0;
}
