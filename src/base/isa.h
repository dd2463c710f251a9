/* One kernel, compiled for each instruction set and picked at run time.
 *
 * A file named *_kernel.c is built once per set, with ISA_BYTES as the width of a vector:
 *     in its header:   ISA_DECLARE(bool, sweep_rows, (Sweep *sweep));
 *     in the kernel:   bool ISA_NAME(sweep_rows)(Sweep *sweep) { ... }
 *     in the caller:   ISA_PICK(job->isa, sweep_rows)(sweep) */
#pragma once

typedef enum { ISA_BASELINE, ISA_AVX2, ISA_AVX512 } Isa;

/* The widest set that this processor runs. It also runs all the narrower ones. */
Isa isa_best(void);

static inline int isa_bytes(Isa isa) {
    return 16 << isa;
}

#ifndef ISA_BYTES
#define ISA_BYTES 16
#endif

#if ISA_BYTES == 64
#define ISA_NAME(name) name##_avx512
#elif ISA_BYTES == 32
#define ISA_NAME(name) name##_avx2
#else
#define ISA_NAME(name) name##_baseline
#endif

#ifdef __x86_64__
#define ISA_DECLARE(result, name, parameters)                                                      \
    result name##_baseline parameters, name##_avx2 parameters, name##_avx512 parameters
#define ISA_PICK(isa, name)                                                                        \
    ((isa) == ISA_AVX512 ? name##_avx512 : (isa) == ISA_AVX2 ? name##_avx2 : name##_baseline)
#else
#define ISA_DECLARE(result, name, parameters) result name##_baseline parameters
#define ISA_PICK(isa, name) ((void)(isa), name##_baseline)
#endif
