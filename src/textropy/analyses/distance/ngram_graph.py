"""The n-gram graphs of Giannakopoulos, Karkaletsis, Vouros and Stamatopoulos (2008)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from textropy.analyses.distance.profiles import Profiled, whole
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.ngrams import ngram_hashes, pair_hashes


@dataclass(frozen=True, eq=False)
class NgramGraph(Profiled):
    """1 - Σ min(w) / max(w) over shared edges, over the larger number of edges.

    An edge's weight is how often its two n-grams begin at most `window` apart, in either order.
    """

    n: int
    window: int = 3
    relative = False

    def features(self, ids: Ints) -> Ints:
        if len(ids) <= self.n:
            return whole(ids)
        nodes = ngram_hashes(ids, self.n)
        ends = ((nodes[:-gap], nodes[gap:]) for gap in range(1, self.window + 1))
        return np.concatenate([pair_hashes(np.minimum(a, b), np.maximum(a, b)) for a, b in ends])

    def distances(self, agreement: Floats, size: int, sizes: Ints) -> Floats:
        return 1 - agreement / np.maximum(size, sizes)
