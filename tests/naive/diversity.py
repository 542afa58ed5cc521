"""Diversity measures and hapax runs, straight from their definitions."""

from collections import Counter
from itertools import groupby, pairwise
from math import comb, log2
from statistics import mean


def mtld_one_way(words):
    factors, stretch = 0, []
    for word in words:
        stretch.append(word)
        if len(set(stretch)) / len(stretch) <= 0.72:
            factors, stretch = factors + 1, []
    if stretch:
        factors += (1 - len(set(stretch)) / len(stretch)) / 0.28
    return len(words) / factors


def measures(words, window, draws, length):
    n, counts = len(words), Counter(words).values()
    return {
        "tokens": n,
        "types": len(counts),
        "types_at_equal_length": sum(1 - (1 - length / n) ** k for k in counts),
        "mtld": (mtld_one_way(words) + mtld_one_way(words[::-1])) / 2,
        "mattr": mean(len(set(words[i : i + window])) / window for i in range(n - window + 1)),
        "hdd": sum(1 - comb(n - k, draws) / comb(n, draws) for k in counts) / draws,
        "yule_k": 1e4 * sum(k * (k - 1) for k in counts) / n**2,
        "word_entropy": -sum(k / n * log2(k / n) for k in counts),
    }


def runs(words, bounds):
    counts = Counter(words)
    return [
        list(run)
        for first, last in pairwise(bounds)
        for once, run in groupby(words[first:last], lambda word: counts[word] == 1)
        if once
    ]
