"""Correcting for many tests."""

import numpy as np

from textropy.numerics.arrays import Floats

FALSE_DISCOVERY_RATE = 0.05


def q_values(p_values: Floats) -> Floats:
    """Benjamini and Hochberg's false-discovery rates. scipy.stats has them, but is slow to load."""
    worst_first = np.argsort(-p_values)
    rates = p_values[worst_first] * len(p_values) / np.arange(len(p_values), 0, -1)
    found = np.empty_like(p_values)
    found[worst_first] = np.minimum.accumulate(rates)
    return found
