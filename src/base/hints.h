/* What the compiler is told about code in which speed matters. */
#pragma once

#define INLINE static inline __attribute__((always_inline))
#define COLD __attribute__((cold))

#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
