/* A rule file's Generator (model/generator.h). It has a machine of its own, and packs the states
 * that it has seen. */
#pragma once

#include "model/packing.h"
#include "rules/game/rule_game.h"
#include "rules/machine/layout.h"

/* The packed program, with its own machine. */
typedef struct {
    Packing packing; /* first, so that its functions find the rest */
    Game *game;
    Program program;
    Machine machine;
    bool outgrown;   /* a position did not fit */
    Position misfit; /* the first that did not */
    Place places[];
} PackedRules;

typedef struct {
    Generator generator; /* first, so that its functions find the rest */
    Worker worker;
    Extent *extents; /* of the states so far; NULL if they cannot be packed */
    PackedRules *packed;
    int packings; /* that were made */
} RuleGenerator;

/* The one that makes most of the moves. */
static inline Machine *rule_busy_machine(RuleGenerator *own) {
    return own->packed ? &own->packed->machine : &own->worker.machine;
}

Generator *rule_open_generator(Game *game, Pool *pool);
Generator *rule_open_part_generator(Game *game, Mover mover, Pool *pool);

/* rule_packing.c */
Packing *rule_pack(Generator *generator);

/* rule_growth.c */
void rule_blame_growth(Generator *generator, Position from, int64_t index, const char *advice);
