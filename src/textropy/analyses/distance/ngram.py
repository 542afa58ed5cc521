"""The n-gram distance of Basile, Benedetto, Caglioti and Degli Esposti (2008)."""

from __future__ import annotations

from dataclasses import dataclass

from textropy.analyses.distance.profiles import Profiled, whole
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.ngrams import ngram_hashes


@dataclass(frozen=True, eq=False)
class Ngram(Profiled):
    """Σ ((f_x - f_y) / (f_x + f_y))² over all n-grams, over the sum of the dictionary sizes."""

    n: int
    relative = True

    def features(self, ids: Ints) -> Ints:
        return ngram_hashes(ids, self.n) if len(ids) >= self.n else whole(ids)

    def distances(self, agreement: Floats, size: int, sizes: Ints) -> Floats:
        # A shared n-gram is in both dictionaries: it takes away 2, less its squared difference.
        return 1 - 2 * agreement / (size + sizes)
