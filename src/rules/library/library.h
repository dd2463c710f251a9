/* The C functions behind the table of operations (ir/operations.h). */
#pragma once

#include "rules/library/call.h"
#include "rules/machine/machine.h"

#define DECLARE_FUNCTION(constant, name, operands, result, function, ...) LibraryFunction function;
OPERATIONS(DECLARE_FUNCTION)

/* Fails unless the number is at least `least`. */
static inline bool call_expect(const Call *call, int64_t number, int64_t least) {
    return number >= least || machine_too_small(call->machine, number, least);
}
