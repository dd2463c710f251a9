/* Random rule files that use most of the language, for comparing its back ends. */
#pragma once

#include "base/random.h"
#include "base/text.h"

/* A capital letter stands for one of its choices, and the first ones hold none. */
static const char *const grammar[][56] = {
    {"N",
     "0",
     "1",
     "2",
     "a",
     "k",
     "x",
     "p",
     "turn",
     "(N + N)",
     "(N - N)",
     "(N * N)",
     "(N % 3)",
     "min(N, N)",
     "(C)",
     "(if C then N else N)",
     "len(L)",
     "sum(L)",
     "count(L, N)",
     "row[I]",
     "g[I, I]",
     "max(L + [0])",
     "count(C for x in L)",
     "sum(N for x in L)",
     "f(N)",
     "f(f(N))",
     "steps(N % 4, L)",
     "(min(g[I]) + xor(row) - max(row))",
     "last([1] + L)",
     "index_of(L, N)",
     "count(g, N)",
     "table[I][1]",
     "depth(I)",
     "seen()"},
    {"I", "1", "2", "(1 + k % 2)", "(1 + x % 2)", "(1 + N % 2)"},
    {"C",
     "true",
     "k == 1",
     "x > 1",
     "turn == 1",
     "N < N",
     "N == N",
     "N != N",
     "N in L",
     "N not in S",
     "(C and C)",
     "(C or C)",
     "(not C)",
     "any(C for x in L)",
     "all(C for k in L)",
     "L == L",
     "row == [N % 4, 0, 1]",
     "[0, I] != g[I]",
     "N in [1, 3, 62]",
     "has(L, N)",
     "row[1] == 3 and row[I] == 0 and row[3] == 1",
     "N in 1..N",
     "list(L) < list(L)",
     "N in g",
     "any(count(l, N) == 2 for l in G)",
     "inside(g, N, N)"},
    {"S", "s", "s", "{}", "{k}", "{1, 3}", "{N % 4}", "(S + S)", "(S - S)", "(S & S)", "(S | S)",
     "(S - L)", "{x for x in s if C}", "{x for x in s if x != k}", "{N % 4 for x in L}", "set(L)"},
    {"L",
     "row",
     "long",
     "tail",
     "h",
     "s",
     "[1, 2]",
     "(0..2)",
     "S",
     "g[I]",
     "[N]",
     "[N, N]",
     "row[I..]",
     "tail[2..]",
     "reversed(L)",
     "sorted(L)",
     "(list(L) + L)",
     "(list(L) - L)",
     "without(row, I)",
     "indices(L)",
     "[min(x, k) for x in L]",
     "flatten(G)",
     "[N for x in L if C]",
     "first([[0]] + G)",
     "table[I]",
     "list(L)",
     "(if C then row else tail)"},
    {"G", "g", "table", "transpose(g)", "lines(g, 2)", "cells(g)", "subsets(row, 2)", "reversed(g)",
     "neighbours(g, I, I)", "[list(L)]"},
    {"H", "if true", "for k in 0..2", "for x in s", "for x in row", "for k in L",
     "for x in 1..N % 4", "if C", "let x = N", "let s2 = S for x in s2", "let l = L for k in l",
     "for l in G for x in l", "for k, x in cells(g)", "for k, x in [(0, 1), (2, N)]", "for x in S",
     "H H", "H H"},
    {"B",
     "pass",
     "a = (a + 1) % 3",
     "a = N % 3",
     "a -= 1",
     "s = S",
     "s -= S",
     "s += {N % 4}",
     "row[I] = N % 4",
     "row[I] += 1",
     "row[I], row[I] = row[I], N % 2",
     "row = reversed(row)",
     "row = row[..1] + [N % 4 for x in row[2..]]",
     "row = ([N % 4] + L + row)[..3]",
     "short = short[..I - 1] + [N % 4] + short[I + 1..]",
     "short = [y for y in short if C] + list(L)[..0]",
     "short = short[2..] + L; require len(short) < 4",
     "short, row = row[2..], [I] + reversed(row[..2])",
     "g[I, I] = N % 2",
     "g = transpose(g)",
     "tail = tail[2..]",
     "long = long[1 + I..]",
     "long = long[..len(long) - I]",
     "long = without(long, 1 + N % 2)",
     "for i in indices(tail): tail[i] = N % 3 - 1",
     "row[1], row[2] = g[I]",
     "for k in L: B; if C: break",
     "for x in L: if C: continue",
     "tail = ([N % 3] + tail)[..I]",
     "h = [y - 1 for y in h]",
     "h += [N % 3]; require len(h) < 4",
     "h -= [N % 4]",
     "h -= [max(h + [0])]; h += [N % 4]",

     "s, a = S, len(s) % 3",
     "for y in h if C: y -= 1",
     "for y in row: y = N % 3",
     "for i in indices(h): h[i] = N % 3",
     "require C",
     "again",
     "if C: B",
     "for k in L if C: B",
     "B; B",
     "B; B",
     "B; B",
     "let t = s; s = S; s += t",
     "let t = row; row[I] = 0; a = t[1] % 3",
     "let u = N; while u > 0 and u < 5: u -= 1; a = u % 3",
     "let v = row; v[I] = 1; row = v"},
    /* For piles and a set that are packed in fields. */
    {"F", "far -= {J}", "if len(far) < 3: far += {J}", "h -= [y % 4 * (y % 4 in h)]",
     "if J == 72: h -= [2]", "if len(h) < 3: h += [J % 4]", "far -= [y]; far |= {J}", "F\n F",
     "F\n F"},
    {"J", "y", "(y - 1)", "70", "(68 + y % 4)", "(y + len(h))", "(-2)"},
    /* For boards, whose simple moves make a table. */
    {"Q", "g[r, c] == P", "g[r, c] == P", "g[y, x] == P", "g[r, c] != P", "Q and Q", "Q and Q",
     "g[r] == [P, P, P]"},
    {"P", "0", "0", "1", "2", "turn", "(3 - turn)"},
    {"W", "g[r, c] = P", "g[y, x] = P", "g[y, x] = P", "W; W", "W; W", "g[c, r] = g[r, c]"},
    {"E", "", "misere", "win if C and C", "second wins if C and C", "draw if C and C",
     "at end:\n lose if C\n draw", "move if C: score N; B\nat end: score N"}};

static inline void write_random(Random *random, Text *text, const char *pattern, int depth) {
    for (; *pattern; pattern++) {
        size_t rule = 0, count = 1;
        while (rule < COUNT_OF(grammar) && grammar[rule][0][0] != *pattern) rule++;
        if (rule == COUNT_OF(grammar)) {
            text_add_bytes(text, pattern, 1);
            continue;
        }
        const char *const *choices = grammar[rule];
        while (choices[count + 1] && (depth < 3 || !strpbrk(choices[count + 1], "NICSLGHBFJQW")))
            count++;
        write_random(random, text, choices[1 + random_next(random) % count], depth + 1);
    }
}

/* Valid until the next call. */
static inline const char *random_program(Random *random) {
    static char source[20000];
    Text text = text_in_buffer(source, sizeof source, LS_ENGLISH);
    write_random(random, &text,
                 "parameter p = 2, k = 1, x = 3, table = [[1, 2], [3, 0]]\n"
                 "position a = 2, s = {0, 2, 3}, row = [3, 0, 1], tail = [1, -1, 2]\n"
                 "position short = [2, 0, 3], long = [99, 0, 0, 99, 0, 0, 0, 1, 99, 0]\n"
                 "position h = piles(1, 3, 3), g = grid([[0, 1], [0, 0]])\n"
                 "define f(n) = n * p - a\ndefine seen() = count(y > turn for y in s)\n"
                 "define has(l, n) = any(y == n for y in l)\n"
                 "define steps(n, l):\n for y in l:\n  if y > n: return y\n  n += 1\n return n\n"
                 "define depth(n) = if n <= 0 then row[1] else depth(n - 1) + 1\n"
                 "move H: B\nmove H H:\n B\n B\nmove for w in h if C: w -= 1; a = N % 3\nE",
                 0);
    return source;
}

static inline const char *random_program_of_fields(Random *random) {
    static char source[2000];
    Text text = text_in_buffer(source, sizeof source, LS_ENGLISH);
    write_random(random, &text,
                 "position far = {67, 70, 72}, h = piles(1, 3, 3)\n"
                 "move for y in list(far):\n F\nmove for y in list(far) if J in far:\n F\n"
                 "move for y in 66..68 if y in far:\n F",
                 0);
    return source;
}

static inline const char *random_board_program(Random *random) {
    static char source[4000];
    Text text = text_in_buffer(source, sizeof source, LS_ENGLISH);
    write_random(
        random, &text,
        "position g = grid([[1, 0, 2], [0, 2, 1], [2, 1, 0]])\n"
        "move for r, c in cells(g) if g[r, c] == P for y, x in neighbours(g, r, c) if Q: W\n"
        "move for r, c in cells(g) let y = c let x = 4 - r if Q: W\n"
        "win if any(line == [P, 1, P] and line[2] != P for line in lines(g, 3))",
        0);
    return source;
}
