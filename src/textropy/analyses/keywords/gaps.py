"""Scores from the gaps between a word's occurrences, taken around a circle."""

import numpy as np

from textropy.numerics.arrays import Floats
from textropy.numerics.partition import Occurrences

FEWEST_FOR_BURSTINESS = 10


def gap_variation(occurrences: Occurrences) -> Floats:
    """The standard deviation of each word's gaps over their mean."""
    positions, length = occurrences.positions, len(occurrences.ids)
    firsts, lasts = occurrences.type_bounds[:-1], occurrences.type_bounds[1:] - 1
    gaps = np.diff(positions, prepend=0).astype(float)
    gaps[firsts] = length - positions[lasts] + positions[firsts]
    squares = np.add.reduceat(gaps**2, firsts)
    return np.sqrt(np.maximum(squares * occurrences.counts / length**2 - 1, 0))


def burstiness(occurrences: Occurrences) -> Floats:
    """Goh and Barabási's B: -1 for clockwork, 0 for chance, towards 1 for bursts."""
    variation = gap_variation(occurrences)
    return (variation - 1) / (variation + 1)


def clustering(occurrences: Occurrences) -> Floats:
    """Carpena's C: the variation of the gaps, in standard deviations above chance."""
    n = occurrences.counts
    chance = np.sqrt(np.maximum(1 - n / len(occurrences.ids), 1e-300))
    excess = gap_variation(occurrences) / chance - (2 * n - 1) / (2 * n + 2)
    return excess * np.sqrt(n) * (1 + 2.8 * n**-0.865)
