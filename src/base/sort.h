/* Sorted copies of lists. On failure they are empty. */
#pragma once

#include "base/pool.h"

Numbers sorted_numbers(Pool *pool, Numbers numbers);
/* The indexes that put the numbers in ascending order; equal ones keep theirs. */
Numbers sorted_order(Pool *pool, Numbers numbers);
/* Ascending, and without empty piles. */
Numbers sorted_piles(Pool *pool, Numbers piles);
