/* Growing strings, and the filling of patterns (see phrase.h). */
#pragma once

#include <string.h>

#include "base/pool.h"

typedef struct Text {
    Pool *pool; /* NULL: a fixed buffer, whose text is cut short if need be */
    char *bytes;
    size_t length, capacity;
    ls_language language;
    bool omits_advice;
} Text;

static inline Text text_in(Pool *pool) {
    return (Text){
        .pool = pool, .language = pool->job->language, .omits_advice = pool->job->omits_advice};
}
Text text_in_buffer(char *buffer, size_t size, ls_language language);
/* In the job's language, and with or without advice as the job is. */
Text text_in_job_buffer(const Job *job, char *buffer, size_t size);

static inline const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}
void text_clear(Text *text);

/* For bytes that do not fit yet. Returns how many of them now do. */
size_t text_make_room(Text *text, const char *bytes, size_t count);

static inline void text_add_bytes(Text *text, const char *bytes, size_t count) {
    bool fits = text->length + count < text->capacity;
    if (!fits && !(count = text_make_room(text, bytes, count))) return;
    char *end = text->bytes + text->length;
    text->length += count;
    memcpy(end, bytes, count);
    end[count] = '\0';
}

static inline void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}
void text_add_number(Text *text, Wide number);
void text_add_numbers(Text *text, Numbers numbers, const char *separator);
void text_repeat(Text *text, const char *string, size_t times);

void text_fill(Text *text, const char *pattern, const Fill *arguments);
void text_say(Text *text, const Fill *fills);
void text_format(Text *text, const Fill *fills);
const char *string_say(Pool *pool, const Fill *fills);
const char *string_format(Pool *pool, const Fill *fills);

/* Append: TEXT_SAY(&text, "take {0}", "取 {0} 个", n) and TEXT_FORMAT(&text, "{0}..{1}", a, b). */
#define TEXT_SAY(text, ...) text_say(text, FILLS(__VA_ARGS__))
#define TEXT_FORMAT(text, ...) text_format(text, FILLS(__VA_ARGS__))
/* The same as a new string in a pool; "" on failure. */
#define SAY(pool, ...) string_say(pool, FILLS(__VA_ARGS__))
#define FORMAT(pool, ...) string_format(pool, FILLS(__VA_ARGS__))

/* In terminal columns. */
size_t string_width(const Job *job, const char *string);

/* A copy of about `most` bytes at most; "..." stands for what is cut off. */
const char *string_shortened(Pool *pool, const char *string, size_t most);

/* A list, with only its start if it is too long to read. */
void say_numbers_briefly(Text *text, Numbers numbers);

/* Recovers the pool's job from its failure, and returns what the message was. */
const char *job_take_message(Pool *pool);
