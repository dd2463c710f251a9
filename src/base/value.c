#include "base/value.h"

#include <string.h>

Value *value_new(Pool *pool, ls_type type) {
    Value *value = pool_scrap(pool, sizeof *value);
    if (value) *value = (Value){.type = type, .pool = pool};
    return value;
}

static inline Value *append(Value *parent, const char *key, Value member) {
    Value *value = parent ? pool_scrap(parent->pool, sizeof *value) : NULL;
    if (!value) return NULL;
    *value = member;
    value->key = key;
    value->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = value;
    parent->last = value;
    parent->count++;
    return value;
}

Value *value_object(Value *parent, const char *key) {
    return parent ? append(parent, key, (Value){.type = LS_OBJECT, .pool = parent->pool}) : NULL;
}

Value *value_list(Value *parent, const char *key) {
    return parent ? append(parent, key, (Value){.type = LS_LIST, .pool = parent->pool}) : NULL;
}

void value_null(Value *parent, const char *key) {
    append(parent, key, (Value){.type = LS_NOTHING});
}

void value_boolean(Value *parent, const char *key, bool truth) {
    append(parent, key, (Value){.type = LS_BOOLEAN, .number = truth});
}

void value_number(Value *parent, const char *key, Wide number) {
    if (number >= INT64_MIN && number <= INT64_MAX)
        append(parent, key, (Value){.type = LS_NUMBER, .number = (int64_t)number});
    else if (parent)
        append(parent, key,
               (Value){.type = LS_BIG_NUMBER, .text = FORMAT(parent->pool, "{0}", number)});
}

void value_text(Value *parent, const char *key, const char *text) {
    append(parent, key, (Value){.type = LS_TEXT, .text = text});
}

void value_fraction(Value *parent, const char *key, Fraction fraction) {
    if (parent) value_text(parent, key, FORMAT(parent->pool, "{0}", fraction));
}

void value_numbers(Value *parent, const char *key, Numbers numbers) {
    append(parent, key, (Value){.type = LS_NUMBERS, .count = numbers.count, .numbers = numbers.at});
}

void value_numbers_copy(Value *parent, const char *key, Numbers numbers) {
    if (parent) value_numbers(parent, key, pool_numbers(parent->pool, numbers));
}

void value_share(Value *parent, const char *key, const Value *value) {
    if (value) append(parent, key, *value);
}

ls_type ls_type_of(const Value *value) {
    return value ? value->type : LS_NOTHING;
}

const Value *ls_first(const Value *list_or_object) {
    ls_type type = ls_type_of(list_or_object);
    return type == LS_LIST || type == LS_OBJECT ? list_or_object->first : NULL;
}

const Value *ls_next(const Value *member) {
    return member ? member->next : NULL;
}

const Value *ls_get(const Value *object, const char *key) {
    const Value *member = ls_type_of(object) == LS_OBJECT ? object->first : NULL;
    while (member && strcmp(member->key, key) != 0) member = member->next;
    return member;
}

const char *ls_key(const Value *member) {
    return member ? member->key : NULL;
}

size_t ls_count(const Value *value) {
    return value ? value->count : 0;
}

bool ls_boolean(const Value *value) {
    return ls_type_of(value) == LS_BOOLEAN && value->number;
}

int64_t ls_number(const Value *value) {
    return ls_type_of(value) == LS_NUMBER ? value->number : 0;
}

const char *ls_text(const Value *value) {
    ls_type type = ls_type_of(value);
    return type == LS_TEXT || type == LS_BIG_NUMBER ? value->text : NULL;
}

const int64_t *ls_numbers(const Value *value) {
    return ls_type_of(value) == LS_NUMBERS ? value->numbers : NULL;
}
