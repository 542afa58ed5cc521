"""Burrows's Delta and Cosine Delta: distances between z-scored frequencies of common words."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from textropy.analyses.distance.measure import Measure
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints, best_first, tally
from textropy.threads import in_threads

ROWS_AT_ONCE = 256


@dataclass(frozen=True, eq=False)
class Profiles:
    """The relative frequencies of the commonest types, a row for each sequence.

    Attributes:
        known: How many of the first rows chose the types and set the means and deviations.
    """

    types: Ints
    rates: Floats
    known: int

    @cached_property
    def z_scores(self) -> Floats:
        basis = self.rates[: self.known]
        varies = np.ptp(basis, axis=0) > 0
        return (self.rates - basis.mean(axis=0)) / np.where(
            varies, basis.std(axis=0, ddof=1), np.inf
        )


@dataclass(frozen=True, eq=False)
class Delta(Measure):
    features: int
    cosine: bool
    known: int | None = None
    given: Floats | None = None

    @cached_property
    def profiles(self) -> Profiles:
        sequences, known = self.sequences, self.known or len(self.sequences)
        counts = tally(sequences.ids, sequences.bounds, sequences.symbols)
        totals = counts[:known].sum(axis=0)
        types = best_first(totals)[: min(self.features, np.count_nonzero(totals))]
        return Profiles(types, counts[:, types].toarray() / sequences.lengths[:, None], known)

    @property
    def scores(self) -> Floats:
        return self.profiles.z_scores if self.given is None else self.given

    def with_columns(self, columns: Ints) -> Self:
        """The same measure on some of its words, without counting again."""
        return replace(self, given=self.scores[:, columns])

    def resampled(self, rng: np.random.Generator) -> Self:
        """The words are drawn with replacement."""
        width = self.scores.shape[1]
        return self.with_columns(rng.integers(0, width, (width,)))

    def between(self, rows: Ints, columns: Ints) -> Floats:
        left, right = self.scores[rows], self.scores[columns]
        if self.cosine:
            # Half the squared distance of unit rows: unlike 1 - cos, it is defined at the mean.
            left, right = unit_rows(left), unit_rows(right)
            squares = np.add.outer((left**2).sum(axis=1), (right**2).sum(axis=1))
            return np.maximum(squares / 2 - left @ right.T, 0).round(12)
        blocks = np.array_split(left, len(left) // ROWS_AT_ONCE + 1)
        sums = in_threads(lambda b: scipy.spatial.distance.cdist(b, right, "cityblock"), blocks)
        return np.concatenate(sums) / left.shape[1]


def unit_rows(rows: Floats) -> Floats:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-300)
