/* The plain program: the declarations of a file, each in the routine that runs it. */
#include "rules/backend/compiler.h"

static void begin(Compiler *compiler, Routine routine) {
    compiler->program->routines[routine] = (uint32_t)compiler->code_count;
    compiler->last_label_place = compiler->code_count;
}

static void halt(Compiler *compiler, Verdict verdict) {
    emit(compiler, (Instruction){OP_HALT, .a = constant(compiler, verdict)});
}

static void bind_global(Compiler *compiler, const IrVariable *variable, Register at) {
    bind_variable(compiler, variable, (Operand){at});
    compiler->global_count = compiler->binding_count;
}

/* Its default is worked out unless the user gave a value. */
static Variable compile_default(Compiler *compiler, const IrVariable *source, Register at) {
    Variable variable = {source,
                         source->name,
                         source->type,
                         at,
                         new_register(compiler),
                         .rebuilt = source->rebuilt,
                         source->loses_its_end};
    if (source == compiler->file->turn) variable.most = 2;
    if (source == compiler->file->moved_again) variable.most = 1;
    if (!source->value) return variable;
    Label given = new_label(compiler);
    emit_jump(compiler, OP_IF_UNEQUAL, variable.given, compiler->zero, given);
    emit_copy(compiler, at, compile_plain(compiler, source->value));
    place_label(compiler, given);
    return variable;
}

static void compile_constants(Compiler *compiler) {
    const IrFile *file = compiler->file;
    Program *program = compiler->program;
    begin(compiler, RUN_CONSTANTS);
    for (size_t i = 0; i < file->constant_count; i++) {
        const IrVariable *variable = file->constants[i];
        Register at = program->constants[i];
        if (variable->role == IR_PARAMETER)
            program->parameters[program->parameter_count++] =
                compile_default(compiler, variable, at);
        else
            emit_copy(compiler, at, compile_plain(compiler, variable->value));
        bind_global(compiler, variable, at);
    }
    halt(compiler, VERDICT_NONE);
}

/* In a game of parts the machine's state is one part, and the turn is no part of it. */
static size_t slots_left_out(const IrFile *file) {
    return file->parts && file->turn;
}

Register state_register(const Program *program, const IrVariable *variable) {
    if (variable == program->file->turn) return program->turn;
    return (Register)(variable->slot - slots_left_out(program->file));
}

/* The index of the only list in the POSITION, or SIZE_MAX. */
static size_t open_list_of(const Program *program) {
    size_t lists = 0, last = 0;
    for (size_t i = program->remembered_count; i < program->state_count; i++)
        if (program->state[i].type.depth && program->state[i].type.kind != LIST_GRID) {
            last = i;
            lists++;
        }
    return lists == 1 ? last : SIZE_MAX;
}

static void compile_start(Compiler *compiler) {
    const IrFile *file = compiler->file;
    Program *program = compiler->program;
    begin(compiler, RUN_START);
    for (size_t i = 0; i < file->state_count; i++) {
        const IrVariable *source = file->state_as_declared[i];
        Register at = state_register(program, source);
        Variable variable = compile_default(compiler, source, at);
        *(at < program->state_count ? &program->state[at] : &program->turn_of_parts) = variable;
        bind_global(compiler, source, at);
    }
    if (file->parts)
        program->parts = compile_default(compiler, file->parts, new_register(compiler));
    program->open_list = open_list_of(program);
    halt(compiler, VERDICT_NONE);
}

static void compile_checks(Compiler *compiler) {
    begin(compiler, RUN_CHECK);
    for (size_t i = 0; i < compiler->file->requirement_count; i++) {
        const IrRequirement *requirement = &compiler->file->requirements[i];
        Label met = new_label(compiler);
        compile_branch(compiler, requirement->condition, true, met);
        compile_text(compiler, requirement->reason);
        compiler->offset = requirement->offset;
        emit(compiler, (Instruction){OP_REFUSE});
        place_label(compiler, met);
    }
    halt(compiler, VERDICT_NONE);
}

/* Jumps if the ending is about the player who is not to move. */
static void branch_on_other_player(Compiler *compiler, IrPlayer player, Label other) {
    const Program *program = compiler->program;
    const IrVariable *moved_again = compiler->file->moved_again;
    if (player != IR_LAST_MOVER)
        emit_jump(compiler, OP_IF_UNEQUAL, binding_of(compiler, compiler->file->turn)->value.at,
                  constant(compiler, player), other);
    else if (moved_again)
        emit_jump(compiler, OP_IF_EQUAL, state_register(program, moved_again), compiler->zero,
                  other);
    else
        emit_jump(compiler, OP_JUMP, 0, 0, other);
}

static void emit_outcome(Compiler *compiler, IrOutcome outcome, Register points, bool of_mover) {
    Register total = points_register(compiler->program);
    if (outcome == IR_SCORES)
        emit(compiler, (Instruction){of_mover ? OP_ADD : OP_SUBTRACT, .a = total, total, points});
    else
        halt(compiler, (outcome == IR_WINS) == of_mover ? VERDICT_WIN : VERDICT_LOSS);
}

static void compile_ending(Compiler *compiler, const IrEnding *ending) {
    Label other = new_label(compiler), end = new_label(compiler);
    if (ending->condition) compile_branch(compiler, ending->condition, false, end);
    if (ending->outcome == IR_DRAWS || ending->outcome == IR_ENDS) {
        halt(compiler, ending->outcome == IR_DRAWS ? VERDICT_DRAW : VERDICT_END);
    } else {
        Register points = ending->points ? compile_plain(compiler, ending->points) : 0;
        branch_on_other_player(compiler, ending->player, other);
        emit_outcome(compiler, ending->outcome, points, true);
        emit_jump(compiler, OP_JUMP, 0, 0, end);
        place_label(compiler, other);
        emit_outcome(compiler, ending->outcome, points, false);
    }
    place_label(compiler, end);
}

static void compile_endings(Compiler *compiler, Routine routine) {
    const IrFile *file = compiler->file;
    const IrEnding *endings = routine == RUN_AT_END ? file->at_end : file->goals;
    size_t ending_count = routine == RUN_AT_END ? file->at_end_count : file->goal_count;
    for (size_t i = 0; i < ending_count; i++) compile_ending(compiler, &endings[i]);
}

static void compile_moves(Compiler *compiler, Routine routine) {
    const IrFile *file = compiler->file;
    if (routine == RUN_MOVES || routine == RUN_WORDED_MOVES)
        for (size_t i = 0; i < file->move_count; i++)
            compile_move(compiler, &file->moves[i], routine == RUN_WORDED_MOVES);
    halt(compiler, VERDICT_NONE);
}

/* Writes the endings once for both players, unless their conditions ask whose turn it is. */
static bool compile_common_endings(Compiler *compiler, Routine routine) {
    Compiler before = *compiler;
    compiler->has_read_turn = false;
    compile_endings(compiler, routine);
    if (compiler->has_read_turn) compiler_take_back(compiler, &before);
    return !compiler->has_read_turn;
}

/* Each player gets code in which the turn is known. */
static void compile_for_each_player(Compiler *compiler, Routine routine) {
    Operand *turn = &binding_of(compiler, compiler->file->turn)->value;
    bool has_endings = compile_common_endings(compiler, routine);
    for (int player = 1; player <= 2; player++) {
        Label other = new_label(compiler);
        if (player == 1)
            emit_jump(compiler, OP_IF_UNEQUAL, compiler->program->turn, compiler->one, other);
        turn->at = constant(compiler, player);
        compiler->subroutines = NULL;
        if (!has_endings) compile_endings(compiler, routine);
        compile_moves(compiler, routine);
        place_label(compiler, other);
    }
    turn->at = compiler->program->turn;
}

void compile_routine(Compiler *compiler, Routine routine) {
    begin(compiler, routine);
    if (compiler->machine) {
        emit_state_of_key(compiler);
        compiler->subroutines = NULL;
    }
    if (compiler->machine && compiler->file->turn) {
        compile_for_each_player(compiler, routine);
        return;
    }
    compile_endings(compiler, routine);
    compile_moves(compiler, routine);
}

static void compile_words(Compiler *compiler, Routine routine, IrText text) {
    begin(compiler, routine);
    compile_text(compiler, text);
    halt(compiler, VERDICT_NONE);
}

static size_t longest_heading(const IrFile *file) {
    size_t longest = 0;
    for (size_t i = 0; i < file->move_count; i++) {
        size_t length = 0;
        for (const IrClause *clause = file->moves[i].clauses; clause; clause = clause->next)
            length++;
        if (length > longest) longest = length;
    }
    return longest;
}

static Program outline_of(const IrFile *file) {
    Program program = {file,
                       file->source,
                       .state_count = file->state_count - slots_left_out(file),
                       .remembered_count = file->remembered_count - slots_left_out(file),
                       .title = file->title,
                       .players = {file->players[0], file->players[1]},
                       .has_turn = file->turn,
                       .numbers_only = true,
                       .untidy = file->untidy,
                       .splits = file->parts,
                       .has_each = file->parts && file->parts->value,
                       .scoring = file->scoring,
                       .again = file->again,
                       .misere = file->misere,
                       .has_goals = file->goal_count > 0,
                       .has_at_end = file->at_end_count > 0};
    for (size_t i = 0; i < file->state_count; i++)
        program.numbers_only &= is_number(file->state[i]->type);
    if (file->state_count == 1 && !file->parts) {
        Type type = file->state[0]->type;
        program.is_one_list = type.depth == 1 && !(file->untidy && is_sorted_kind(type));
    }
    return program;
}

/* Gives a register to all that lives longer than one run. */
static bool lay_out(Compiler *compiler) {
    const IrFile *file = compiler->file;
    Program *program = compiler->program;
    program->state = pool_alloc(compiler->pool, program->state_count, sizeof(Variable));
    program->parameters = pool_alloc(compiler->pool, file->constant_count, sizeof(Variable));
    program->constants = pool_alloc(compiler->pool, file->constant_count, sizeof(Register));
    if (!compiler_ok(compiler) ||
        !compiler_open(compiler, saved_register(program, again_register(program)) + 1))
        return false;
    if (slots_left_out(file)) program->turn = new_register(compiler);
    for (size_t i = 0; i < file->constant_count; i++)
        program->constants[i] = new_register(compiler);
    program->globals_end = (Register)program->register_count;
    program->chinese = new_register(compiler);
    program->rule = new_register(compiler);
    program->pinned_rule = new_register(compiler);
    program->choices = new_registers(compiler, longest_heading(file));
    program->pins = new_registers(compiler, longest_heading(file));
    return compiler_ok(compiler);
}

const Program *program_compile(Pool *pool, const IrFile *file) {
    Program *program = pool_scrap(pool, sizeof *program);
    if (!program) return NULL;
    *program = outline_of(file);
    Compiler compiler = {pool, file, program};
    if (!lay_out(&compiler)) return NULL;
    compile_constants(&compiler);
    compile_start(&compiler);
    compile_checks(&compiler);
    for (Routine routine = RUN_GOALS; routine <= RUN_WORDED_MOVES; routine++)
        compile_routine(&compiler, routine);
    compile_words(&compiler, RUN_SHOW, file->show);
    if (file->parts) bind_global(&compiler, file->parts, program->parts.at);
    compile_words(&compiler, RUN_PROBLEM, file->problem);
    return compiler_finish(&compiler) ? program : NULL;
}
