"""The keyword scores, straight from their formulas."""

from math import comb, log, log2, sqrt
from statistics import mean, pstdev


def information(words, word, parts):
    scale = len(words) // parts
    length = scale * parts
    counts = [words[j * scale : (j + 1) * scale].count(word) for j in range(parts)]
    n = sum(counts)
    entropy = -sum(m / n * log2(m / n) for m in counts if m)
    chance = -parts * sum(
        comb(n, m) * comb(length - n, scale - m) / comb(length, scale) * m / n * log2(m / n)
        for m in range(1, min(n, scale) + 1)
    )
    return n / length * (chance - entropy)


def entropy(parts, word):
    rates = [part.count(word) / len(part) for part in parts]
    spread = -sum(r / sum(rates) * log(r / sum(rates)) for r in rates if r) / log(len(parts))
    n = sum(part.count(word) for part in parts)
    return (1 - spread) * 2 * n * log(len(parts)) / (len(parts) - 1)


def variation(words, word):
    places = [i for i, other in enumerate(words) if other == word]
    gaps = [b - a for a, b in zip(places, [*places[1:], places[0] + len(words)], strict=True)]
    return pstdev(gaps) / mean(gaps)


def burstiness(words, word):
    return (variation(words, word) - 1) / (variation(words, word) + 1)


def clustering(words, word):
    n = words.count(word)
    excess = variation(words, word) / sqrt(1 - n / len(words)) - (2 * n - 1) / (2 * n + 2)
    return excess * sqrt(n) * (1 + 2.8 * n**-0.865)
