"""The `auto` method: ridge regression of each candidate against the rest."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from textropy.analyses.authorship import evidence
from textropy.analyses.authorship.features import PIECE, Features
from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.references import Passages, References
from textropy.errors import TooShortError
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints, ranges
from textropy.progress import track
from textropy.result import Result
from textropy.threads import in_threads

POWER = 0.3
LEAST_DEVIATION = 0.1
PENALTY = 0.03
MOST_ROWS = 2500
MOST_PIECES_JUDGED = 400
PIECES_AT_ONCE = 64


def damped(counts: Ints) -> Floats:
    """`counts ** POWER`, by a table, which is several times faster."""
    return (np.arange(counts.max() + 1, dtype=np.float32) ** POWER).take(counts)


def damped_mean(rates: Floats) -> Floats:
    """Nearly the mean of `count ** POWER`, for a Poisson count."""
    return (-np.expm1(-rates)) ** (1 - POWER) * rates**POWER


class Ridge(Judge):
    def __init__(self, references: References) -> None:
        super().__init__(references)
        self.features = features = Features(references)
        if not len(features.names):
            raise TooShortError("The candidates have no word or letter in common to compare.")
        sizes = features.sampled.lengths

        def moments(block: slice) -> Floats:
            counts = features.counts(features.sampled[block])
            roots = damped(counts)
            return np.array([v.sum(axis=0) for v in (counts, roots, roots**2)], np.float32)

        counts, mean, square = np.sum(in_threads(moments, blocks(len(sizes))), axis=0) / len(sizes)
        self.rates = counts / np.float32(sizes.mean())
        self.burstiness = mean / damped_mean(counts)
        self.deviation = np.sqrt(np.maximum(square - mean**2, 0)) + LEAST_DEVIATION
        self.weights, self.offsets = self.trained()

    def vectors(self, pieces: Passages) -> Floats:
        """How far each piece departs from what is usual at its length, as a unit vector."""
        lengths, which = np.unique(pieces.lengths, return_inverse=True)
        usual = self.burstiness * damped_mean(lengths[:, None].astype(np.float32) * self.rates)
        rows = damped(self.features.counts(pieces))
        rows -= usual[which]
        rows /= self.deviation
        weights = [family.weight for family in self.features.families]
        parts = np.split(rows, self.features.bounds[1:-1], axis=1)
        for part, weight in zip(parts, weights, strict=True):
            squares = np.square(part).sum(axis=1, keepdims=True)
            part /= np.sqrt(squares * (sum(weights) / weight)).clip(min=1e-9)
        return rows

    def means(
        self, pieces: Passages, owners: Ints, width: int, then: Callable[[Floats], Floats]
    ) -> Floats:
        """For each owner, in rising order, the mean of a linear function of its pieces' vectors."""
        shares = (1 / np.bincount(owners)).astype(np.float32)

        def summed(block: slice) -> Floats:
            own = owners[block]
            mixture = (own == np.arange(own[0], own[-1] + 1)[:, None]) * shares[own]
            return then(scipy.sparse.csr_array(mixture) @ self.vectors(pieces[block]))

        parts = blocks(len(pieces))
        sums = in_threads(summed, parts, "Counting habits of writing")
        means = np.zeros((len(shares), width), sums[0].dtype)
        for block, rows in zip(parts, sums, strict=True):
            means[owners[block.start] :][: len(rows)] += rows
        return means

    def bags(self) -> tuple[Passages, Ints, Ints]:
        """The known pieces, the row that each is averaged into, and a work of each row.

        Up to `MOST_ROWS`, every piece is a row. A row never mixes authors or folds.
        """
        references = self.references
        pieces, works = references.works.cut(PIECE)
        groups = (references.authors * (references.folds.max() + 1) + references.folds)[works]
        order = np.argsort(groups, kind="stable")
        pieces, works, sizes = pieces[order], works[order], np.unique_counts(groups).counts
        counts = np.minimum(sizes, max(MOST_ROWS // len(sizes), 3))
        places = ranges(np.zeros_like(sizes), sizes)
        firsts, counts, sizes = (
            np.repeat(x, sizes) for x in (counts.cumsum() - counts, counts, sizes)
        )
        owners = firsts + places * counts // sizes
        return pieces, owners, works[np.unique(owners, return_index=True)[1]]

    def trained(self) -> tuple[dict[int | None, Floats], dict[int | None, Floats]]:
        """The weights and offsets without each fold, and with all. They share one Gram matrix."""
        pieces, owners, works = self.bags()
        rows = self.means(pieces, owners, len(self.rates), lambda rows: rows)
        gram, sizes = rows @ rows.T, np.bincount(owners)
        authors, candidates = self.references.authors[works], len(self.references.candidates)
        members = np.eye(candidates, dtype=np.float32)[authors]
        weights: dict[int | None, Floats] = {}
        centres, held_out = {}, np.zeros_like(members)
        for fold in track([*np.unique(self.references.folds).tolist(), None], "Learning"):
            kept = self.kept(fold)[works]
            amounts = sizes[kept] @ members[kept]
            penalties = PENALTY * (amounts / amounts.mean())[authors[kept]] / sizes[kept]
            system = gram[np.ix_(kept, kept)]
            system[np.diag_indices_from(system)] += penalties + 1e-4
            duals = np.zeros_like(members)
            factor = scipy.linalg.cho_factor(system.T, overwrite_a=True)
            solved = scipy.linalg.cho_solve(factor, members[kept])
            # Duals that sum to zero are those of a regression with a free intercept.
            constant = solved.sum(axis=1)
            duals[kept] = solved - np.outer(constant, solved.sum(axis=0) / constant.sum())
            # Less text gives shorter weights, and so scores that seldom come first.
            norms = np.sqrt((duals * (gram @ duals)).sum(axis=0).clip(min=1e-12))
            duals *= norms.mean() / norms
            weights[fold] = (duals.T @ rows).T.astype(np.float64)
            fitted = gram @ duals
            centres[fold] = balanced(authors[kept]) @ fitted[kept]
            held_out[~kept] = fitted[~kept] - centres[fold]
        # A candidate with more text draws everybody's unseen passages. The rest of the drift is
        # an accident of the works left out, and is not corrected.
        scarcity = np.bincount(authors, sizes) ** -0.5
        scarcity -= scarcity.mean()
        slope = balanced(authors) @ held_out @ scarcity / (scarcity @ scarcity + 1e-12)
        return weights, {fold: centre + slope * scarcity for fold, centre in centres.items()}

    def scores(self, passages: Passages, fold: int | None = None) -> Floats:
        weights = self.weights[fold]
        means = self.means(*judged_pieces(passages), weights.shape[1], lambda rows: rows @ weights)
        return means - self.offsets[fold]

    def evidence(self, passages: Passages, names: list[str], ranking: Ints) -> Result:
        def pulls(block: slice) -> evidence.Pulls:
            some, weights = passages[block], self.weights[None].T
            vectors = self.means(*judged_pieces(some), len(self.rates), lambda rows: rows)
            contrasts = weights[ranking[block, 0]] - weights[ranking[block, 1]]
            usual = some.lengths[:, None] * self.rates
            return evidence.Pulls(vectors * contrasts, self.features.counts(some), usual)

        return evidence.shown(
            self.features, passages, names, ranking, map(pulls, blocks(len(names)))
        )


def judged_pieces(passages: Passages) -> tuple[Passages, Ints]:
    """Each passage's pieces, and their passages. An even sample gives a very long one's mean."""
    pieces, owners = passages.cut(PIECE)
    counts = np.bincount(owners)
    places = ranges(np.zeros_like(counts), counts)
    kept = places * MOST_PIECES_JUDGED % counts[owners] < MOST_PIECES_JUDGED
    return pieces[kept], owners[kept]


def balanced(authors: Ints) -> Floats:
    """Weights for a mean in which every candidate counts the same."""
    counts = np.bincount(authors)
    return np.asarray(1 / counts[authors] / len(counts))


def blocks(count: int) -> list[slice]:
    return [slice(start, start + PIECES_AT_ONCE) for start in range(0, count, PIECES_AT_ONCE)]
