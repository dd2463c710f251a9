/* The functions that rule files may call, and those behind operators on lists. */
#pragma once

#include "rules/machine.h"

typedef struct {
    Machine *machine;
    int64_t x, y, z;
    Type type; /* of x */
} Call;

/* It fails through the job, and then returns 0. */
typedef int64_t LibraryFunction(const Call *call);

/* Of the items of x. What does not read them works as well on the masks of packed ones. */
typedef enum { READS_ITEMS, MOVES_ITEMS, IGNORES_ITEMS } ItemUse;

/* A letter stands for each type.
 *
 *     n  number      l  list of numbers     g  list of those
 *     s  set         p  piles               G  grid
 *     e  item of x   +  list of such as x   P  x's type as a plain list
 *     L  any list; as a result, x's type    *  numbers, one by one or in lists of any depth */
typedef struct {
    const char *name, *parameters;
    char result;
    const char *usage;
    LibraryFunction *run;
    ItemUse use;
} LibraryEntry;

/* Ends with {0}. Names that start with a space are the compiler's own. */
extern const LibraryEntry library[];

LibraryFunction call_abs, call_each, call_power, call_shift_left, call_shift_right, call_sqrt,
    call_is_square, call_is_prime, call_primes, call_divisors, call_prime_factors, call_digits,
    call_digits_in, call_from_digits, call_from_digits_in, call_bit, call_bit_count, call_sum,
    call_product, call_min, call_max, call_gcd, call_lcm, call_xor;

LibraryFunction call_same, call_equal, call_compare, call_join, call_remove, call_intersect,
    call_repeat, call_range, call_unpack, call_first, call_last, call_count, call_index_of,
    call_indices, call_without, call_insert, call_reversed, call_sorted, call_set, call_piles,
    call_flatten, call_subsets, call_subsets_of, call_shares, call_partitions;

LibraryFunction call_grid, call_filled_grid, call_grid_of, call_cells, call_inside, call_neighbours,
    call_transpose, call_lines;

LibraryFunction call_bits, call_members, call_items, call_fields, call_count_fields;

/* Fails unless the number is at least `least`. */
bool call_expect(const Call *call, int64_t number, int64_t least);
