/* Large searches of rule files against a brute force, on one thread and on several. */
#include "base/random.h"
#include "rules/open_game.h"
#include "solve/search/relay.h"
#include "solve/search/search.h"
#include "solve/search/sweep.h"
#include "solve/solve.h"

/* Every position, and then rounds over them until no value changes. */
typedef struct {
    Game *game;
    Keys keys;
    KeyMap indexes;
    NumberList nodes, starts, links, values;
} Brute;

static int64_t node_of(Brute *brute, Position position) {
    Key key = key_of(&brute->keys, position);
    Slot *slot = key_map_add(&brute->indexes, key);
    if (brute->indexes.count > brute->nodes.count) {
        slot_set_number(slot, (int64_t)brute->nodes.count);
        list_push(brute->keys.pool, &brute->nodes, (int64_t)key);
    }
    return slot_number(slot);
}

static bool add_link(void *context, const Move *move) {
    Brute *brute = context;
    int64_t link[] = {node_of(brute, move->to), move->again ? 1 : -1, move->points};
    for (size_t i = 0; i < COUNT_OF(link); i++) list_push(brute->keys.pool, &brute->links, link[i]);
    return true;
}

static void solve_by_rounds(Brute *brute) {
    Pool *pool = brute->keys.pool;
    Generator *generator = game_open_generator(brute->game, pool);
    NumberList position = {0};
    for (size_t i = 0; i < brute->nodes.count; i++) {
        size_t before = brute->links.count;
        key_position(&brute->keys, (Key)brute->nodes.at[i], &position);
        assert_true(generator_each_move(generator, list_numbers(position), add_link, brute));
        Ending end = {WINNER_DRAW};
        if (brute->links.count == before) end = game_ending(brute->game, list_numbers(position));
        int64_t result = (end.winner == WINNER_FIRST) - (end.winner == WINNER_SECOND);
        list_push(pool, &brute->values, brute->game->scoring ? end.points : result);
        list_push(pool, &brute->starts, (int64_t)before);
    }
    list_push(pool, &brute->starts, (int64_t)brute->links.count);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = brute->nodes.count; i-- > 0;) {
            int64_t best = INT64_MIN;
            for (int64_t at = brute->starts.at[i]; at < brute->starts.at[i + 1]; at += 3) {
                const int64_t *link = brute->links.at + at;
                best = most_of(best, link[1] * brute->values.at[link[0]] + link[2]);
            }
            if (best == INT64_MIN || best == brute->values.at[i]) continue;
            brute->values.at[i] = best;
            changed = true;
        }
    }
}

/* What the generators of the game being checked have done. */
static int packings_made;
static bool is_packed_now;

static Packing *count_packings(Generator *generator) {
    Packing *packing = rule_pack(generator);
    packings_made = ((RuleGenerator *)generator)->packings;
    is_packed_now = packing != NULL;
    return packing;
}

static Generator *open_counting_generator(Game *game, Pool *pool) {
    Generator *generator = rule_open_generator(game, pool);
    generator->pack = count_packings;
    return generator;
}

/* The search has a game of its own, so that it sees the positions only as it meets them. */
static void check_search_on(int threads, const char *source, int packings) {
    Job job = {.memory_limit = 1 << 29, .host = test_host(), .threads = threads};
    if (threads > 1) job.host.compiler = NULL; /* which would have a core to itself for a while */
    Pool pool = pool_of(&job);
    Position start = {0};
    Game *game = open_game(&pool, source, &start);
    Ruleset counting = *game->ruleset;
    counting.play.open_generator = open_counting_generator;
    game->ruleset = &counting;
    packings_made = 0;
    Brute brute = {open_game(&pool, source, &start), {&pool}};
    assert_true(key_map_open(&brute.indexes, &pool));
    node_of(&brute, start);
    solve_by_rounds(&brute);
    NumberList position = {0};
    for (size_t round = 0; round < 200; round++) {
        size_t node = round * 77 % 200 * brute.nodes.count / 200;
        key_position(&brute.keys, (Key)brute.nodes.at[node], &position);
        Answer answer = answer_request(&pool, 100);
        assert_true(search_solve(game, list_numbers(position), &answer));
        int64_t value = brute.values.at[node];
        assert_int_equal(answer.winner, winner_by_sign(value));
        if (game->scoring) assert_true(answer.value.numerator == value);
        for (const Move *move = answer.moves; move < answer.moves + answer.listed; move++)
            assert_int_equal(move->points + (move->again ? 1 : -1) *
                                                brute.values.at[node_of(&brute, move->to)],
                             value);
    }
    if (packings ? !is_packed_now || packings_made < packings : packings_made == 0)
        fail_msg("packed %d times: %s", packings_made, source);
    pool_clear(&pool);
}

static void check_search(const char *source, int packings) {
    check_search_on(1, source, packings);
}

static void large_searches_agree_with_a_brute_force(void **state) {
    (void)state;
    static const char *const games[] = {
        "position s = set(1..16), t = 0\nmove for x in s: s -= {x}; t += x\nwin if t >= 110",
        "position h = piles(12, 17, 25, 30)\nmove for x in h for k in 1..x: x -= k\nmisere",
        "position g = grid(4, 4)\nmove for r, c in cells(g) if g[r, c] == 0:\n g[r, c] = 1; score "
        "r\n"
        " if count(g[r], 1) == 4: again",
        "position a = 90, b = 70\nmove for k in 1..a: a -= k; score 3 * k - b\n"
        "move if b > 0: b -= 1; score a % 7\nat end: score 5",
        /* A window, with many stretches that repeat. */
        "position row = [i * i % 7 / 2 + (i % 50 == 0) for i in 1..300]\n"
        "move for k in 1..min(3, len(row)): score sum(row[..k]); row = row[k + 1..]\n"
        "move if len(row) > 0: score 2 * last(row); row = without(row, len(row))",
        /* A list that is put together anew. */
        "position row = [7, 7, 7, 7, 6, 6, 5, 5, 4]\nmove for i in indices(row) for k in 0..row[i] "
        "- 1:\n"
        " row = row[..i - 1] + [min(x, k) for x in row[i..] if k > 0]; score (i * k) % 5",
        /* A set in fields. */
        "position s = {64, 66, 70}\nmove for x in s for k in [1, 4, 9] if x >= k and x - k not in "
        "s:\n"
        " s -= {x}; s += {x - k}; score k % 3",
        /* Cycles. */
        "position a = 0, b = 9, c = 3\nmove if turn == 1 for d in [-1, 2]: a = (a + d) % 30\n"
        "move for d in [1, 5]: b, c = c, (b + d) % 31\nfirst wins if a == b\nlose if a == c + 9"};
    static const char *const outgrowing[] = {
        "position row = [0, 0]\nmove: pass\nwin if sum(row) == 333\nlose if row[1] == 2 * row[2] + "
        "9\n"
        "move for i in 1..2 for k in 1..4 if row[i] + k <= 280: row[i] += k",
        "position row = [0, 0], on = 0\nmove if not on for j in 5..8: row = [2 ^ j, 99]; on = 1\n"
        "move for i in 1..2 for k in 1..min(9, row[i]): row[i] -= k; score k % 4 - i"};
    static const char *const unfit[] = {
        "position n = 0, row = [0, 0]\nmove if n < 500 for k in 1..20: n += k; row = [n % 7, n]\n"
        "move if n < 400 for k in 1..9: n += 9; row = [k, k * 4 ^ (n / 16), row[1] % 9]\nmisere",
        "position row = [30, 20, 15, 9]\nmove for i in 1..4 for k in [1, 3]: row[i] -= k; "
        "require row[i] >= 0",
        /* Too wide for a word, so that each position is stored. */
        "position row = [i * i % 37 + 30 * i for i in 1..14]\nmove for i in 1..len(row) - 1:\n"
        " score row[i] % 5; row = row[..i - 1] + [row[i] + row[i + 1]] + row[i + 2..]"};
    for (size_t i = 0; i < COUNT_OF(games); i++) check_search(games[i], 1);
    for (size_t i = 0; i < COUNT_OF(outgrowing); i++) check_search(outgrowing[i], 2);
    for (size_t i = 0; i < COUNT_OF(unfit); i++) check_search(unfit[i], 0);
}

/* The walk meets shorter lists on its way down, but goes on from none until it comes back. */
static void a_new_packing_fits_a_state_that_was_only_met(void **state) {
    (void)state;
    check_search("position n = 6000, row = [0, 1]\nmove if n > 0: n -= 1; score n % 3\n"
                 "move if n > 0 for k in 1..9: row = row[2..]; n -= 1; score k % 4",
                 2);
    assert_true(packings_made <= 4);
}

/* The look at how close its keys are comes to 0, which is no key. */
static void keys_next_to_zero_are_looked_at_safely(void **state) {
    (void)state;
    check_search("position row = [4, 3, 0, 1, -2, -2, 0]\nremember f = 3\n"
                 "move if f > 0 for i in 1..len(row) - 1 if row[i] != row[i + 1]:\n"
                 " score i; row = row[..i - 1] + [0] * 2 + row[i + 1..]; f -= 1\n"
                 "move for i in 1..len(row) - 1 if row[i] != row[i + 1]:\n"
                 " row = if row[i] % 2 == 0 then row[2..] else row[..i] + row[i + 2..]\n"
                 "move for i in 1..len(row) - 1 if row[i] <= row[i + 1] + 2:\n"
                 " score row[i] * row[i + 1] % 5; row = reversed(row[..i - 1]) + row[i + 1..]",
                 0);
}

/* The linker sends the search's calls here. */
bool __real_sweep_table(CellTable *, Space *, Key, SweptKind); // NOLINT
bool __wrap_sweep_table(CellTable *, Space *, Key, SweptKind); // NOLINT
bool __real_relay_run(Space *, RelayEnds);                     // NOLINT
bool __wrap_relay_run(Space *, RelayEnds);                     // NOLINT
static int64_t swept, relayed;

bool __wrap_relay_run(Space *space, RelayEnds ends) { // NOLINT
    int64_t before = space->expansions;
    bool ok = __real_relay_run(space, ends);
    relayed += space->expansions - before;
    return ok;
}

bool __wrap_sweep_table(CellTable *table, Space *space, Key root, SweptKind kind) { // NOLINT
    int64_t before = space->expansions;
    bool ok = __real_sweep_table(table, space, root, kind);
    swept += space->expansions - before;
    return ok;
}

/* Each game has two constants, P and Q, that are chosen at random. */
static const char *with_constants(Random *random, const char *game) {
    static char source[1000];
    int p = (int)random_between(random, 5, 13), q = (int)random_between(random, 5, 13);
    snprintf(source, sizeof source, "let P = %d, Q = %d\n%s", p, q, game);
    return source;
}

static void sweeps_agree_with_a_brute_force(void **state) {
    (void)state;
    static const char *const games[] = {
        /* One number falls and one rises, with moves that keep the turn. */
        "position a = 250, b = 0\nmove for k in 1..min(a, 7): a -= k; score (a * b + k) % P\n"
        "move for k in 1..7 if b + k < 240: b += k; score k * k % Q; if k == 3: again\n"
        "at end: score 5",
        /* The slowest digit is not the highest, and the players differ. */
        "position n = 1000\nremember last = 5\nmove for k in 1..min(n, 60) if (k + last + turn) % "
        "P "
        "> 0: n -= k; last = k; score (k * n) % Q",
        /* Stretches of a row that repeats, and of one that is cut only in front. */
        "position row = [i * i % (P * Q) for i in 1..170]\n"
        "move for i in 2..len(row): score sum(row[..i - 1]) % 9; row = row[i..]\n"
        "move for i in 2..len(row): score sum(row[i..]) % 7; row = row[..i - 1]",
        "position row = [i * i % Q for i in 1..250]\nremember most = 1\n"
        "move for x in 1..min(2 * most, len(row)): score sum(row[..x]); row = row[x + 1..]; "
        "most = max(most, x)",
        /* Winners, with draws, in a game that is not known to end. */
        "position c = 2 ^ 15 - 1\nmove for i in 0..14 if bit(c, i) for j in 0..i: "
        "c xor= (1 << i) | (1 << j)\ndraw if c % (P * Q * 9) == 1\nlose if c % 1000 == P",
        /* The rules fail, or a score is too large for a cell, in a few positions. Play reaches
         * only the second kind. */
        "position a = 250, b = 250\nmove for k in 1..min(a, 6) if a - k != 100 or b != 100: "
        "score k * a % P + 1 / (abs(a - 100) + abs(b - 100)); a -= k\n"
        "move for k in 1..min(b, 6) if a != 100 or b - k != 100: b -= k; score k % Q + "
        "1e10 * (a == 230 and b == 230)",
        /* A loop never ends in a position that play does not reach. */
        "position a = 250, b = 250\nmove for k in 1..min(a, 6) if a - k != 200 or b != 200:\n"
        " while a == 200 and b == 200: pass\n a -= k; score k * b % P\n"
        "move for k in 1..min(b, 6) if a != 200 or b - k != 200: b -= k; score k % Q",
        /* A rare move goes against the order. */
        "position a = 250, b = 250\nmove for k in 1..min(a, 6): a -= k; score k * b % P\n"
        "move for k in 1..min(b, 6): b -= k; score k % Q\n"
        "move if a == 9 and b == 77: a += 30; b -= 1\nmove if a == 150 and b == 7: a -= 1; b += 9"};
    Random random = {.seed = 16};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *source = with_constants(&random, games[i]);
        swept = 0;
        check_search(source, 1);
        if (swept < 1000) fail_msg("swept %d: %s", (int)swept, source);
    }
}

static void sweeps_on_several_threads_agree_with_a_brute_force(void **state) {
    (void)state;
    static const char *const games[] = {
        "position a = 400, b = 0\nmove for k in 1..min(a, 4): a -= k; score (a * b + k) % P\n"
        "move for k in 1..3 if b + k < 400: b += k; score k * k % Q; if k == 3: again",
        /* One long line, which the walk leaves before it has seen the end. */
        "position n = 250000\nmove for k in [1, P, Q * 9] if k <= n: n -= k; score n * k % 7",
        "position c = 2 ^ 16 - 1\nmove for i in 0..15 if bit(c, i) for j in max(i - 3, 0)..i: "
        "c xor= (1 << i) | (1 << j)\ndraw if c % (P * Q * 9) == 1\nlose if c % 1000 == P"};
    Random random = {.seed = 17};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *source = with_constants(&random, games[i]);
        swept = 0;
        check_search_on(3, source, 1);
        if (swept < 10000) fail_msg("swept %d: %s", (int)swept, source);
    }
}

static void relays_agree_with_a_brute_force(void **state) {
    (void)state;
    static const char *const games[] = {
        "position a = 0, b = 9, c = 3\nmove if turn == 1 for d in [-1, P]: a = (a + d) % 40\n"
        "move for d in [1, Q]:\n b, c = c, (b + d) % 41\n if b == 5: again\n"
        "first wins if a == b\nlose if a == c + 9\ndraw if a + b + c == 100",
        /* Some positions do not fit the packing, and some have more moves than a parcel holds. */
        "position a = 0, b = 1, row = [0]\nmove for d in [-1, P]: a = (a * 3 + d) % 251; row = "
        "[0]\n"
        "move for d in [1, Q]: b = (b * 7 + d) % 241; row = [99 * (a == 200 and b == 77)]\n"
        "move if a == 150 and b < 9 for d in 1..600: b = d % 241\nwin if (a * b) % 53 == 1"};
    Random random = {.seed = 18};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *source = with_constants(&random, games[i]);
        relayed = 0;
        check_search_on(4, source, 1);
        if (relayed < 1000) fail_msg("relayed %d: %s", (int)relayed, source);
    }
}

/* Its keys are sparse, and so many that each thread takes turns between several walks. */
static void a_table_past_the_caches_agrees_with_a_brute_force(void **state) {
    (void)state;
    check_search_on(2,
                    "position n = 54, h = 1\nmove if n > 0 for k in 1..2: n -= 1; "
                    "h = (h * 5 + k) % 10007 * 1009; score h % 7",
                    1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_searches_agree_with_a_brute_force),
        cmocka_unit_test(a_new_packing_fits_a_state_that_was_only_met),
        cmocka_unit_test(keys_next_to_zero_are_looked_at_safely),
        cmocka_unit_test(sweeps_agree_with_a_brute_force),
        cmocka_unit_test(sweeps_on_several_threads_agree_with_a_brute_force),
        cmocka_unit_test(relays_agree_with_a_brute_force),
        cmocka_unit_test(a_table_past_the_caches_agrees_with_a_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
