/* A plain array in place of a hash table, for keys that are dense.
 *
 * A search's keys start in a hash table. Whenever that must grow, the bits in which they differ are
 * counted. If an array with a cell for each setting of those bits is about as small, they move
 * there. A look-up is then one load, and neighbouring positions are neighbours in memory. */
#pragma once

#include "base/number.h"
#include "model/key.h"

enum { MOST_KEY_FIELDS = 3 };

/* It starts as zeros, in which no key has a cell. */
typedef struct {
    Key varying, fixed; /* a key has a cell if its bits outside `varying` are `fixed` */
    /* The index is the fields of varying bits, shifted together. */
    Key masks[MOST_KEY_FIELDS];
    int shifts[MOST_KEY_FIELDS];
    union {
        void *at;
        uint8_t *results;  /* for winners */
        uint32_t *numbers; /* for anything else */
    };
    size_t count;
} KeyArray;

enum { CELL_UNMET, CELL_OPEN, CELL_IN_HASH_TABLE, CELL_SOLVED };
/* A solved result, for the player to move. */
enum { CELL_LOST = CELL_SOLVED, CELL_DRAWN, CELL_WON };
/* A solved number has this added. */
#define CELL_BIAS (CELL_SOLVED - (int64_t)INT32_MIN)

static inline bool fits_number_cell(int64_t value) {
    return value >= CELL_SOLVED - CELL_BIAS && value <= UINT32_MAX - CELL_BIAS;
}

/* The lowest stretch of 1 bits. */
static inline Key lowest_field(Key bits) {
    return bits & ~(bits + (bits & -bits));
}

/* The key must not be 0. */
static inline bool has_cell(const KeyArray *cells, Key key) {
    return (key & ~cells->varying) == cells->fixed;
}

static inline size_t cell_index(const KeyArray *cells, Key key) {
#ifdef HAS_QUICK_PEXT
    return __builtin_ia32_pext_di(key, cells->varying);
#else
    _Static_assert(MOST_KEY_FIELDS == 3, "each field is written out");
    return (size_t)((key & cells->masks[0]) >> cells->shifts[0] |
                    (key & cells->masks[1]) >> cells->shifts[1] |
                    (key & cells->masks[2]) >> cells->shifts[2]);
#endif
}

static inline Key key_of_cell(const KeyArray *cells, size_t index) {
    Key key = cells->fixed;
    for (int i = 0; i < MOST_KEY_FIELDS; i++)
        key |= (Key)index << cells->shifts[i] & cells->masks[i];
    return key;
}

/* Other threads may be writing the cells that these two read. */
static inline int result_cell(const KeyArray *cells, Key key) {
    return __atomic_load_n(&cells->results[cell_index(cells, key)], __ATOMIC_RELAXED);
}

static inline uint32_t number_cell(const KeyArray *cells, Key key) {
    return __atomic_load_n(&cells->numbers[cell_index(cells, key)], __ATOMIC_RELAXED);
}

static inline bool is_cell_met(const KeyArray *cells, size_t cell_size, size_t index) {
    return (cell_size == sizeof *cells->results ? cells->results[index] : cells->numbers[index]) !=
           CELL_UNMET;
}

/* What an array would have to hold, and may cost. */
typedef struct {
    const struct KeyMap *hashed; /* the keys that have no cell yet */
    Key more_bits;               /* in which the keys that those stand for differ too */
    size_t cell_size;
    uint64_t hashed_bytes; /* that all the keys would take without an array */
    Key wanted_bits;       /* if not 0, these are to vary too, however few the keys are */
} ArrayNeeds;

/* Moves the cells to a larger array in which the hashed keys have cells too, and says whether it
 * did. It does not if they are too sparse or too few for that, or on failure. */
bool key_array_widen(KeyArray *cells, ArrayNeeds needs);
