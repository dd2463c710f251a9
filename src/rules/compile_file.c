/* The declarations of a file, each in the routine that runs it. */
#include <string.h>

#include "rules/compiler.h"

#define EACH_DECLARATION(compiler, node)                                                           \
    for (const Node *(node) = (compiler)->syntax->declarations; (node) && compiler_ok(compiler);   \
         (node) = (node)->next)

static const Node *first_of(const Compiler *compiler, NodeKind kind) {
    EACH_DECLARATION(compiler, node) if (node->kind == kind) return node;
    return NULL;
}

static size_t count_of(const Compiler *compiler, NodeKind kind) {
    size_t count = 0;
    EACH_DECLARATION(compiler, node) count += node->kind == kind;
    return count;
}

static void begin(Compiler *compiler, Routine routine) {
    compiler->program->routines[routine] = (uint32_t)compiler->code_count;
    compiler->last_label_place = compiler->code_count;
}

static void halt(Compiler *compiler, Verdict verdict) {
    emit(compiler, (Instruction){OP_HALT, .a = constant(compiler, verdict)});
}

static void declare_global(Compiler *compiler, const Token *name, Operand value, Role role) {
    bool taken = token_is(name, "turn");
    for (size_t i = 0; i < compiler->binding_count; i++)
        taken |= token_is(name, compiler->bindings[i].name);
    if (taken)
        MISTAKE(compiler, name, "the name {0:q} is taken: choose another",
                "名字{0:q}已被使用：请换一个", name->text);
    declare(compiler, name, value, role);
    compiler->global_count = compiler->binding_count;
}

/* Its default is worked out unless the user gave a value. */
static void compile_default(Compiler *compiler, const Node *node, Variable *variable, Register at) {
    *variable = (Variable){node->a->token->text, .at = at, .given = new_register(compiler)};
    Label given = new_label(compiler);
    emit_jump(compiler, OP_IF_UNEQUAL, variable->given, compiler->zero, given);
    Operand value = compile_expression(compiler, node->b);
    emit_copy(compiler, at, value.at);
    place_label(compiler, given);
    variable->type = (Type){value.type.depth, value.type.kind};
}

static void compile_constants(Compiler *compiler) {
    Program *program = compiler->program;
    begin(compiler, RUN_CONSTANTS);
    EACH_DECLARATION(compiler, node) {
        if (node->kind == NODE_LET) {
            declare_global(compiler, node->token, compile_expression(compiler, node->b),
                           ROLE_CONSTANT);
        } else if (node->kind == NODE_PARAMETER) {
            Variable *parameter = &program->parameters[program->parameter_count++];
            compile_default(compiler, node, parameter, new_register(compiler));
            declare_global(compiler, node->token, (Operand){parameter->at, parameter->type},
                           ROLE_CONSTANT);
        }
    }
    halt(compiler, VERDICT_NONE);
}

static void declare_state(Compiler *compiler, const Token *name, Register at, Type type) {
    Variable *variable = &compiler->program->state[at];
    *variable = (Variable){name->text, type, at, variable->given};
    declare_global(compiler, name, (Operand){at, type}, ROLE_STATE);
}

static void compile_each(Compiler *compiler, const Node *node) {
    Program *program = compiler->program;
    compile_default(compiler, node, &program->parts, new_register(compiler));
    Type part = item_type(program->parts.type);
    if (program->parts.type.depth == 0 || (node->a->next && part.depth != 1))
        MISTAKE(compiler, node->b->token, "expected a list of parts, such as {0}",
                "这里应为各部分的列表，例如 {0}", node->a->next ? "[(4, 2), (3, 3)]" : "[2, 5, 7]");
    Register at = 0;
    for (const Node *name = node->a; name; name = name->next)
        declare_state(compiler, name->token, at++, node->a->next ? (Type){0} : part);
}

/* With a plain `position`, a game that splits starts as one part. */
static void check_part(Compiler *compiler) {
    Program *program = compiler->program;
    Type part = program->state_count > 1 ? (Type){1} : program->state[0].type;
    for (size_t i = 0; i < program->state_count; i++)
        if (program->state[i].type.kind == LIST_GRID ||
            (program->state_count > 1 && program->state[i].type.depth))
            MISTAKE(compiler, compiler->syntax->split,
                    "a part must be some numbers, or one list: change the position",
                    "每个部分只能是几个数或一个列表：请修改 position");
    program->parts.type = list_type(compiler, compiler->syntax->split, part);
    if (!program->has_each)
        program->parts =
            (Variable){NULL, program->parts.type, new_register(compiler), new_register(compiler)};
    program->parts.name = "parts";
}

/* Returns the register after those of the state that the file does not declare. */
static Register declare_own_state(Compiler *compiler) {
    Program *program = compiler->program;
    Register at = 0;
    const char *names[] = {program->has_turn ? "turn" : NULL,
                           compiler->has_moved_again ? "moved_again" : NULL};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!names[i]) continue;
        Label given = new_label(compiler);
        program->state[at] =
            (Variable){names[i], .at = at, .given = new_register(compiler), .most = i == 0 ? 2 : 1};
        emit_jump(compiler, OP_IF_UNEQUAL, program->state[at].given, compiler->zero, given);
        emit_copy(compiler, at, i == 0 ? compiler->one : compiler->zero);
        place_label(compiler, given);
        declare(compiler, &(Token){TOKEN_NAME, names[i]}, (Operand){at++}, ROLE_STATE);
    }
    compiler->global_count = compiler->binding_count;
    return at;
}

static void find_open_list(Program *program) {
    size_t lists = 0;
    for (size_t i = program->remembered_count; i < program->state_count; i++)
        if (program->state[i].type.depth && program->state[i].type.kind != LIST_GRID) {
            program->open_list = i;
            lists++;
        }
    if (lists != 1) program->open_list = SIZE_MAX;
}

static void compile_start(Compiler *compiler) {
    Program *program = compiler->program;
    begin(compiler, RUN_START);
    Register remembered = declare_own_state(compiler), typed = (Register)program->remembered_count;
    EACH_DECLARATION(compiler, node) {
        if (node->kind == NODE_EACH) compile_each(compiler, node);
        if (node->kind != NODE_POSITION && node->kind != NODE_REMEMBER) continue;
        Register at = node->kind == NODE_POSITION ? typed++ : remembered++;
        compile_default(compiler, node, &program->state[at], at);
        declare_state(compiler, node->token, at, program->state[at].type);
    }
    if (program->splits && compiler_ok(compiler)) check_part(compiler);
    find_open_list(program);
    halt(compiler, VERDICT_NONE);
}

static void compile_checks(Compiler *compiler) {
    begin(compiler, RUN_CHECK);
    EACH_DECLARATION(compiler, node) {
        if (node->kind != NODE_REQUIRE) continue;
        Label met = new_label(compiler);
        compile_branch(compiler, node->a, true, met);
        if (node->b) compile_text(compiler, node->b);
        compiler->token = node->token;
        emit(compiler, (Instruction){OP_REFUSE});
        place_label(compiler, met);
    }
    halt(compiler, VERDICT_NONE);
}

/* Jumps if the ending is about the player who is not to move. */
static void branch_on_other_player(Compiler *compiler, const Node *ending, Label other) {
    const Program *program = compiler->program;
    if (!ending->b) {
        if (compiler->has_moved_again)
            emit_jump(compiler, OP_IF_EQUAL, program->has_turn, compiler->zero, other);
        else
            emit_jump(compiler, OP_JUMP, 0, 0, other);
        return;
    }
    const Token *name = ending->b->token;
    bool first = token_is(name, "first") || token_is(name, program->players[0].english);
    if (!first && !token_is(name, "second") && !token_is(name, program->players[1].english))
        MISTAKE(compiler, name, "the players are {0} and {1}: name others with 'players {2}, ...'",
                "双方的名字是 {0} 和 {1}：要用别的名字，请写“players {2}, ...”",
                program->players[0].english, program->players[1].english, name->text);
    emit_jump(compiler, first ? OP_IF_UNEQUAL : OP_IF_EQUAL, 0, compiler->one, other);
}

static void emit_outcome(Compiler *compiler, const Node *ending, Register points, int sign) {
    Register total = points_register(compiler->program);
    if (ending->c)
        emit(compiler, (Instruction){sign > 0 ? OP_ADD : OP_SUBTRACT, .a = total, total, points});
    else
        halt(compiler, token_among(ending->token, "win wins") ? sign : -sign);
}

static void compile_ending(Compiler *compiler, const Node *ending) {
    Label other = new_label(compiler), end = new_label(compiler);
    if (compiler->program->scoring && !ending->c && !token_is(ending->token, "end"))
        MISTAKE(compiler, ending->token,
                "this game is decided by points: stop it with 'end if', and add 'at end: score'",
                "这个游戏以得分定胜负：请用“end if”结束，用“at end: score”加分");
    if (ending->a) compile_branch(compiler, ending->a, false, end);
    if (token_among(ending->token, "draw end")) {
        halt(compiler, token_is(ending->token, "draw") ? VERDICT_DRAW : VERDICT_END);
    } else {
        Register points = ending->c ? compile_number(compiler, ending->c) : 0;
        branch_on_other_player(compiler, ending, other);
        emit_outcome(compiler, ending, points, 1);
        emit_jump(compiler, OP_JUMP, 0, 0, end);
        place_label(compiler, other);
        emit_outcome(compiler, ending, points, -1);
    }
    place_label(compiler, end);
}

static void compile_endings(Compiler *compiler, NodeKind kind) {
    const Node *last = NULL;
    EACH_DECLARATION(compiler, node) {
        if (node->kind != kind) continue;
        if (last && !last->a && !last->c)
            MISTAKE(compiler, node->token, "the ending above always applies: give it a condition",
                    "上面的结局总是成立：请给它加上条件");
        compile_ending(compiler, last = node);
    }
    if (kind == NODE_AT_END && last && last->a && !last->c)
        MISTAKE(compiler, last->token,
                "say what happens otherwise, in a line such as 'at end: second wins'",
                "请写出其余情况的结局，例如加一行“at end: second wins”");
}

static void compile_play(Compiler *compiler, Routine routine) {
    compile_endings(compiler, routine == RUN_AT_END ? NODE_AT_END : NODE_GOAL);
    EACH_DECLARATION(compiler, node)
    if (node->kind == NODE_MOVE && routine >= RUN_MOVES)
        compile_move(compiler, node, routine == RUN_WORDED_MOVES);
    halt(compiler, VERDICT_NONE);
}

/* For a packed state, each player gets code in which the turn is known. */
void compile_routine(Compiler *compiler, Routine routine) {
    Binding *turn =
        compiler->machine && compiler->program->has_turn ? find_binding(compiler, "turn") : NULL;
    begin(compiler, routine);
    for (int player = 1; player <= (turn ? 2 : 1); player++) {
        Label other = new_label(compiler);
        if (turn && player == 1) emit_jump(compiler, OP_IF_UNEQUAL, 0, compiler->one, other);
        if (turn) turn->value.at = constant(compiler, player);
        if (compiler->machine) compiler->instances = NULL;
        compile_play(compiler, routine);
        place_label(compiler, other);
    }
}

static void check_splitting(Compiler *compiler) {
    const Syntax *syntax = compiler->syntax;
    const Token *clash = syntax->turn ? syntax->turn : syntax->again;
    bool has_position = false;
    EACH_DECLARATION(compiler, node) {
        bool is_position = node->kind == NODE_POSITION || node->kind == NODE_EACH;
        if (is_position && has_position && first_of(compiler, NODE_EACH))
            MISTAKE(compiler, node->token, "'position each' must be the only position: remove one",
                    "“position each”必须是唯一的 position：请删去一个");
        has_position |= is_position;
        if (node->kind == NODE_REMEMBER || node->kind == NODE_AT_END ||
            (node->kind == NODE_GOAL && token_is(node->token, "draw")))
            clash = node->token;
    }
    if (clash)
        MISTAKE(compiler, clash,
                "with this the parts are not independent: keep them in one list, without split",
                "这样各部分就不再互相独立：请把它们放在一个列表里，不要用 split");
}

static void check_outline(Compiler *compiler) {
    if (!first_of(compiler, NODE_POSITION) && !first_of(compiler, NODE_EACH))
        MISTAKE(compiler, compiler->token,
                "there is no position: add a line like 'position n = 21'",
                "缺少局面：请加一行，例如“position n = 21”");
    if (!first_of(compiler, NODE_MOVE))
        MISTAKE(compiler, compiler->token,
                "there is no move: add a line like 'move if n > 0: n -= 1'",
                "缺少走法：请加一行，例如“move if n > 0: n -= 1”");
    if (compiler->syntax->split) check_splitting(compiler);
    const Node *at_end = first_of(compiler, NODE_AT_END);
    const Token *other = compiler->syntax->points ? compiler->syntax->points
                         : at_end                 ? at_end->token
                                                  : NULL;
    if (compiler->syntax->misere && other)
        MISTAKE(compiler, other, "this and misere both say who wins: remove one",
                "这里和 misere 都规定了胜负：请删去一个");
    EACH_DECLARATION(compiler, node)
    if (node->kind == NODE_DEFINE && find_function(compiler, node->token->text) != node)
        MISTAKE(compiler, node->token, "the name {0:q} is taken: choose another",
                "名字{0:q}已被使用：请换一个", node->token->text);
}

static void name_players(Compiler *compiler) {
    static const Phrase usual[] = {{"first", "先手"}, {"second", "后手"}};
    const Node *name = compiler->syntax->players;
    for (Register i = 0; i < 2; i++) {
        Operand number = {constant(compiler, 1 + i)};
        compiler->program->players[i] = usual[i];
        if (compiler->program->has_turn)
            declare(compiler, &(Token){TOKEN_NAME, usual[i].english}, number, ROLE_CONSTANT);
        if (!name) continue;
        compiler->program->players[i] = (Phrase){name->token->text, name->token->text};
        declare(compiler, name->token, number, ROLE_CONSTANT);
        name = name->next;
    }
    compiler->global_count = compiler->binding_count;
}

static bool lay_out(Compiler *compiler) {
    Program *program = compiler->program;
    const Syntax *syntax = compiler->syntax;
    const Node *each = first_of(compiler, NODE_EACH), *title = syntax->title;
    program->splits = syntax->split;
    program->has_each = each;
    program->scoring = syntax->points;
    program->again = syntax->again;
    program->misere = syntax->misere;
    program->has_turn = syntax->turn;
    program->has_goals = first_of(compiler, NODE_GOAL);
    program->has_at_end = first_of(compiler, NODE_AT_END);
    if (title)
        program->title = (Phrase){title->token->text, (title->b ? title->b : title)->token->text};
    EACH_DECLARATION(compiler, node)
    compiler->has_moved_again |= program->again && node->kind >= NODE_GOAL && !node->b &&
                                 !token_among(node->token, "draw end");
    program->remembered_count =
        program->has_turn + compiler->has_moved_again + count_of(compiler, NODE_REMEMBER);
    program->state_count = program->remembered_count +
                           (each ? chain_length(each->a) : count_of(compiler, NODE_POSITION));
    program->state = pool_alloc(compiler->pool, program->state_count, sizeof(Variable));
    program->parameters =
        pool_alloc(compiler->pool, count_of(compiler, NODE_PARAMETER), sizeof(Variable));
    compiler->bindings = pool_alloc(compiler->pool, LONGEST_SCOPE, sizeof(Binding));
    compiler->constants = pool_alloc(compiler->pool, RECENT_CONSTANTS, sizeof(Register));
    if (!compiler_ok(compiler)) return false;
    for (Register i = 0; i <= saved_register(program, again_register(program)); i++)
        new_register(compiler);
    program->chinese = new_register(compiler);
    compiler->zero = constant(compiler, 0);
    compiler->one = constant(compiler, 1);
    if (POOL_RESERVE(compiler->pool, program->texts, compiler->text_capacity, 1))
        program->texts[compiler->text_count++] = "";
    return compiler_ok(compiler);
}

void resolve_labels(Compiler *compiler) {
    Instruction *code = compiler->program->code;
    for (size_t i = 0; i < compiler->code_count; i++)
        if (code[i].op >= OP_JUMP && code[i].op <= OP_CALL)
            code[i].target = (uint32_t)compiler->labels.at[code[i].target];
}

static const Token no_token = {.text = ""};

bool compile_declarations(Compiler *compiler) {
    compiler->token = &no_token;
    check_outline(compiler);
    if (!compiler_ok(compiler) || !lay_out(compiler)) return false;
    name_players(compiler);
    compile_constants(compiler);
    compile_start(compiler);
    return compiler_ok(compiler);
}

static bool compile_whole(Pool *pool, const Syntax *syntax, Program *program) {
    Compiler compiler = {pool, syntax, program};
    if (!compile_declarations(&compiler)) return false;
    compile_checks(&compiler);
    for (Routine routine = RUN_GOALS; routine < ROUTINE_COUNT; routine++)
        compile_routine(&compiler, routine);
    if (!compiler_ok(&compiler)) return false;
    resolve_labels(&compiler);
    pool_free(pool, compiler.bindings);
    return true;
}

const Program *program_compile(Pool *pool, Source source) {
    Syntax syntax = {0};
    Program *program = pool_scrap(pool, sizeof *program);
    if (!program || !parse_file(pool, &source, &syntax)) return NULL;
    program->source = source;
    if (!compile_whole(pool, &syntax, program)) return NULL;
    if (!program->untidy) return program;
    /* The code so far may have relied on the order of a set. */
    *program = (Program){source, .untidy = true};
    return compile_whole(pool, &syntax, program) ? program : NULL;
}
