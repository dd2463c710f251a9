/* A position as one word: see keys.h. */
#pragma once

#include <stdint.h>

/* Never 0, and below 2^KEY_BITS. */
typedef uint64_t Key;

enum { KEY_BITS = 62, KEY_WIDTH_BITS = 6 };
#define KEY_MASK ((UINT64_C(1) << KEY_BITS) - 1)
