/* Chooses the search's method:
 *
 *     a game for points                          the best score of every position
 *     impartial, and small or asked for          the nim-value of every position
 *     a position can come again                  retrograde analysis
 *     any other                                  outcomes, with cut-offs
 *
 * The tables are kept from query to query, but must not show in an answer. Scores, nim-values and
 * retrograde analysis have one result whatever is known beforehand, and so has the survey. Cut-offs
 * do not: which cycles they hide, and which move they prove first, depends on the table. So where a
 * large game might have cycles, a query that lists moves starts with empty tables. */
#include "solve/search/search.h"

#include "model/measure.h"
#include "solve/search/methods.h"
#include "solve/search/survey.h"

enum { LARGE_NUMBER = 1 << 24 };

typedef struct {
    Survey survey;
    Pool *space_pool; /* NULL until the search is opened */
    Tables tables;    /* its space has no game while they are closed */
    uint64_t opened_in_query;

    /* A query may ask about many positions, as a table does, and need not learn these anew. */
    uint64_t query;
    bool is_large, has_cycle;

    bool stays_alone; /* without a crew, for now */
} Search;

static void close_tables(Search *search) {
    tables_forget(&search->tables);
    pool_clear(search->space_pool);
    search->tables.space = (Space){0};
}

static Search *open_search(Game *game) {
    static const char owner = 0;
    Search *search = game_workspace(game, &owner, sizeof *search);
    if (!search) return NULL;
    if (!search->space_pool) {
        search->tables.table_pool = pool_child(game->pool);
        search->space_pool = search->tables.table_pool ? pool_child(game->pool) : NULL;
        if (!search->space_pool) return NULL;
        close_tables(search);
    }
    if (search->query != game->job->queries) {
        search->query = game->job->queries;
        search->is_large = search->has_cycle = false;
    }
    return search;
}

static WalkEnd run(Search *search, Game *game, SearchMethod *method, const Problem *problem) {
    Space *space = &search->tables.space;
    if (!space->game) {
        if (!space_open(space, game, search->space_pool)) return WALK_FAILED;
        search->opened_in_query = search->query;
    }
    space->stays_alone = search->stays_alone;
    space_watch_from(space, problem->position);
    WalkEnd end;
    do {
        end = method(problem);
        if (end != WALK_DONE) tables_forget(&search->tables);
    } while (end == WALK_REPACKED);
    walk_shrink_stack(space);
    search->has_cycle |= end == WALK_MET_CYCLE;
    return end;
}

/* Leaves the answer without a nim-value if the position turns out to have none. */
static WalkEnd solve_by_nim_values(const Problem *problem) {
    Space *space = &problem->tables->space;
    PartTable *table = &problem->tables->nim_values;
    /* A hopeless start is refused at once. Small ones are many in a table, and are not counted. */
    if (numbers_largest(problem->position) > LARGE_NUMBER &&
        !check_first_moves(space->generator, problem->position))
        return WALK_FAILED;
    Key key = space_key(space, problem->position);
    WalkEnd end = nim_values_solve(table, space, key, NULL);
    if (end != WALK_DONE || slots_find(&table->known, key).value == NIM_NONE) return end;
    return answer_from_nim_values(table, space, problem->position, problem->answer) ? WALK_DONE
                                                                                    : WALK_FAILED;
}

/* Walks all that can be reached, if that is small or the nim-value is asked for. The answer is
 * complete if it then has a nim-value. Otherwise the problem says whether cycles are ruled out. */
static bool look_at_everything(Search *search, Game *game, Problem *problem) {
    Answer *answer = problem->answer;
    bool impartial = !game->misere && !game->partisan;
    if (impartial && (answer->wants_nim_value || answer->prefers_nim_value)) {
        problem->may_hide_cycles = false;
        return run(search, game, solve_by_nim_values, problem) != WALK_FAILED;
    }
    if (search->is_large || !(impartial || problem->may_hide_cycles)) return true;
    Survey *survey = &search->survey;
    SurveyVerdict verdict = survey_position(survey, game, problem->position);
    search->is_large = verdict == SURVEY_LARGE;
    search->has_cycle = verdict == SURVEY_CYCLE;
    if (verdict != SURVEY_SMALL) return verdict != SURVEY_FAILED;
    problem->may_hide_cycles = false;
    Key key = space_key(&survey->space, problem->position);
    return !impartial || slots_find(&survey->values.known, key).value == NIM_NONE ||
           answer_from_nim_values(&survey->values, &survey->space, problem->position, answer);
}

static bool solve_for_winner(Search *search, Game *game, Problem *problem) {
    problem->may_hide_cycles = !game_always_ends(game);
    if (!search->has_cycle && !look_at_everything(search, game, problem)) return false;
    if (problem->answer->has_nim_value) return true;
    if (!search->has_cycle) {
        if (problem->may_hide_cycles && !problem->answer->outcome_only &&
            search->opened_in_query != search->query)
            close_tables(search);
        WalkEnd end = run(search, game, solve_by_outcomes, problem);
        if (end != WALK_MET_CYCLE) return end == WALK_DONE;
    }
    return run(search, game, solve_by_retrograde, problem) == WALK_DONE;
}

static bool solve_for_points(Search *search, Game *game, const Problem *problem) {
    WalkEnd end = run(search, game, solve_by_scores, problem);
    if (end != WALK_MET_CYCLE) return end == WALK_DONE;
    return FAIL(game->job, FAULT_INPUT,
                "a position can come again, so the points have no final total: change the rules so "
                "that play must end",
                "局面会重复出现，总分无法确定：请修改规则，使游戏一定结束");
}

static bool solve(Search *search, Game *game, Position position, Answer *answer) {
    Problem problem = {&search->tables, position, answer};
    bool solved = game->scoring ? solve_for_points(search, game, &problem)
                                : solve_for_winner(search, game, &problem);
    return solved && job_ok(game->job);
}

/* Which positions a crew comes to is a matter of chance, and so is whether it meets one in which
 * the rules fail or seem to grow. So a mistake or a limit is reported only as one walk finds it. */
static bool solve_again_alone(Search *search, Game *game, Position position, Answer *answer) {
    Fault fault = game->job->fault;
    if ((fault != FAULT_INPUT && fault != FAULT_LIMIT) || !search->tables.space.has_had_crew)
        return false;
    job_recover(game->job);
    close_tables(search);
    search->stays_alone = true;
    bool solved = solve(search, game, position, answer);
    search->stays_alone = false;
    return solved;
}

bool search_solve(Game *game, Position position, Answer *answer) {
    Search *search = open_search(game);
    if (!search) return false;
    if (solve(search, game, position, answer) || solve_again_alone(search, game, position, answer))
        return true;
    tables_forget(&search->tables);
    space_explain_failure(&search->tables.space);
    close_tables(search);
    return false;
}
