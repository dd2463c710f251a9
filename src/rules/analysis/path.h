/* Symbolic execution of a move (King, 1976).
 *
 * The state and the player's choices are symbols, and numbers are linear forms in them. Where a
 * condition can go either way the walk forks, so a move has several paths, each with the facts that
 * lead along it. Every real move follows some path. A value that is not linear becomes a new symbol
 * with whatever is known of it, and the path is then no longer `exact`: it may include moves that
 * the rules do not allow.
 *
 * Paths are found by walking again from the start, with other turnings:
 *
 *     for (path_restart(path); path_advance(path);)
 *         if (path_walk_move(path, move)) ...
 *     if (path->failed) ... some paths are missing
 */
#pragma once

#include "rules/analysis/analysis.h"
#include "rules/analysis/inequalities.h"

enum {
    PATH_SYMBOLS = FREE_SYMBOLS - 3, /* the rest are for the analysis */
    MOST_PATH_STATE = 8,
    MOST_PATH_NAMES = 48,
    MOST_PATH_ITEMS = 6,
    MOST_PATH_LOOPS = 6,
    MOST_PATH_PARTS = 4,
    MOST_TURNINGS = 48
};

/* What a variable holds now. */
typedef struct {
    const IrVariable *variable;
    Affine value; /* of a list, its length */
    Affine index; /* IR_ITEM: its place in its list */
} PathName;

/* A number in a list of the state that the path has read or written. */
typedef struct {
    Affine indexes[2], before, after;
    bool written;
} PathItem;

/* What the path has done to a list of the state. */
typedef struct {
    PathItem items[MOST_PATH_ITEMS];
    size_t item_count;
    bool shortened; /* it may have lost items, so the indexes no longer tell which is which */
    bool scrambled; /* it may have changed in some way that is not in `items` */
    bool has_taken; /* an item is surely out of it, and nothing has been put in for that yet */
    Affine taken;
    /* How often it has been changed, and how many of those changes only put an item into a set. */
    int changes, additions;
    bool has_absent, has_gained; /* a number is known not to be in it; that has been put in */
    Affine absent;
} PathList;

/* A quotient of a form by a constant above 0. */
typedef struct {
    Affine dividend;
    int64_t divisor; /* 0 for a symbol that is no quotient */
} Quotient;

typedef struct {
    /* Set these before the first walk. */
    bool natural;    /* take the state's numbers and items to be at least 0 */
    bool writes_out; /* fork for each round of a short loop, rather than make a symbol */

    Analysis *analysis;
    bool failed; /* the move is too involved, or the budget is spent */
    int64_t work, walks;
    struct {
        size_t taken, count;
    } turnings[MOST_TURNINGS];
    size_t turning_count, turnings_passed;

    /* The path that was just walked. */
    bool exact, impossible;
    System system;
    /* Facts that hold on every path, such as the meaning of a quotient, have their bit here. */
    uint64_t background;
    int symbol_count;
    Quotient quotients[PATH_SYMBOLS];
    uint32_t choices;       /* the symbols that a loop over numbers made */
    uint32_t whole_indexes; /* the symbols that run over all the indexes of a list of the state */
    /* One fact that is not linear: that `tested` passes this OPERATION_IS_SQUARE or _IS_PRIME. */
    Operation test;
    Affine tested;

    Affine before[MOST_PATH_STATE];  /* by slot; of a list, its length */
    PathName names[MOST_PATH_NAMES]; /* the state's come first, by slot */
    size_t name_count;
    PathList lists[MOST_PATH_STATE];
    Affine rounds[MOST_PATH_LOOPS]; /* of the heading's loops, as a Pin has them */
    size_t round_count;
    bool splits;
    Affine parts[MOST_PATH_PARTS][MOST_PATH_STATE]; /* by slot */
    size_t part_count;
    int depth;
} Path;

/* path.c */

/* NULL if the state has too many variables, or on failure. */
Path *path_open(Analysis *analysis);
void path_restart(Path *path);
/* Begins the next path, in any state. False if there is none, or the walk has failed. */
bool path_advance(Path *path);

static inline bool path_goes_on(const Path *path) {
    return !path->impossible && !path->failed;
}

/* Forks `count` ways, and returns the one that this walk takes. */
size_t path_fork(Path *path, size_t count);
Affine path_new_symbol(Path *path);
/* A symbol for a value that the walk cannot follow. */
Affine path_unknown(Path *path);
/* Goes on only where the fact holds. */
void path_assume(Path *path, Affine fact);
void path_assume_between(Path *path, Affine least, Affine value, Affine most);
void path_add_background(Path *path, Affine fact);
/* Whether the fact holds on this path, which forks if it may or may not. */
bool path_decide(Path *path, Affine fact);
/* NULL for a constant. */
PathName *path_name(Path *path, const IrVariable *variable);
/* Declares the variable if it is new. The evaluator learns the value if that is a constant. */
void path_set(Path *path, const IrVariable *variable, Affine value);

/* path_values.c */

/* A number, or the length of a list. */
Affine path_value(Path *path, const IrExpression *node);
bool path_holds(Path *path, const IrExpression *condition);
/* As analysis_evaluate, at the cost of the path's budget. */
bool path_evaluate(Path *path, const IrExpression *node, int64_t *value);
/* Goes on only where the number is a square, or a prime. */
void path_assume_test(Path *path, Operation test, Affine number);

/* path_lists.c */

Affine path_length(Path *path, const IrExpression *list);
/* The list of the state that `node` is a number of, as row[i] or board[r, c] is; else NULL. */
const IrVariable *path_list_of_item(const IrExpression *node);
void path_indexes(Path *path, const IrExpression *item, Affine indexes[2]);
Affine path_read_item(Path *path, const IrVariable *list, const Affine indexes[2]);
void path_write_item(Path *path, const IrVariable *list, const Affine indexes[2], Affine value);
/* Follows list = [f(x) for x in list], or list = list[..i - 1] + [f(x) for x in list[i..]]. False
 * if the value has neither form. */
bool path_map_items(Path *path, const IrVariable *list, const IrExpression *value);

/* Notes list -= {x}, for an x of that list, and list += {y} after it, which together turn x into y.
 * Returns whether the list's items are all accounted for after it gets this value. */
bool path_follow_items(Path *path, const IrVariable *list, const IrExpression *value);

/* Notes that a number is not in a list, and set += {x} before that is carried out. */
void path_note_absent(Path *path, const IrExpression *list, Affine number);
void path_note_addition(Path *path, const IrVariable *list, const IrExpression *value);

/* path_move.c */

/* Each returns whether the path is possible. */
bool path_walk_move(Path *path, const IrMove *move);
/* Goes on only where no goal holds, as is so wherever a move is made. */
bool path_pass_goals(Path *path);
