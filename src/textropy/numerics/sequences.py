"""Several sequences of ids, laid end to end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textropy.numerics.arrays import Ints, bounds_of


@dataclass(frozen=True, eq=False)
class Sequences:
    """Sequence i is `ids[bounds[i]:bounds[i + 1]]`. Every id is below `symbols`."""

    ids: Ints
    bounds: Ints
    symbols: int

    @classmethod
    def of(cls, rows: Sequence[Ints], symbols: int) -> Sequences:
        return cls(np.concatenate(rows, dtype=np.int32), bounds_of([len(r) for r in rows]), symbols)

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, row: int) -> Ints:
        return self.ids[self.bounds[row] : self.bounds[row + 1]]

    @property
    def lengths(self) -> Ints:
        return np.diff(self.bounds)
