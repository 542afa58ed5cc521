"""Cuts where the next letter is hard to guess (Harris 1955; Hafer and Weiss 1974)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from textropy.morphs.boundaries import cut_at
from textropy.morphs.graphemes import code_points
from textropy.morphs.segmenter import Parse, Segmenter
from textropy.numerics.arrays import Bools, Floats, Ints, bounds_of
from textropy.storage import Arrays

Rule = Literal["peak", "rise"]

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Harris(Segmenter):
    """Words are read forwards and backwards.

    "peak" cuts where the entropy of either reading peaks; "rise" where their rises sum above 0.
    """

    words: Sequence[str]
    rule: Rule

    @classmethod
    def learn(cls, words: Sequence[str], counts: Ints, rule: Rule = "peak") -> Self:
        """Each word counts once, however often it occurs."""
        return cls(list(words), rule)

    def parse(self, words: Sequence[str]) -> list[Parse]:
        forwards = next_letter_entropy(self.words, words)
        backwards = next_letter_entropy(_mirrored(self.words), _mirrored(words))[::-1]
        if self.rule == "rise":
            cuts = _above(forwards, 1) + _above(backwards, -1) > _ROUNDING
        else:
            cuts = _peaks(forwards, 1) | _peaks(backwards, -1)
        ends = bounds_of([len(word) + 1 for word in words])[1:] - 1
        return cut_at(words, np.delete(cuts, ends))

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


def _above(entropy: Floats, direction: int) -> Floats:
    return entropy - np.roll(entropy, direction)


def _peaks(entropy: Floats, direction: int) -> Bools:
    """A plateau peaks where it begins."""
    return (_above(entropy, direction) > _ROUNDING) & (_above(entropy, -direction) > -_ROUNDING)
