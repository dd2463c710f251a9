#include "engine/heaps/dense.h"

#include <string.h>

#include "engine/heaps/lanes.h"

enum {
    TABLES = WINDOW / 8 / 16,
    PLAIN_BATCH = 16,
    SHORTEST_BATCH = 6,
    LONGEST_BATCH = 64,
    ROWS_PER_TASK = 2
};

typedef struct {
    const Dense *dense;
    int64_t size; /* that is split */
    unsigned window;
    uint8_t *missing;
    _Alignas(
        64) uint8_t seen[WINDOW + 1]; /* what this scan has met; the last is for other windows */
} Scan;

/* Sets a bit in `hits` for each of `words` times 64 parts whose split gives a missing value, and
 * returns a bit for each word that has any. */
static inline uint64_t find_hits(const Scan *scan, int64_t part, int words, uint64_t *hits) {
    const Dense *dense = scan->dense;
    /* An index finds its own table and all above it, so each holds its difference from the next. */
    Bytes tables[TABLES];
    for (int i = 0; i < TABLES; i++) tables[i] = repeat_sixteen(scan->missing + 16 * (size_t)i);
    for (int i = 0; i + 1 < TABLES; i++) tables[i] ^= tables[i + 1];
    Bytes bit_table = repeat_sixteen((const uint8_t[16]){[8] = 1, 2, 4, 8, 16, 32, 64, 128});
    const uint8_t *left[2] = {dense->ahead[0], dense->ahead[1]};
    const uint8_t *right[2] = {dense->behind[0] - scan->size, dense->behind[1] - scan->size};
    uint8_t window = (uint8_t)(scan->window * 8);
    uint64_t active = 0;
    for (int word = 0; word < words; word++, part += 64) {
        uint64_t misses = 0;
#pragma GCC unroll 4
        for (int at = 0; at < 64; at += ISA_BYTES) {
            Bytes byte =
                *(const Bytes *)(left[0] + part + at) ^ *(const Bytes *)(right[0] + part + at);
            Bytes bit =
                *(const Bytes *)(left[1] + part + at) ^ *(const Bytes *)(right[1] + part + at);
            Bytes found = look_up(tables[3], byte) ^ look_up(tables[2], byte + 16) ^
                          look_up(tables[1], byte + 32) ^ look_up(tables[0], byte + 48);
            misses |= zero_lanes(found & look_up(bit_table, (bit ^ window) + 0x78)) << at;
        }
        hits[word] = ~misses;
        active |= (uint64_t)(misses != UINT64_MAX) << word;
    }
    return active;
}

static inline void clear_bit(uint8_t *bits, unsigned bit) {
    bits[bit / 8] &= (uint8_t) ~(1U << bit % 8);
}

/* In rounds of one hit from each word, which leaves the branches little to guess. */
static inline void take_hits(Scan *scan, int64_t first, uint64_t *hits, uint64_t active) {
    const uint16_t *values = scan->dense->values + first;
    const uint16_t *others = scan->dense->values + (scan->size - first);
    uint16_t places[64 * LONGEST_BATCH + 32];
    size_t count = 0;
    for (uint64_t round = active; round; round = active)
        for (active = 0; round; round &= round - 1) {
            int word = __builtin_ctzll(round);
            ptrdiff_t part = word * 64 + __builtin_ctzll(hits[word]);
            places[count++] = (values[part] ^ others[-part]) % WINDOW;
            hits[word] &= hits[word] - 1;
            active |= (uint64_t)(hits[word] != 0) << word;
        }
    for (size_t i = 0; i < 32; i++) places[count + i] = WINDOW;
    for (size_t i = 0; i < count; i += 32) mark_places(scan->seen, places + i);
}

/* At first so many splits are hits that it is faster to take them all. */
static inline void take_all(Scan *scan, int64_t part, int words) {
    const uint16_t *values = scan->dense->values, *others = values + scan->size;
    uint16_t first = (uint16_t)(scan->window * WINDOW);
    for (int64_t end = part + 64 * words; part < end; part += 64) {
        uint16_t places[64];
#pragma omp simd
        for (ptrdiff_t i = 0; i < 64; i++) {
            uint16_t place = values[part + i] ^ others[-part - i] ^ first;
            places[i] = place < WINDOW ? place : WINDOW;
        }
        mark_places(scan->seen, places);
        mark_places(scan->seen, places + 32);
    }
}

/* Returns whether any value is still missing. */
static inline bool update_missing(Scan *scan) {
    uint64_t any = 0;
    for (size_t word = 0; word < WINDOW / 64; word++) {
        uint64_t bits = 0;
#pragma GCC unroll 4
        for (int at = 0; at < 64; at += ISA_BYTES)
            bits |= zero_lanes(*(const Bytes *)(scan->seen + word * 64 + at)) << at;
        memcpy(scan->missing + word * 8, &bits, 8);
        any |= bits;
    }
    return any;
}

/* The least missing value of a window, or WINDOW. */
static inline unsigned first_missing(const uint8_t *missing) {
    for (unsigned at = 0; at < WINDOW / 8; at += 8) {
        uint64_t word;
        memcpy(&word, missing + at, 8);
        if (word) return at * 8 + (unsigned)__builtin_ctzll(word);
    }
    return WINDOW;
}

/* Scans the next window with the splits of a heap whose parts were both known before the block. */
static void scan_window(Dense *dense, int64_t heap) {
    const OctalCode *code = dense->code;
    DenseRow *row = &dense->rows[heap - dense->first];
    uint8_t missing[WINDOW / 8];
    Scan scan = {dense, 0, (unsigned)row->scanned, missing};
    uint64_t hits[LONGEST_BATCH];
    int batch = SHORTEST_BATCH, plain = PLAIN_BATCH;
    bool lacking = update_missing(&scan);
    for (int take = 0; take <= code->length; take++) {
        if (!(code->digit[take] & LEAVES_TWO)) continue;
        scan.size = heap - take;
        int64_t part = most_of(scan.size - dense->first + 1, 1);
        int64_t end = (scan.size - code->unequal) / 2 + 1;
        while (part < end && lacking) {
            /* The last word overlaps the one before, so that it ends just at the middle. */
            if (end - part < 64) part = end - 64;
            int words = (int)least_of(plain ? plain : batch, (end - part) / 64);
            if (plain)
                take_all(&scan, part, words);
            else
                take_hits(&scan, part, hits, find_hits(&scan, part, words, hits));
            lacking = update_missing(&scan);
            part += 64 * words;
            plain = 0;
            batch = (int)least_of(batch + batch / 2, LONGEST_BATCH);
        }
    }
    for (size_t i = 0; i < WINDOW / 8; i++) row->missing[row->scanned][i] &= missing[i];
    row->scanned++;
}

static void scan_rows(void *context, int task) {
    Dense *dense = context;
    for (int index = task * ROWS_PER_TASK; index < (task + 1) * ROWS_PER_TASK; index++) {
        DenseRow *row = &dense->rows[index];
        memset(row->missing, 0xff, sizeof row->missing);
        row->scanned = 0;
        do scan_window(dense, dense->first + index);
        while (first_missing(row->missing[row->scanned - 1]) == WINDOW);
    }
}

static unsigned next_value(Dense *dense, int64_t heap) {
    const OctalCode *code = dense->code;
    const uint16_t *values = dense->values;
    DenseRow *row = &dense->rows[heap - dense->first];
    uint8_t *missing = (uint8_t *)row->missing;
    for (int take = 0; take <= code->length; take++) {
        int64_t size = heap - take;
        if (code->digit[take] & LEAVES_ONE) clear_bit(missing, values[size]);
        for (int64_t part = 1; code->digit[take] & LEAVES_TWO && size - part >= dense->first;
             part++)
            clear_bit(missing, values[part] ^ values[size - part]);
    }
    for (int window = 0;; window++) {
        if (window == row->scanned) scan_window(dense, heap);
        unsigned value = first_missing(row->missing[window]);
        if (value < WINDOW) return (unsigned)window * WINDOW + value;
    }
}

void ISA_NAME(dense_block)(Dense *dense, NimValues *values, Crew *crew, int64_t end) {
    dense->values = values->narrow;
    dense->first = values->count;
    crew_share(crew, (int)(end - dense->first + ROWS_PER_TASK - 1) / ROWS_PER_TASK, scan_rows,
               dense);
    for (; values->count < end && values->largest <= LARGEST_OCTAL_VALUE; values->count++) {
        unsigned value = next_value(dense, values->count);
        values->narrow[values->count] = (uint16_t)value;
        values->largest = most_of(values->largest, value);
        dense_record(dense, values->count, value);
    }
}
