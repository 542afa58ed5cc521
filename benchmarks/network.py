"""The word network: its growth with the vocabulary, and its speed against all pairs."""

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from timing import data, seconds, show

import textropy
from textropy.analyses.network.graph import WordGraph


def types(count):
    """Made-up words of 3 to 11 letters, some letters commoner than others."""
    rng, weights = np.random.default_rng(0), 1 / np.arange(1, 27)
    letters = rng.choice(
        np.arange(97, 123, dtype=np.uint8), (2 * count, 11), p=weights / weights.sum()
    )
    rows = zip(letters, rng.integers(3, 12, 2 * count), strict=True)
    words = list(dict.fromkeys(row[:length].tobytes().decode() for row, length in rows))
    assert len(words) >= count
    return words[:count]


def build(words):
    graph = WordGraph.of(words)
    return graph.degrees, graph.components


def all_pairs(words):
    """Edit distance 1, less the letters added inside a word."""
    distances = cdist(words, words, scorer=Levenshtein.distance, score_cutoff=1, dtype=np.uint8)
    edges = []
    for i, j in zip(*np.divmod(np.flatnonzero(distances == 1), len(words)), strict=True):
        short, long = sorted([words[i], words[j]], key=len)
        if i < j and (len(short) == len(long) or short in (long[1:], long[:-1])):
            edges.append([i, j])
    return edges


def growth(label, small, large):
    took = seconds(lambda: build(large))
    show(f"{label}: seconds", took)
    show(f"{label}: time over that of a tenth", took / seconds(lambda: build(small)), "<=", 20)


if __name__ == "__main__":
    many = types(500_000)
    growth("500,000 types", many[:50_000], many)
    stems = ["ab" * 50_000, "ab" * 500_000]
    growth("two words of a million letters", *([stem + "c", stem + "d"] for stem in stems))
    signs = [chr(0x20000 + number) for number in range(40_000)]
    growth("40,000 words of one character", signs[:4000], signs)

    names = ("war-and-peace", "moby")
    novels = [textropy.read(data() / f"books/en/{name}.txt") for name in names]
    words = list(dict.fromkeys(word for novel in novels for word in novel.words.tolist()))[:20_000]
    theirs = seconds(lambda: all_pairs(words), runs=2)
    differing = {*map(tuple, all_pairs(words))} ^ {*map(tuple, WordGraph.of(words).edges())}
    show("20,000 types: edges that differ from rapidfuzz's", len(differing), "<=", 0)
    ours = seconds(lambda: WordGraph.of(words).edges())
    show("20,000 types: times faster than rapidfuzz", theirs / ours, ">=", 10)
    show("Moby Dick, already read: seconds", seconds(lambda: textropy.network(novels[1])))
