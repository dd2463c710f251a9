/* The library's host inside WebAssembly. src/solver/worker.ts is the other side. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "laststone.h"

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) page_##name
#define FOR_PAGE(name) __attribute__((export_name(#name))) host_##name

/* Returns false when the page wants no more. */
bool FROM_PAGE(write)(const char *bytes, size_t count);
/* Returns the file's length, or -1 if the page has no such file. */
int FROM_PAGE(file_size)(const char *path, size_t length);
void FROM_PAGE(copy_file)(char *destination);
void FROM_PAGE(progress)(double done, double total, const char *text, size_t length);

ls_session *FOR_PAGE(open)(uint32_t mebibytes);
/* `packed` is `count` words, each ended by a zero byte. */
ls_status FOR_PAGE(run)(ls_session *session, const char *packed, size_t count);

static int write_output(void *context, const char *bytes, size_t count) {
    (void)context;
    return page_write(bytes, count) ? 0 : EFBIG;
}

static int read_file(void *context, const char *path, ls_deliver *deliver, void *receiver) {
    (void)context;
    int size = page_file_size(path, strlen(path));
    if (size < 0) return ENOENT;
    char *bytes = malloc((size_t)size + 1);
    if (!bytes) return ENOMEM;
    page_copy_file(bytes);
    deliver(receiver, bytes, (size_t)size);
    free(bytes);
    return 0;
}

/* Never cancels: a busy worker hears no messages, so the page ends the worker instead. */
static bool report_progress(void *context, const ls_progress *progress) {
    (void)context;
    page_progress((double)progress->done, (double)progress->total, progress->text,
                  strlen(progress->text));
    return true;
}

ls_session *host_open(uint32_t mebibytes) {
    return ls_open(&(ls_host){.memory = (uint64_t)mebibytes << 20,
                              .write = write_output,
                              .read_file = read_file,
                              .progress = report_progress});
}

ls_status host_run(ls_session *session, const char *packed, size_t count) {
    const char **words = calloc(count + 1, sizeof *words);
    if (!words) return LS_PAST_LIMIT;
    for (size_t i = 0; i < count; i++, packed += strlen(packed) + 1) words[i] = packed;
    ls_status status = ls_run(session, count, words);
    free(words);
    return status;
}

/* Debian builds clang's 128-bit arithmetic with a stack protector, which its wasi-libc lacks. */
__attribute__((weak)) uintptr_t stack_guard __asm__("__stack_chk_guard") = 0x6C617374;
__attribute__((weak)) void stack_smashed(void) __asm__("__stack_chk_fail");
void stack_smashed(void) {
    __builtin_trap();
}
