/* The proof that play ends, against following every line of play. */
#include "model/key_map.h"
#include "model/keys.h"
#include "model/measure.h"
#include "rules/random_rules.h"

static Grammar grammar = {
    {"F", "position a = D, b = D\nM", "position a = D, b = D\nMM", "position a = D, b = D\nMMG",
     "position a = D, b = D\nMG", "position h = L\nH", "position h = L\nHH",
     "position each a, b in [(D, D)]\nS", "position g = grid(2, 2)\nQ",
     "position g = grid(2, 2)\nQQ", "position g = grid([[D, D], [D, D]])\nQ",
     "position g = grid([[D, D], [D, D]])\nQQ", "position s = {D}, a = D\nA",
     "position s = {D}, a = D\nAA"},
    {"A", "move for x in B if N not in s: J\n", "move for x in B if N not in s: J; J\n",
     "move for x in B if N in s: J\n", "move for x in B: J; require N not in s; J\n"},
    {"B", "0..3", "0..3", "a..a + 1", "[[1, 2], [0, 3]][1 + a % 2]"},
    {"N", "x", "x", "x", "a", "x + 1"},
    {"J", "s += {N}", "s += {N}", "s += {N}", "s -= {N}", "a = N", "s = {N}", "s = s[2..]",
     "for y in 0..1: s -= {y}"},
    {"D", "0", "1", "1", "2", "3"},
    {"X", "a", "b"},
    {"E", "X", "k", "k", "1", "D", "X / 2", "X - k", "k * X", "abs(X)", "min(X, k)", "X % 3",
     "a / (b + 9)", "turn", "sqrt(abs(X))", "(X > k)", "2 ^ abs(k)", "(if X > 1 then k else D)"},
    {"R", "1..X", "1..X", "D..D", "0..X", "1..X / 2", "[1, 2]", "[X, 1]", "divisors(abs(X) + 1)",
     "digits(abs(X))", "primes(X)", "1..X step 2", "X..1 step -1"},
    {"C", "true", "X > 0", "X > 0", "k <= X", "X < 5", "X != 0", "a > b", "X > 0 and X < 4",
     "X > 0 or X < 0", "a > 0 and b > 0", "X in 1..4", "not is_prime(X)", "turn == 1 and X > 0"},
    {"T", "X -= k", "X -= k", "X -= E", "X -= 1", "X += 1", "X += E", "X = E", "a, b = b, a",
     "X /= 2", "require C", "if C: X -= 1\n    else: X += D", "for j in 1..k: X -= j", "again",
     "while a > k: a -= 1",
     "let n = X\n    while n > k:\n        n -= 1\n        if C: break\n    X = n"},
    {"M", "move for k in R if C:\n    T\n", "move for k in R if C:\n    T\n    T\n"},
    {"G", "win if X <= 0\n", "end if X == 0\n", "require X > 0\n", "require a >= 0 and b >= 0\n",
     "require a < 7\n", "lose if X > 6\n", "end if a <= 0 or b <= 0\n"},
    {"S", "move for k in 1..X: split (a - k, b), (Y, Y)\n",
     "move if a > 0 and b > 0: split (Y, Y)\n"},
    {"Y", "a", "b", "a - 1", "b - 1", "0", "a / 2"},
    {"L", "[D, D, D]", "piles(D, D, D)", "{D, D, 4}"},
    {"I", "i", "i", "j", "1", "len(h)"},
    {"K", "h[i] > 0", "h[i] > 0", "h[i] == 0", "h[i] < 3", "h[I] > h[I]", "len(h) < 4", "true",
     "i != j and h[i] > 0"},
    {"U", "h[I] -= 1", "h[i] -= 1", "h[I] += 1", "h[I] = D", "h = without(h, I)", "h = h[2..]",
     "h = h[..I]", "h += [D]", "h[i], h[j] = h[j], h[i]", "h = [y for y in h if y != D]",
     "h = h[I..] + h[..1]", "h = reversed(h)", "h = [V for y in h]",
     "h = h[..I - 1] + [V for y in h[I..]]", "h = h[..i - 1] + [V for y in h[i..]]"},
    {"V", "min(y, h[i] - 1)", "min(y, D)", "y - 1", "max(y - 1, 0)", "h[i] - 1", "3 - y", "y + 1"},
    {"H", "move for i in indices(h) for j in indices(h) if K:\n    U\n",
     "move for i in indices(h) for j in indices(h) if K:\n    U\n    U\n",
     "move for x in h if x > D: x -= D\n", "move for x in h: h -= [x]\n",
     "move for x in h: h -= [x]; h += [D]\n", "move for x in h: h -= [x + D]\n",
     "move for x in h for y in h if x > 0: x -= 1; y += D\n",
     "move for x in h for y in h if x > 0: W\n", "move for x in h for y in h if x > 0: W; W\n"},
    {"W", "h -= [x]; h += [Z]", "h = h - [x] + [Z]", "h -= [y]", "h += [Z]",
     "h = h - [x] + [Z] + [Z]", "h = h[2..] + [Z]", "h -= [x]; h -= [y]; h += [Z]"},
    {"Z", "x - 1", "x - 1", "x / 2", "x - D", "y - 1", "x", "min(x, y) - 1", "x + y"},
    {"P", "g[r, c]", "g[r, c]", "g[c, r]", "g[3 - r, c]", "g[1, 1]"},
    {"Q", "move for r, c in cells(g) if P == 0: P = D\n",
     "move for r in 1..2 for c in 1..2 if P == 0: P = D; P = D\n",
     "move for r, c in cells(g) if P == 0 and P == 0: P = 1; P += 1\n",
     "move for r, c in cells(g) if g[r, c] == O for y, x in cells(g) if g[y, x] == O: "
     "g[r, c] = O; g[y, x] = O\n",
     "move for r, c in cells(g) if P == O and P != O: P = O; P = O\n",
     "move for c in 1..2:\n    let r = 2\n    while r > 1 and P != 0: r -= 1\n    P = O\n",
     "move for c in 1..2 if g[1, c] == 0:\n    let r = 2\n    while g[r, c] != 0: r -= 1\n    P = "
     "O\n"},
    {"O", "0", "0", "1", "2", "turn", "3 - turn"}};

typedef struct {
    Trial *trial;
    Keys keys;
    KeyMap seen; /* numbered 1 while a position is on the line of play, and 2 afterwards */
    size_t positions;
} Walk;

/* With these small numbers, a game that ends does so in far fewer moves. */
enum { LONGEST_LINE = 1500, MOST_POSITIONS = 3000 };

static void follow(Walk *walk, Position position, int depth) {
    Trial *trial = walk->trial;
    Key key = key_of(&walk->keys, position);
    Slot *slot = key_map_add(&walk->seen, key);
    EXPECT(trial, slot && slot_number(slot) != 1 && depth < LONGEST_LINE);
    for (size_t i = 0; i < position.count; i++)
        if (position.at[i] > 200 || position.at[i] < -5000) return;
    if (slot_number(slot) == 2 || ++walk->positions > MOST_POSITIONS) return;
    slot_set_number(slot, 1);
    MoveList moves = plain_moves(trial, position);
    if (!job_ok(&trial->job)) job_recover(&trial->job);
    for (size_t i = 0; i < moves.count; i++) follow(walk, moves.at[i].to, depth + 1);
    slot_set_number(key_map_add(&walk->seen, key), 2);
}

static void play_ends_wherever_a_measure_is_found(void **state) {
    (void)state;
    Random random = {2};
    int proved = 0, unproved = 0;
    for (int i = 0; i < 8000; i++) {
        Trial trial;
        open_random_rules(&trial, grammar, &random);
        bool ends = game_measure(&trial.game);
        EXPECT(&trial, job_ok(&trial.job));
        Walk walk = {&trial, {.pool = &trial.pool}};
        assert_true(key_map_open(&walk.seen, &trial.pool));
        for (int start = 0; ends && start < 4; start++) {
            bool two_numbers = trial.game.ruleset->position.most == 2;
            int64_t typed[] = {random_between(&random, -3, 6), random_between(&random, -3, 6)};
            Position position;
            if (game_start(&trial.game, (Numbers){typed, two_numbers ? 2 : 0}, &trial.pool,
                           &position))
                follow(&walk, position, 0);
            else
                job_recover(&trial.job);
        }
        proved += ends;
        unproved += !ends;
        pool_clear(&trial.pool);
    }
    assert_true(proved > 1000 && unproved > 3000);
}

static bool has_measure(const char *folder, const char *name) {
    Trial trial;
    open_rules(&trial, shell("cat %s/%s.game", folder, name).output);
    bool ends = game_measure(&trial.game);
    pool_clear(&trial.pool);
    return ends;
}

static void the_usual_games_are_proved_to_end(void **state) {
    (void)state;
    static const char *const ending[] = {"nim",
                                         "chomp",
                                         "wythoff",
                                         "euclid",
                                         "kayles",
                                         "lasker",
                                         "divisors",
                                         "domineering",
                                         "end-nim",
                                         "add-or-double",
                                         "cutting-rectangles",
                                         "first-three",
                                         "growing-take",
                                         "no-divisors",
                                         "ones-and-twos",
                                         "scoring-nim",
                                         "subtract-a-digit",
                                         "subtract-a-prime",
                                         "sweets",
                                         "thirty-one",
                                         "tic-tac-toe",
                                         "coprime-pair",
                                         "fill-the-board",
                                         "tutorial/race"};
    for (size_t i = 0; i < COUNT_OF(ending); i++)
        if (!has_measure("examples", ending[i])) fail_msg("%s", ending[i]);
    assert_false(has_measure("examples", "cat-and-mouse"));
    assert_false(has_measure("examples", "tutorial/chase"));
}

static void exchanges_captures_drops_and_picks_are_proved_to_end(void **state) {
    (void)state;
    static const char *const ending[] = {"clobber", "drop", "nothree", "trail"};
    for (size_t i = 0; i < COUNT_OF(ending); i++)
        if (!has_measure("bench/more_rule_games", ending[i])) fail_msg("%s", ending[i]);
    assert_true(has_measure("bench/rule_games", "welter"));
    assert_false(has_measure("bench/more_rule_games", "slide"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_ends_wherever_a_measure_is_found),
        cmocka_unit_test(the_usual_games_are_proved_to_end),
        cmocka_unit_test(exchanges_captures_drops_and_picks_are_proved_to_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
