"""Slow and obvious twins of the suffix-array code."""

from collections import Counter
from math import log

from numpy import euler_gamma


def suffix_array(ids):
    return sorted(range(len(ids)), key=lambda start: ids[start:])


def shared(ids, first, second):
    same = [a == b for a, b in zip(ids[first:], ids[second:], strict=False)]
    return [*same, False].index(False)


def longest_matches(ids):
    return [max((shared(ids, i, j) for j in range(i)), default=0) for i in range(len(ids))]


def blocks(ids, length):
    return Counter(tuple(ids[i : i + length]) for i in range(len(ids) - length + 1))


def grassberger(counts):
    """By the paper's recursion: G(1) = -gamma - ln 2, and G(2n) = G(2n+1) = G(2n-1) + 2/(2n-1)."""

    def g(count):
        return -euler_gamma - log(2) + sum(2 / (2 * n - 1) for n in range(1, count // 2 + 1))

    total = sum(counts)
    return (log(total) - sum(count * g(count) for count in counts) / total) / log(2)


def followers(ids, context):
    """What follows the longest end of the context that has a follower."""
    size = len(context)
    found = {ids[i] for i in range(size, len(ids)) if ids[i - size : i] == context}
    return found or followers(ids, context[1:])
