/* The C functions behind the table of operations (ir/operations.h). */
#pragma once

#include "rules/machine/machine.h"

typedef struct {
    Machine *machine;
    int64_t x, y, z; /* the operands */
    Type type;       /* of x */
} Call;

/* It fails through the job, and then returns 0. */
typedef int64_t LibraryFunction(const Call *call);

#define DECLARE_FUNCTION(constant, name, operands, result, function, ...) LibraryFunction function;
OPERATIONS(DECLARE_FUNCTION)

/* One for each Operation. */
extern LibraryFunction *const library[NO_OPERATION];

/* Fails unless the number is at least `least`. */
static inline bool call_expect(const Call *call, int64_t number, int64_t least) {
    return number >= least || machine_too_small(call->machine, number, least);
}
