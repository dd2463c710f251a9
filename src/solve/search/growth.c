/* A move that lacks its condition makes a game endless, and a search would fill the memory before
 * it could say so. So every million moves the watch looks at where the search is. If that position
 * is the largest yet, it climbs from there, always by the move to the largest position, which takes
 * no memory. In a finite game the climb soon ends, and raises the record so far that the search is
 * left alone. In an endless one it uses up the budget, and its last move is the one to blame. */
#include "solve/search/growth.h"

#include "base/hash.h"
#include "model/measure.h"
#include "model/parts.h"

enum {
    MOVES_BETWEEN_LOOKS = 1 << 20,
    MOST_TRIES = 16,   /* of positions in a row, to find one that a climb gains from */
    MOST_STALLS = 1000 /* moves in a row that set no record, after which a climb ends */
};

static const char *advice(Pool *pool) {
    return SAY(pool, "{cli}; if play does end, raise --search-budget from {0}{/cli}",
               "{cli}；如果游戏确实会结束，请把 --search-budget 调到 {0} 以上{/cli}",
               search_budget(pool->job));
}

static void refuse_growth(Job *job, Position reached) {
    Pool pool = pool_of(job);
    reached.count = (size_t)least_of((int64_t)reached.count, LONGEST_SHOWN_POSITION);
    FAIL(job, FAULT_LIMIT, "the game seems to grow without end: it has reached {0}{1}",
         "游戏似乎会无限增长：已经走到 {0}{1}", reached, advice(&pool));
    pool_clear(&pool);
}

bool refuse_open_positions(Job *job, OpenPositions kind, const char *last) {
    static const Phrase subjects[] = {
        [OPEN_IN_ONE_LINE] = {"one line of play", "一条对局路线"},
        [OPEN_WITH_CYCLES] = {"this game with cycles", "这个局面会重复的游戏"}};
    return FAIL(job, FAULT_LIMIT,
                "{0} has more than {1} positions, too many to search, and has reached {2}"
                "{cli}; --search-budget allows more{/cli}",
                "{0}有超过 {1} 个局面，太多了，无法搜索，已经走到 {2}"
                "{cli}；用 --search-budget 可以放宽{/cli}",
                subjects[kind], search_budget(job), last);
}

/* The largest number counts most, so that a climb drives one number on rather than shuffle many. */
static Wide size_of(Position position) {
    Wide total = position.count, largest = position.count;
    for (size_t i = 0; i < position.count; i++) {
        Wide magnitude = position.at[i] < 0 ? -(Wide)position.at[i] : position.at[i];
        total += magnitude;
        if (magnitude > largest) largest = magnitude;
    }
    return total + 4 * largest;
}

GrowthWatch growth_watch(Game *game, bool of_parts, Position start, int64_t moves) {
    return (GrowthWatch){game, of_parts, size_of(start), .next_look = moves + MOVES_BETWEEN_LOOKS};
}

typedef struct {
    GrowthWatch *watch;
    Pool pool;
    Generator *generator;
    Position position;
    NumberList held;    /* the numbers of `position`, after the first move */
    NumberList largest; /* of the next positions so far */
    Wide largest_size;  /* or -1 */
    int64_t visits, largest_visit;
    int64_t steps;     /* at this position */
    uint64_t landmark; /* the hash of an earlier one */
} Climb;

static bool consider_position(Climb *climb, Position position) {
    Wide size = size_of(position);
    if (size <= climb->largest_size) return true;
    climb->largest_size = size;
    climb->largest_visit = climb->visits;
    climb->largest.count = 0;
    for (size_t i = 0; i < position.count; i++)
        if (!list_push(&climb->pool, &climb->largest, position.at[i])) return false;
    return true;
}

static bool consider_result(Climb *climb, Position to) {
    if (!climb->watch->of_parts) return consider_position(climb, to);
    while (to.count)
        if (!consider_position(climb, part_numbers(next_part(&to)))) return false;
    return true;
}

/* The largest position of a run is at one of its ends. */
static bool consider_move(void *context, const Move *move) {
    Climb *climb = context;
    if (!consider_result(climb, move->to)) return false;
    if (move->run) {
        int64_t last[WIDEST_RUN] = {0};
        for (size_t i = 0; i < move->to.count; i++)
            last[i] =
                (int64_t)(move->to.at[i] + (Wide)move->run->steps[i] * (move->run->count - 1));
        if (!consider_result(climb, (Position){last, move->to.count})) return false;
    }
    int64_t steps = (move->run ? 3 : 1) + (int64_t)move->to.count / 4;
    climb->visits++;
    climb->steps += steps;
    return climb->steps < MOVES_BETWEEN_LOOKS && job_tick(climb->pool.job, 16 * steps);
}

static void blame_last_move(Climb *climb) {
    Generator *generator = climb->generator;
    if (generator->blame_growth)
        generator->blame_growth(generator, climb->position, climb->largest_visit,
                                advice(&climb->pool));
    refuse_growth(climb->pool.job, list_numbers(climb->largest)); /* unless that has said it */
}

/* A climb always takes the same move from a position, so once one comes again it gains no more.
 * This is Brent's way of finding a cycle (1980). */
static bool goes_round(Climb *climb, int64_t stalls) {
    uint64_t hash = XXH3_64bits(climb->position.at, climb->position.count * sizeof(int64_t));
    if (stalls && hash == climb->landmark) return true;
    if (!(stalls & (stalls - 1))) climb->landmark = hash;
    return false;
}

static void climb_on(Climb *climb) {
    GrowthWatch *watch = climb->watch;
    Job *job = climb->pool.job;
    for (int64_t stalls = 0, stalled_steps = 0; stalls < MOST_STALLS &&
                                                stalled_steps < MOVES_BETWEEN_LOOKS &&
                                                !goes_round(climb, stalls);) {
        climb->largest_size = -1;
        climb->visits = climb->steps = 0;
        if (!climb->generator->moves(climb->generator, climb->position, consider_move, climb) ||
            climb->largest_size < 0)
            return;
        stalls++;
        stalled_steps += climb->steps;
        if (climb->largest_size > watch->record) {
            watch->record = climb->largest_size;
            watch->spent += stalled_steps;
            stalls = stalled_steps = 0;
            if (watch->spent > search_budget(job)) {
                blame_last_move(climb);
                return;
            }
        }
        NumberList reached = climb->largest;
        climb->largest = climb->held;
        climb->held = reached;
        climb->position = list_numbers(reached);
    }
}

static void climb_from(GrowthWatch *watch, Position position) {
    Game *game = watch->game;
    /* A generator of its own, so that the search's packing is not fitted to the climb's heights. */
    Climb climb = {watch, pool_of(game->job), .position = position};
    climb.generator = watch->of_parts
                          ? game_parts(game)->open_generator(game, MOVER_EITHER, &climb.pool)
                          : game_open_generator(game, &climb.pool);
    if (climb.generator) climb_on(&climb);
    /* A mistake in the rules up there is no matter, unless the search comes upon it too. */
    if (game->job->fault == FAULT_INPUT) job_recover(game->job);
    pool_clear(&climb.pool);
}

bool growth_look(GrowthWatch *watch, Position position, int64_t moves) {
    Job *job = watch->game->job;
    watch->next_look = moves + MOVES_BETWEEN_LOOKS;
    Wide size = size_of(position);
    if (!watch->tries_left) {
        if (size <= watch->record || game_always_ends(watch->game)) return job_ok(job);
        watch->record = size;
        watch->spent += MOVES_BETWEEN_LOOKS;
        watch->tries_left = MOST_TRIES;
    }
    Wide record = watch->record;
    climb_from(watch, position);
    /* The search may be in a dead end beside the line that grows. */
    watch->tries_left = watch->record > record ? 0 : watch->tries_left - 1;
    if (watch->tries_left)
        watch->next_look = moves;
    else if (watch->spent > search_budget(job))
        refuse_growth(job, position);
    return job_ok(job);
}
