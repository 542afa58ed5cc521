"""The chance that one author wrote a passage, when anybody else might have."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.methods import judge_for
from textropy.analyses.authorship.references import References
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints
from textropy.progress import track

ROUNDS = 3
TRIALS = 600
AUTHOR, IMPOSTOR, STRANGER = range(3)
# Before the text is read, the author is as likely as everybody else together.
PRIOR = np.array([0.5, 0.25, 0.25])
PENALTY = 1.0


def standing(scores: Floats) -> Floats:
    """For each passage and candidate: their score, and that of their best rival."""
    second, first = np.sort(scores, axis=1)[:, -2:].T[:, :, None]
    return np.stack([scores, np.where(scores == first, second, first)], axis=-1)


@dataclass(frozen=True, eq=False)
class Claims:
    """Trials of "this candidate wrote this passage", and the logistic curve that fits them.

    Attributes:
        writers: Who really did: the AUTHOR claimed, an IMPOSTOR whom the model had learnt, or a
            STRANGER whom it had not.
    """

    standings: Floats
    claimed: Ints
    writers: Ints

    @cached_property
    def _curve(self) -> Floats:
        rows, true = self._rows(self.standings), self.writers == AUTHOR
        weights = (PRIOR / np.maximum(np.bincount(self.writers, minlength=3), 1))[self.writers]
        # The penalty keeps a few faultless trials from giving certainty.
        penalty = np.array([1, 1, 0]) * PENALTY / (2 * true.sum())

        def loss(curve: Floats) -> tuple[float, Floats]:
            odds = rows @ curve
            value = weights @ (np.logaddexp(0, odds) - true * odds) + penalty @ curve**2 / 2
            return value, (weights * (scipy.special.expit(odds) - true)) @ rows + penalty * curve

        return np.asarray(scipy.optimize.minimize(loss, np.zeros(3), jac=True).x)

    def _rows(self, standings: Floats) -> Floats:
        unit = self.standings[:, 0].std() or 1.0
        return np.column_stack([standings / unit, np.ones(len(standings))])

    def log_odds(self, standings: Floats) -> Floats:
        return self._rows(standings) @ self._curve


class Lineups:
    """Models that have each been denied some candidates, who then play the strangers."""

    def __init__(self, references: References) -> None:
        self.references = references
        everyone = np.arange(len(references.candidates))
        self.members = [everyone[everyone % ROUNDS != turn] for turn in range(ROUNDS)]
        self.judges = [self._judge(members) for members in track(self.members, "Trying impostors")]

    def _judge(self, members: Ints) -> Judge:
        whole = self.references
        kept = np.isin(whole.authors, members)
        fewer = replace(
            whole,
            candidates=[whole.candidates[member] for member in members],
            works=whole.works[kept],
            authors=np.searchsorted(members, whole.authors[kept]),
        )
        return judge_for("auto", fewer)

    def claims(self, length: int) -> Claims:
        passages, works = self.references.samples(length, TRIALS)
        authors = self.references.authors[works]
        standings, claimed, writers = [], [], []
        for members, judge in zip(self.members, self.judges, strict=True):
            inside, outside = judge.held_out(length), ~np.isin(authors, members)
            own = inside.authors[:, None] == np.arange(len(members))
            scores = np.vstack([inside.scores, judge.scores(passages[outside])])
            standings.append(standing(scores).reshape(-1, 2))
            claimed.append(np.tile(members, len(scores)))
            writers.append(np.where(own, AUTHOR, IMPOSTOR).ravel())
            writers.append(np.full(outside.sum() * len(members), STRANGER))
        return Claims(np.vstack(standings), np.concatenate(claimed), np.concatenate(writers))
