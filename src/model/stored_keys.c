/* The positions that do not fit in a word. Each is stored once as a record, and found by a hash. */
#include <assert.h>

#include "base/hash.h"
#include "model/key_record.h"
#include "model/keys.h"

enum {
    PLACE_BITS = 33,
    FIRST_INDEX_SIZE = 256,
    /* A thread takes so many words of a shared store at once, so that threads seldom meet. */
    BLOCK = 256,
    SHARED_INDEX_SIZE = 128 * BLOCK,
    RECENT_ENTRIES = 1 << 14
};
#define PLACE_MASK ((UINT64_C(1) << PLACE_BITS) - 1)

static const Keys *store_of(const Keys *keys) {
    return keys->shared ? keys->shared : keys;
}

/* The index holds 31 bits of each hash, so it grows without reading the positions again. */
static size_t home_of(uint64_t entry, size_t index_size) {
    return (size_t)((entry >> PLACE_BITS) * index_size >> (64 - PLACE_BITS));
}

static bool grow_index(Keys *keys) {
    size_t size = keys->index_size ? keys->index_size * 2 : FIRST_INDEX_SIZE;
    uint64_t *index = pool_alloc(keys->pool, size, sizeof *index);
    if (!index) return false;
    for (size_t i = 0; i < keys->index_size; i++) {
        if (!keys->index[i]) continue;
        size_t at = home_of(keys->index[i], size);
        while (index[at]) at = (at + 1) & (size - 1);
        index[at] = keys->index[i];
    }
    pool_free(keys->pool, keys->index);
    keys->index = index;
    keys->index_size = size;
    return true;
}

bool keys_prepare_to_share(Keys *keys) {
    uint64_t needed = keys->length + keys->length / 4 + SHARED_INDEX_SIZE;
    if (!POOL_RESERVE(keys->pool, keys->words, keys->capacity, needed)) return false;
    while (keys->index_size < SHARED_INDEX_SIZE || keys->count >= keys->index_size / 8 * 5)
        if (!grow_index(keys)) return false;
    return true;
}

static bool make_room(Keys *keys, uint64_t words, size_t count) {
    if (words >= PLACE_MASK || count > LONGEST_RECORD)
        return FAIL(keys->pool->job, FAULT_LIMIT, "the search's positions fill more than {0:b}",
                    "搜索到的局面超过了 {0:b}", (PLACE_MASK + 1) * sizeof *keys->words);
    return POOL_RESERVE(keys->pool, keys->words, keys->capacity, words);
}

Key keys_draft(Keys *keys, Position position) {
    size_t start = keys->draft_count ? keys->draft_ends[keys->draft_count - 1] : keys->length;
    if (!make_room(keys, (uint64_t)start + position.count + 1, position.count)) return 0;
    keys->last_size = record_write(keys->words + start, position, keys->last_size);
    keys->draft_ends[keys->draft_count++] = start + record_words(position.count, keys->last_size);
    return KEY_DRAFTED;
}

/* A position that is written, but not yet looked up. */
typedef struct {
    const uint64_t *record;
    size_t length;
    uint64_t tag; /* the top of its hash */
    size_t at;    /* in the index, no later than its entry */
    Key *key;     /* for the result */
} Draft;

/* A block counts as holding as many positions as it could, until the next is taken. */
static bool take_block(Keys *keys, size_t words) {
    Keys *store = keys->shared;
    size_t count = __atomic_add_fetch(&store->count, BLOCK - keys->block.spare, __ATOMIC_RELAXED);
    size_t start = __atomic_load_n(&store->length, __ATOMIC_RELAXED);
    keys->block.spare = BLOCK;
    keys->block.end = keys->block.next;
    do {
        keys->lacks_room =
            (int64_t)(start + words) > least_of((int64_t)store->capacity, PLACE_MASK - 1) ||
            count > store->index_size / 4 * 3;
        if (keys->lacks_room)
            return FAIL(keys->pool->job, FAULT_LIMIT, "the shared store is full", "共用的存储已满");
    } while (!__atomic_compare_exchange_n(&store->length, &start, start + words, false,
                                          __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    keys->block.next = start;
    keys->block.end = start + words;
    return true;
}

/* Both of these copy a draft to the stored positions, and return its place, counted from 1. */

static uint64_t append(Keys *keys, const Draft *draft) {
    uint64_t *to = keys->words + keys->length; /* no later than the draft */
    for (size_t i = 0; i < draft->length; i++) to[i] = draft->record[i];
    keys->count++;
    keys->length += draft->length;
    return keys->length - draft->length + 1;
}

/* 0 if there is no room. */
static uint64_t append_shared(Keys *keys, const Draft *draft) {
    size_t length = draft->length;
    if (length > keys->block.end - keys->block.next &&
        !take_block(keys, length * (size_t)most_of(BLOCK / (int64_t)length, 1)))
        return 0;
    memcpy(keys->shared->words + keys->block.next, draft->record, length * sizeof *draft->record);
    keys->block.spare--;
    keys->block.next += length;
    return keys->block.next - length + 1;
}

INLINE bool is_entry_of(const Keys *store, uint64_t entry, const Draft *draft) {
    return (entry ^ draft->tag) - 1 < PLACE_MASK &&
           records_equal(store->words + (entry & PLACE_MASK) - 1, draft->record, draft->length);
}

/* Finds or makes the draft's entry in the index. 0 on failure. */
INLINE uint64_t entry_of(Keys *keys, const Keys *store, Draft *draft) {
    for (uint64_t place = 0;;) {
        uint64_t *slot = &store->index[draft->at];
        uint64_t entry = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
        if (entry) {
            if (is_entry_of(store, entry, draft)) return entry;
            draft->at = (draft->at + 1) & (store->index_size - 1);
        } else if (!keys->shared) {
            return *slot = draft->tag | append(keys, draft);
        } else {
            if (!place) place = append_shared(keys, draft);
            if (!place) return 0;
            /* Another thread may take the slot first, perhaps for the same position. */
            if (__atomic_compare_exchange_n(slot, &entry, draft->tag | place, false,
                                            __ATOMIC_RELEASE, __ATOMIC_RELAXED))
                return draft->tag | place;
        }
    }
}

static Key key_of_entry(uint64_t entry) {
    return (entry & PLACE_MASK) << KEY_WIDTH_BITS;
}

static uint64_t *recent_entry(const Keys *keys, uint64_t tag) {
    return &keys->recent[(tag >> PLACE_BITS) % RECENT_ENTRIES];
}

/* The commonest lengths get code of their own. */
INLINE uint64_t hash_of(const uint64_t *record, size_t length) {
    if (length == 2) return XXH3_64bits(record, 2 * sizeof *record);
    if (length == 3) return XXH3_64bits(record, 3 * sizeof *record);
    if (length == 4) return XXH3_64bits(record, 4 * sizeof *record);
    return XXH3_64bits(record, length * sizeof *record);
}

/* Settles the drafts that are among the recent entries, and lists the others. */
__attribute__((flatten)) static size_t hash_drafts(const Keys *keys, Key *settled, Draft *others) {
    const Keys *store = store_of(keys);
    size_t count = 0, start = keys->length;
    for (size_t i = 0; i < keys->draft_count; start = keys->draft_ends[i++]) {
        Draft draft = {keys->words + start, keys->draft_ends[i] - start, .key = &settled[i]};
        draft.tag = hash_of(draft.record, draft.length) & ~PLACE_MASK;
        uint64_t recent = keys->recent ? *recent_entry(keys, draft.tag) : 0;
        if (is_entry_of(store, recent, &draft)) {
            settled[i] = key_of_entry(recent);
            continue;
        }
        draft.at = home_of(draft.tag, store->index_size);
        __builtin_prefetch(&store->index[draft.at]);
        others[count++] = draft;
    }
    keys->pool->job->steps += (int64_t)((start - keys->length) * sizeof *keys->words);
    return count;
}

static bool make_room_in_index(Keys *keys) {
    if (!keys->recent && store_of(keys)->index_size > RECENT_ENTRIES) {
        keys->recent = pool_alloc(keys->pool, RECENT_ENTRIES, sizeof *keys->recent);
        if (!keys->recent) return false;
    }
    return keys->shared || keys->count + MOST_DRAFTS < keys->index_size / 4 * 3 || grow_index(keys);
}

/* Each pass asks for the memory that the next one reads. */
bool keys_settle_drafts(Keys *keys, Key *settled) {
    Draft drafts[MOST_DRAFTS];
    bool has_room = make_room_in_index(keys);
    size_t count = has_room ? hash_drafts(keys, settled, drafts) : 0;
    keys->draft_count = 0;
    const Keys *store = store_of(keys);
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(store->words + (shared_word(&store->index[drafts[i].at]) & PLACE_MASK));
    for (Draft *draft = drafts; draft < drafts + count; draft++) {
        uint64_t entry = entry_of(keys, store, draft);
        if (!entry) return false;
        if (keys->recent) *recent_entry(keys, draft->tag) = entry;
        *draft->key = key_of_entry(entry);
    }
    return has_room;
}

Key stored_key(Keys *keys, Position position) {
    assert(keys->makes_drafts || !keys->draft_count);
    Key key = keys_draft(keys, position);
    return key && !keys->makes_drafts && !keys_settle_drafts(keys, &key) ? 0 : key;
}

bool stored_position(const Keys *keys, size_t place, NumberList *position) {
    return record_read(store_of(keys)->words + place - 1, keys->pool, position);
}
