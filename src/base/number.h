/* Whole numbers, lists of them, and exact fractions. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NUMBER_LIMIT INT64_C(1000000000000000000)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Holds any product of two typed numbers. */
__extension__ typedef __int128 Wide;

typedef struct {
    const int64_t *at;
    size_t count;
} Numbers;

/* A growing list of numbers: see list_push, in pool.h. */
typedef struct {
    int64_t *at;
    size_t count, capacity;
} NumberList;

/* A list in place: NUMBERS(rows, columns). */
#define NUMBERS(...)                                                                               \
    ((Numbers){(const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__}))})

/* In lowest terms. A denominator of 0 is infinity, with the numerator's sign. */
typedef struct {
    Wide numerator, denominator;
} Fraction;

/* How many binary digits it is written with; 1 for 0. */
static inline int bit_width(uint64_t number) {
    return 64 - __builtin_clzll(number | 1);
}

static inline int64_t least_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t most_of(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int sign_of(Wide n) {
    return (n > 0) - (n < 0);
}

static inline bool fraction_is_infinite(Fraction fraction) {
    return fraction.denominator == 0;
}

Wide greatest_common_divisor(Wide a, Wide b);
/* The largest whole number whose square is at most n. */
Wide whole_square_root(Wide n);

Fraction fraction_of(Wide numerator, Wide denominator);
/* Of finite fractions whose denominators divide a number of up to 10^18. */
Fraction fraction_sum(Fraction a, Fraction b);
Fraction fraction_negated(Fraction fraction);
Wide fraction_floor(Fraction fraction);

bool numbers_equal(Numbers a, Numbers b);
Wide numbers_sum(Numbers numbers);
int64_t numbers_largest(Numbers numbers);
/* Where a number that is in the list first stands. */
size_t numbers_index(Numbers numbers, int64_t number);
/* In place, for short lists. base/sort.h is for those whose length the user decides. */
void numbers_sort(int64_t *numbers, size_t count);

enum { DIGITS_ROOM = 41 };
/* Writes n in decimal, without a terminator, and returns the length. */
size_t write_digits(char *out, Wide n);
