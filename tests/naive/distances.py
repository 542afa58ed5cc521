"""The distances between sequences, straight from their definitions."""

from collections import Counter
from math import log2


def grams(x, n):
    return [tuple(x[i : i + n]) for i in range(len(x) - n + 1)] or [tuple(x)]


def ngram(x, y, n):
    f, g = Counter(grams(x, n)), Counter(grams(y, n))
    shares = [(f[gram] / f.total(), g[gram] / g.total()) for gram in f | g]
    return sum(((a - b) / (a + b)) ** 2 for a, b in shares) / (len(f) + len(g))


def graph(x, n, window):
    nodes = grams(x, n)
    edges = Counter(
        frozenset((a, b)) for i, a in enumerate(nodes) for b in nodes[i + 1 : i + 1 + window]
    )
    return edges or Counter(nodes)


def ngram_graph(x, y, n, window):
    f, g = graph(x, n, window), graph(y, n, window)
    return 1 - sum(min(f[e], g[e]) / max(f[e], g[e]) for e in f & g) / max(len(f), len(g))


def pieces(y, x):
    x, y = ("".join(map(chr, ids)) for ids in (x, y))
    count = 0
    while y:
        length = 1
        while length < len(y) and y[: length + 1] in x:
            length += 1
        y, count = y[length:], count + 1
    return count


def phrases(y):
    seen, phrase = set(), ()
    for symbol in y:
        phrase += (symbol,)
        if phrase not in seen:
            seen.add(phrase)
            phrase = ()
    return len(seen) + bool(phrase)


def relative_entropy(y, x):
    if not x or not y or x == y:
        return 0
    return (pieces(y, x) * log2(len(x)) - phrases(y) * log2(phrases(y))) / len(y)


def cross_parse(x, y):
    x, y = x[: len(y)], y[: len(x)]
    return max((relative_entropy(x, y) + relative_entropy(y, x)) / 2, 0)
