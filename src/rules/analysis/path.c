/* A path's facts, symbols and forks. */
#include "rules/analysis/path.h"

/* Every query of a rule file may ask, so giving up must take only milliseconds. */
enum { MOST_WALKS = 4096, MOST_WORK = 400000 };

Path *path_open(Analysis *analysis) {
    if (analysis->file->state_count > MOST_PATH_STATE) return NULL;
    Path *path = pool_alloc(analysis->scratch, 1, sizeof *path);
    if (!path) return NULL;
    path->analysis = analysis;
    path->system.work = &path->work;
    return path;
}

void path_restart(Path *path) {
    path->turning_count = 0;
    path->turnings_passed = SIZE_MAX;
}

/* Like an odometer: the last fork that has another way takes it. */
static bool take_next_turning(Path *path) {
    if (path->turnings_passed == SIZE_MAX) return true;
    for (; path->turning_count > 0; path->turning_count--) {
        size_t last = path->turning_count - 1;
        if (++path->turnings[last].taken < path->turnings[last].count) return true;
    }
    return false;
}

static void begin_with_any_state(Path *path) {
    const IrFile *file = path->analysis->file;
    for (size_t slot = 0; slot < file->state_count; slot++) {
        const IrVariable *variable = file->state[slot];
        Affine value = path->before[slot] = path_new_symbol(path);
        path_set(path, variable, value);
        PathList *list = &path->lists[slot];
        list->item_count = 0;
        list->shortened = list->scrambled = list->has_taken = false;
        list->changes = list->additions = 0;
        list->has_absent = list->has_gained = false;
        if (variable == file->turn) {
            path_add_background(path, affine_excess(value, affine_number(1), 0));
            path_add_background(path, affine_excess(affine_number(2), value, 0));
        } else if (path->natural || !is_number(variable->type)) {
            path_add_background(path, value);
        }
    }
}

bool path_advance(Path *path) {
    Job *job = path->analysis->scratch->job;
    if (!take_next_turning(path)) return false;
    path->failed |= ++path->walks > MOST_WALKS || path->work > MOST_WORK || !job_tick(job, 4096);
    if (path->failed) return false;
    analysis_drop_lists(path->analysis, 0);
    path->turnings_passed = 0;
    path->exact = true;
    path->impossible = path->splits = false;
    path->system.count = path->name_count = path->round_count = path->part_count = 0;
    path->background = path->choices = path->whole_indexes = 0;
    path->symbol_count = 0;
    path->test = NO_OPERATION;
    begin_with_any_state(path);
    return true;
}

size_t path_fork(Path *path, size_t count) {
    path->impossible |= count == 0;
    if (count <= 1 || !path_goes_on(path)) return 0;
    if (path->turnings_passed == MOST_TURNINGS) {
        path->failed = true;
        return 0;
    }
    if (path->turnings_passed == path->turning_count) {
        path->turnings[path->turning_count].taken = 0;
        path->turnings[path->turning_count++].count = count;
    }
    return path->turnings[path->turnings_passed++].taken;
}

Affine path_new_symbol(Path *path) {
    if (path->symbol_count == PATH_SYMBOLS) {
        path->failed |= !path->impossible;
        return affine_symbol(0);
    }
    path->quotients[path->symbol_count].divisor = 0;
    return affine_symbol(path->symbol_count++);
}

Affine path_unknown(Path *path) {
    path->exact = false;
    return path_new_symbol(path);
}

/* k <= n / 2 says the same as 2k <= n, which needs no symbol for the quotient. */
static Affine without_quotients(const Path *path, Affine fact) {
    for (int symbol = path->symbol_count; symbol-- > 0;) {
        const Quotient *quotient = &path->quotients[symbol];
        int32_t sign = fact.factors[symbol];
        if (!quotient->divisor || (sign != 1 && sign != -1)) continue;
        fact.factors[symbol] = 0;
        Affine slack = affine_number(sign > 0 ? 0 : quotient->divisor - 1);
        fact = affine_add(affine_add(slack, quotient->divisor, fact), sign, quotient->dividend);
    }
    return fact;
}

static void add_fact(Path *path, Affine fact) {
    if (path_goes_on(path) && !system_add(&path->system, fact)) path->failed = true;
}

void path_add_background(Path *path, Affine fact) {
    if (path->system.count < MOST_FACTS) path->background |= UINT64_C(1) << path->system.count;
    add_fact(path, fact);
}

static bool is_implied(Path *path, Affine fact) {
    if (affine_is_constant(&fact)) return fact.constant >= 0;
    path->failed |= path->work > MOST_WORK;
    return !path->failed && system_implies(&path->system, fact);
}

void path_assume(Path *path, Affine fact) {
    if (!path_goes_on(path)) return;
    fact = without_quotients(path, fact);
    if (is_implied(path, affine_opposite(fact)))
        path->impossible = true;
    else if (!is_implied(path, fact))
        add_fact(path, fact);
}

void path_assume_between(Path *path, Affine least, Affine value, Affine most) {
    path_assume(path, affine_excess(value, least, 0));
    path_assume(path, affine_excess(most, value, 0));
}

bool path_decide(Path *path, Affine fact) {
    if (!path_goes_on(path)) return false;
    fact = without_quotients(path, fact);
    if (is_implied(path, fact)) return true;
    if (is_implied(path, affine_opposite(fact))) return false;
    bool holds = path_fork(path, 2) == 0;
    add_fact(path, holds ? fact : affine_opposite(fact));
    return holds;
}

PathName *path_name(Path *path, const IrVariable *variable) {
    for (size_t i = 0; i < path->name_count; i++)
        if (path->names[i].variable == variable) return &path->names[i];
    return NULL;
}

void path_set(Path *path, const IrVariable *variable, Affine value) {
    PathName *name = path_name(path, variable);
    if (!name && path->name_count == MOST_PATH_NAMES) {
        path->failed = true;
        return;
    }
    if (!name) name = &path->names[path->name_count++];
    name->variable = variable;
    name->value = value;
    if (is_number(variable->type) && affine_is_constant(&value) &&
        value.constant == (int64_t)value.constant)
        path->failed |= !analysis_assume(path->analysis, variable, (int64_t)value.constant);
    else
        analysis_forget(path->analysis, variable);
}
