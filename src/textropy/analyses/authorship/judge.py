"""What every method of attribution must do, and how it is tried on the references."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from textropy.analyses.authorship.references import MOST_TRIALS, Passages, References
from textropy.numerics.arrays import Bools, Floats, Ints
from textropy.result import Result


@dataclass(frozen=True, eq=False)
class Trials:
    """Passages of known authorship, each scored without its own work."""

    passages: Passages
    works: Ints
    authors: Ints
    scores: Floats


class Judge(ABC):
    most_trials = MOST_TRIALS

    def __init__(self, references: References) -> None:
        self.references = references
        self._trials: dict[int, Trials] = {}

    @abstractmethod
    def scores(self, passages: Passages, fold: int | None = None) -> Floats:
        """A row for each passage, a column for each candidate; higher is likelier.

        Only the works in `kept(fold)` are learnt from, and no row depends on another.
        """

    def kept(self, fold: int | None) -> Bools:
        """The works outside a fold: all of them, for None."""
        return np.asarray(self.references.folds != (-1 if fold is None else fold))

    def held_out(self, length: int) -> Trials:
        if length not in self._trials:
            self._trials[length] = self._tried(length)
        return self._trials[length]

    def _tried(self, length: int) -> Trials:
        references = self.references
        passages, works = references.samples(length, self.most_trials)
        folds = references.folds[works]
        scores = np.empty((len(passages), len(references.candidates)))
        for fold in np.unique(folds).tolist():
            scores[folds == fold] = self.scores(passages[folds == fold], fold)
        return Trials(passages, works, references.authors[works], scores)

    def objections(self, passages: Passages) -> list[str]:
        """For each passage, the method's own reason to leave it undecided, or ""."""
        return [""] * len(passages)

    def evidence(self, passages: Passages, names: list[str], ranking: Ints) -> Result:
        """The method's own tables, charts and exhibits. `ranking` lists candidates, best first."""
        return Result()
