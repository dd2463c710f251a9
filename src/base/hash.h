/* xxHash, as a header-only library. */
#pragma once

#define XXH_INLINE_ALL
/* Read through memcpy: on Arm the default breaks the aliasing rules, and hashes stale bytes. */
#define XXH_FORCE_MEMORY_ACCESS 0
#include <xxhash.h>
