"""Which stretch of a translation matches which of the original, and which word matches which."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from textropy.numerics.arrays import Floats, Ints, best_first

MOST_WORDS = 3000
MOST_ANCHORS = 600
FEWEST_USES = 3
ROUNDS = 8
RESAMPLES = 100
# Shares of a book that may stand before or after the other's text, tried as first guesses.
MARGINS = (0, -0.05, 0.05, -0.1, 0.1, -0.2, 0.2)


@dataclass(frozen=True)
class Book:
    """How often each of some words (rows) occurs in each of equal stretches (columns)."""

    words: list[str]
    counts: Floats
    sizes: Floats

    @classmethod
    def of(cls, ids: Ints, types: Ints, vocabulary: list[str], stretches: int) -> Book:
        rows = np.full(len(vocabulary), len(types))
        rows[types] = np.arange(len(types))
        cells = rows[ids] * stretches + np.arange(len(ids)) * stretches // len(ids)
        counts = np.bincount(cells, minlength=(len(types) + 1) * stretches).reshape(-1, stretches)
        table = counts.astype(np.float32)
        return cls([vocabulary[word] for word in types], table[:-1], table.sum(axis=0))

    def backwards(self) -> Book:
        return Book(self.words, self.counts[:, ::-1], self.sizes[::-1])

    @cached_property
    def anchors(self) -> Book:
        """The words that tell most about their place."""
        lumps = np.add.reduceat(self.counts, np.arange(0, len(self.sizes), 4), axis=1)
        surprise = np.log(np.maximum(lumps, 1e-9) / (lumps.mean(axis=1, keepdims=True) + 1))
        rows = best_first((lumps * surprise.clip(0)).sum(axis=1))[:MOST_ANCHORS]
        return Book([self.words[row] for row in rows], self.counts[rows], self.sizes)

    def profiles(self, parts: Ints, kept: Ints) -> Floats:
        """Unit rows of root counts in the kept parts, less what the parts' sizes explain."""
        member = (parts[:, None] == kept).astype(np.float32)
        roots, even = np.sqrt(self.counts @ member), unit(np.sqrt(self.sizes @ member))
        return unit(roots - np.outer(roots @ even, even))


def unit(rows: Floats) -> Floats:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-3))


def in_step(first: Book, second: Book, places: Floats, width: int) -> tuple[Floats, Floats]:
    """Profiles over the parts that both books have. `places` puts the second's stretches."""
    own = np.arange(len(places)) // width
    other = np.floor((places + 0.5) / width).astype(int)
    held = (other[:, None] == np.arange(own[-1] + 1)).sum(axis=0)
    kept = np.flatnonzero((held > 0) & (held <= 3 * width))
    return first.profiles(own, kept), second.profiles(other, kept)


def as_frequent(first: Book, second: Book) -> Floats:
    """1 for two words that are equally common, and less the more they differ."""
    ratios = np.divide.outer(first.counts.sum(axis=1), second.counts.sum(axis=1))
    return np.minimum(ratios, 1 / ratios) ** 0.5


def mutual_best(first: Book, second: Book, places: Floats, width: int) -> tuple[Ints, Ints, Floats]:
    a, b = in_step(first, second, places, width)
    likeness = a @ b.T * as_frequent(first, second)
    partners = likeness.argmax(axis=1)
    rows = np.flatnonzero(likeness.argmax(axis=0)[partners] == np.arange(len(a)))
    return rows, partners[rows], likeness[rows, partners[rows]].clip(0)


def best_chain(gains: Floats) -> Floats:
    """For each column, its row on the rising chain of cells with the greatest total gain."""
    size = len(gains)
    totals = np.zeros((size + 1, size + 1))
    for row in range(size):
        extended = np.maximum(totals[row, 1:], totals[row, :-1] + gains[row])
        totals[row + 1, 1:] = np.maximum.accumulate(extended)
    row, column, chain = size, size, []
    while row and column:
        if totals[row, column] == totals[row - 1, column]:
            row -= 1
        elif totals[row, column] == totals[row, column - 1]:
            column -= 1
        else:
            row, column = row - 1, column - 1
            chain.append((column, row))
    columns, rows = zip((-1, -1), *chain[::-1], (size, size), strict=True)
    return np.interp(np.arange(size), columns, rows)


def aligned(first: Book, second: Book) -> Floats:
    """Where each stretch of the second book falls in the first.

    Pairs of words give an alignment, which gives better pairs. It starts once from words spelt
    alike and once from the best straight line, so the books need not share a script.
    """
    first, second = first.anchors, second.anchors
    size = len(first.sizes)
    each, coarse = np.arange(size), max(size // 20, 2)
    a, b = first.profiles(each, each), second.profiles(each, each)

    def fit(places: Floats, width: int) -> float:
        return float((mutual_best(first, second, places, width)[2] ** 4).sum())

    def refined(places: Floats) -> Floats:
        for width in np.geomspace(coarse, 2, ROUNDS).round().astype(int):
            rows, partners, likeness = mutual_best(first, second, places, width)
            places = best_chain((a[rows].T * likeness**4) @ b[partners])
        return places

    lines = (np.linspace(s * size, (1 + e) * size - 1, size) for s, e in product(MARGINS, repeat=2))
    starts: list[Floats] = [max(lines, key=lambda line: fit(line, coarse))]
    _, rows, partners = np.intersect1d(first.words, second.words, return_indices=True)
    if len(rows):
        starts.append(best_chain(a[rows].T @ b[partners]))
    return max(map(refined, starts), key=lambda places: fit(places, 2))


@dataclass(frozen=True)
class Pairing:
    """For the leading words of the first book, the second's words that occur in step with them."""

    places: Floats
    partners: Ints
    correlations: Floats
    support: Floats

    @classmethod
    def of(cls, first: Book, second: Book, leading: int, seed: int) -> Pairing:
        places = aligned(first, second)
        a, b = in_step(first, second, places, 2)
        a, parts = a[:leading], a.shape[1]
        likeness = a @ b.T
        partners, wins = likeness.argmax(axis=1), np.zeros(len(a))
        rng, squares = np.random.default_rng(seed), b**2
        for _ in range(RESAMPLES):
            weights = np.bincount(rng.integers(parts, size=parts), minlength=parts).astype(b.dtype)
            again = (a * weights) @ b.T / np.sqrt(np.maximum(squares @ weights, 1e-9))
            wins += again.argmax(axis=1) == partners
        return cls(places, partners, likeness.max(axis=1), wins / RESAMPLES)
