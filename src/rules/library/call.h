/* How the machine calls a function of the library. */
#pragma once

#include "rules/machine/core.h"

typedef struct {
    Machine *machine;
    int64_t x, y, z; /* the operands */
    Type type;       /* of x */
} Call;

/* It fails through the job, and then returns 0. */
typedef int64_t LibraryFunction(const Call *call);

/* One for each Operation. */
extern LibraryFunction *const library[];
