"""The frequency spectrum, and what it predicts for a random sample of the text."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from textropy.numerics.arrays import Floats, Ints


@dataclass(frozen=True)
class Spectrum:
    """`types[i]` words occur `frequencies[i]` times each. The frequencies rise."""

    frequencies: Ints
    types: Ints

    @classmethod
    def of(cls, counts: Ints) -> Self:
        return cls(*np.unique(counts[counts > 0], return_counts=True))

    @property
    def tokens(self) -> int:
        return int(self.frequencies @ self.types)

    @property
    def size(self) -> int:
        return int(self.types.sum())

    @property
    def hapaxes(self) -> int:
        return int(self.types[self.frequencies == 1].sum())

    @property
    def ranks(self) -> Ints:
        """How many words occur at least as often as each frequency."""
        return np.cumsum(self.types[::-1])[::-1]

    def expected_types(self, lengths: ArrayLike) -> Floats:
        return (1 - (1 - self._shares(lengths)) ** self.frequencies) @ self.types

    def expected_hapaxes(self, lengths: ArrayLike) -> Floats:
        shares, k = self._shares(lengths), self.frequencies
        return (k * shares * (1 - shares) ** (k - 1)) @ self.types

    def _shares(self, lengths: ArrayLike) -> Floats:
        return np.asarray(lengths, float)[..., None] / self.tokens
