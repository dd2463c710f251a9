/* A compiled rule file: code for a register machine whose types were all checked beforehand. */
#pragma once

#include "rules/ir/ir.h"
#include "rules/machine/core.h"
#include "rules/machine/instructions.h"

/* How a list is held while the state is packed: see layout.h. */
typedef enum {
    FORM_PLAIN,
    FORM_BITS,
    FORM_FIELDS,
    FORM_SINGLE /* as its only item */
} Form;

typedef enum {
    RUN_CONSTANTS, /* the parameters' defaults, and each `let` */
    RUN_START,     /* the defaults of the position */
    RUN_CHECK,     /* each `require` */
    RUN_GOALS,     /* the result is a Verdict */
    RUN_AT_END,    /* a Verdict, and points */
    RUN_MOVES,     /* after the goals, whose result it has */
    RUN_WORDED_MOVES,
    RUN_SHOW,    /* the words of the `show` line */
    RUN_PROBLEM, /* those of the `problem` lines */
    ROUTINE_COUNT
} Routine;

/* For the player to move. */
typedef enum { VERDICT_LOSS = -1, VERDICT_DRAW, VERDICT_WIN, VERDICT_END, VERDICT_NONE } Verdict;

typedef struct {
    const IrVariable *source;
    const char *name;
    Type type;
    Register at;
    Register given;     /* holds 1 if the user gave the value */
    int64_t most;       /* if not 0, the value is this or one less */
    bool rebuilt;       /* some move does more to this list of the state than cut it */
    bool loses_its_end; /* some move may cut it elsewhere than in front */
} Variable;

/* The first registers hold the state: what is remembered, then the POSITION. A move's points and
 * its `again` follow, and then a copy of them all from before the move. */
typedef struct Program {
    const IrFile *file;
    Source source;
    Instruction *code;
    size_t code_count;
    uint32_t routines[ROUTINE_COUNT];
    int64_t *registers; /* their first values */
    const bool *known;  /* for each, whether it always holds its first value */
    size_t register_count;
    const char **texts;
    Register chinese;     /* holds 1 if words are wanted in Chinese */
    Register *constants;  /* for each of the file's */
    Register globals_end; /* the registers below it hold the state and the constants */
    /* Valid if `has_turn`. It is the first of the state, but in a game of parts, where the state is
     * one part, the caller sets it before each run, and passes the turn. */
    Register turn;

    /* RUN_WORDED_MOVES says which move it hands over: `rule` holds the index of the `move` line,
     * and the registers from `choices` on hold the numbers that its clauses name. */
    Register rule, choices;
    /* It makes only some moves if `pinned_rule` holds 1 more than the index of a `move` line. The
     * registers from `pins` on then hold one round for each `for` of that line: the item, or its
     * index from 1 (see ir_round_is_item). */
    Register pinned_rule, pins;

    Variable *state, *parameters;
    size_t state_count, remembered_count, parameter_count;
    size_t open_list;       /* the index of the only list in the POSITION, or SIZE_MAX */
    Variable parts;         /* the list of parts, if the game splits */
    Variable turn_of_parts; /* if the game splits and has a turn */
    Phrase title;
    Phrase players[2];
    bool has_turn;
    bool numbers_only; /* the state holds no list */
    bool is_one_list;  /* the items of its only variable are the state, just as they are */
    bool untidy;       /* a move may leave piles or a set out of order */
    bool splits, has_each, scoring, again, misere, has_goals, has_at_end;
} Program;

static inline Register points_register(const Program *program) {
    return (Register)program->state_count;
}

static inline Register again_register(const Program *program) {
    return points_register(program) + 1;
}

static inline Register saved_register(const Program *program, Register at) {
    return again_register(program) + 1 + at;
}
