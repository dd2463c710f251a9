"""Some of examples/*.game by a memoised search, as one writes it for a contest problem.

Usage: python3 games_memo.py GAME NUMBER...
Prints the first player's result: whether it is a win, the nim-value, or the lead.
"""
import sys
import threading
from collections import deque
from functools import cache
from itertools import combinations


def mex(reached):
    return next(value for value in range(len(reached) + 1) if value not in reached)


def first_player_wins(moves, start, misere=False):
    """Like laststone, it solves every first move, and elsewhere stops at one that wins."""

    @cache
    def wins(position):
        stuck = True
        for left in moves(position):
            if not wins(left):
                return True
            stuck = False
        return stuck and misere

    return any([not wins(left) for left in moves(start)])


@cache
def lasker(n):
    reached = {lasker(left) for left in range(n)}
    return mex(reached | {lasker(k) ^ lasker(n - k) for k in range(1, n // 2 + 1)})


@cache
def cutting_rectangles(w, h):
    value = cutting_rectangles
    reached = {value(k, h) ^ value(w - k, h) for k in range(2, w // 2 + 1)}
    return mex(reached | {value(w, k) ^ value(w, h - k) for k in range(2, h // 2 + 1)})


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


def nim(*start):
    def moves(heaps):
        for i, heap in enumerate(heaps):
            for left in range(heap):
                yield tuple(sorted(heaps[:i] + (left,) * (left > 0) + heaps[i + 1 :]))

    return first_player_wins(moves, start)


def end_nim(*start):
    def moves(row):
        for left in range(row[0] if row else 0):
            yield (left,) * (left > 0) + row[1:]
        for left in range(row[-1] if row else 0):
            yield row[:-1] + (left,) * (left > 0)

    return first_player_wins(moves, start)


def no_divisors(n):
    def moves(allowed):
        return (tuple(y for y in allowed if x % y) for x in allowed)

    return first_player_wins(moves, tuple(range(1, n + 1)))


def mock_turtles(coins):
    def moves(heads):
        for coin in heads:
            for more in range(3):
                for others in combinations(range(coin), more):
                    yield heads ^ {coin, *others}

    return first_player_wins(moves, frozenset(range(coins)))


def domineering(height, width):
    def moves(position):
        board, down = position
        step = width if down else 1
        for r in range(height - down):
            for cell in range(r * width, (r + 1) * width - 1 + down):
                if not board[cell] and not board[cell + step]:
                    covered = list(board)
                    covered[cell] = covered[cell + step] = 1
                    yield tuple(covered), 1 - down

    return first_player_wins(moves, ((0,) * (height * width), 1))


def dots_and_boxes(height, width):
    flat = (height + 1) * width
    boxes = [
        (r * width + c, (r + 1) * width + c, flat + r * (width + 1) + c, flat + r * (width + 1) + c + 1)
        for r in range(height)
        for c in range(width)
    ]

    def after(line, left):
        closed = sum(line in box and left.isdisjoint(box) for box in boxes)
        return closed + lead(left) if closed else -lead(left)

    @cache
    def lead(lines):
        return max((after(line, lines - {line}) for line in lines), default=0)

    return lead(frozenset(line for box in boxes for line in box))


def sweets(start):
    def moves(n):
        return [n - 1, n - n // 2][:n]

    return first_player_wins(moves, start, misere=True)


def subtract_a_prime(start):
    primes = [p for p in range(2, start + 1) if all(p % d for d in range(2, int(p**0.5) + 1))]

    def moves(n):
        for prime in primes:
            if prime > n:
                break
            yield n - prime

    return first_player_wins(moves, start)


def chase(size):
    """By retrograde analysis. A position is whether the police move, and the two places."""
    start = (True, 0, 3)
    reached, sources, undecided, wins = [start], {start: []}, {}, {}
    for position in reached:
        police_move, p, t = position
        if p == t:
            wins[position] = police_move
            continue
        undecided[position] = 2
        for d in (-1, 1):
            left = (False, (p + d) % size, t) if police_move else (True, p, (t + d) % size)
            if left not in sources:
                sources[left] = []
                reached.append(left)
            sources[left].append(position)
    queue = deque(wins)
    while queue:
        solved = queue.popleft()
        for position in sources[solved]:
            undecided[position] -= 1
            if position not in wins and not (wins[solved] and undecided[position]):
                wins[position] = not wins[solved]
                queue.append(position)
    return wins.get(start, False)


def main():
    print(globals()[sys.argv[1].replace("-", "_")](*map(int, sys.argv[2:])))


if __name__ == "__main__":
    sys.setrecursionlimit(10**7)
    threading.stack_size(1 << 31)
    threading.Thread(target=main).start()
