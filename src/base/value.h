/* The report: a tree of typed values, from which JSON is written and which the C API hands out.
 *
 * Each builder adds a member to `parent` under `key` (NULL in a list). It does nothing if the
 * parent is NULL, as it is after a failure or when that part is not wanted. Keys, strings and
 * numbers are not copied: they must live as long as the tree's pool. */
#pragma once

#include "base/text.h"

typedef struct ls_value {
    ls_type type;
    const char *key;
    struct ls_value *next;
    size_t count;
    union {
        int64_t number;
        const char *text;
        const int64_t *numbers;
        struct {
            struct ls_value *first, *last;
            Pool *pool;
        };
    };
} Value;

/* A root: LS_OBJECT or LS_LIST. */
Value *value_new(Pool *pool, ls_type type);

Value *value_object(Value *parent, const char *key);
Value *value_list(Value *parent, const char *key);
void value_null(Value *parent, const char *key);
void value_boolean(Value *parent, const char *key, bool truth);
void value_number(Value *parent, const char *key, Wide number);
void value_text(Value *parent, const char *key, const char *text);
/* As an exact string, such as "-7/2". */
void value_fraction(Value *parent, const char *key, Fraction fraction);
void value_numbers(Value *parent, const char *key, Numbers numbers);
/* Like value_numbers, for numbers that do not live long enough. */
void value_numbers_copy(Value *parent, const char *key, Numbers numbers);
/* Adds a finished value, which goes on sharing its members. */
void value_share(Value *parent, const char *key, const Value *value);

void value_write_json(Text *text, const Value *value, bool big_as_strings);
