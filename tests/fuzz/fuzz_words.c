/* The words of a command, divided by spaces or NULs. Seeds: tests/fuzz/commands */
#include "host.h"

static ls_status run_as_words(ls_session *session, Input *input) {
    const char *words[32];
    size_t count = 0;
    for (char *word = input->bytes; word < input->bytes + input->count && count < 32;
         word += strlen(word) + 1) {
        word[strcspn(word, " ")] = '\0';
        words[count++] = word;
    }
    return ls_run(session, count, words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return fuzz_query(data, size, run_as_words);
}
