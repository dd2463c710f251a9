/* Turns a long stretch of simple moves into one instruction and a table.
 *
 * Once the loops of a board game are written out, each move mostly tests some known fields and sets
 * others (known_fields.c). As a table those moves take no time to build as native code, and are as
 * quick without that. */
#include "rules/backend/compiler.h"

enum {
    FEWEST_MOVES = 8,
    DEEPEST_TESTS = 8,
    NUMBERS_OF_A_MOVE = sizeof(TableMove) / sizeof(int64_t)
};

/* The first and the last of the instructions that jump to a place. */
typedef struct {
    bool has_any;
    size_t first, last;
} Jumps;

typedef struct {
    Compiler *compiler;
    Jumps *jumps;  /* for each place */
    size_t start;  /* of the stretch that is being read */
    Register word; /* that it tests */
    TableMove *moves;
    size_t count;
} Reader;

/* The instruction, if it is this one and can be reached only through the stretch. Else NULL. */
static const Instruction *instruction_if(const Reader *reader, size_t place, Op op) {
    const Program *program = reader->compiler->program;
    if (place >= program->code_count || program->code[place].op != op) return NULL;
    Jumps jumps = reader->jumps[place];
    bool is_entered = jumps.has_any && (jumps.first < reader->start || jumps.last >= place);
    return is_entered && place != reader->start ? NULL : &program->code[place];
}

/* Each of these two returns the place after what it has read, or 0 if there is no such code. */

static size_t read_move(Reader *reader, size_t place, Pattern needed) {
    const Instruction *change = instruction_if(reader, place, OP_REPLACE);
    const Instruction *offer = instruction_if(reader, place + 1, OP_OFFER);
    if (!change || !offer || offer->a != change->a || change->b != reader->compiler->key) return 0;
    reader->moves[reader->count++] =
        (TableMove){needed, pattern_in(reader->compiler, change->c, change->d)};
    return place + 2;
}

/* A test, and all that it may jump over. */
static size_t read_test(Reader *reader, size_t place, Pattern needed, int depth) {
    const Instruction *test = instruction_if(reader, place, OP_IF_MISMATCH);
    if (!test || test->a != reader->word || depth == DEEPEST_TESTS) return 0;
    size_t count = reader->count;
    bool is_possible = join_patterns(&needed, pattern_in(reader->compiler, test->b, test->c));
    for (place++; place && place < test->target;) {
        size_t next = read_move(reader, place, needed);
        place = next ? next : read_test(reader, place, needed, depth + 1);
    }
    if (place != test->target || !is_possible) reader->count = count;
    return place == test->target ? place : 0;
}

/* Reads as many tests in a row as it can, and returns the place after them. */
static size_t read_stretch(Reader *reader, size_t start) {
    reader->start = start;
    reader->word = reader->compiler->program->code[start].a;
    reader->count = 0;
    size_t end = start;
    for (size_t next; (next = read_test(reader, end, (Pattern){0}, 0));) end = next;
    return end;
}

/* Returns the table's place in the heap, where it is one more constant. */
static uint32_t store_table(const Reader *reader) {
    Machine *machine = reader->compiler->machine;
    List table = list_new(machine, 1 + NUMBERS_OF_A_MOVE * reader->count);
    if (!table) return 0;
    int64_t *numbers = list_items(machine, table);
    numbers[0] = (int64_t)reader->count;
    memcpy(numbers + 1, reader->moves, reader->count * sizeof *reader->moves);
    machine->constants_end = machine->heap.count;
    return (uint32_t)list_place(table);
}

static void find_jumps(const Program *program, Jumps *jumps) {
    for (size_t i = 0; i < program->code_count; i++) {
        if (instruction_kind(program->code[i].op) != BRANCHES) continue;
        Jumps *to_target = &jumps[program->code[i].target];
        *to_target = (Jumps){true, to_target->has_any ? to_target->first : i, i};
    }
}

bool make_move_tables(Compiler *compiler) {
    Program *program = compiler->program;
    size_t places = program->code_count + 1;
    Reader reader = {compiler, pool_alloc(compiler->pool, places, sizeof(Jumps)),
                     .moves = pool_alloc(compiler->pool, places, sizeof(TableMove))};
    bool *is_dropped = pool_alloc(compiler->pool, places, sizeof *is_dropped);
    if (!compiler_ok(compiler)) return false;
    find_jumps(program, reader.jumps);
    for (size_t start = program->routines[RUN_MOVES]; start < program->code_count; start++) {
        size_t end = read_stretch(&reader, start);
        if (reader.count < FEWEST_MOVES) continue;
        program->code[start] = (Instruction){OP_OFFER_TABLE, .a = reader.word, .b = compiler->key,
                                             .target = store_table(&reader)};
        while (start + 1 < end) is_dropped[++start] = true;
    }
    return compiler_ok(compiler) && drop_instructions(compiler, is_dropped);
}
