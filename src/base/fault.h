/* The kinds of failure that end a job (job.h). */
#pragma once

typedef enum {
    FAULT_NONE,
    FAULT_INPUT,
    FAULT_FILE,
    FAULT_LIMIT, /* a stated limit of size */
    FAULT_MEMORY,
    FAULT_TIME,
    FAULT_CANCELLED
} Fault;
