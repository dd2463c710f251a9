/* How a stored position (keys.h) is written: a header, and then its numbers in 1, 2, 4 or 8 bytes
 * each, filled up with zeros to whole words. Equal positions have equal words. */
#pragma once

#include <string.h>

#include "base/hints.h"
#include "base/pool.h"

/* The count of the numbers, above the logarithm of their size. */
typedef uint32_t RecordHeader;
enum { SIZE_BITS = 2, LONGEST_RECORD = UINT32_MAX >> SIZE_BITS };

static inline size_t record_words(size_t count, int size) {
    return (sizeof(RecordHeader) + (count << size) + 7) / 8;
}

static inline RecordHeader record_header(const uint64_t *record) {
    RecordHeader header;
    memcpy(&header, record, sizeof header);
    return header;
}

/* The size that a position's numbers get. A first look takes only one addition for each: it is the
 * `or` of all the numbers plus this. */
enum { SMALLEST_NUMBER_BIAS = -INT8_MIN };

static inline int record_size(Numbers numbers, uint64_t first_look) {
    if (USUALLY(first_look <= INT16_MAX)) return first_look > UINT8_MAX;
    uint64_t all = 0;
    for (size_t i = 0; i < numbers.count; i++)
        all |= (uint64_t)(numbers.at[i] ^ numbers.at[i] >> 63);
    return 1 + (all > INT16_MAX) + (all > INT32_MAX);
}

/* Writes it as if the numbers had this size, and returns the first look at them. They have just
 * been written one by one, and being volatile keeps the compiler from a wider load, which would
 * stall. */
INLINE uint64_t record_write_as(uint64_t *record, const volatile int64_t *numbers, size_t count,
                                int size) {
    record[record_words(count, size) - 1] = 0;
    memcpy(record, &(RecordHeader){(RecordHeader)(count << SIZE_BITS) | (RecordHeader)size},
           sizeof(RecordHeader));
    uint8_t *out = (uint8_t *)record + sizeof(RecordHeader);
    uint64_t first_look = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        int64_t number = numbers[i];
        first_look |= (uint64_t)number + SMALLEST_NUMBER_BIAS;
        if (size == 0) out[i] = (uint8_t)number;
        if (size == 1) memcpy(out + 2 * i, &(int16_t){(int16_t)number}, 2);
        if (size == 2) memcpy(out + 4 * i, &(int32_t){(int32_t)number}, 4);
        if (size == 3) memcpy(out + 8 * i, &number, 8);
    }
    return first_look;
}

/* Returns the size of its numbers. It tries `size` first, which is best that of the last record. */
static inline int record_write(uint64_t *record, Numbers numbers, int size) {
    for (;;) {
        /* The commonest sizes get loops of their own. */
        uint64_t first_look = size == 0 ? record_write_as(record, numbers.at, numbers.count, 0)
                              : size == 1
                                  ? record_write_as(record, numbers.at, numbers.count, 1)
                                  : record_write_as(record, numbers.at, numbers.count, size);
        int needed = record_size(numbers, first_look);
        if (USUALLY(needed == size)) return size;
        size = needed;
    }
}

INLINE void record_read_as(int64_t *restrict numbers, const uint8_t *restrict in, size_t count,
                           int size) {
    for (size_t i = 0; i < count; i++) {
        if (size == 0) numbers[i] = (in[i] ^ 0x80) - 0x80;
        if (size == 1) numbers[i] = *(int16_t *)memcpy(&(int16_t){0}, in + 2 * i, 2);
        if (size == 2) numbers[i] = *(int32_t *)memcpy(&(int32_t){0}, in + 4 * i, 4);
        if (size == 3) memcpy(&numbers[i], in + 8 * i, 8);
    }
}

/* Replaces the list's numbers. False on failure. */
static inline bool record_read(const uint64_t *record, Pool *pool, NumberList *numbers) {
    size_t count = record_header(record) >> SIZE_BITS;
    int size = record_header(record) % (1 << SIZE_BITS);
    const uint8_t *in = (const uint8_t *)record + sizeof(RecordHeader);
    if (!POOL_RESERVE(pool, numbers->at, numbers->capacity, count)) return false;
    numbers->count = count;
    if (size == 0)
        record_read_as(numbers->at, in, count, 0);
    else if (size == 1)
        record_read_as(numbers->at, in, count, 1);
    else
        record_read_as(numbers->at, in, count, size);
    return true;
}

/* The headers are in the first words, so nothing past the shorter record is read. */
static inline bool records_equal(const uint64_t *a, const uint64_t *b, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i]) return false;
    return true;
}
