/* Takes needless copies out of a packed program.
 *
 * A move changes the state's registers and then copies their originals back. Wherever a register is
 * known to equal its original, that can be read in its place, and most of the copies are then never
 * read. The points and `again` count as registers of the state, with zero as their original. */
#include "rules/backend/compiler.h"

/* A bit for each of the state's registers. */
typedef uint64_t StateSet;

typedef struct {
    Program *program;
    Register zero;
    StateSet *sets; /* one for the start of each instruction */
    bool *is_target, *is_dropped;
} Pass;

static StateSet bit_of(const Pass *pass, Register at) {
    return at <= again_register(pass->program) ? UINT64_C(1) << at : 0;
}

static Register original_of(const Pass *pass, Register at) {
    return at < pass->program->state_count ? saved_register(pass->program, at) : pass->zero;
}

static bool writes_a(const Instruction *instruction) {
    return instruction_kind(instruction->op) == WRITES_A;
}

/* STORE changes the list in its A, and so needs that very register. */
static StateSet written_by(const Pass *pass, const Instruction *instruction) {
    return writes_a(instruction) || instruction->op == OP_STORE ? bit_of(pass, instruction->a) : 0;
}

static StateSet unchanged_after(const Pass *pass, const Instruction *instruction, StateSet before) {
    if (instruction->op == OP_EMIT_RUN) return UINT64_MAX;
    StateSet written = written_by(pass, instruction);
    bool restores =
        instruction->op == OP_COPY && instruction->b == original_of(pass, instruction->a);
    return restores ? before | written : before & ~written;
}

/* Returns whether that has changed the set. */
static bool keep_only(StateSet *set, StateSet kept) {
    bool changes = *set & ~kept;
    *set &= kept;
    return changes;
}

static void find_unchanged(const Pass *pass) {
    const Program *program = pass->program;
    memset(pass->sets, 0xFF, (program->code_count + 1) * sizeof *pass->sets);
    pass->sets[program->routines[RUN_AT_END]] = pass->sets[program->routines[RUN_MOVES]] = 0;
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        for (size_t i = 0; i < program->code_count; i++) {
            const Instruction *instruction = &program->code[i];
            StateSet after = unchanged_after(pass, instruction, pass->sets[i]);
            if (goes_on_to_next(instruction->op)) keep_only(&pass->sets[i + 1], after);
            if (instruction_kind(instruction->op) == BRANCHES)
                is_settled &= !keep_only(&pass->sets[instruction->target], after);
        }
    }
}

static void read_originals(const Pass *pass) {
    for (size_t i = 0; i < pass->program->code_count; i++) {
        Instruction *instruction = &pass->program->code[i];
        Register *operands[] = {&instruction->a, &instruction->b, &instruction->c, &instruction->d};
        for (size_t n = written_by(pass, instruction) != 0; n < COUNT_OF(operands); n++)
            if (pass->sets[i] & bit_of(pass, *operands[n]))
                *operands[n] = original_of(pass, *operands[n]);
        if (instruction->op == OP_ADD && instruction->b == pass->zero)
            *instruction = (Instruction){OP_COPY, .a = instruction->a, .b = instruction->c};
    }
}

/* The caller of RUN_AT_END reads the points. */
static StateSet read_by(const Pass *pass, size_t place) {
    const Program *program = pass->program;
    const Instruction *instruction = &program->code[place];
    if (instruction->op == OP_EMIT_RUN) return UINT64_MAX;
    if (instruction->op == OP_HALT)
        return place < program->routines[RUN_MOVES] ? bit_of(pass, points_register(program)) : 0;
    StateSet read = bit_of(pass, instruction->b);
    if (instruction->op == OP_COPY) return read;
    return read | bit_of(pass, instruction->c) | bit_of(pass, instruction->d) |
           (writes_a(instruction) ? 0 : bit_of(pass, instruction->a));
}

/* The sets become those of the registers that are still to be read. */
static void drop_unread_copies(const Pass *pass) {
    const Program *program = pass->program;
    memset(pass->sets, 0, (program->code_count + 1) * sizeof *pass->sets);
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        for (size_t i = program->code_count; i-- > 0;) {
            const Instruction *instruction = &program->code[i];
            StateSet after = goes_on_to_next(instruction->op) ? pass->sets[i + 1] : 0;
            if (instruction_kind(instruction->op) == BRANCHES)
                after |= pass->sets[instruction->target];
            StateSet written = written_by(pass, instruction);
            pass->is_dropped[i] = instruction->op == OP_COPY && written && !(after & written);
            StateSet before = (after & ~written) | (pass->is_dropped[i] ? 0 : read_by(pass, i));
            is_settled &= before == pass->sets[i];
            pass->sets[i] = before;
        }
    }
}

/* Drops the mark of a loop that frees nothing, and sends a result straight to its only copy. */
static bool drop_scratch(const Pass *pass, Pool *pool) {
    Program *program = pass->program;
    uint32_t *mentions = pool_alloc(pool, program->register_count, sizeof *mentions);
    if (!mentions) return false;
    for (const Instruction *at = program->code; at < program->code + program->code_count; at++) {
        mentions[at->a]++, mentions[at->b]++, mentions[at->c]++, mentions[at->d]++;
        if (instruction_kind(at->op) == BRANCHES) pass->is_target[at->target] = true;
    }
    for (size_t i = 1; i < program->code_count; i++) {
        Instruction *at = &program->code[i], *last = at - 1;
        pass->is_dropped[i] |= at->op == OP_MARK && mentions[at->a] == 1;
        if (at->op != OP_COPY || pass->is_dropped[i] || pass->is_dropped[i - 1] ||
            pass->is_target[i] || !writes_a(last) || last->a != at->b ||
            at->b < program->globals_end || mentions[at->b] != 2)
            continue;
        last->a = at->a;
        pass->is_dropped[i] = true;
    }
    return true;
}

bool drop_needless_copies(Compiler *compiler) {
    Program *program = compiler->program;
    /* The pass does not follow where a function returns to. */
    for (size_t i = 0; i < program->code_count; i++)
        if (program->code[i].op == OP_RETURN) return true;
    size_t places = program->code_count + 1;
    Pass pass = {program, compiler->zero, pool_alloc(compiler->pool, places, sizeof(StateSet)),
                 pool_alloc(compiler->pool, places, sizeof(bool)),
                 pool_alloc(compiler->pool, places, sizeof(bool))};
    if (!compiler_ok(compiler)) return false;
    find_unchanged(&pass);
    read_originals(&pass);
    drop_unread_copies(&pass);
    return drop_scratch(&pass, compiler->pool) && drop_instructions(compiler, pass.is_dropped);
}
