/* The intermediate representation (IR) of a rule file: a tree in which every name is resolved and
 * every expression has a type. The analyses and the back ends read it, and never the syntax.
 *
 * It does not depend on the parameters' values, and does not change once it is built. It has fewer
 * forms than the language, because typing rewrites these:
 *
 *     n -= k                    n = n - k, where both n's are the same node
 *     -x                        0 - x, or a negative IR_NUMBER
 *     1 <= x <= n               1 <= x and x <= n
 *     row[..j]                  row[1..j]
 *     {a, b}                    set([a, b])
 *     heaps = [1, 2]            heaps = piles([1, 2]), and likewise wherever a type asks for order
 *     for r, c in cells(board)  for _ in cells(board) let _2 = of_length(_, 2) let r = _2[1] ...
 *     a, b = pair               let _ = of_length(pair, 2); a, b = _[1], _[2]
 *     return if c then a else b    if c: return a, else: return b
 *
 * Expressions have no effects, but may fail: by overflow, division by zero or a bad index. Any
 * number but 0 is true. An `offset` is a place in the source, for messages (syntax/source.h). */
#pragma once

#include "rules/ir/operations.h"
#include "rules/syntax/source.h"

enum { MOST_ARGUMENTS = 16, MOST_TARGETS = 16 }; /* of a call; of an assignment */

typedef struct IrExpression IrExpression;
typedef struct IrStatement IrStatement;

typedef enum {
    IR_PARAMETER, /* a constant that an option can set */
    IR_CONSTANT,  /* a `let` outside all moves, or a player's name */
    IR_STATE,     /* declared by `position` or `remember`; or `turn` or `moved_again` */
    IR_BOUND,     /* by a clause; it never changes */
    IR_ITEM,      /* by a move's `for` over a list of the state; assigning to it changes the list */
    IR_LOCAL      /* by a `let` statement, or as a function's parameter */
} IrRole;

/* There is one for each declaration, so two uses mean the same variable just if the pointers are
 * equal. */
typedef struct IrVariable {
    const char *name; /* NULL if typing made it up */
    Type type;
    IrRole role;
    size_t
        id; /* counts all variables of the file from 0, so that an array can hold facts on them */
    size_t slot;                   /* IR_STATE: its index in IrFile.state */
    const IrExpression *value;     /* a constant's, or the default of a parameter or of the state */
    const struct IrVariable *list; /* IR_ITEM: the list that it runs over */
    bool assigned;                 /* some statement changes it, or an item of it */
    bool items_assigned;           /* some statement has it with an index on its left side */
    bool rebuilt;                  /* some statement does more to this list than drop items of it */
    bool loses_its_end;            /* some statement may drop other items than its first ones */
    bool in_problem;               /* the `problem` text reads it */
    Phrase label;                  /* for a reader; NULLs if the file gives none */
    size_t offset;
} IrVariable;

/* The clauses of a move, a generator or a `for` statement nest from left to right. */
typedef enum {
    IR_FOR,   /* `variable` is each item of `value` in turn; the list is worked out once */
    IR_WHERE, /* only if `value` is true */
    IR_LET    /* `variable` is `value` */
} IrClauseKind;

typedef struct IrClause {
    IrClauseKind kind;
    const IrVariable *variable;
    const IrExpression *value;
    size_t offset;
    const struct IrClause *next;
} IrClause;

/* A `define`, typed for one choice of argument types. It reads the constants and the state, and
 * changes only its own variables. */
typedef struct {
    const char *name;
    size_t id; /* counts the functions of the file from 0 */
    const IrVariable **parameters;
    size_t parameter_count;
    const IrStatement *body; /* every way through it ends in IR_RETURN */
    Type result;
    bool recursive; /* it calls itself; there are no longer circles of calls */
} IrFunction;

/* The comments list the operands. */
typedef enum {
    IR_NUMBER,
    IR_VARIABLE,
    IR_OPERATION, /* as in the operation's signature (operations.h) */
    IR_CALL,      /* the arguments */
    IR_NOT,       /* condition. This and the next two give 1 or 0. */
    IR_AND,       /* left, right, which is worked out only if it is needed */
    IR_OR,        /* the same */
    IR_CHOICE,    /* condition, value if true, value if false */
    IR_LIST,      /* the items */
    /* These have one operand, which is worked out for each way through `clauses`. */
    IR_GENERATOR, /* the list of its values */
    IR_SUM,       /* their sum */
    IR_COUNT,     /* how many are true */
    IR_ANY,       /* 1 at the first that is true, else 0 */
    IR_ALL        /* 0 at the first that is false, else 1 */
} IrExpressionKind;

struct IrExpression {
    IrExpressionKind kind;
    Type type;
    int64_t number;             /* IR_NUMBER */
    const IrVariable *variable; /* IR_VARIABLE */
    Operation operation;        /* IR_OPERATION; otherwise NO_OPERATION */
    const IrFunction *function; /* IR_CALL */
    const IrClause *clauses;
    const IrExpression **operands;
    size_t count; /* of the operands */
    size_t offset;
};

typedef enum {
    IR_DECLARE, /* the local `variable` starts as `value` */
    /* Each of `targets` gets its value of `values`; all indexes and values are worked out first. A
     * target is an IR_VARIABLE, or an OPERATION_ITEM of a target. */
    IR_ASSIGN,
    IR_IF,    /* if `value`: `body`, else: `otherwise` */
    IR_LOOP,  /* `body`, for each way through `clauses` */
    IR_WHILE, /* `body`, while `value` */
    IR_BREAK, /* leaves the innermost loop, with all its clauses */
    IR_CONTINUE,
    IR_RETURN, /* `value` */
    /* The rest occur only in moves. */
    IR_REQUIRE, /* unless `value` is true, this is no move */
    IR_SCORE,   /* `value` more points for the mover */
    IR_AGAIN,   /* the mover moves next too */
    IR_SPLIT,   /* adds `values` to the parts that replace this one, whatever the state now holds */
    IR_SPLIT_EACH /* the same for each item of `value` */
} IrStatementKind;

struct IrStatement {
    IrStatementKind kind;
    const IrVariable *variable;
    const IrExpression *value;
    const IrExpression **targets, **values;
    size_t count; /* of `targets` and of `values` */
    const IrClause *clauses;
    const IrStatement *body, *otherwise; /* NULL if empty */
    size_t offset;
    const IrStatement *next;
};

/* Quoted text with {expressions} in it: each piece is words, and then perhaps a value. */
typedef struct IrPiece {
    const char *words;
    const IrExpression *value;
    const char *if_one, *otherwise; /* if not NULL, one of these is said in place of the value */
    int player;                     /* if not 0, that player's name follows the words */
    const struct IrPiece *next;
} IrPiece;

typedef struct {
    const IrPiece *english; /* NULL if there is no text */
    const IrPiece *chinese; /* NULL if the English serves for both */
} IrText;

/* Each way through the clauses is one move, which the body makes. Afterwards piles and sets are put
 * in order, and `turn` passes unless the body said `again`. */
typedef struct {
    const IrClause *clauses;
    const IrStatement *body;
    IrText label; /* worked out before the body */
    size_t offset;
} IrMove;

typedef enum { IR_WINS, IR_LOSES, IR_DRAWS, IR_ENDS, IR_SCORES } IrOutcome;

/* Whom an ending speaks of. The players' numbers are the values of `turn`. */
typedef enum { IR_LAST_MOVER, IR_FIRST_PLAYER, IR_SECOND_PLAYER } IrPlayer;

typedef struct {
    const IrExpression *condition; /* NULL if it always applies */
    IrOutcome outcome;
    IrPlayer player;
    const IrExpression *points; /* IR_SCORES */
    size_t offset;
} IrEnding;

/* A start must meet it. Positions that come up in play need not. */
typedef struct {
    const IrExpression *condition;
    IrText reason;
    size_t offset;
} IrRequirement;

typedef struct {
    Source source;
    const struct Syntax *syntax; /* for ir_read_expression */
    size_t variable_count, function_count;

    /* The parameters and constants, in the order in which they are worked out. */
    const IrVariable **constants;
    size_t constant_count;

    /* A state is these variables: first the `remembered_count` that are not typed, and then the
     * POSITION. In a game of parts they describe one part. */
    const IrVariable **state;
    size_t state_count, remembered_count;
    /* The same in the order in which their defaults are worked out. */
    const IrVariable **state_as_declared;
    const IrVariable *turn; /* 1 or 2. NULL unless the rules ask whose turn it is; else state[0] */
    /* 1 if the last move said `again`, else 0. NULL unless an ending needs it to tell who that was.
     */
    const IrVariable *moved_again;
    /* The list of parts, or NULL if the game has none. Its `value` is that of `position each`; if
     * it is NULL, the game starts as one part. */
    const IrVariable *parts;

    const IrRequirement *requirements;
    const IrMove *moves;
    /* Goals are tested at every position, before its moves, and the first that holds ends the game.
     * IR_ENDS is as if no move were left. In a game of parts it ends only that part. */
    const IrEnding *goals;
    /* Where no move is left, the first that holds counts, or with points all that hold. If there
     * are none, the last mover wins, or loses in misère play (game->misere). */
    const IrEnding *at_end;
    size_t requirement_count, move_count, goal_count, at_end_count;

    bool misere;  /* by a line of the file */
    bool scoring; /* decided by points */
    bool again;   /* some move has IR_AGAIN */
    bool untidy;  /* some move changes piles or a set item by item, which may spoil their order */

    /* The words of the file. A Phrase that it does not give has NULLs. */
    Phrase title, group, keywords, thing;
    IrText problem, show;
    const IrVariable **values; /* the constants that name the items of the state's lists */
    size_t value_count;
    Phrase players[2];
    bool players_named;
    const char *player_words[2]; /* what the rules call them */

    RuleWarning warning; /* its line is 0 if there is none */
} IrFile;

/* Parses and types a rule file. NULL after a mistake. The IR keeps the source's strings. */
const IrFile *ir_read_file(Pool *pool, Source source);

/* The same for a lone expression, which may use the file's constants, state and functions. Its own
 * variables have ids from file->variable_count on. */
const IrExpression *ir_read_expression(Pool *pool, const IrFile *file, Source source);

static inline bool ir_is_variable(const IrExpression *expression, const IrVariable *variable) {
    return expression->kind == IR_VARIABLE && expression->variable == variable;
}

static inline bool ir_is_number(const IrExpression *expression, int64_t number) {
    return expression->kind == IR_NUMBER && expression->number == number;
}

/* first..last, with no other step than 1. */
static inline bool ir_is_plain_range(const IrExpression *expression) {
    return expression->operation == OPERATION_RANGE && ir_is_number(expression->operands[2], 1);
}

/* Whether a loop over this list only counts, from one number up to another. */
static inline bool ir_counts(const IrExpression *list) {
    return ir_is_plain_range(list) || list->operation == OPERATION_INDICES;
}

/* Whether one round of a loop is known by its item, and not by the item's index. Equal items of
 * the state's own piles or lists are different choices, and a list is no number. */
static inline bool ir_round_is_item(const IrClause *loop) {
    const IrVariable *item = loop->variable;
    return is_number(item->type) && (item->role != IR_ITEM || item->list->type.kind == LIST_SET);
}

/* Whether a clause gives a number a name. Those of a move are the player's choices. */
static inline bool ir_names_number(const IrClause *clause) {
    return clause->variable && clause->variable->name && is_number(clause->variable->type);
}

/* The variable that a target of an assignment is, or is an item of. */
static inline const IrVariable *ir_target_variable(const IrExpression *target) {
    while (target->kind != IR_VARIABLE) target = target->operands[0];
    return target->variable;
}
