"""Habits of writing that can be counted in any language."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from textropy.analyses.authorship.references import Passages, References
from textropy.lazy import scipy
from textropy.numerics.arrays import ranges, bounds_of, tally


class Features:
    def __init__(self, references: References) -> None:
        self.references = references
        self.tokens = references.corpus.view("words and punctuation")
        counts = np.bincount(self.tokens.ids[: self.tokens.text_bounds[references.known]])
        self.chosen = np.argsort(-counts, kind="stable")[: min(3000, (counts > 0).sum())]

    def counts(self, passages: Passages) -> scipy.sparse.csr_array:
        spans = self.references.in_view(passages, self.tokens)
        ids = self.tokens.ids[ranges(spans.starts, spans.lengths)]
        return tally(ids, bounds_of(spans.lengths), len(self.tokens.keys))[:, self.chosen]
