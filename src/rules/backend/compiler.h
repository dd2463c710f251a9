/* What the back ends' files share. They write code in one walk over the IR. After a failure their
 * functions do nothing, so their callers need no checks. */
#pragma once

#include "rules/backend/backend.h"
#include "rules/machine/layout.h"

enum { LONGEST_PROGRAM = 1 << 18, RECENT_CONSTANTS = 509 };
enum { MOST_KNOWN_ROUNDS = 1 << 14 };

typedef uint32_t Label;

/* Where a value is. */
typedef struct {
    Register at;
    Type type;
    Form form;
    Register word;      /* FORM_FIELDS: it holds the fields, and `at` a list of their masks */
    int64_t bias;       /* FORM_FIELDS: see Place */
    const Place *whole; /* FORM_FIELDS: if not NULL, it is all of a list that is packed so */
    uint64_t members;   /* FORM_BITS: those that may be set */
} Operand;

/* A variable that is in scope. */
typedef struct {
    const IrVariable *variable;
    Operand value;
    const Place *place; /* if it is a packed list of the state */
    Register unshared;  /* 0, or holds 1 while nothing else shares the list */
    /* For an IR_ITEM whose place in its list is needed; else 0. */
    Register index, original;
} Binding;

/* The code of a function. */
typedef struct Subroutine {
    const IrFunction *function;
    Register result;
    Register return_address; /* the first of its registers; the parameters follow */
    Label entry;
    bool is_written_out; /* in place of a call; a return then jumps to `end` */
    Label end;
    bool finished, allocates;
    struct Subroutine *next;
} Subroutine;

/* The move being compiled. */
typedef struct {
    const IrMove *move;
    bool worded;
    Label dropped; /* by `require` */
    bool may_drop;
    Register counter, last; /* of the heading's last loop, if its moves make a Run; else 0 */
} MoveScope;

/* The `for` or `while` statement being compiled. */
typedef struct {
    const IrStatement *body;
    Label round_end, end;
} LoopScope;

typedef struct {
    Pool *pool;
    const IrFile *file;
    Program *program;
    size_t code_count, code_capacity, register_capacity, text_count, text_capacity;
    NumberList labels;
    size_t last_label_place;
    Register zero, one;
    size_t offset; /* in the source, of the next instructions */
    int depth;

    Binding *bindings;    /* a stack, with the globals at the bottom */
    Binding **binding_of; /* by a variable's id */
    size_t binding_count, global_count;
    Subroutine *subroutines, *subroutine;
    MoveScope *move;
    LoopScope *loop;

    size_t allocations, oldest_assigned; /* see Round */

    bool *known; /* for each register, whether it always holds its first value */
    size_t known_capacity;
    Register *constants; /* RECENT_CONSTANTS of them */

    /* Only for a packed state. */
    Machine *machine;
    Register key; /* of the position, with the turn passed if every move does that */
    bool has_read_turn;
    int most_rounds, known_rounds; /* of one loop that is written out; of all so far */
    size_t longest_unrolled;       /* in instructions, of the code with such loops */
    bool skipping;                 /* over code that is never reached */
    Label skipped_to;
} Compiler;

static inline bool compiler_ok(const Compiler *compiler) {
    return job_ok(compiler->pool->job);
}

static inline Binding *binding_of(const Compiler *compiler, const IrVariable *variable) {
    return compiler->binding_of[variable->id];
}

/* compiler.c: code, registers and variables. */

/* With room for the program's first `register_count` registers. */
bool compiler_open(Compiler *compiler, size_t register_count);
/* Makes the labels in the code places. */
bool compiler_finish(Compiler *compiler);
void emit(Compiler *compiler, Instruction instruction);
/* Drops the code that was written since `before` was copied. */
void compiler_take_back(Compiler *compiler, const Compiler *before);
/* Takes instructions out of a packed program that is finished. False on failure. */
bool drop_instructions(Compiler *compiler, const bool *is_dropped);
/* Each into a new register, which it returns. emit_value may return a constant instead. */
Register emit_value(Compiler *compiler, Op op, Register b, Register c);
Register emit_unknown(Compiler *compiler, Op op, Register b);
void emit_copy(Compiler *compiler, Register to, Register from);
/* The same where `from` is not needed again, and is scratch if it is not below `first_scratch`. */
void emit_result(Compiler *compiler, Register to, Register from, Register first_scratch);
Register new_register(Compiler *compiler);
/* Returns the first. */
Register new_registers(Compiler *compiler, size_t count);
Label new_label(Compiler *compiler);
/* False if the walk is too deep, or has failed; else the caller lowers `depth` again. */
bool compiler_descend(Compiler *compiler, size_t offset);
/* Brings a variable into scope, until the caller restores `binding_count`. */
Binding *bind_variable(Compiler *compiler, const IrVariable *variable, Operand value);
/* Notes that something else may now share the variable's list. */
void emit_shared(Compiler *compiler, const Binding *binding);

/* known.c: constants. */

Register constant(Compiler *compiler, int64_t value);
void make_known(Compiler *compiler, Register at, int64_t value);
bool is_known(const Compiler *compiler, Register at);
int64_t known_value(const Compiler *compiler, Register at);
/* Replaces the code from `start` on, which reads only constants, by the constant that it leaves in
 * `result`. Code that fails stays, as it may never be reached. */
Register fold(Compiler *compiler, size_t start, Register result);
/* Folds that code if it only copies constants. */
Register fold_copies(Compiler *compiler, size_t start, Register result);
/* An instruction that works out a from the first `operands` of b, c and d alone. */
Register emit_pure(Compiler *compiler, Instruction instruction, int operands);
/* Ends the list whose code began at `start`, with OP_HEIGHT. */
Register emit_collect(Compiler *compiler, size_t start, Register height);
void emit_jump(Compiler *compiler, Op op, Register a, Register b, Label label);
/* Before a label is placed that later code jumps back to. */
void expect_jump(Compiler *compiler, Label label);
void place_label(Compiler *compiler, Label label);

/* packed.c: values that are packed in a number. */

void pack_binding(Compiler *compiler, Binding *binding);
Operand value_of_binding(Compiler *compiler, const Binding *binding);
Operand unpacked(Compiler *compiler, Operand value);
/* Plain, or in fields. */
Operand indexable(Compiler *compiler, Operand list);
/* What `at` stands for, when it was taken from the `at` of such a list. */
Operand taken_from(Compiler *compiler, Operand list, Register at, Type type);
/* What a field of the list holds for this item. */
Register biased(Compiler *compiler, Operand list, Register item);
Operand emit_index(Compiler *compiler, Operand list, Register index);
/* How often the item is in a list of numbers in fields. */
Register emit_count_in_fields(Compiler *compiler, Operand list, Register item);
/* Puts one item into packed piles or a set of the state, or takes it out. */
void emit_item_change(Compiler *compiler, const Binding *list, Op op, Register item);
/* A variable of the state in fields, in order again if it is piles or a set that a move may spoil.
 */
Register emit_tidy(Compiler *compiler, Register variable);
void branch_on_member(Compiler *compiler, Operand set, Register item, bool when, Label label);
/* A constant list of small numbers as the set of those. Any other stays as it is. */
Operand as_bits_if_known(Compiler *compiler, Operand list);
Operand emit_set_operator(Compiler *compiler, Operation operation, Operand left, Operand right);
/* Keeps the members that pass the conditions after the loop, if those are known for each. */
bool filter_bits(Compiler *compiler, const IrClause *loop, Operand *set);
/* The number that a packed list of the state would hold. */
Register packed_for(Compiler *compiler, const Binding *binding, Operand value);
void emit_field_store(Compiler *compiler, const Binding *list, const Register *indexes, int count,
                      Register value);

/* known_fields.c: fields whose places are known. */

Pattern pattern_in(const Compiler *compiler, Register mask, Register bits);
/* Whether it is a list of numbers in such fields. */
bool has_known_fields(const Compiler *compiler, Operand list);
/* Makes one instruction of a comparison of `number` with a constant, if the last one took that
 * number from a known field or bit, and no register below `first_scratch` holds it. */
bool emit_match(Compiler *compiler, Register number, Register other, Register first_scratch,
                bool when, Label label);
/* The same for a list in known fields and a constant one. */
bool emit_list_match(Compiler *compiler, Operand list, Operand other, bool when, Label label);
/* Sets a field of a variable of the state. */
void emit_put(Compiler *compiler, Register word, Register mask, Register value);
/* If the code from `start` only sets known fields, it makes a changed key instead. Returns that, or
 * else `key`. */
Register replace_in_key(Compiler *compiler, size_t start, Register key);

/* rebuild.c */

bool can_rebuild(const Place *place);
/* The number that such a variable of the state would hold. */
Register compile_rebuilt(Compiler *compiler, const Place *place, const IrExpression *value);

/* key.c: between the key of a packed state and its variables. */

/* Whether moves start from a key in which the turn has passed already. */
bool passes_turn_in_key(const Compiler *compiler);
void emit_state_of_key(Compiler *compiler);
/* A bit for each register of the state, the points and `again` that the code from `start` writes.
 */
uint64_t changed_since(const Compiler *compiler, size_t start);
/* Hands over a move whose code began at `start`, and then undoes it. */
void emit_packed_move(Compiler *compiler, size_t start);
void emit_packed_undo(Compiler *compiler, uint64_t changed);

/* copies.c and move_table.c: for a packed program whose labels have become places. False on
 * failure. */

bool drop_needless_copies(Compiler *compiler);
bool make_move_tables(Compiler *compiler);

/* expression.c */

/* The value may be packed. */
Operand compile_packed(Compiler *compiler, const IrExpression *node);
/* The value is plain. */
Register compile_plain(Compiler *compiler, const IrExpression *node);
/* A list that is only looked into, and not kept. */
Operand compile_borrowed(Compiler *compiler, const IrExpression *node);

/* text.c */

void compile_text(Compiler *compiler, IrText text);

/* operation.c */

Operand compile_operation(Compiler *compiler, const IrExpression *node);
Operand emit_operation(Compiler *compiler, Operation operation, Operand x, Register y, Register z);
Register emit_length(Compiler *compiler, Operand list);

/* branch.c */

/* Jumps if the condition's truth is `when`. */
void compile_branch(Compiler *compiler, const IrExpression *node, bool when, Label label);
/* The condition as 1 or 0. */
Operand compile_truth(Compiler *compiler, const IrExpression *node);

/* call.c */

Operand compile_call(Compiler *compiler, const IrExpression *node);
/* False if the call is not one that is written out as a condition. */
bool branch_on_call(Compiler *compiler, const IrExpression *node, bool when, Label label);
void compile_return(Compiler *compiler, const IrStatement *statement);

/* clauses.c */

typedef void Inner(Compiler *compiler, void *context);
/* Compiles `inner` inside the loops, conditions and names of the clauses. */
void compile_clauses(Compiler *compiler, const IrClause *clauses, Inner *inner, void *context);
/* A value that stays as it is when the variables that it was made of change. */
Operand compile_held(Compiler *compiler, const IrExpression *node);
/* Brings a variable into scope with such a value. */
Binding *bind_value(Compiler *compiler, const IrVariable *variable, Operand value);
/* After a round or a call has been written out. It gives up once there is too much of that. */
void count_written_out(Compiler *compiler);
void compile_let(Compiler *compiler, const IrVariable *variable, const IrExpression *value);

/* What one round of a loop makes is freed at its end, unless an outer variable keeps it. */
typedef struct {
    Register mark;
    size_t outer_bindings, allocations, oldest_assigned;
} Round;

void begin_round(Compiler *compiler, Round *round);
void end_round(Compiler *compiler, const Round *round);

/* even.c: whether each number that a move leaves, and its points, are a * counter + b. */

bool changes_evenly(const IrStatement *statements, const IrVariable *counter);

/* statement.c and move.c */

void compile_statements(Compiler *compiler, const IrStatement *statements);
void compile_move(Compiler *compiler, const IrMove *move, bool worded);

/* file.c */

/* RUN_GOALS or one after it. */
void compile_routine(Compiler *compiler, Routine routine);
/* The register of a variable of the state. */
Register state_register(const Program *program, const IrVariable *variable);
