/* The heaps of a block, one after another: each adds its near splits to what the survey found,
 * takes the first missing common value, and settles the rare values below it that no probe has
 * shown. */
#include "engine/heaps/sparse.h"

#include <string.h>

enum { FEWEST_DISTANT = 48, FEWEST_SETTLED = 3000 };

typedef uint8_t Lanes __attribute__((vector_size(SLICE), may_alias));
typedef uint64_t LanePair __attribute__((vector_size(SLICE)));

/* The first of `count` rare tags that the heap does not reach, or `count`. */
static unsigned first_missing_rare(Sparse *sparse, int64_t heap, unsigned count) {
    size_t row = (size_t)(heap - sparse->hunt_base);
    unsigned low = 0, high = (unsigned)least_of(count, sparse->hunted);
    while (low < high) {
        unsigned middle = (low + high + 1) / 2;
        if (has_bit(&sparse->proved[middle], row))
            low = middle;
        else
            high = middle - 1;
    }
    for (unsigned tag = low; tag < count; tag++) {
        if (tag >= sparse->probed) sparse->probed = tag + 1;
        if (tag < sparse->hunted && has_bit(&sparse->found[tag], row)) continue;
        uint16_t value = sparse->value_of[tag ^ sparse->flip[heap & 1]];
        if (sparse->taken_at[value] != heap && !ISA_NAME(sparse_splits_reach)(sparse, heap, tag))
            return tag;
    }
    return count;
}

static uint8_t *marks_of(const Sparse *sparse, int64_t size) {
    return sparse->marks + (size_t)(size - sparse->base) * 2 * sparse->half;
}

/* Marks the splits of `size` whose rare part is in the list from `first` on. */
static void mark_rares(const Sparse *sparse, int64_t size, size_t first, uint8_t *restrict marks) {
    for (size_t i = first; i < sparse->rares.count; i++) {
        int64_t other = size - rare_heap(sparse->rares.at[i]);
        if (other < 1) break;
        marks[sparse_tag(sparse, other, sparse->values[other]) ^ rare_tag(sparse->rares.at[i])] = 1;
    }
}

/* Spreads what the survey found for `size` over its row of marks. */
static inline void begin_row(const Sparse *sparse, int64_t size) {
    uint8_t *restrict marks = marks_of(sparse, size);
    size_t row = (size_t)(size - sparse->base);
    if (sparse->sliced) {
        const Lanes *reached = (const Lanes *)sparse->reached + row / 8;
        Lanes *common = (Lanes *)(marks + sparse->half);
        Lanes bit = (Lanes){0} + (uint8_t)(1 << row % 8);
        Lanes kept = (Lanes){0} - (uint8_t)sparse->has_distant;
        for (size_t i = 0, count = sparse->ceiling / SLICE; i < count; i++)
            common[i] = (common[i] & kept) | (reached[i * BLOCK / 8] & bit);
    } else if (!sparse->has_distant) {
        memset(marks + sparse->half, 0, sparse->half);
    }
}

/* Completes the common tags that the splits of `size` give. `tags` is that of heap `size`. */
static inline void finish_row(const Sparse *sparse, int64_t size, const uint32_t *tags) {
    uint8_t *restrict marks = marks_of(sparse, size);
    begin_row(sparse, size);
    mark_rares(sparse, size, sparse->shared, marks);
    int64_t reach = size - sparse->first;
    for (const struct Near *near = sparse->near; near->heap <= reach; near++)
        marks[tags[-near->heap] ^ near->tag] = 1;
}

static bool taken_directly(const Sparse *sparse, int64_t heap, unsigned index) {
    unsigned tag = (sparse->half + index) ^ sparse->flip[heap & 1];
    return sparse->taken_at[sparse->value_of[tag]] == heap;
}

static unsigned missing_above_ceiling(const Sparse *sparse, int64_t heap) {
    unsigned index = sparse->ceiling;
    uint8_t *common = memset(sparse->spare_marks + sparse->half, 0, sparse->half);
    for (int i = 0; i < sparse->split_count; i++)
        mark_rares(sparse, heap - sparse->splits[i], 0, sparse->spare_marks);
    while (index < sparse->half && (common[index] || taken_directly(sparse, heap, index))) index++;
    return index;
}

/* The first common tag below the ceiling that the heap does not reach, less `half`. */
static inline unsigned first_missing_common(const Sparse *sparse, int64_t heap) {
    for (unsigned first = 0; first < sparse->ceiling; first += SLICE) {
        Lanes marked = {0};
        for (int i = 0; i < sparse->split_count; i++)
            marked |= *(Lanes *)(marks_of(sparse, heap - sparse->splits[i]) + sparse->half + first);
        LanePair missing = (LanePair)(marked == 0) & UINT64_C(0x0101010101010101);
        for (uint64_t bits = (missing[0] * UINT64_C(0x0102040810204080)) >> 56 |
                             (missing[1] * UINT64_C(0x0102040810204080)) >> 56 << 8;
             bits; bits &= bits - 1) {
            unsigned index = first + (unsigned)__builtin_ctzll(bits);
            if (!taken_directly(sparse, heap, index)) return index;
        }
    }
    return sparse->ceiling;
}

static inline unsigned rares_below(const Sparse *sparse, int64_t heap, unsigned index) {
    unsigned half = sparse->half;
    return index < half ? sparse->rares_below[(half + index) ^ sparse->flip[heap & 1]] : half;
}

static inline unsigned next_value(Sparse *sparse, int64_t heap) {
    for (int i = 0; i < sparse->take_count; i++)
        sparse->taken_at[sparse->values[heap - sparse->takes[i]]] = heap;
    unsigned half = sparse->half, flip = sparse->flip[heap & 1];
    unsigned index = first_missing_common(sparse, heap);
    if (index == sparse->ceiling && index < half) index = missing_above_ceiling(sparse, heap);
    unsigned value = index < half ? sparse->value_of[(half + index) ^ flip] : 2 * half;
    unsigned below = rares_below(sparse, heap, index);
    if (below <= sparse->hunted &&
        has_bit(&sparse->proved[below], (size_t)(heap - sparse->hunt_base)))
        return value;
    unsigned tag = first_missing_rare(sparse, heap, below);
    return tag < below ? sparse->value_of[tag ^ flip] : value;
}

static void begin_block(Sparse *sparse, const NimValues *values) {
    sparse->values = values->narrow;
    sparse->first = values->count;
    sparse->base = (sparse->first - sparse->splits[sparse->split_count - 1]) / 8 * 8 - 8;
    sparse->has_distant = sparse->rares.count - sparse->sliced >= FEWEST_DISTANT;
    sparse->shared = sparse->has_distant ? sparse->rares.count : sparse->sliced;
    sparse->settled = sparse->rares.count >= FEWEST_SETTLED;
    sparse->hunting = sparse->base + BLOCK > sparse->hunt_base + hunt_lifetime(sparse->first);
    if (!sparse->hunting) return;
    sparse->hunt_base = sparse->base;
    sparse->hunted = sparse->probed;
}

/* With many rare heaps, the far splits alone come close to each heap's value. So the scans for the
 * rare values below that can be shared out, ahead of the heaps' turns. */
static void settle_ahead(Sparse *sparse, Crew *crew) {
    int64_t end = sparse->base + BLOCK;
    for (int64_t size = sparse->base + 8; size < end; size++) begin_row(sparse, size);
    for (int64_t heap = sparse->first; heap < end; heap++)
        sparse->needed[heap - sparse->base] =
            rares_below(sparse, heap, first_missing_common(sparse, heap));
    ISA_NAME(sparse_settle)(sparse, crew);
}

static void combine_found(Sparse *sparse) {
    size_t first = (size_t)(sparse->base - sparse->hunt_base) / 64;
    for (size_t word = first; word <= first + BLOCK / 64 && word < HUNT / 64; word++) {
        uint64_t all = sparse->proved[0].words[word] = UINT64_MAX;
        for (size_t tag = 0, count = sparse->hunted; tag < count; tag++)
            sparse->proved[tag + 1].words[word] = all &= sparse->found[tag].words[word];
    }
}

void ISA_NAME(sparse_block)(Sparse *sparse, NimValues *values, Crew *crew, int64_t end) {
    begin_block(sparse, values);
    ISA_NAME(sparse_survey)(sparse, crew);
    if (sparse->settled) settle_ahead(sparse, crew);
    combine_found(sparse);

    uint32_t tags[BLOCK] = {0};
    int64_t base = sparse->base, heap = sparse->first;
    for (int64_t size = base + 8; size < heap; size++) finish_row(sparse, size, tags);
    for (end = least_of(end, base + BLOCK); heap < end; heap++) {
        finish_row(sparse, heap, tags + (heap - base));
        unsigned value = next_value(sparse, heap);
        values->narrow[heap] = (uint16_t)value;
        values->largest = most_of(values->largest, value);
        if (value == 2 * sparse->half) {
            sparse->plan_end = ++heap;
            break;
        }
        unsigned tag = tags[heap - base] = sparse_tag(sparse, heap, value);
        sparse_record(sparse, heap, tag);
        if (tag < sparse->half) sparse->rares.at[sparse->rares.count++] = heap << TAG_BITS | tag;
    }
    values->count = heap;
}
