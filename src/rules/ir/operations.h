/* The one table of the language's operators and built-in functions. Typing reads the signatures.
 * The back ends and the analyses call the C functions, which are in rules/library/.
 *
 * A row is X(constant, name, operands, result, function, use of items, usage). A name that starts
 * with a space cannot be called: typing chooses that row for an operator, or a back end does.
 *
 * In a signature, a letter stands for each type, and x is the first operand.
 *
 *     n  number      l  list of numbers     g  list of those
 *     s  set         p  piles               G  grid
 *     e  item of x   +  list of such as x   P  x's type as a plain list
 *     L  any list; as a result, x's type
 *     *  numbers, one by one or in lists of any depth; in the IR, always one list of numbers
 *
 * Numbers have 64 bits, and overflow is an error. Items are counted from 1. */
#pragma once

#include "rules/ir/type.h"

// clang-format off
#define OPERATIONS(X) \
    /* Operators on numbers. Division rounds down, so a remainder has the divisor's sign. */ \
    X(ADD,            " +",   "nn", 'n', call_add,         READS_ITEMS, "") \
    X(SUBTRACT,       " -",   "nn", 'n', call_subtract,    READS_ITEMS, "") /* -x is 0 - x */ \
    X(MULTIPLY,       " *",   "nn", 'n', call_multiply,    READS_ITEMS, "") \
    X(DIVIDE,         " /",   "nn", 'n', call_divide,      READS_ITEMS, "") \
    X(REMAINDER,      " %",   "nn", 'n', call_remainder,   READS_ITEMS, "") \
    X(LEAST,          " min", "nn", 'n', call_least,       READS_ITEMS, "") \
    X(MOST,           " max", "nn", 'n', call_most,        READS_ITEMS, "") \
    X(BIT_AND,        " &",   "nn", 'n', call_bit_and,     READS_ITEMS, "") \
    X(BIT_OR,         " |",   "nn", 'n', call_bit_or,      READS_ITEMS, "") \
    X(BIT_XOR,        " xor", "nn", 'n', call_bit_xor,     READS_ITEMS, "") \
    X(POWER,          " ^",   "nn", 'n', call_power,       READS_ITEMS, "") \
    X(SHIFT_LEFT,     " <<",  "nn", 'n', call_shift_left,  READS_ITEMS, "") \
    X(SHIFT_RIGHT,    " >>",  "nn", 'n', call_shift_right, READS_ITEMS, "") \
    /* Comparisons of numbers, which give 1 or 0. */ \
    X(EQUAL,          " ==",  "nn", 'n', call_equal,       READS_ITEMS, "") \
    X(UNEQUAL,        " !=",  "nn", 'n', call_unequal,     READS_ITEMS, "") \
    X(LESS,           " <",   "nn", 'n', call_less,        READS_ITEMS, "") \
    X(AT_MOST,        " <=",  "nn", 'n', call_at_most,     READS_ITEMS, "") \
    X(GREATER,        " >",   "nn", 'n', call_greater,     READS_ITEMS, "") \
    X(AT_LEAST,       " >=",  "nn", 'n', call_at_least,    READS_ITEMS, "") \
    /* Operators on lists. */ \
    X(RANGE,          " ..",       "nnn", 'l', call_range,       READS_ITEMS, "") /* first, last, step */ \
    X(ITEM,           " item",     "Ln",  'e', call_item,        MOVES_ITEMS, "") \
    X(SLICE,          " slice",    "Lnn", 'L', call_slice,       MOVES_ITEMS, "") /* list, first, last */ \
    X(TAIL,           " tail",     "Ln",  'L', call_tail,        MOVES_ITEMS, "") /* x[y..] */ \
    X(CONTAINS,       " contains", "Le",  'n', call_contains,    READS_ITEMS, "") /* `y in x` */ \
    X(SAME_LISTS,     " same",     "LL",  'n', call_same_lists,  READS_ITEMS, "") \
    X(ORDER,          " order",    "LL",  'n', call_order,       READS_ITEMS, "") /* -1, 0 or 1 */ \
    X(JOIN,           " join",     "LL",  'L', call_join,        READS_ITEMS, "") /* +, and | on sets */ \
    X(REMOVE,         " remove",   "LL",  'L', call_remove,      READS_ITEMS, "") \
    X(INTERSECT,      " meet",     "LL",  'L', call_intersect,   READS_ITEMS, "") \
    X(REPEAT,         " repeat",   "Ln",  'P', call_repeat,      READS_ITEMS, "") \
    X(OF_LENGTH,      " of length", "Ln", 'L', call_of_length,   MOVES_ITEMS, "") /* x, if it has y items */ \
    /* Functions of numbers. */ \
    X(ABS,            "abs",           "n",  'n', call_abs,            READS_ITEMS, "abs(n)") \
    X(SQRT,           "sqrt",          "n",  'n', call_sqrt,           READS_ITEMS, "sqrt(n)") \
    X(IS_SQUARE,      "is_square",     "n",  'n', call_is_square,      READS_ITEMS, "is_square(n)") \
    X(IS_PRIME,       "is_prime",      "n",  'n', call_is_prime,       READS_ITEMS, "is_prime(n)") \
    X(PRIMES,         "primes",        "n",  'l', call_primes,         READS_ITEMS, "primes(n)") \
    X(DIVISORS,       "divisors",      "n",  'l', call_divisors,       READS_ITEMS, "divisors(n)") \
    X(PRIME_FACTORS,  "prime_factors", "n",  'l', call_prime_factors,  READS_ITEMS, "prime_factors(n)") \
    X(DIGITS,         "digits",        "n",  'l', call_digits,         READS_ITEMS, "digits(n)") \
    X(DIGITS_IN,      "digits",        "nn", 'l', call_digits_in,      READS_ITEMS, "digits(n, base)") \
    X(FROM_DIGITS,    "from_digits",   "l",  'n', call_from_digits,    READS_ITEMS, "from_digits(list)") \
    X(FROM_DIGITS_IN, "from_digits",   "ln", 'n', call_from_digits_in, READS_ITEMS, "from_digits(list, base)") \
    X(BIT,            "bit",           "nn", 'n', call_bit,            READS_ITEMS, "bit(n, place)") \
    X(BIT_COUNT,      "bit_count",     "n",  'n', call_bit_count,      READS_ITEMS, "bit_count(n)") \
    X(SUM,            "sum",           "*",  'n', call_sum,            READS_ITEMS, "sum(list)") \
    X(PRODUCT,        "product",       "*",  'n', call_product,        READS_ITEMS, "product(list)") \
    X(MIN,            "min",           "*",  'n', call_min,            READS_ITEMS, "min(a, b), min(list)") \
    X(MAX,            "max",           "*",  'n', call_max,            READS_ITEMS, "max(a, b), max(list)") \
    X(GCD,            "gcd",           "*",  'n', call_gcd,            READS_ITEMS, "gcd(a, b), gcd(list)") \
    X(LCM,            "lcm",           "*",  'n', call_lcm,            READS_ITEMS, "lcm(a, b), lcm(list)") \
    X(XOR,            "xor",           "*",  'n', call_xor,            READS_ITEMS, "xor(a, b), xor(list)") \
    /* Functions of lists. */ \
    X(LENGTH,         "len",        "L",   'n', call_length,     IGNORES_ITEMS, "len(list)") \
    X(COUNT,          "count",      "Le",  'n', call_count,      READS_ITEMS, "count(list, item), count(x > 0 for x in list)") \
    X(FIRST,          "first",      "L",   'e', call_first,      MOVES_ITEMS, "first(list)") \
    X(LAST,           "last",       "L",   'e', call_last,       MOVES_ITEMS, "last(list)") \
    X(INDEX_OF,       "index_of",   "Le",  'n', call_index_of,   READS_ITEMS, "index_of(list, item)") \
    X(INDICES,        "indices",    "L",   'l', call_indices,    IGNORES_ITEMS, "indices(list)") \
    X(WITHOUT,        "without",    "Ln",  'L', call_without,    MOVES_ITEMS, "without(list, index)") \
    X(INSERT,         "insert",     "Lne", 'P', call_insert,     READS_ITEMS, "insert(list, index, item)") \
    X(REVERSED,       "reversed",   "L",   'P', call_reversed,   MOVES_ITEMS, "reversed(list)") \
    X(SORTED,         "sorted",     "L",   'P', call_sorted,     READS_ITEMS, "sorted(list)") \
    X(LIST,           "list",       "L",   'P', call_list,       MOVES_ITEMS, "list(set)") \
    X(SET,            "set",        "*",   's', call_set,        READS_ITEMS, "set(list)") /* also {...} */ \
    X(PILES,          "piles",      "*",   'p', call_piles,      READS_ITEMS, "piles(3, 4, 5), piles(list)") \
    X(FLATTEN,        "flatten",    "L",   'l', call_flatten,    MOVES_ITEMS, "flatten(grid)") \
    X(SUBSETS,        "subsets",    "L",   '+', call_subsets,    MOVES_ITEMS, "subsets(list)") \
    X(SUBSETS_OF,     "subsets",    "Ln",  '+', call_subsets_of, MOVES_ITEMS, "subsets(list, size)") \
    X(SHARES,         "shares",     "nn",  'g', call_shares,     READS_ITEMS, "shares(total, count)") \
    X(PARTITIONS,     "partitions", "n",   'g', call_partitions, READS_ITEMS, "partitions(total)") \
    /* Functions of grids. */ \
    X(GRID,           "grid",       "nn",  'G', call_grid,        READS_ITEMS, "grid(rows, columns)") \
    X(FILLED_GRID,    "grid",       "nnn", 'G', call_filled_grid, READS_ITEMS, "grid(rows, columns, value)") \
    X(GRID_OF,        "grid",       "g",   'G', call_grid_of,     MOVES_ITEMS, "grid([[1, 0], [0, 1]])") \
    X(CELLS,          "cells",      "g",   'g', call_cells,       IGNORES_ITEMS, "cells(grid)") \
    X(INSIDE,         "inside",     "gnn", 'n', call_inside,      IGNORES_ITEMS, "inside(grid, row, column)") \
    X(NEIGHBOURS,     "neighbours", "gnn", 'g', call_neighbours,  IGNORES_ITEMS, "neighbours(grid, row, column)") \
    X(TRANSPOSE,      "transpose",  "g",   'G', call_transpose,   MOVES_ITEMS, "transpose(grid)") \
    X(LINES,          "lines",      "gn",  'g', call_lines,       MOVES_ITEMS, "lines(grid, length)") \
    /* These never occur in the IR. The back ends use them, most for a packed state. */ \
    X(ON_EACH,        " on each",   "lnn", 'l', call_on_each,      READS_ITEMS, "") \
    X(APPEND,         " append",    "Le",  'L', call_append,       READS_ITEMS, "") /* x + [y] */ \
    X(TO_BITS,        " bits",      "l",   'n', call_bits,         READS_ITEMS, "") \
    X(FROM_BITS,      " members",   "n",   's', call_members,      READS_ITEMS, "") \
    X(TO_FIELDS,      " fields",    "Ln",  'n', call_fields,       READS_ITEMS, "") \
    X(FROM_FIELDS,    " items",     "Lnn", 'L', call_items,        READS_ITEMS, "") \
    X(COUNT_FIELDS,   " count",     "lnn", 'n', call_count_fields, READS_ITEMS, "")

#define OPERATION_CONSTANT(constant, ...) OPERATION_##constant,
typedef enum { OPERATIONS(OPERATION_CONSTANT) NO_OPERATION } Operation;
// clang-format on

/* What an operation does with the items of its first operand. One that ignores them depends only on
 * the list's shape, and one that moves them copies them to its result without looking at them. */
typedef enum { READS_ITEMS, MOVES_ITEMS, IGNORES_ITEMS } ItemUse;

typedef struct {
    const char *name, *operands;
    char result;
    ItemUse use;
    const char *usage;
} Signature;

/* One for each Operation. */
extern const Signature signatures[NO_OPERATION];

/* The type of the result, where the first operand has type `x`. */
Type operation_type(Operation operation, Type x);

static inline bool is_comparison(Operation operation) {
    return operation >= OPERATION_EQUAL && operation <= OPERATION_AT_LEAST;
}
