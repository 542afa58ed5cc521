"""The default method: one setting for every language."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

import numpy as np

from textropy.morphs.branching import sides
from textropy.morphs.lattice import SWEEPS, Array, Lattice, Letters
from textropy.morphs.segmenter import Parse, Segmenter
from textropy.storage import Arrays


class Auto(Segmenter):
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)

    @classmethod
    def learn(cls, words: Sequence[str], counts: Array) -> Self:
        return cls(words)

    def parse(self, words: Sequence[str]) -> list[Parse]:
        every = sorted({*self.words, *words})
        letters = Letters(every)
        lattice = Lattice(letters, len(every))
        left, right = sides(letters, len(every))
        odds = np.exp(0.5 * (left.rise + right.rise), dtype=float)
        for _ in range(SWEEPS):
            cuts = lattice.sweep(0, len(every), odds).sum(axis=(1, 2)) > 0.4
        found = {}
        for word, start in zip(every, letters.starts.tolist(), strict=False):
            edges = [0, *np.flatnonzero(cuts[start : start + len(word)]).tolist(), len(word)]
            morphs = tuple(word[a:b] for a, b in pairwise(edges))
            stem = morphs.index(max(morphs, key=len))
            found[word] = Parse(morphs[:stem], (morphs[stem],), morphs[stem + 1 :], morphs[stem])
        return [found[word] for word in words]

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        return {"words": self.words}, {}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        return cls(fields["words"])
