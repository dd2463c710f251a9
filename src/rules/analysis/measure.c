/* Proves that play always ends, by a lexicographic ranking function (Bradley, Manna and Sipma,
 * "Linear ranking with reachability", 2005), chosen from a short list of candidates.
 *
 * Take a candidate that no path raises. The paths that lower it, and only while it is above some
 * bound, can be taken only finitely often, so they are set aside. The rest need another candidate.
 * In a game of parts each new part is compared with the old one, which is enough by the multiset
 * ordering (Dershowitz and Manna, 1979). */
#include "model/measure.h"

#include "model/structures/exclusion.h"
#include "rules/analysis/finders.h"
#include "rules/analysis/path.h"

typedef enum {
    OF_VALUE, /* a number of the state, or the length of a list */
    OF_ITEMS, /* how far the items of a list are from a bound, in all */
    OF_SUM,   /* the same, where one item may rise if others fall by more */
    OF_ROOM,  /* how many numbers between two bounds are not in a set */
    OF_TOTAL  /* the sum of the state's numbers */
} CandidateKind;

typedef struct {
    CandidateKind kind;
    const IrVariable *variable;
    int sign; /* 1 if that quantity is to fall, -1 if it is to rise */
} Candidate;

enum { MOST_CANDIDATES = 7 * MOST_PATH_STATE + 2 };

typedef enum { MAY_RISE, NEVER_RISES, FALLS } Change;

/* A bit for each candidate. */
typedef struct {
    uint64_t never_rises, falls;
} Changes;

typedef struct {
    Path *path;
    bool keeps_requirements; /* prove that moves keep what `require` asks, and rely on it */
    Candidate candidates[MOST_CANDIDATES];
    size_t candidate_count;
    Changes *steps; /* one for each path, or for each part that it leaves */
    size_t step_count, step_capacity;
} Ranking;

/* The walk does not follow these two, which change after the body. */
static bool is_declared(const IrFile *file, const IrVariable *variable) {
    return variable != file->turn && variable != file->moved_again;
}

static void list_candidates(Ranking *ranking, const IrFile *file) {
    Candidate *next = ranking->candidates;
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (size_t slot = file->state_count; slot-- > 0;) {
            const IrVariable *variable = file->state[slot];
            if (!is_declared(file, variable)) continue;
            /* Piles and sets may get shorter still when they are put in order. */
            if (sign > 0 || !is_sorted_kind(variable->type))
                *next++ = (Candidate){OF_VALUE, variable, sign};
            if (is_number(variable->type)) continue;
            *next++ = (Candidate){OF_ITEMS, variable, sign};
            *next++ = (Candidate){OF_SUM, variable, sign};
            if (sign > 0 && variable->type.kind == LIST_SET)
                *next++ = (Candidate){OF_ROOM, variable, sign};
        }
        *next++ = (Candidate){OF_TOTAL, NULL, sign};
    }
    ranking->candidate_count = (size_t)(next - ranking->candidates);
}

static Change change_between(const Path *path, int sign, Affine before, Affine after) {
    if (affine_same(&before, &after)) return NEVER_RISES;
    Affine height = affine_add(affine_number(0), sign, before);
    Wide fall = system_least(&path->system, affine_add(height, -sign, after));
    if (fall < 0) return MAY_RISE;
    return fall > 0 && system_least(&path->system, height) > -NO_BOUND ? FALLS : NEVER_RISES;
}

/* The measure adds up how far each item is above the lowest bound of any path, or 0 if it is below.
 * Dropping an item never raises that. */
static Change change_of_items(const Path *path, int sign, const PathList *list) {
    Change change = list->scrambled ? MAY_RISE : NEVER_RISES;
    for (size_t i = 0; i < list->item_count && change != MAY_RISE; i++) {
        Change of_item = change_between(path, sign, list->items[i].before, list->items[i].after);
        if (of_item != NEVER_RISES) change = of_item;
    }
    return change;
}

static bool is_bounded(const Path *path, int sign, Affine value) {
    return system_least(&path->system, affine_add(affine_number(0), sign, value)) > -NO_BOUND;
}

/* The items that a path writes are different ones. While they stay above the bound, that measure
 * changes just as their sum does. */
static Change change_of_sum(const Path *path, int sign, const PathList *list) {
    if (list->scrambled || list->shortened) return MAY_RISE;
    Affine before = affine_number(0), after = affine_number(0);
    for (const PathItem *item = list->items; item < list->items + list->item_count; item++) {
        if (!item->written) continue;
        if (!is_bounded(path, sign, item->before) || !is_bounded(path, sign, item->after))
            return MAY_RISE;
        before = affine_add(before, 1, item->before);
        after = affine_add(after, 1, item->after);
    }
    return change_between(path, sign, before, after);
}

static Change change_of_room(const Path *path, const PathList *set) {
    if (set->changes > set->additions) return MAY_RISE;
    bool fills =
        set->has_gained && is_bounded(path, 1, set->absent) && is_bounded(path, -1, set->absent);
    return fills ? FALLS : NEVER_RISES;
}

static Change change_of(const Path *path, Candidate candidate, const Affine *after) {
    const IrFile *file = path->analysis->file;
    if (candidate.kind == OF_TOTAL) {
        Affine old_total = affine_number(0), new_total = affine_number(0);
        for (size_t slot = 0; slot < file->state_count; slot++) {
            if (!is_declared(file, file->state[slot]) || !is_number(file->state[slot]->type))
                continue;
            old_total = affine_add(old_total, 1, path->before[slot]);
            new_total = affine_add(new_total, 1, after[slot]);
        }
        return change_between(path, candidate.sign, old_total, new_total);
    }
    size_t slot = candidate.variable->slot;
    if (candidate.kind == OF_ITEMS)
        return change_of_items(path, candidate.sign, &path->lists[slot]);
    if (candidate.kind == OF_ROOM) return change_of_room(path, &path->lists[slot]);
    if (candidate.kind == OF_SUM) return change_of_sum(path, candidate.sign, &path->lists[slot]);
    return change_between(path, candidate.sign, path->before[slot], after[slot]);
}

/* False if no candidate falls, as then none can ever set this step aside. */
static bool add_step(Ranking *ranking, const Affine *after) {
    Changes changes = {0};
    for (size_t i = 0; i < ranking->candidate_count; i++) {
        Change change = change_of(ranking->path, ranking->candidates[i], after);
        changes.never_rises |= (uint64_t)(change != MAY_RISE) << i;
        changes.falls |= (uint64_t)(change == FALLS) << i;
    }
    if (!POOL_RESERVE(ranking->path->analysis->scratch, ranking->steps, ranking->step_capacity,
                      ranking->step_count + 1))
        return false;
    ranking->steps[ranking->step_count++] = changes;
    return changes.falls != 0;
}

static bool meets_requirements(Path *path) {
    const IrFile *file = path->analysis->file;
    for (size_t i = 0; i < file->requirement_count; i++)
        if (!path_holds(path, file->requirements[i].condition)) return false;
    return true;
}

/* The walk must know the whole state after a move. */
static bool may_keep_requirements(const IrFile *file) {
    for (size_t slot = 0; slot < file->state_count; slot++)
        if (!is_number(file->state[slot]->type) || !is_declared(file, file->state[slot]))
            return false;
    return file->requirement_count && !file->parts;
}

static bool add_steps_of_move(Ranking *ranking, const IrMove *move) {
    Path *path = ranking->path;
    for (path_restart(path); path_advance(path);) {
        if (ranking->keeps_requirements && !meets_requirements(path)) continue;
        if (!path_pass_goals(path) || !path_walk_move(path, move)) continue;
        if (ranking->keeps_requirements && !meets_requirements(path) && path_goes_on(path))
            return false;
        if (!path_goes_on(path)) continue;
        Affine after[MOST_PATH_STATE];
        for (size_t slot = 0; slot < path->analysis->file->state_count; slot++)
            after[slot] = path->names[slot].value;
        if (!path->splits && !add_step(ranking, after)) return false;
        for (size_t i = 0; i < path->part_count; i++)
            if (!add_step(ranking, path->parts[i])) return false;
    }
    return !path->failed;
}

/* Drops the steps that the first fitting candidate lowers, and returns it; NULL if none fits. */
static const Candidate *set_steps_aside(Ranking *ranking) {
    uint64_t never_rises = UINT64_MAX, falls = 0;
    for (size_t i = 0; i < ranking->step_count; i++) {
        never_rises &= ranking->steps[i].never_rises;
        falls |= ranking->steps[i].falls;
    }
    if (!(never_rises & falls)) return NULL;
    int chosen = __builtin_ctzll(never_rises & falls);
    size_t kept = 0;
    for (size_t i = 0; i < ranking->step_count; i++)
        if (!(ranking->steps[i].falls >> chosen & 1)) ranking->steps[kept++] = ranking->steps[i];
    ranking->step_count = kept;
    return &ranking->candidates[chosen];
}

static void word_candidate(const Candidate *candidate, Text *text) {
    if (text->length) TEXT_SAY(text, ", and then ", "，其次是");
    if (candidate->sign < 0) TEXT_SAY(text, "the room above ", "可增加的余地：");
    if (candidate->kind == OF_TOTAL)
        TEXT_SAY(text, "the sum of the numbers", "各数之和");
    else if (candidate->kind == OF_ITEMS)
        TEXT_SAY(text, "the items of {0}", "{0} 的各项", candidate->variable->name);
    else if (candidate->kind == OF_ROOM)
        TEXT_SAY(text, "the numbers not yet in {0}", "还不在 {0} 中的数",
                 candidate->variable->name);
    else if (candidate->kind == OF_SUM)
        TEXT_SAY(text, "the sum of {0}", "{0} 的总和", candidate->variable->name);
    else if (!is_number(candidate->variable->type))
        TEXT_SAY(text, "the length of {0}", "{0} 的长度", candidate->variable->name);
    else
        text_add(text, candidate->variable->name);
}

static bool rank(Analysis *analysis, bool keeps_requirements, Measure *measure) {
    Ranking ranking = {path_open(analysis), keeps_requirements};
    if (!ranking.path) return false;
    list_candidates(&ranking, analysis->file);
    for (size_t i = 0; i < analysis->file->move_count; i++)
        if (!add_steps_of_move(&ranking, &analysis->file->moves[i])) return false;
    Text english = text_in(analysis->game->pool), chinese = english;
    english.language = LS_ENGLISH;
    chinese.language = LS_CHINESE;
    while (ranking.step_count) {
        const Candidate *candidate = set_steps_aside(&ranking);
        if (!candidate) return false;
        word_candidate(candidate, &english);
        word_candidate(candidate, &chinese);
    }
    measure->what = (Phrase){text_string(&english), text_string(&chinese)};
    return true;
}

const void *find_measure(Analysis *analysis) {
    Measure *measure = pool_scrap(analysis->game->pool, sizeof *measure);
    if (!measure || rank(analysis, false, measure)) return measure;
    if (may_keep_requirements(analysis->file) && rank(analysis, true, measure)) return measure;
    measure->what = (Phrase){"the number of free cells", "空位的个数"};
    bool fills_cells = game_exclusion(analysis->game) || game_partisan_exclusion(analysis->game);
    return fills_cells ? measure : NULL;
}
