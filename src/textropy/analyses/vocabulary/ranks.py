"""A model's rank function and spectrum, from its types alone.

V(n(1 - z))/(1 - z) generates the ranks R_f. Cauchy's integral for its coefficients is taken along
a ray w = 1 - z from the origin, where the trapezoid rule converges geometrically at any frequency.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from textropy.analyses.vocabulary.models import Fit
from textropy.numerics.arrays import Floats, Ints

ANGLE = 3 * np.pi / 4
STEP = 0.15


class RankTransform:
    """The weights for these frequencies, which all models share."""

    def __init__(self, frequencies: Ints) -> None:
        steps = np.arange(-45, 36, STEP)
        stretch = np.exp(-39 - steps)  # reaches far towards the origin in few steps
        self.frequencies, self.logs = frequencies, steps - stretch + 1j * ANGLE
        self.ray = np.exp(self.logs)
        # NumPy's complex log1p loses the digits of small numbers.
        modulus = np.log1p(np.abs(self.ray) ** 2 - 2 * self.ray.real) / 2
        logs = modulus + 1j * np.angle(1 - self.ray)
        self.weights = np.exp(-np.outer(frequencies, logs)) * ((1 + stretch) * STEP / np.pi)

    def ranks(self, fit: Fit, length: int) -> Floats:
        """The number of words that occur at least so often."""
        found = self._integral(fit.at(np.log(length) + self.logs))
        return np.where(self.frequencies == 1, fit.types(np.array([length], float)), found)

    def spectrum(self, fit: Fit, length: int) -> Floats:
        """The number of words that occur exactly so often."""
        terms = fit.at(np.log(length) + self.logs) * self.ray / (self.ray - 1)
        lengths = np.array([length], float)
        hapaxes = fit.types(lengths) * fit.hapax_rate(lengths)
        return np.where(self.frequencies == 1, hapaxes, self._integral(terms))

    def _integral(self, terms: NDArray[Any]) -> Floats:
        return np.einsum("ft,t->f", self.weights, terms).imag  # waking BLAS's threads costs more
