#include "base/isa.h"

/* These are the extensions that cmake/Library.cmake compiles the kernels with. A virtual machine
 * may hide any one of them. */
Isa isa_best(void) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return ISA_BASELINE;
#ifndef LASTSTONE_EMULATE_AVX512
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512dq"))
        return ISA_AVX2;
#endif
    return ISA_AVX512;
#else
    return ISA_BASELINE;
#endif
}
