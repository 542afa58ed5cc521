"""Goldsmith's two ways to a first guess at each word's stem."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log2
from typing import Literal

import numpy as np

from textropy.morphs.graphemes import may_cut
from textropy.numerics.arrays import Ints, bounds_of, row_numbers, run_bounds

Strategy = Literal["weighted", "endings"]

ENDINGS = 100
LONGEST_ENDING = 5
_MOST_ROUNDS = 20


def cut_places(words: Sequence[str]) -> tuple[Ints, Ints]:
    """Every possible cut, as the number of its word and the length of its stem."""
    bounds = bounds_of([len(word) for word in words])
    places = np.flatnonzero(may_cut(words))
    owners = row_numbers(bounds)[places]
    return owners, places - bounds[owners]


def first_stems(words: Sequence[str], strategy: Strategy) -> dict[str, str]:
    """The stem of each word that has a split."""
    owners, lengths = cut_places(words)
    splits = [(words[i], n) for i, n in zip(owners.tolist(), lengths.tolist(), strict=True)]
    if strategy == "endings":
        endings = set(best_endings(words))
        kept = [i for i, (word, n) in enumerate(splits) if word[n:] in endings]
        owners, lengths, splits = owners[kept], lengths[kept], [splits[i] for i in kept]
    if not splits:
        return {}
    best = _best_splits(
        run_bounds(np.diff(owners) != 0),
        _numbered(word[:n] for word, n in splits),
        lengths,
        _numbered(word[n:] for word, n in splits),
        np.array([len(word) - n for word, n in splits]),
    )
    return {word: word[:n] for word, n in (splits[i] for i in best.tolist())}


def best_endings(words: Sequence[str]) -> list[str]:
    """By weighted mutual information, the end of the word being a letter; ties alphabetically."""
    letters = Counter("".join(words))
    total = letters.total() + len(words)
    scores = {}
    for size in range(1, LONGEST_ENDING + 1):
        endings = Counter(word[-size:] for word in words if len(word) > size)
        grams = sum(max(len(word) + 1 - size, 0) for word in words)
        for ending, count in endings.items():
            chance = log2(len(words) / total) + sum(log2(letters[c] / total) for c in ending)
            scores[ending] = count / grams * (log2(count / grams) - chance)
    return sorted(scores, key=lambda ending: (-scores[ending], ending))[:ENDINGS]


def _best_splits(
    bounds: Ints, stems: Ints, stem_lengths: Ints, suffixes: Ints, suffix_lengths: Ints
) -> Ints:
    """Weigh a word's splits by exp(-H) until its best one stays; ties go to the longer stem."""
    owners, starts = row_numbers(bounds), bounds[:-1]
    weights = 1 / np.diff(bounds)[owners]
    best = starts[:0]
    for _ in range(_MOST_ROUNDS):
        fit = np.zeros(len(owners))
        for morphs, lengths in ((stems, stem_lengths), (suffixes, suffix_lengths)):
            shares = np.bincount(morphs, weights) / len(starts)
            fit += lengths * np.log(shares.clip(1e-300))[morphs]
        fit -= np.maximum.reduceat(fit, starts)[owners]
        weights = np.exp(fit)
        weights /= np.add.reduceat(weights, starts)[owners]
        previous, best = best, np.maximum.reduceat(np.arange(len(fit)) * (fit > -1e-9), starts)
        if np.array_equal(previous, best):
            break
    return best


def _numbered(morphs: Iterable[str]) -> Ints:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(morph, len(numbers)) for morph in morphs])
