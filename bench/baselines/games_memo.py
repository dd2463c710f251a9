"""Some of examples/*.game by a memoised search, as one writes it for a contest problem.

Usage: python3 games_memo.py GAME NUMBER...
Prints the first player's result: whether it is a win, the nim-value, or the lead.
"""
import sys
import threading
from functools import cache


@cache
def lasker(n):
    reached = {lasker(left) for left in range(n)}
    reached |= {lasker(k) ^ lasker(n - k) for k in range(1, n // 2 + 1)}
    return next(value for value in range(len(reached) + 1) if value not in reached)


def wythoff_moves(a, b):
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k


@cache
def wythoff(a, b):
    return any(not wythoff(*left) for left in wythoff_moves(a, b))


@cache
def scoring_nim(*heaps):
    if not heaps:
        return -3
    return max(
        heap - left - scoring_nim(*sorted(heaps[:i] + (left,) * (left > 0) + heaps[i + 1 :]))
        for i, heap in enumerate(heaps)
        for left in range(heap)
    )


@cache
def no_divisors_wins(allowed):
    return any(not no_divisors_wins(tuple(y for y in allowed if x % y)) for x in allowed)


def no_divisors(n):
    start = tuple(range(1, n + 1))
    return any([not no_divisors_wins(tuple(y for y in start if x % y)) for x in start])


def main():
    print(globals()[sys.argv[1].replace("-", "_")](*map(int, sys.argv[2:])))


if __name__ == "__main__":
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 29)
    threading.Thread(target=main).start()
