"""Cuts where the next letter is hard to guess (Harris 1955; Hafer and Weiss 1974)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from textropy.morphs.boundaries import cut_at
from textropy.morphs.graphemes import code_points
from textropy.morphs.segmenter import Parse, Segmenter
from textropy.numerics.arrays import Bools, Floats, Ints
from textropy.storage import Arrays

Rule = Literal["peak", "rise"]


@dataclass(frozen=True)
class Harris(Segmenter):
    """Words are read forwards and backwards, and either reading may make a cut."""

    words: Sequence[str]
    rule: Rule

    @classmethod
    def learn(cls, words: Sequence[str], counts: Ints, rule: Rule = "peak") -> Self:
        """Each word counts once, however often it occurs."""
        return cls(list(words), rule)

    def parse(self, words: Sequence[str]) -> list[Parse]:
        cuts = self._cuts(self.words, words)
        backwards = self._cuts(_mirrored(self.words), _mirrored(words))
        cuts[1:] |= backwards[:0:-1]
        return cut_at(words, cuts)

    def _cuts(self, known: Sequence[str], words: Sequence[str]) -> Bools:
        entropy = next_letter_entropy(known, words).round(9)
        cuts = entropy > np.roll(entropy, 1)
        if self.rule == "peak":
            cuts &= entropy >= np.roll(entropy, -1)
        return np.delete(cuts, np.cumsum([len(word) + 1 for word in words], dtype=np.int64) - 1)

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        return {"words": list(self.words), "rule": self.rule}, {}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        words, rule = fields["words"], fields["rule"]
        if rule not in ("peak", "rise") or not all(isinstance(word, str) for word in words):
            raise ValueError("not a list of words and a rule")
        return cls(words, rule)


def next_letter_entropy(known: Sequence[str], words: Sequence[str]) -> Floats:
    """The bits of doubt before each letter of each word and before its end, laid end to end.

    Only the known words are evidence. After a beginning that none of them has, it is 0.
    """
    points, bounds = code_points([word + " " for word in (*known, *words)])
    letters = points.astype(np.int64) + 1
    letters[bounds[1:] - 1] = 0
    first_asked = bounds[len(known)]
    entropy = np.zeros(len(letters))
    places, nodes = bounds[:-1], np.zeros(len(bounds) - 1, np.int64)
    while len(places):  # one level of the trie at a time
        branches, children = np.unique(nodes << 21 | letters[places], return_inverse=True)
        parents = branches >> 21
        counts = np.bincount(children, places < first_asked)
        shares = counts / np.bincount(parents, counts).clip(1)[parents]
        bits = -shares * np.log2(np.where(counts > 0, shares, 1))
        entropy[places] = np.bincount(parents, bits)[nodes]
        going = letters[places] > 0
        places, nodes = places[going] + 1, children[going]
    return entropy[first_asked:]


def _mirrored(words: Sequence[str]) -> list[str]:
    return [word[::-1] for word in reversed(words)]
