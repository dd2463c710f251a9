/* The rule language: what expressions and statements mean, and what mistakes say. */
#include <stdio.h>
#include <stdlib.h>

#include "rules/analysis/analysis.h"
#include "support/support.h"

static char source[1 << 20];

static void write_literal(const Analysis *analysis, int64_t value, Type type, Text *text) {
    if (is_number(type)) {
        text_add_number(text, value);
        return;
    }
    Numbers items = analysis_items(analysis, value);
    text_add(text, type.kind == LIST_SET ? "{" : "[");
    for (size_t i = 0; i < items.count; i++) {
        if (i) text_add(text, ", ");
        write_literal(analysis, items.at[i], item_type(type), text);
    }
    text_add(text, type.kind == LIST_SET ? "}" : "]");
}

/* The machine works out the constant, and the analyses' evaluator its expression. */
static void check_value(const char *definitions, const char *expression, const char *value) {
    snprintf(source, sizeof source, "%s\nlet result = %s\nposition p = 1\nmove if p > 0: p = 0",
             definitions, expression);
    give_file("a.game", source);
    Query *query = open_problem("a.game");
    Analysis analysis;
    assert_true(analysis_open(&analysis, query->game, query->pool));
    const IrVariable *result = analysis.file->constants[analysis.file->constant_count - 1];
    const IrExpression *ways[] = {&(IrExpression){IR_VARIABLE, .variable = result}, result->value};
    bool is_too_long_for_evaluator = strstr(definitions, "50000") || strstr(expression, "1500");
    for (size_t i = 0; i < (is_too_long_for_evaluator ? 1 : COUNT_OF(ways)); i++) {
        int64_t found;
        if (!analysis_evaluate(&analysis, ways[i], &found)) fail_msg("no value: %s", expression);
        Text text = text_in(query->pool);
        write_literal(&analysis, found, result->type, &text);
        if (strcmp(text_string(&text), value) != 0)
            fail_msg("%s is %s, not %s", expression, text_string(&text), value);
    }
}

static void expressions_have_their_values(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[1 + 2 * 3, -2 ^ 2, 2 ^ 3 ^ 2, 1e3, (-1) ^ 1001]", "[7, -4, 512, 1000, -1]"},
        {"[7 / 2, -7 / 2, 7 / -2, -7 % 3, 7 % -3, 10^18 / 3 % 10]", "[3, -4, -4, 2, -2, 3]"},
        {"[6 & 3, 6 | 3, 6 xor 3, 1 << 4, -9 >> 1, bit(5, 2), bit_count(255)]",
         "[2, 7, 5, 16, -5, 1, 8]"},
        {"[1 < 2 < 3, 3 > 2 > 2, 2 ≥ 2, 2 ≠ 2, not 0, 1 and 0, 0 or 7, true]",
         "[1, 0, 1, 0, 1, 0, 1, 1]"},
        {"[2 in 1..3, 4 in 1..3, 2 not in {2}, [1] in [[1]], 4 in [[3], [4]]]", "[1, 0, 0, 1, 1]"},
        {"[(1, 9) < (2, 0), [1] < [1, 0], [2] <= [1, 5], [] >= [], [[2]] > [[1, 5]]]",
         "[1, 1, 0, 1, 1]"},
        {"all([x + k for x in l] + [x - k for x in l] + [min(x, k) for x in l] + [max(x, 1) for x "
         "in l] == "
         "[k + x for x in l] + [-k + x for x in l] + [min(k, x) for x in l] + [max(1, x) for x in "
         "l] "
         "for l in subsets([3, -2, 0, 9]) for k in -3..3)",
         "1"},
        {"{max(x, 2) for x in {1, 2, 3}} + [x + x for x in [4]]", "{2, 3, 8}"},
        {"[1 << 62, -1 << 63, 0 << 99, -5 >> 99, 5 >> 64, bit(-1, 70)]",
         "[4611686018427387904, -9223372036854775808, 0, -1, 0, 1]"},
        {"{2..4}", "{2, 3, 4}"},
        {"grid(1, 2, 7)", "[[7, 7]]"},
        {"[b for x in 1..2 let a = x, b = a + 1]", "[2, 3]"},
        {"[primes(1), primes(9), primes(2), primes(20)[8..]]", "[[], [2, 3, 5, 7], [2], [19]]"},
        {"sorted([x * 37 % 101 for x in 0..100]) == 0..100", "1"},
        {"if 0 then 1 / 0 else 2", "2"},
        {"[1..3, 3..1, 9..1 step -4]", "[[1, 2, 3], [], [9, 5, 1]]"},
        {"[[5, 6, 7][2..], [5, 6, 7][..1], [5][2..], [0] * 2]", "[[6, 7], [5], [], [0, 0]]"},
        {"[1, 2, 1] - [1] + [3]", "[2, 1, 3]"},
        {"({3, 1, 3} + {2} - {9}) & {2, 3, 4}", "{2, 3}"},
        {"piles(3, 0, 1) + [2, 0]", "[1, 2, 3]"},
        {"[piles(1, 2) == [2, 1], [1, 2] == [2, 1], [[1]] != [[1]]]", "[1, 0, 0]"},
        {"[a * b for a in 1..3, b in 1..a if b > 1]", "[4, 6, 9]"},
        {"[sum(x for x in 1..4), count(x > 2 for x in 1..4), any(x for x in []), all(x for x in "
         "[])]",
         "[10, 2, 0, 1]"},
        {"[abs(-3), sqrt(99), is_square(49), gcd(12, 18), lcm(4, 6, 5), xor(1, 2, 7)]",
         "[3, 9, 1, 6, 60, 4]"},
        {"[min(3, 1, 2), max([3, 9]), product(1..5), sum([[1], [2]]), count([[1], [1]], 1)]",
         "[1, 9, 120, 3, 2]"},
        {"[is_prime(10^18 + 3), is_prime(3215031751), is_prime(1), is_prime(2)]", "[1, 0, 0, 1]"},
        {"[n for n in 0..3000 if is_prime(n)] == primes(3000)", "1"},
        {"all(divisors(n) == [d for d in 1..n if n % d == 0] for n in 1..400)", "1"},
        /* So many numbers get a sieve. The first count is that of the prime factors of 100000!. */
        {"sum(len(prime_factors(n)) for n in 1..100000)", "343614"},
        {"all(product(prime_factors(n)) == n for n in 2..100000)", "1"},
        {"[n for n in 0..100000 if is_prime(n)] == primes(100000)", "1"},
        {"all(sqrt(n * n) == n and sqrt(n * n - 1) == n - 1 for n in 2 ^ 26 - 99..2 ^ 26 + 99)",
         "1"},
        {"[prime_factors(360), digits(907), digits(6, 2), digits(0)]",
         "[[2, 2, 2, 3, 3, 5], [9, 0, 7], [1, 1, 0], [0]]"},
        {"[from_digits([4, 2]), from_digits([1, 1], 2), first([4, 5]), last([4, 5]), index_of([4, "
         "5], 5)]",
         "[42, 3, 4, 5, 2]"},
        {"[without([4, 5, 6], 2), insert([4], 2, 5), reversed(1..2), indices([7, 7])]",
         "[[4, 6], [4, 5], [2, 1], [1, 2]]"},
        {"sorted([[2], [1, 5], [1]])", "[[1], [1, 5], [2]]"},
        {"subsets([1, 2]) + subsets(1..3, 2)", "[[], [1], [2], [1, 2], [1, 2], [1, 3], [2, 3]]"},
        {"shares(2, 2) + partitions(4)",
         "[[0, 2], [1, 1], [2, 0], [1, 1, 1, 1], [1, 1, 2], [1, 3], [2, 2], [4]]"},
        {"[len(shares(5, 4)), len(partitions(20)), len(subsets(1..10, 4))]", "[56, 627, 210]"},
        {"cells(grid(1, 2)) + neighbours(grid(2, 2), 1, 1)", "[[1, 1], [1, 2], [1, 2], [2, 1]]"},
        {"transpose([[1, 2], [3, 4]])", "[[1, 3], [2, 4]]"},
        {"lines([[1, 2], [3, 4]], 2)", "[[1, 2], [3, 4], [1, 3], [2, 4], [1, 4], [2, 3]]"},
        {"[inside(grid(2, 3), 2, 3), inside(grid(2, 3), 3, 2)] + flatten([[1], [2]])",
         "[1, 0, 1, 2]"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) check_value("", cases[i][0], cases[i][1]);
}

static void functions_and_lists_behave_as_values(void **state) {
    (void)state;
    check_value("define f(n) = if n < 2 then n else f(n - 1) + f(n - 2)", "f(20)", "6765");
    check_value("define g(a, b) = if b == 0 then a else g(b, a % b)", "g(84, 60)", "12");
    check_value("define down(n):\n if n == 0: return []\n return [n] + down(n - 1)", "down(3)",
                "[3, 2, 1]");
    check_value("define down(n) = if n == 0 then [] else [n] + down(n - 1)", "down(3)",
                "[3, 2, 1]");
    check_value("define f():\n let a = 6, b = [a, 1]\n a, b[1] = reversed(b)\n a <<= 3; a |= 3\n"
                " a xor= 1; a &= 14; a >>= 1\n return [a] + b",
                "f()", "[5, 6, 1]");
    check_value("define f():\n let a = []\n for i in 1..3, j in 1..3:\n  if i == j: continue\n"
                "  while true:\n   break\n  if i > j: break\n  a += [j]\n return a",
                "f()", "[2, 3]");
    check_value(
        "let row = [i * i - 50 for i in 1..30]\nlet large = [9e18, 9e18, -9e18, 0, 0, -9e18, 7]",
        "all(sum(row[i..j]) == sum(x for x in row[i..j]) for i in 1..30 for j in 1..30) + "
        "sum(large)",
        "8");
    check_value("define two(x) = [x, x]", "two(two(1))", "[[1, 1], [1, 1]]");
    check_value("define f():\n let a = [1, 2]\n a[1] = 5\n let b = a\n a[2] = 6\n"
                " for x in a: a[2] += x\n return [a, b]",
                "f()", "[[5, 17], [5, 2]]");
    check_value("define f(g):\n g[1, 2] = 7\n g[1], g[2] = g[2], g[1]\n return g", "f(grid(2, 2))",
                "[[0, 0], [0, 7]]");
    check_value("define f():\n let a = []\n for i in 1..3: a += [i * i for j in 1..i]\n return a",
                "f()", "[1, 4, 4, 9, 9, 9]");
    check_value("define f():\n let a = [0] * 50000\n for i in indices(a): a[i] = i\n return sum(a)",
                "f()", "1250025000");
    check_value("define f():\n let a = []\n while len(a) < 50000: a += [sum(digits(len(a)))]\n "
                "return last(a)",
                "f()", "40");
    check_value("define f():\n let a = []\n for i in 1..2: a += [(i, i)]\n return a", "f()",
                "[[1, 1], [2, 2]]");
}

/* A list may grow where it lies, which must not show in another that shares its items. */
static void a_list_that_grows_leaves_others_alone(void **state) {
    (void)state;
    check_value("define f():\n let a = [i for i in 1..2]\n let b = a + [3]\n let c = a + [4, 5]\n"
                " let d = b[..2] + [6]\n b[1] = 9\n return [a, b, c, d]",
                "f()", "[[1, 2], [9, 2, 3], [1, 2, 4, 5], [1, 2, 6]]");
    check_value("define f():\n let a = [i for i in 1..2]\n a[1] = 7\n let b = a + [3]\n"
                " a[2] = 8\n return [a, b]",
                "f()", "[[7, 8], [7, 2, 3]]");
    check_value("let s = {-3, 2, 70}",
                "all(list(s + {x}) == sorted([y for y in s if y != x] + [x]) for x in -5..72)",
                "1");
}

/* So many numbers are asked about that a sieve takes over on the way. */
static void factors_and_squares_agree_with_their_definitions(void **state) {
    (void)state;
    check_value("define divide(n) = [d for d in 1..n if n % d == 0]\n"
                "define agrees(n) = divisors(n) == divide(n) and product(prime_factors(n)) == n "
                "and all(len(divide(p)) == 2 for p in prime_factors(n)) and "
                "is_square(n) == len(divide(n)) % 2 and from_digits(digits(n)) == n",
                "all(agrees(n) for n in 1..1500)", "1");
}

static void files_are_read_as_people_save_them(void **state) {
    (void)state;
    static const char *const files[] = {
        "\xEF\xBB\xBF# rule\r\nposition n = 10\r\nmove for k in 1..3 if k <= n:\r\n\tn -= k\r\n",
        ("＃ 取石子\nposition　石子＝１０\n"
         "move “取｛个｝” for 个 in １。。３ if 个 ≤ 石子：\n　　石子 －＝ 个；"),
        "  position n = 10\r  move for k in {1, 2,\r 3}\r    if k <= n\r    and k > 0: n = n - k"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        give_file("a.game", files[i]);
        assert_int_equal(number_at(json_of("solve a.game"), "nim_value"), 2);
    }
    give_file("a.game", "# \xC8\xA1\xCA\xAF\xD7\xD3\nposition n = 1");
    expect_refusal(LS_BAD_INPUT, "not UTF-8", "solve a.game");
    assert_string_equal(text_at(json_of("solve tests/rules/version-1.game"), "value"), "-2");
    assert_string_equal(text_at(json_of("solve tests/rules/version-1-loops.game"), "winner"),
                        "second");
}

static void endings_name_the_right_player(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"win if n == 0", "first"},
        {"lose if n == 0", "second"},
        {"draw if n == 0", "draw"},
        {"second wins if n == 0", "second"},
        {"second loses if n == 0", "first"},
        {"end if n == 0\nmisere", "second"},
        {"end if n == 0\nat end: lose", "second"},
        {"end if n == 0\nat end:\n win if n\n else: draw", "draw"},
        {"end if n == 0\nat end: score -2", "second"},
        {"end if n == 0\nat end: second scores 1", "second"}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        if (i % 2 && strstr(cases[i / 2][0], "misere")) continue;
        snprintf(source, sizeof source, "position n = 1\nmove: n -= 1%s\n%s",
                 i % 2 ? "; again" : "", cases[i / 2][0]);
        give_file("a.game", source);
        assert_string_equal(text_at(json_of("solve a.game"), "winner"), cases[i / 2][1]);
    }
}

static void expect_mistake(ls_status status, const char *text, const char *fragment) {
    give_file("a.game", text);
    expect_refusal(status, fragment, "solve a.game --memory 400M");
    assert_false(has_chinese(run("solve a.game --memory 1M").error));
    assert_true(has_chinese(run("solve a.game --memory 1M --lang zh").error));
}

static void mistakes_say_where_and_what(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"position stones = 3\nmove: stone -= 1", "a.game:2:7: unknown name 'stone'; did you mean "
                                                  "stones?\n    move: stone -= 1\n          ^"},
        {"position n = 1\nmove: n -= 6 / (n - 1)", "division by zero"},
        {"position n = 3, xs = [1]\nmove: n = xs[n]", "no item 3 in a list of 1"},
        {"position n = 3, xs = [1]\nmove: n = xs[n]", "in the position n = 3, xs = [1]"},
        {"position n = 3\nmove if n = 3: n = 0", "to compare, write =="},
        {"position n = 3\nmove if n > 0\n  n = 0", "2:14: expected ':' before the end"},
        {"position n = 3\nmove:\n  n = 0\n n = 1", "indent"},
        {"position n = (3\nmove: n = 0", "1:14: this bracket is never closed"},
        {"position n = 3\nmove: n -= 2n", "2 * k"},
        {"position n = 3\nmove for k in 1~3: n = 0", "2:16: write '..' here"},
        {"position n = 3\nmove:\n if n > 1: n = 1\n elif n > 0: n = 0", "4:2: write 'else if'"},
        {"position n = 3\nmove: n = 0 if n > 3 else 1", "if C then A else B"},
        {"position xs = [1]\nmove: xs = xs[1:]", "row[2..5]"},
        {"position xs = [1]\nmove: xs.pop()", "no methods"},
        {"position n = 3\nmove for k in 1, 2: n = 0", "needs brackets"},
        {"position n = 3\nmove for k in [1..3]: n = 0", "remove these brackets"},
        {"position n = 3\nmove: n ^= 1", "xor="},
        {"position n = 3\nmove: if n == 0: win", "win if CONDITION"},
        {"position n = 3\nif n == 0: win", "'win if ...'"},
        {"position n = 3\nmove if True: n = 0", "did you mean true?"},
        {"position n = 3\nmove for k in 1..3: break", "use require"},
        {"position s = {1}\nmove if s <= s: pass", "a - b == {}"},
        {"position n = 3\ndefine f():\n while true: break\nmove: n = f()", "add return"},
        {"position n = 1.5", "whole numbers"},
        {"positon n = 3", "did you mean position?"},
        {"position n = 3", "there is no move"},
        {"", "there is no position"},
        {"version 2", "update laststone"},
        {"position xs = {1}\nmove: xs += 1", "put it in brackets"},
        {"parameter k = 1\nposition n = 3\nmove: k = 2", "cannot change"},
        {"position n = 3\nlet half = n / 2\nmove: n = half", "needs define"},
        {"position n = 3\nmove: n = gdc(n, 2)", "did you mean gcd?"},
        {"position n = 3\nmove: n = divisors(n, 2)", "divisors(n)"},
        {"position n = 3\ndefine f(x):\n if x: return 1\nmove: n = f(n)", "add return"},
        {"position n = 3\ndefine f(x) = g(x)\ndefine g(x) = f(x)\nmove: n = f(n)", "circle"},
        {"position n = 3\nmove: n = 0\nat end: first wins if n == 0", "otherwise"},
        {"position n = 3\nmove: split 1, 2\nfirst wins if n == 1", "not independent"},
        {"position n = 3\nmove: n = 3 - n; score 1", "can come again"},
        {"position h = piles(1)\nmove for x in h: x -= 2", "cannot hold -1"},
        {"position h = piles(1)\nmove for x in h: h += [1]; x -= 1", "no longer in it"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_mistake(LS_BAD_INPUT, cases[i][0], cases[i][1]);
}

static void the_turn_is_given_by_name_or_number(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"mouse", "draw"}, {"first", "draw"},   {"1", "draw"},
                                           {"cat", "first"},  {"second", "first"}, {"2", "first"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            text_at(json_of("solve examples/cat-and-mouse.game --turn %s", cases[i][0]), "winner"),
            cases[i][1]);
    expect_refusal(LS_BAD_INPUT, "mouse|cat", "solve examples/cat-and-mouse.game --turn dog");
}

static const char *repeated(const char *start, const char *piece, size_t times, const char *end) {
    Text text = text_in_buffer(source, sizeof source, LS_ENGLISH);
    text_add(&text, start);
    for (size_t i = 0; i < times; i++) TEXT_FORMAT(&text, piece, i);
    text_add(&text, end);
    return source;
}

static void limits_are_met_with_status_3(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"position n = 3\nmove: n *= 1000", "in the position n = 3000000000000000000"},
        {"position xs = [1, 9e18]\nmove: xs = [x + 1e18 for x in xs]", "overflow"},
        {"position xs = [0] * 9990\nmove: xs += [1]", "more than 10000 numbers"},
        {"position n = 1\nmove: n = len(1..10^9)", "more than 33554432 numbers"},
        {"position n = 1\ndefine f(x) = f(x + 1)\nmove: n = f(n)", "more than 100000 deep"},
        {"position n = [[[[[1]]]]]\nmove: pass", "at most 4 deep"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_mistake(LS_PAST_LIMIT, cases[i][0], cases[i][1]);
    give_file("a.game", "position n = 1\nmove:\n while true: n = len([n] * 1000)");
    expect_refusal(LS_PAST_LIMIT, "more than 200000000 steps", "solve a.game");
    expect_refusal(LS_PAST_LIMIT, "more than 16777216 moves", "solve examples/euclid.game 1e18 1");
    expect_mistake(LS_PAST_LIMIT, repeated("position n = ", "(", 100, ""), "64 deep");
    expect_mistake(LS_PAST_LIMIT, repeated("position n = ", "-", 9999, "1"), "200 deep");
    expect_mistake(LS_PAST_LIMIT, repeated("move: pass\nposition n = ", "1+", 9999, "1"),
                   "200 deep");
    expect_mistake(LS_PAST_LIMIT,
                   repeated("position n = 1\nmove: pass\n", "let a{0} = 1\n", 1000, ""),
                   "999 names");
    expect_mistake(LS_PAST_LIMIT, repeated("move: pass\nposition n = [", "1,", 270000, "]"),
                   "instructions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_have_their_values),
        cmocka_unit_test(functions_and_lists_behave_as_values),
        cmocka_unit_test(a_list_that_grows_leaves_others_alone),
        cmocka_unit_test(factors_and_squares_agree_with_their_definitions),
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(endings_name_the_right_player),
        cmocka_unit_test(mistakes_say_where_and_what),
        cmocka_unit_test(the_turn_is_given_by_name_or_number),
        cmocka_unit_test(limits_are_met_with_status_3)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
