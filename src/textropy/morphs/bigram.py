"""Cuts learnt from examples, by the letter pairs that surround them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np

from textropy.errors import InputError
from textropy.morphs.boundaries import cut_at
from textropy.morphs.graphemes import code_points, may_cut
from textropy.morphs.segmenter import Parse, Segmenter
from textropy.numerics.arrays import Bools, Floats, Ints, best_first, bounds_of
from textropy.storage import Arrays

Rule = Literal["threshold", "peak"]

_BITS = 21
_EDGE = 0x110000  # the first number that is no character
_SIDES = ("before", "inside", "after")


@dataclass(frozen=True)
class Bigram(Segmenter):
    """The score of str-ing is before("in") + inside("ri") + after("tr"), or 0 if one of them is.

    Attributes:
        pairs: The letter pairs of the examples, as sorted numbers. A word's edge is a letter.
        chances: The chance of a cut before, inside and after each pair. The last column, for
            pairs that were never seen there, is the share of all gaps that are cut.
        threshold: The least score of a cut.
    """

    pairs: Ints
    chances: Floats
    threshold: float
    rule: Rule

    @classmethod
    def learn(cls, examples: Sequence[Sequence[str]], rule: Rule = "threshold") -> Self:
        """The threshold is the one that cuts the examples with the best F1."""
        words = ["".join(morphs) for morphs in examples]
        gaps = may_cut(words)
        starts = bounds_of([len(morph) for morphs in examples for morph in morphs])
        cuts = np.isin(np.flatnonzero(gaps), starts)
        if not cuts.any():
            raise InputError("No example is cut. Put spaces between the morphs, as in “walk ed”.")
        around = _pairs_around(words)[:, gaps]
        pairs = np.unique(around)
        chances = np.full((3, len(pairs) + 1), cuts.mean())
        for side, ids in enumerate(np.searchsorted(pairs, around)):
            seen = np.bincount(ids, minlength=len(pairs) + 1)
            cut = np.bincount(ids, cuts, len(pairs) + 1)
            np.divide(cut, seen, out=chances[side], where=seen > 0)
        model = cls(pairs, chances, 0.0, rule)
        return replace(model, threshold=_best_threshold(model._candidates(words)[gaps], cuts))

    def scores(self, words: Sequence[str]) -> Floats:
        """The score of a cut before each character of the words laid end to end."""
        around = _pairs_around(words)
        ids = np.searchsorted(self.pairs, around)
        ids[self.pairs.take(ids, mode="clip") != around] = len(self.pairs)
        chances = np.take_along_axis(self.chances, ids, axis=1)
        return np.where(chances.all(axis=0) & may_cut(words), chances.sum(axis=0), 0.0)

    def _candidates(self, words: Sequence[str]) -> Floats:
        scores = self.scores(words)
        if self.rule == "peak":
            scores *= (scores > np.roll(scores, 1)) & (scores >= np.roll(scores, -1))
        return scores

    def parse(self, words: Sequence[str]) -> list[Parse]:
        return cut_at(words, self._candidates(words) >= self.threshold)

    def figures(self) -> dict[str, float]:
        return {"threshold": self.threshold}

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        rows = [
            {"pair": _spelt(pair), **dict(zip(_SIDES, chances, strict=True))}
            for pair, chances in zip(self.pairs.tolist(), self.chances.T[:-1].tolist(), strict=True)
        ]
        return {"letter_pairs": rows}

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        fields = {"threshold": self.threshold, "rule": self.rule}
        return fields, {"pairs": self.pairs, "chances": self.chances}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        pairs, chances = arrays["pairs"].astype(np.int64), arrays["chances"].astype(np.float64)
        if pairs.ndim != 1 or not len(pairs) or chances.shape != (3, len(pairs) + 1):
            raise ValueError("the chances do not fit the pairs")
        if pairs.min() < 0:
            raise ValueError("a pair holds no letters")
        return cls(pairs, chances, float(fields["threshold"]), fields["rule"])


def _pairs_around(words: Sequence[str]) -> Ints:
    """For the gap before each character: the pair that follows, straddles and precedes it."""
    points, bounds = code_points(words)
    places = np.arange(len(points)) + 2 * np.repeat(np.arange(1, len(bounds)), np.diff(bounds))
    padded = np.full(len(points) + 2 * len(bounds), _EDGE, np.int64)
    padded[places] = points
    pairs = padded[:-1] << _BITS | padded[1:]
    return np.stack([pairs[places], pairs[places - 1], pairs[places - 2]])


def _best_threshold(scores: Floats, cuts: Bools) -> float:
    """The highest of the best, and above 0."""
    order = best_first(scores)
    ranked = scores[order]
    f1 = 2 * np.cumsum(cuts[order]) / (np.arange(1, len(order) + 1) + cuts.sum())
    last_of_ties = np.diff(ranked, append=0) < 0
    return float(ranked[np.argmax(f1 * last_of_ties)])


def _spelt(pair: int) -> str:
    return "".join("#" if point >= _EDGE else chr(point) for point in divmod(pair, 1 << _BITS))
