/* The sizes of the numbers give a rough bound on the search. Where that is large, a short walk from
 * the start shows whether much can really be reached. */
#include "theory/proof/effort.h"

#include "theory/automata/tuples.h"
#include "theory/proof/proof.h"

enum {
    QUICK_SEARCH = 1 << 26, /* moves, by the rough bound */
    SHORT_WALK = 1 << 18,   /* moves tried; the search gives nim-values up to half as many */
    LONG_WALK = 1 << 22,
    LEAST_WORK = 1 << 18,
    USUAL_WORK = 1 << 23 /* the most, unless the search is out of the question */
};
#define HOPELESS_POSITIONS 4e9

typedef struct {
    bool measured;
    double spans[MOST_NUMBERS]; /* how far the rules' constants may carry each number */
    Tuples large_starts[2];     /* from which the short walk, or the long one, did not end */
} Effort;

static bool only_falls(const Term *next, size_t number) {
    if (next->kind == TERM_VARIABLE) return (size_t)next->number == number;
    return (next->kind == TERM_SUBTRACT || next->kind == TERM_DIVIDE) &&
           only_falls(next->a, number);
}

typedef struct {
    const Arithmetic *rules;
    size_t number;
    int64_t largest;
    bool is_in_own_move; /* in the number's next value, where a modulus does bound it */
} Bounding;

/* A condition on a remainder comes true again and again, so its constants are no bounds. */
static int64_t largest_bound_in(const Term *term) {
    if (!term || term->kind == TERM_REMAINDER) return 0;
    if (term->kind == TERM_NUMBER) return largest_constant_in(term);
    return most_of(largest_bound_in(term->a),
                   most_of(largest_bound_in(term->b), largest_bound_in(term->c)));
}

static bool is_score(const Arithmetic *rules, const Term *term) {
    for (size_t r = 0; r < rules->rule_count; r++)
        if (term == rules->rules[r].points) return true;
    return false;
}

/* Notes the constants that the number is compared or combined with. */
static void note_bounds(void *context, const Term *term) {
    Bounding *bounding = context;
    if (!term || !term_uses(term, bounding->number) || is_score(bounding->rules, term)) return;
    if (term->kind == TERM_AND || term->kind == TERM_OR || term->kind == TERM_NOT ||
        term->kind == TERM_IF) {
        note_bounds(context, term->a);
        note_bounds(context, term->b);
        note_bounds(context, term->c);
    } else {
        int64_t bound =
            bounding->is_in_own_move ? largest_constant_in(term) : largest_bound_in(term);
        bounding->largest = most_of(bounding->largest, bound);
    }
}

static void measure_spans(Effort *effort, const Arithmetic *rules) {
    for (size_t i = 0; i < rules->count; i++) {
        Bounding bounding = {rules, i, .is_in_own_move = true};
        bool may_rise = false;
        for (size_t r = 0; r < rules->rule_count; r++) {
            const Term *next = rules->rules[r].next[i];
            if (only_falls(next, i)) continue;
            may_rise = true;
            note_bounds(&bounding, next);
        }
        bounding.is_in_own_move = false;
        if (may_rise) arithmetic_each_term(rules, note_bounds, &bounding);
        effort->spans[i] = (double)bounding.largest;
    }
}

static double size_of(int64_t number) {
    return number < 0 ? -(double)number : (double)number;
}

/* With each choice at its largest, which most often leaves the next the widest range. */
double count_choices(const Arithmetic *rules, const int64_t *numbers) {
    int64_t values[MOST_NUMBERS + MOST_CHOICES] = {0};
    memcpy(values, numbers, rules->count * sizeof *values);
    double total = 0;
    for (size_t r = 0; r < rules->rule_count; r++) {
        const MoveTerms *rule = &rules->rules[r];
        double ways = 1;
        for (size_t i = 0; i < rule->choice_count; i++) {
            int64_t least, *most = &values[rules->count + i];
            if (!term_value(rule->choices[i].least, values, &least) ||
                !term_value(rule->choices[i].most, values, most))
                break;
            if (*most > least) ways *= (double)*most - (double)least + 1;
        }
        total += ways;
    }
    return total;
}

typedef struct {
    const Arithmetic *rules;
    const Tuples *large_starts;
    Tuples reached;
    int64_t values[MOST_NUMBERS + MOST_CHOICES];
    int64_t tried, most_tried;
} Walk;

/* These are false once the walk is known to be long. */

static bool reach(Walk *walk, const int64_t *numbers) {
    uint32_t words[2 * MOST_NUMBERS] = {0};
    size_t length = 2 * walk->rules->count;
    memcpy(words, numbers, length * sizeof *words);
    return tuples_find(walk->large_starts, words, length) == NO_TUPLE &&
           tuples_add(&walk->reached, words, length) != NO_TUPLE;
}

static bool walk_rule(Walk *walk, const MoveTerms *rule, size_t choice) {
    size_t count = walk->rules->count;
    int64_t least, most, legal, next[MOST_NUMBERS];
    if (choice < rule->choice_count) {
        if (!term_value(rule->choices[choice].least, walk->values, &least) ||
            !term_value(rule->choices[choice].most, walk->values, &most))
            return true;
        if ((Wide)most - least > walk->most_tried) return false;
        for (Wide value = least; value <= most; value++) {
            walk->values[count + choice] = (int64_t)value;
            if (++walk->tried > walk->most_tried || !walk_rule(walk, rule, choice + 1))
                return false;
        }
        return true;
    }
    if (!term_value(rule->guard, walk->values, &legal) || !legal) return true;
    for (size_t i = 0; i < count; i++)
        if (!term_value(rule->next[i], walk->values, &next[i])) return true;
    walk->tried += !rule->choice_count;
    return walk->tried <= walk->most_tried && reach(walk, next);
}

static bool walk_ends(Walk *walk, const int64_t *start) {
    const Arithmetic *rules = walk->rules;
    if (!reach(walk, start)) return false;
    for (uint32_t at = 0; at < walk->reached.count; at++) {
        int64_t stopped;
        memcpy(walk->values, tuple_words(&walk->reached, at), rules->count * sizeof *start);
        if (!job_tick(walk->reached.pool->job, 16 * (int64_t)rules->rule_count)) return false;
        if (!term_value(rules->stopped, walk->values, &stopped) || stopped) continue;
        for (size_t r = 0; r < rules->rule_count; r++)
            if (!walk_rule(walk, &rules->rules[r], 0)) return false;
    }
    return true;
}

/* A start that reaches a large one is large, which spares the rows of a table their walks. */
static bool is_large(Job *job, Effort *effort, const Arithmetic *rules, const int64_t *numbers,
                     int64_t most_tried) {
    if (count_choices(rules, numbers) > (double)most_tried) return true;
    Pool scratch = pool_of(job);
    Tuples *large_starts = &effort->large_starts[most_tried == LONG_WALK];
    Walk walk = {rules, large_starts, .reached.pool = &scratch, .most_tried = most_tried};
    bool ends = walk_ends(&walk, numbers);
    pool_clear(&scratch);
    if (job->fault == FAULT_MEMORY) {
        job_recover(job);
        return true;
    }
    uint32_t words[2 * MOST_NUMBERS] = {0};
    memcpy(words, numbers, rules->count * sizeof *numbers);
    return !ends && job_ok(job) && tuples_add(large_starts, words, 2 * rules->count) != NO_TUPLE;
}

static Effort *effort_for(Game *game, const Arithmetic *rules) {
    Effort *effort = game_workspace(game, &rules->result, sizeof *effort);
    if (effort && !effort->measured) {
        effort->measured = true;
        effort->large_starts[0].pool = effort->large_starts[1].pool = game->pool;
        measure_spans(effort, rules);
    }
    return effort;
}

bool search_is_modest(Game *game, const Arithmetic *rules, const int64_t *numbers) {
    Effort *effort = effort_for(game, rules);
    return effort && !is_large(game->job, effort, rules, numbers, LONG_WALK);
}

int64_t work_worth_a_proof(Game *game, const Arithmetic *rules, const int64_t *numbers) {
    Effort *effort = effort_for(game, rules);
    if (!effort) return 0;
    double positions = 1, choices = count_choices(rules, numbers);
    for (size_t i = 0; i < rules->count; i++)
        positions *=
            1 + (size_of(numbers[i]) > effort->spans[i] ? size_of(numbers[i]) : effort->spans[i]);
    if (positions * choices < QUICK_SEARCH) return 0;
    if (!is_large(game->job, effort, rules, numbers, SHORT_WALK)) return 0;
    if (positions > HOPELESS_POSITIONS) return FULL_PROOF_WORK;
    /* In a few large steps, so that the rows of a table do not each try again. */
    int64_t work = LEAST_WORK;
    while (work < USUAL_WORK && 8 * (double)work < positions) work *= 2;
    return work;
}
