/* Numbers as people type them: 1e18, 10^18, 1-3, １，２，３. Errors name the word at fault. */
#pragma once

#include "base/text.h"

/* With full-width forms made ASCII; the word itself if it has none. */
const char *plain_word(Pool *pool, const char *word);
/* The same, without white space at its ends. */
const char *trimmed_word(Pool *pool, const char *word);

typedef struct {
    int64_t least, most;
} Range;

/* A whole word, of size up to 10^18. `what` is named in errors, such as "--goal". */
bool scan_number(Pool *pool, const char *word, const char *what, int64_t *number);
/* A..B, A-B or a single number. */
bool scan_range(Pool *pool, const char *word, const char *what, Range *range);
/* Whether a plain word is written as a range. */
bool is_range(const char *word);
/* 3, -2.5, 7/3, inf or -inf. */
bool scan_fraction(Pool *pool, const char *word, const char *what, Fraction *fraction);
/* 512M, 2GB, 1.5GiB; a bare number is bytes. */
bool scan_size(Pool *pool, const char *word, const char *what, int64_t *bytes);
/* 90, 500ms, 5m, 1.5h; a bare number is seconds. It is rounded up, and `inf` gives 10^18. */
bool scan_duration(Pool *pool, const char *word, const char *what, int64_t *milliseconds);

/* Steps through the items of a list, which white space, commas or semicolons divide. */
typedef struct {
    Pool *pool;
    const char *list, *rest; /* of a plain word */
    Text item;
} Items;

Items items_of(Pool *pool, const char *word);
/* Valid until the next call; NULL at the end, or on failure. */
const char *items_next(Items *items);

enum { LARGEST_LIST_FILE = 1 << 30 };

/* Appends a list of numbers, or that of @FILE or of - (standard input). */
bool scan_numbers(Pool *pool, const char *word, const char *what, NumberList *numbers);
/* Whether scan_numbers would read a file. */
bool names_file(const char *word);
