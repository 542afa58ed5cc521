"""From any judge's scores to probabilities, by trials on works that it has not seen."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from textropy.analyses.authorship.judge import Judge, Trials
from textropy.analyses.authorship.references import Passages
from textropy.lazy import scipy
from textropy.numerics.arrays import Bools, Floats, Ints

# Trials are made at these lengths, whatever is questioned, and interpolated between them.
LENGTHS = np.array([31, 125, 500, 2000, 8000])
# Trials within one text are too easy: on novels, other works bear about this much of their
# sharpness.
WORTH_WITHIN_A_TEXT = 0.45


@dataclass(frozen=True, eq=False)
class Fit:
    """What the trials at one length showed. Every candidate weighs the same in them.

    Attributes:
        sharpness: What scores are multiplied by, before the softmax.
        insiders: The best score of each trial.
    """

    trials: Trials
    sharpness: float
    accuracy: float
    insiders: Floats

    @classmethod
    def of(cls, trials: Trials) -> Fit:
        scores, authors = trials.scores, trials.authors
        count, candidates = scores.shape
        weights = 1 / np.bincount(authors)[authors] / candidates
        own = np.eye(candidates, dtype=bool)[authors]
        # Platt's targets: a few trials without an error must not give certainty.
        doubt = 1 / (count + 2)
        targets = np.where(own, 1 - doubt, doubt / (candidates - 1))
        unit = scores.std(axis=1).mean() or 1.0

        def loss(sharpness: float) -> float:
            logs = scipy.special.log_softmax(scores * sharpness / unit, axis=1)
            return float(-weights @ (targets * logs).sum(axis=1))

        best = scipy.optimize.minimize_scalar(loss, bounds=(0, 30), options={"xatol": 1e-3})
        accuracy = float(weights @ (scores.argmax(axis=1) == authors))
        return cls(trials, best.x / unit, accuracy, scores.max(axis=1))

    def outsider(self, best: Floats) -> Floats:
        """The share of the candidates' own passages that match better, on a normal curve."""
        deviation = self.insiders.std() or 1.0
        return np.asarray(scipy.special.ndtr((self.insiders.mean() - best) / deviation))


@dataclass(frozen=True, eq=False)
class Opinions:
    """For each passage: the scores, their probabilities, and how far to trust them."""

    scores: Floats
    probabilities: Floats
    outsider: Floats
    expected_accuracy: Floats

    @property
    def ranking(self) -> Ints:
        return np.argsort(-self.scores, axis=1, kind="stable")

    def knowing_nothing_of(self, rows: Bools) -> Opinions:
        """The same, but with even chances for passages that the trials say nothing about."""
        chance = 1 / self.scores.shape[1]
        return replace(
            self,
            probabilities=np.where(rows[:, None], chance, self.probabilities),
            outsider=np.where(rows, 1.0, self.outsider),
            expected_accuracy=np.where(rows, chance, self.expected_accuracy),
        )


class Calibration:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.fits: dict[int, Fit] = {}
        longest = np.median(judge.references.works.lengths)
        self.lengths = LENGTHS[: np.searchsorted(LENGTHS, longest) + 1]

    def at(self, length: int) -> Fit:
        if length not in self.fits:
            self.fits[length] = Fit.of(self.judge.held_out(length))
        return self.fits[length]

    def nearest(self, length: float) -> Fit:
        return self.at(int(self.lengths[np.abs(np.log(self.lengths / max(length, 1))).argmin()]))

    def shares(self, passages: Passages) -> list[tuple[int, Floats]]:
        """The lengths to try, each with its share in every passage's figures."""
        sizes, logs = np.log(np.maximum(passages.lengths, 1)), np.log(self.lengths)
        shares = (np.interp(sizes, logs, peak) for peak in np.eye(len(logs)))
        return [pair for pair in zip(self.lengths.tolist(), shares, strict=True) if pair[1].any()]

    def opinions(self, passages: Passages) -> Opinions:
        scores = self.judge.scores(passages)
        sharpness, outsider, accuracy = np.zeros((3, len(passages)))
        for length, shares in self.shares(passages):
            fit = self.at(length)
            sharpness += shares * fit.sharpness
            outsider += shares * fit.outsider(scores.max(axis=1))
            accuracy += shares * fit.accuracy
        references = self.judge.references
        alone = len(references.with_one_text) / len(references.candidates)
        sharpness *= 1 - alone * (1 - WORTH_WITHIN_A_TEXT)
        sharpness *= np.minimum(passages.lengths / LENGTHS[0], 1)
        probabilities = scipy.special.softmax(scores * sharpness[:, None], axis=1)
        # Trials on n works cannot vouch for an error rate much under 1 / n.
        doubt = 1 / (len(references.works) + 2)
        probabilities += doubt * (1 / scores.shape[1] - probabilities)
        return Opinions(scores, probabilities, outsider, accuracy)
