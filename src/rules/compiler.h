/* What the compiler's files share. It checks types and writes code in one pass over the tree.
 * After a mistake its functions do nothing, so their callers need no checks. */
#pragma once

#include "rules/program.h"
#include "rules/syntax.h"

enum { LONGEST_PROGRAM = 1 << 18, DEEPEST_LIST = 4 };

typedef uint32_t Label;

typedef struct {
    Register at;
    Type type;
} Operand;

typedef enum { ROLE_CONSTANT, ROLE_STATE, ROLE_LOCAL, ROLE_COUNTER, ROLE_ITEM } Role;

typedef struct {
    const char *name;
    Operand value;
    Role role;
    Register unshared; /* 0, or holds 1 while nothing else shares the list */
    int replaced;      /* counts the assignments of a whole list */
    /* ROLE_ITEM runs over a list of the state, and changes the item that it stands for. */
    size_t list;
    Register whole, rest; /* the list when the loop began, and what is still to come */
    int list_replaced;    /* the list's count then */
} Binding;

/* A function, compiled for one choice of types. */
typedef struct Instance {
    const Node *definition;
    Operand *parameters;
    Operand result;
    Register first_register, return_address;
    Label entry;
    bool has_result, finished, allocates;
    struct Instance *next;
} Instance;

/* The move being compiled. */
typedef struct {
    const Node *node;
    bool worded;
    Label dropped; /* by `require` */
    bool may_drop;
    Register counter, last; /* of the heading's last clause, if that counts; else 0 */
} MoveScope;

typedef struct {
    Pool *pool;
    const Syntax *syntax;
    Program *program;
    size_t code_count, code_capacity, register_capacity, text_count, text_capacity;
    NumberList labels;
    size_t last_label_place;
    Register zero, one;
    bool has_moved_again; /* the state remembers, after the turn, whether the last move kept it */
    const Token *token;   /* where the next instructions point */
    int depth;

    Binding *bindings; /* LONGEST_SCOPE of them, so that they never move */
    size_t binding_count, global_count, function_start;
    Instance *instances, *function;
    MoveScope *move;

    size_t allocations, oldest_assigned; /* see Round */
} Compiler;

enum { LONGEST_SCOPE = 1000 };

#define MISTAKE(compiler, place, ...)                                                              \
    FAIL_AT((compiler)->pool->job, &(compiler)->program->source, (place)->offset, FAULT_INPUT,     \
            __VA_ARGS__)

static inline bool compiler_ok(const Compiler *compiler) {
    return job_ok(compiler->pool->job);
}

/* compiler.c: code, registers, names and types. */
void emit(Compiler *compiler, Instruction instruction);
void emit_jump(Compiler *compiler, Op op, Register a, Register b, Label label);
/* Into a new register, which it returns. */
Register emit_value(Compiler *compiler, Op op, Register b, Register c);
void emit_copy(Compiler *compiler, Register to, Register from);
/* The same where `from` is not needed again, and is scratch if it is not below `first_scratch`. */
void emit_result(Compiler *compiler, Register to, Register from, Register first_scratch);
Register new_register(Compiler *compiler, int64_t first_value);
Label new_label(Compiler *compiler);
void place_label(Compiler *compiler, Label label);
/* False if the tree is too deep, or a mistake was made; else the caller lowers `depth` again. */
bool compiler_descend(Compiler *compiler, const Node *node);

Binding *declare(Compiler *compiler, const Token *name, Operand value, Role role);
Binding *find_binding(Compiler *compiler, const char *name);
/* NULL, after a mistake, if there is none. */
Binding *look_up(Compiler *compiler, const Token *name);
void emit_shared(Compiler *compiler, const Binding *binding);

Phrase type_name(Type type);
Type item_type(Type list);
Type list_type(Compiler *compiler, const Token *token, Type item);
bool types_fit(Type a, Type b);
/* Makes it piles or a set if the type asks for that. */
Operand convert(Compiler *compiler, const Token *token, Operand value, Type type);

/* compile_expression.c */
Operand compile_expression(Compiler *compiler, const Node *node);
Register compile_number(Compiler *compiler, const Node *node);
Operand compile_list(Compiler *compiler, const Node *node);
/* A list that is only looked into, and not kept. */
Operand compile_borrowed(Compiler *compiler, const Node *node);
Operand compile_operator(Compiler *compiler, const Token *token, Operand left, Operand right);
Operand compile_items(Compiler *compiler, const Node *items);
/* Jumps if the condition's truth is `when`. */
void compile_branch(Compiler *compiler, const Node *node, bool when, Label label);
void compile_text(Compiler *compiler, const Node *text);

/* compile_call.c */
Operand compile_call(Compiler *compiler, const Node *node);
Operand emit_library(Compiler *compiler, const char *name, Operand x, Register y, Register z);
/* A list of any depth as a list of numbers. */
Operand flattened(Compiler *compiler, Operand list);
void compile_return(Compiler *compiler, const Node *node);
const Node *find_function(const Compiler *compiler, const char *name);

/* compile_clauses.c */
typedef void Inner(Compiler *compiler, void *context);
/* Compiles `inner` inside the loops, conditions and names of the clauses. */
void compile_clauses(Compiler *compiler, const Node *clauses, Inner *inner, void *context);

/* What one round of a loop makes is freed at its end, unless an outer name keeps it. */
typedef struct {
    Register mark;
    size_t outer_names, allocations, oldest_assigned;
} Round;

void begin_round(Compiler *compiler, Round *round);
void end_round(Compiler *compiler, const Round *round);
void compile_let(Compiler *compiler, const Node *node);

/* compile_even.c: whether each number that a move leaves, and its points, are a * counter + b. */
bool changes_evenly(Compiler *compiler, const Node *statements, Register counter);

/* compile_statement.c */
void compile_statements(Compiler *compiler, const Node *statements);
void compile_move(Compiler *compiler, const Node *node, bool worded);
