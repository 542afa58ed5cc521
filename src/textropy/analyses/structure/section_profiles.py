"""The counts of chosen words in each section of a text."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from textropy.analyses.structure.clustering import Clustering, count_distinct
from textropy.analyses.structure.profiles import Profile, counts_in, points_of
from textropy.numerics.arrays import Floats, Ints, best_first
from textropy.text import Tokens
from textropy.text.division import Division

TYPICAL_WORDS = 10


@dataclass
class Profiles:
    words: Tokens
    parts: Division
    types: Ints
    profile: Profile

    def __post_init__(self) -> None:
        self.counts = counts_in(self.words, self.parts.bounds, self.types)
        self.used = np.flatnonzero(self.counts.sum(axis=1))

    @cached_property
    def points(self) -> Floats:
        return points_of(self.counts[self.used], self.profile)

    def groups(self, clustering: Clustering) -> Ints:
        """A part with none of the words is in group 0, or in the stretch before it."""
        groups = np.zeros(len(self.parts), int)
        groups[self.used] = clustering.grouping.groups
        is_cut = clustering.method == "contiguous"
        return np.maximum.accumulate(groups).clip(1) if is_cut else groups

    def pooled(self, codes: Ints, wanted: range) -> Floats:
        return np.array([self.counts[codes == code].sum(axis=0) for code in wanted], float)

    def control(self, like: Clustering, rng: np.random.Generator) -> Ints:
        """The groups that as many words give, drawn at random from those that recur."""
        drawn = rng.permutation(np.flatnonzero(self.words.counts > 1))[: len(self.types)]
        other = replace(self, types=drawn)
        count = min(like.count, count_distinct(other.points))
        return other.groups(replace(like, points=other.points, clusters=count))

    def typical_words(self, counts: Floats, size: int) -> str:
        """Those most above their rate elsewhere, weighted by the root of the count."""
        elsewhere = self.words.counts[self.types] - counts
        expected = elsewhere * size / max(len(self.words) - size, 1)
        scores = np.sqrt(counts) * np.log((counts + 1) / (expected + 1))
        leading = best_first(scores)[:TYPICAL_WORDS]
        return ", ".join(self.words.vocabulary[self.types[leading[scores[leading] > 0]]])
