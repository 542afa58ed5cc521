"""What the taggers that predict a tag from the two before it have in common."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from textropy.numerics.arrays import Bools, Floats, Ints, row_numbers
from textropy.storage import Arrays
from textropy.taggers.lexicon import Lexicon
from textropy.taggers.model import Sentences, TagModel
from textropy.taggers.spelling import spell
from textropy.taggers.viterbi import best_tags

CUTOFF = 0.002


def count_trigrams(tags: Ints, bounds: Ints, tag_count: int) -> Ints:
    """Index `tag_count` is the edge of a sentence, twice before it and once after."""
    size = tag_count + 1
    padded = np.full(len(tags) + 2 * len(bounds), tag_count, np.int64)
    padded[np.arange(len(tags)) + 2 * row_numbers(bounds) + 2] = tags
    codes = (padded[:-2] * size + padded[1:-1]) * size + padded[2:]
    counts = np.bincount(codes, minlength=size**3).reshape(size, size, size)
    counts[:, tag_count, tag_count] = 0
    return counts


def finite(array: Floats, shape: tuple[int, ...]) -> Floats:
    if array.shape != shape or array.dtype.kind != "f" or not np.isfinite(array).all():
        raise ValueError("a table of the tagger is damaged")
    return np.ascontiguousarray(array)


@dataclass(frozen=True, eq=False)
class TrigramModel(TagModel):
    """`transitions[a, b, c]` is log2 P(c | a, b)."""

    lexicon: Lexicon
    transitions: Floats

    @property
    def tag_count(self) -> int:
        return len(self.lexicon.totals)

    def knows(self, forms: list[str]) -> Bools:
        return self.lexicon.chances(spell(forms))[1] > 0

    def tag(self, sentences: Sentences) -> Ints:
        chances, _ = self.lexicon.chances(spell(sentences.forms))
        return self.decode(chances, sentences.ids, sentences.bounds)

    def decode(self, chances: Floats, ids: Ints, bounds: Ints) -> Ints:
        return best_tags(self.transitions, chances, self.lexicon.shares, ids, bounds, CUTOFF)

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        return {}, {**self.lexicon.stored(), "transitions": self.transitions}

    @staticmethod
    def parts(arrays: Arrays) -> tuple[Lexicon, Floats]:
        lexicon = Lexicon.restored(arrays)
        transitions = finite(arrays["transitions"], (len(lexicon.totals) + 1,) * 3)
        return lexicon, transitions.astype(np.float64)
