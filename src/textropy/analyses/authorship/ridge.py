"""The `auto` method."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship.features import Features
from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.references import Passages, References
from textropy.numerics.arrays import Floats


class Ridge(Judge):
    def __init__(self, references: References) -> None:
        super().__init__(references)
        self.features = Features(references)
        pieces, self.works = references.works.cut(500)
        roots = np.sqrt(self.features.counts(pieces).toarray() * 500 / pieces.lengths[:, None])
        self.mean, self.deviation = roots.mean(axis=0), roots.std(axis=0) + 0.05
        self.rows = self.vectors(pieces)

    def vectors(self, p: Passages) -> Floats:
        roots = np.sqrt(self.features.counts(p).toarray() * 500 / np.maximum(p.lengths, 1)[:, None])
        rows = (roots - self.mean) / self.deviation
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)

    def scores(self, passages: Passages, fold: int | None = None) -> Floats:
        kept = self.kept(fold)[self.works]
        rows, authors = self.rows[kept], self.references.authors[self.works[kept]]
        targets = np.eye(len(self.references.candidates))[authors]
        weights = rows.T @ np.linalg.solve(
            rows @ rows.T + np.eye(len(rows)), targets - targets.mean(0)
        )
        pieces, owners = passages.cut(500)
        sums = np.zeros((len(passages), weights.shape[1]))
        np.add.at(sums, owners, self.vectors(pieces) @ weights)
        return sums / np.bincount(owners)[:, None]
