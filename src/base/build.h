/* Has the host's C compiler build a function while the query goes on, and loads it.
 *
 * The source and the result are files in memory, so nothing is left behind. Only Linux has those.
 * Elsewhere, and wherever anything goes wrong, the build just fails: its caller has a slower way.
 */
#pragma once

#include "base/object_code.h"
#include "base/pool.h"

typedef struct Build Build;

typedef enum { BUILD_RUNNING, BUILD_LOADED, BUILD_FAILED } BuildState;

/* For a host: the variable LASTSTONE_CC, which may be empty, or else "cc". */
const char *build_usual_compiler(void);

/* Whether the host lends a compiler, and the job has the memory to spare that one takes. */
bool build_is_possible(const Job *job);

/* The source defines its function as BUILT_FUNCTION. The compiler is stopped, and the code is
 * unloaded, when the pool is cleared. NULL if it did not start. */
Build *build_start(Pool *pool, const char *source);

/* Takes the job's newest build on to its next stage if it is ready for that. job_poll calls this,
 * so that a build does not stand still while its owner is busy otherwise. */
void build_tend(Job *job);

/* Does not wait. It sets `function` once the code is loaded, and must then not be asked again. */
BuildState build_poll(Build *build, BuiltFunction **function);
