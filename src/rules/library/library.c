#include "rules/library/library.h"

#define FUNCTION(constant, name, operands, result, function, ...) function,
LibraryFunction *const library[NO_OPERATION] = {OPERATIONS(FUNCTION)};
