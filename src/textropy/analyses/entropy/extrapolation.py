"""Where the curve of bits against length is heading."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from textropy.numerics.arrays import Floats, Ints

SHORTEST_TEXT, SHORTEST_OPENING = 50_000, 1000
REACH = 10
DECAYS = np.linspace(0.1, 1, 91)


@dataclass(frozen=True)
class Trend:
    """limit * exp(excess * length ** -decay), after Takahira et al. (2016)."""

    limit: float
    excess: float
    decay: float

    def __call__(self, lengths: Floats | Ints) -> Floats:
        return self.limit * np.exp(self.excess * lengths**-self.decay)


def fitted_trend(lengths: Ints, rates: Floats) -> Trend | None:
    """The best curve through the last point, by least squares on logarithms. None for a short text,
    or if the estimate is not falling."""
    if lengths[-1] < SHORTEST_TEXT:
        return None
    used = lengths >= SHORTEST_OPENING
    powers = lengths[used] ** -DECAYS[:, None]
    spans, falls = powers - powers[:, -1:], np.log(rates[used] / rates[-1])
    excesses = spans @ falls / (spans**2).sum(axis=1)
    best = ((excesses[:, None] * spans - falls) ** 2).sum(axis=1).argmin()
    if excesses[best] <= 0:
        return None
    limit = rates[-1] * np.exp(-excesses[best] * powers[best, -1])
    return Trend(float(limit), float(excesses[best]), float(DECAYS[best]))
