/* Writes the moves of a program as one C function, with a statement of the table of instructions
 * for each instruction. Registers become variables and constants become numbers, so the compiler
 * can keep the first in the processor and fold the second. */
#include <ctype.h>

#include "rules/machine/steps.h"
#include "rules/native/native.h"

/* The compiler's time grows faster than the program. */
enum { MOST_INSTRUCTIONS = 1 << 13, LONGEST_SOURCE = 4 << 20, MOST_INLINE_OFFERS = 16 };

/* prelude.h, as cmake/Prelude.cmake writes it. */
extern const char native_prelude[];

/* All of the library that the prelude's inline functions and the instructions use. */
// clang-format off
#define IMPORTS(X) \
    X(batch_add) X(fields_sorted) X(library) X(machine_bad_division) X(machine_bad_index) X(machine_copy_with) \
    X(machine_give_up) X(machine_grow) X(machine_overflow) X(machine_refuel) X(machine_too_small) \
    X(state_add_parts) X(state_too_long) X(step_add_items) X(step_add_part) X(step_collect) X(step_emit) \
    X(step_emit_run) X(step_offer_table) X(step_pay_for_rounds) X(step_restore) X(step_save) X(step_sum)

#define STATEMENT(name, kind, ...) #__VA_ARGS__,
static const char *const statements[] = {INSTRUCTIONS(STATEMENT)};
// clang-format on

typedef struct {
    Text text;
    const Program *program;
    const int64_t *values;        /* of the known registers */
    bool *is_reached, *is_target; /* for each instruction */
    bool *is_used;                /* for each register */
    bool has_runs;
    size_t offers;
} Writer;

/* The registers from `first` up to `end`. */
typedef struct {
    Register first, end;
} Span;

static Span state_and_its_copy(const Program *program) {
    return (Span){0, saved_register(program, (Register)program->state_count)};
}

static void note_registers(Writer *writer, const Instruction *instruction) {
    const Register named[] = {instruction->a, instruction->b, instruction->c, instruction->d};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i] < writer->program->register_count) writer->is_used[named[i]] = true;
}

/* A function's code may stand in another routine, so the jumps are followed. Returns how many
 * instructions that reaches. */
static size_t find_what_is_reached(Writer *writer, Pool *pool) {
    const Program *program = writer->program;
    NumberList starts = {0};
    size_t count = 0;
    list_push(pool, &starts, program->routines[RUN_MOVES]);
    while (starts.count) {
        size_t place = (size_t)starts.at[--starts.count];
        writer->is_target[place] = true;
        for (; place < program->code_count && !writer->is_reached[place]; place++) {
            const Instruction *instruction = &program->code[place];
            writer->is_reached[place] = true;
            count++;
            writer->has_runs |= instruction->op == OP_EMIT_RUN;
            writer->offers += instruction->op == OP_OFFER || instruction->op == OP_OFFER_SCORED;
            note_registers(writer, instruction);
            if (instruction_kind(instruction->op) == BRANCHES)
                list_push(pool, &starts, instruction->target);
            if (instruction->op == OP_CALL) list_push(pool, &starts, (int64_t)place + 1);
            if (!goes_on_to_next(instruction->op)) break;
        }
    }
    for (Register at = 0; at < state_and_its_copy(program).end; at++) writer->is_used[at] = true;
    return count;
}

/* The built code is loaded into this process alone, so it is simply told the addresses. With the
 * first line, each prototype in the prelude declares a pointer, which the second then sets. */
static void write_prelude(Writer *writer, const Machine *machine) {
    Text *text = &writer->text;
    if (machine->places)
        TEXT_FORMAT(text, "#define IS_PACKED\n#define IS_SCORED {0}\n#define HAS_RUNS {1}\n",
                    (int)machine->program->scoring, (int)writer->has_runs);
    if (writer->offers > MOST_INLINE_OFFERS) text_add(text, "#define HAS_MANY_OFFERS\n");
    TEXT_FORMAT(text, "#define CODE ((const Instruction *){0}u)\n",
                (Wide)(uintptr_t)machine->program->code);
#define RENAME(name) text_add(text, "#define " #name " (*imported_" #name ")\n");
    IMPORTS(RENAME)
    text_add(text, native_prelude);
    TEXT_FORMAT(text, "_Static_assert(sizeof(Machine) == {0}, \"\");\n", sizeof(Machine));
#define IMPORT(name)                                                                               \
    TEXT_FORMAT(text, "__typeof__(&" #name ") imported_" #name " = (void *){0}u;\n",               \
                (Wide)(uintptr_t)(name));
    IMPORTS(IMPORT)
}

static void write_variables(Writer *writer) {
    for (Register at = 0; at < writer->program->register_count; at++) {
        if (!writer->is_used[at]) continue;
        if (writer->program->known[at])
            TEXT_FORMAT(&writer->text, "const int64_t r{0} = {1}u;\n", at,
                        (Wide)(uint64_t)writer->values[at]);
        else if (at < writer->program->globals_end)
            TEXT_FORMAT(&writer->text, "int64_t r{0} = registers[{0}];\n", at);
        else
            TEXT_FORMAT(&writer->text, "int64_t r{0} = 0;\n", at);
    }
}

static void write_copies(Writer *writer, Span span, const char *pattern) {
    for (Register at = span.first; at < span.end; at++)
        if (writer->is_used[at] && !writer->program->known[at])
            TEXT_FORMAT(&writer->text, pattern, at);
}

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool mentions(const char *statement, const char *name) {
    for (const char *at = statement; (at = strstr(at, name)); at++)
        if ((at == statement || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)])) return true;
    return false;
}

/* A statement that says `registers` gets them from the variables, and may change them. */
static void write_statement(Writer *writer, const Instruction *instruction) {
    const char *statement = statements[instruction->op];
    Span span = {0};
    if (instruction->op == OP_SAVE || instruction->op == OP_RESTORE)
        span = (Span){instruction->a, instruction->b};
    else if (mentions(statement, "registers"))
        span = state_and_its_copy(writer->program);
    write_copies(writer, span, "registers[{0}] = r{0};\n");
    TEXT_FORMAT(&writer->text, "{0};\n", statement);
    write_copies(writer, span, "r{0} = registers[{0}];\n");
}

/* The compiler is given no more than the statement needs, as every line takes it time. */
static void write_instruction(Writer *writer, size_t place) {
    Text *text = &writer->text;
    const Instruction *at = &writer->program->code[place];
    TEXT_FORMAT(text, "#define A r{0}\n#define B r{1}\n#define C r{2}\n#define D r{3}\n", at->a,
                at->b, at->c, at->d);
    TEXT_FORMAT(text, "#define PLACE {0}\n#define TARGET place_{1}\n", place, at->target);
    if (writer->is_target[place]) TEXT_FORMAT(text, "place_{0}: ", place);
    text_add(text, "{\n");
    if (mentions(statements[at->op], "at")) {
        text_add(text, "const Instruction at[] = {{");
        TEXT_FORMAT(text, ".type.depth = {0}, .type.kind = {1}, .type.empty = {2}, ",
                    (int)at->type.depth, (int)at->type.kind, (int)at->type.empty);
        TEXT_FORMAT(text, ".a = {0}, .b = {1}, .target = {2}", at->a, at->b, at->target);
        text_add(text, "}};\n");
    }
    write_statement(writer, at);
    text_add(text, "}\n#undef A\n#undef B\n#undef C\n#undef D\n#undef PLACE\n#undef TARGET\n");
}

/* RETURN_TO comes here. */
static void write_returns(Writer *writer) {
    const Program *program = writer->program;
    text_add(&writer->text, "returning: switch (returning_to) {\n");
    for (size_t place = 0; place < program->code_count; place++)
        if (writer->is_reached[place] && program->code[place].op == OP_CALL)
            TEXT_FORMAT(&writer->text, "case {0}: goto place_{0};\n", place + 1);
    text_add(&writer->text, "}\n");
}

const char *native_source(Pool *pool, const Machine *machine) {
    const Program *program = machine->program;
    Writer writer = {text_in(pool),
                     program,
                     machine->registers,
                     pool_alloc(pool, program->code_count, sizeof(bool)),
                     pool_alloc(pool, program->code_count, sizeof(bool)),
                     pool_alloc(pool, program->register_count, sizeof(bool))};
    if (!job_ok(pool->job) || find_what_is_reached(&writer, pool) > MOST_INSTRUCTIONS) return NULL;
    Text *text = &writer.text;
    write_prelude(&writer, machine);
    text_add(text, "bool BUILT_FUNCTION(Machine *machine) {\nBEGIN;\n");
    write_variables(&writer);
    TEXT_FORMAT(text, "goto place_{0};\n", program->routines[RUN_MOVES]);
    for (size_t place = 0; place < program->code_count && text->length < LONGEST_SOURCE; place++)
        if (writer.is_reached[place]) write_instruction(&writer, place);
    write_returns(&writer);
    text_add(text, "END;\n}\n");
    return job_ok(pool->job) && text->length < LONGEST_SOURCE ? text_string(text) : NULL;
}
