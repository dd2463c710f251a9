/* The machine's state and its lists: all of it that an instruction needs.
 *
 * A list is one word: its place in the heap above its length. Lists share their items and do not
 * change, so a slice costs nothing. The heap is a stack, which loops cut back as they go.
 *
 * Each build of native code reads this file and all that it includes, so those are kept few. */
#pragma once

#include "base/fault.h"
#include "model/batch.h"
#include "model/move.h"
#include "rules/ir/type.h"

typedef uint32_t Register;

typedef struct {
    uint8_t op; /* see instructions.h */
    Type type;  /* of a list that the operation must look into */
    Register a, b, c, d;
    uint32_t target;
    uint32_t offset;  /* in the source */
    uint32_t padding; /* to 32 bytes */
} Instruction;

enum {
    MOST_STEPS = 200000000, /* at one position */
    MOST_ITEMS = 1 << 25,   /* in all lists at once */
    DEEPEST_CALLS = 100000,
    LONGEST_POSITION = 10000,
    SHORTEST_RUN = 4
};

typedef int64_t List;

typedef struct Machine {
    struct Pool *pool;
    const _Atomic Fault *fault; /* of the pool's job */
    const struct Program *program;
    int64_t *registers;
    size_t state_count; /* the program's, kept at hand for the end of each move */
    NumberList heap, stack;
    List room;            /* unused heap behind the list that last grew */
    size_t constants_end; /* of the heap */
    int64_t fuel, steps;  /* those left until the next poll, and those before the last */
    int64_t most_steps;
    size_t most_items;
    int calls;
    const Instruction *at; /* for errors; NULL while typed values are read */
    bool in_position;
    int64_t result;

    int64_t (*grid_sizes)[2]; /* of each variable of the state */
    bool drops_blank_parts;   /* a part of 0 or [] has no moves */
    NumberList next;          /* the state or the parts that a move leaves */
    bool has_split;
    struct Text *words;
    const char *names[2]; /* the players', for RUN_PROBLEM */
    Move move;
    /* A move of an even loop, held back until the next one gives the steps. */
    struct {
        bool allowed, held, dropped_part;
        int64_t to[WIDEST_RUN], counter;
        Move move;
    } even;
    MoveVisitor *visit;
    void *context;

    /* Running totals of the constants in the heap, made when a long slice of them is first added
     * up: at[i] is the sum of the i numbers before place i. */
    struct {
        int64_t *at;
        size_t count, capacity;
        Wide size; /* of those numbers in all; the totals stop before it could overflow */
    } totals;

    NumberList primes; /* all up to `primes_end` */
    int64_t primes_end;
    struct {
        uint16_t *least; /* of each odd number below `end`, or 0 for a prime */
        int64_t end, steps_without;
    } factors;

    /* If the state is packed, moves go to a batch, and any trouble only makes the machine give up.
     */
    const struct Place *places;
    Key key;
    Batch *batch;
    bool gave_up;

    /* RUN_MOVES as native code (native/native.h). */
    struct {
        struct Native *shared;                  /* or NULL */
        bool (*moves)(struct Machine *machine); /* once it is ready */
        int runs_until_poll;
    } native;
} Machine;

static inline bool machine_ok(const Machine *machine) {
    return *machine->fault == FAULT_NONE;
}

/* Fails the job until machine_recover. Returns false. */
bool machine_give_up(Machine *machine);
COLD bool machine_overflow(Machine *machine);
COLD bool machine_bad_division(Machine *machine, int64_t divisor);
COLD bool machine_too_small(Machine *machine, int64_t number, int64_t least);
COLD bool machine_bad_index(Machine *machine, List list, int64_t index);

bool machine_refuel(Machine *machine);
static inline bool machine_spend(Machine *machine, int64_t steps) {
    return USUALLY((machine->fuel -= steps) > 0) || machine_refuel(machine);
}

static inline List list_at(size_t place, size_t length) {
    return (List)((uint64_t)place << 32 | (uint32_t)length);
}

static inline size_t list_place(List list) {
    return (size_t)((uint64_t)list >> 32);
}

static inline size_t list_length(List list) {
    return (uint32_t)list;
}

/* Valid until the next list is made. */
static inline int64_t *list_items(const Machine *machine, List list) {
    return machine->heap.at + list_place(list);
}

static inline Numbers list_view(const Machine *machine, List list) {
    return (Numbers){list_items(machine, list), list_length(list)};
}

/* Makes room for more numbers in the heap or the stack. */
bool machine_grow(Machine *machine, NumberList *space, uint64_t more);

static inline bool machine_reserve(Machine *machine, NumberList *space, uint64_t more) {
    return more <= space->capacity - space->count || machine_grow(machine, space, more);
}

/* Its items are not set. On failure it is empty. */
INLINE List list_new(Machine *machine, uint64_t length) {
    if (!machine_reserve(machine, &machine->heap, length)) return 0;
    machine->fuel -= (int64_t)length;
    machine->heap.count += (size_t)length;
    return list_at(machine->heap.count - (size_t)length, (size_t)length);
}

/* Most lists are short and have just been written item by item, so wider loads would stall. */
static inline void copy_items(int64_t *to, const volatile int64_t *from, size_t count) {
    enum { SHORT_COPY = 16 };
    if (count > SHORT_COPY)
        __builtin_memmove(to, (const int64_t *)from, count * sizeof *to);
    else
        for (size_t i = 0; i < count; i++) to[i] = from[i];
}

/* The heap has so many spare numbers past its capacity, for copy_to_top. */
enum { COPIED_AT_ONCE = 4 };

/* Copies a list to the newest part of the heap, where it may also overwrite what follows. Whole
 * blocks take fewer steps and branches than single items do. */
static inline void copy_to_top(const Machine *machine, int64_t *to, List list) {
    const int64_t *from = list_items(machine, list);
    for (size_t i = 0; i < list_length(list); i += COPIED_AT_ONCE)
        for (size_t pair = i; pair < i + COPIED_AT_ONCE; pair += 2)
            __builtin_memmove(to + pair, from + pair, 2 * sizeof *to);
}

INLINE bool machine_push(Machine *machine, int64_t item) {
    if (!machine_reserve(machine, &machine->stack, 1)) return false;
    machine->stack.at[machine->stack.count++] = item;
    return true;
}

/* Pops all that is above `height` into a new list. */
INLINE List machine_collect(Machine *machine, size_t height) {
    List list = list_new(machine, machine->stack.count - height);
    copy_items(list_items(machine, list), machine->stack.at + height, list_length(list));
    machine->stack.count = height;
    return list;
}

static inline List list_copy(Machine *machine, List list) {
    List copy = list_new(machine, list_length(list));
    if (copy) copy_to_top(machine, list_items(machine, copy), list);
    return copy;
}

/* Frees the lists that were made since the heap had this size. */
static inline void machine_release(Machine *machine, size_t size) {
    machine->heap.count = size;
    if (list_place(machine->room) + list_length(machine->room) > size) machine->room = 0;
}
