/* Runs a function straight from the compiler's object file, which saves the linker's time. That is
 * possible if it refers to nothing outside itself. */
#pragma once

#include <stddef.h>

typedef void BuiltFunction(void);

typedef struct {
    BuiltFunction *function; /* NULL if the object needs the linker */
    void *memory;
    size_t size;
} ObjectCode;

/* The function is the only global one. */
ObjectCode object_code_open(int file);
/* It may be all zeros. */
void object_code_close(ObjectCode code);
