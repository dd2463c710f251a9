#include "rules/game/rule_generator.h"

/* Where the machine's state is all that it is given: one part, or a position without parts. */
static bool moves_of_state(Generator *generator, Position from, MoveVisitor *visit, void *context) {
    RuleGenerator *own = (RuleGenerator *)generator;
    Machine *machine = &own->worker.machine;
    machine->visit = visit;
    machine->context = context;
    return state_load(machine, from) && (!own->extents || extents_widen(own->extents, machine)) &&
           machine_run_moves(machine);
}

static Ending ending_of_state(Generator *generator, Position state) {
    return rule_ending_of_part(generator->game, &((RuleGenerator *)generator)->worker.machine,
                               state);
}

static bool moves_of_sum(Generator *generator, Position from, MoveVisitor *visit, void *context) {
    return rule_visit_moves(generator->game, &((RuleGenerator *)generator)->worker, from, ALL_PARTS,
                            RUN_MOVES, visit, context);
}

static Ending ending_of_sum(Generator *generator, Position sum) {
    return rule_ending_on(generator->game, &((RuleGenerator *)generator)->worker.machine, sum);
}

static Ending usual_ending(Generator *generator, Position position) {
    (void)position;
    return (Ending){winner_if(generator->game->misere)};
}

static bool is_building(Generator *generator) {
    return native_is_building(rule_busy_machine((RuleGenerator *)generator));
}

static RuleGenerator *open_own(Game *game, Pool *pool, bool of_sums) {
    RuleGenerator *own = pool_alloc(pool, 1, sizeof *own);
    if (!own || !rule_open_machine(game, pool, &own->worker.machine)) return NULL;
    Machine *machine = &own->worker.machine;
    own->generator = of_sums ? (Generator){game, moves_of_sum, ending_of_sum}
                             : (Generator){game, moves_of_state, ending_of_state};
    if (!has_own_ending(machine->program)) own->generator.ending = usual_ending;
    own->generator.blame_growth = rule_blame_growth;
    own->generator.is_building = is_building;
    machine->even.allowed = !of_sums;
    return own;
}

Generator *rule_open_generator(Game *game, Pool *pool) {
    RuleGenerator *own = open_own(game, pool, game->sum_of_parts);
    if (own && !game->sum_of_parts) {
        own->extents = extents_new(pool, own->worker.machine.program);
        own->generator.pack = rule_pack;
    }
    return own && job_ok(game->job) ? &own->generator : NULL;
}

Generator *rule_open_part_generator(Game *game, Mover mover, Pool *pool) {
    RuleGenerator *own = open_own(game, pool, false);
    if (!own) return NULL;
    Machine *machine = &own->worker.machine;
    native_choose(machine); /* parts are never packed */
    if (machine->program->has_turn)
        machine->registers[machine->program->turn] = mover == MOVER_RIGHT ? 2 : 1;
    return &own->generator;
}
