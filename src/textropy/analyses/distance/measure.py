"""What every distance method offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.sequences import Sequences

STRETCHES = 20


@dataclass(frozen=True, eq=False)
class Measure(ABC):
    """A method's distances among some sequences. It indexes each once, when first needed."""

    sequences: Sequences

    @abstractmethod
    def between(self, rows: Ints, columns: Ints) -> Floats:
        """A block of the symmetric matrix, computed on every core."""

    def resampled(self, rng: np.random.Generator) -> Self:
        """The same measure on a random half of each sequence's stretches.

        Halving varies a mean as much as drawing with replacement does, and makes no repeats for
        a compressor to find. All sequences keep the same stretches, since some are aligned.
        """
        kept = np.sort(rng.choice(STRETCHES, STRETCHES // 2, replace=False))
        cut = (np.array_split(self.sequences[i], STRETCHES) for i in range(len(self.sequences)))
        halves = [np.concatenate([stretches[k] for k in kept]) for stretches in cut]
        return replace(self, sequences=Sequences.of(halves, self.sequences.symbols))


class DirectedMeasure(Measure):
    @abstractmethod
    def directed(self, rows: Ints, columns: Ints) -> Floats:
        """The extra bits for each symbol of a row's sequence, when coded by a column's."""
