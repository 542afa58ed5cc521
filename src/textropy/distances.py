"""A labelled matrix of distances that cannot be invalid."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from textropy.lazy import pd
from textropy.numerics.arrays import Floats


@dataclass(frozen=True, eq=False)
class Distances:
    """`values[a, b]` is the distance from a to b. Only a directed one may be negative."""

    names: tuple[str, ...]
    values: Floats
    directed: bool = False

    def __post_init__(self) -> None:
        values = self.values
        if values.shape != (len(self.names),) * 2 or len(set(self.names)) < len(self.names):
            raise ValueError("A distance matrix has one row and one column for each distinct name.")
        if not np.isfinite(values).all() or values.diagonal().any():
            raise ValueError("Distances are finite, and zero from a text to itself.")
        if not self.directed and (values.min() < 0 or (values != values.T).any()):
            raise ValueError("Distances that are not directed are symmetric and never negative.")
        values.flags.writeable = False

    def symmetric(self) -> Distances:
        """The mean of both directions, floored at zero."""
        return Distances(self.names, np.maximum((self.values + self.values.T) / 2, 0))

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.values, list(self.names), list(self.names))

    def __len__(self) -> int:
        return len(self.names)
