"""The laws of Heaps and of Zipf and Mandelbrot."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

import numpy as np

from textropy.analyses.vocabulary.urn import Spectrum
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints

SHORTEST_FOR_HEAPS = 10


@dataclass(frozen=True)
class Heaps:
    """V = factor · n^exponent."""

    factor: float
    exponent: float

    @classmethod
    def fit(cls, lengths: Floats, types: Floats) -> Self:
        """A straight line in logarithms."""
        used = lengths >= SHORTEST_FOR_HEAPS
        slope, intercept = np.polyfit(np.log(lengths[used]), np.log(types[used]), 1)
        return cls(np.exp(intercept), slope)

    def types(self, lengths: Floats) -> Floats:
        return self.factor * lengths**self.exponent


@dataclass(frozen=True)
class ZipfMandelbrot:
    """The word of rank r occurs factor · (r + offset)^-exponent times."""

    factor: float
    exponent: float
    offset: float
    converged: bool

    @classmethod
    def fit(cls, spectrum: Spectrum) -> Self:
        """By maximum likelihood, over the observed ranks."""
        shares = np.repeat(spectrum.frequencies, spectrum.types)[::-1] / spectrum.tokens
        ranks = np.arange(1.0, len(shares) + 1)

        def cost(parameters: Floats) -> tuple[float, Floats]:
            exponent, first = parameters[0], np.exp(parameters[1])
            shifted = ranks + (first - 1)
            logs = np.log(shifted)
            weights = np.exp(-exponent * logs)
            excess = shares - weights / weights.sum()
            slopes = np.array([(excess * logs).sum(), exponent * first * (excess / shifted).sum()])
            return exponent * (shares * logs).sum() + np.log(weights.sum()), slopes

        found = scipy.optimize.minimize(
            cost, [1.1, 1.0], jac=True, bounds=[(0, 20), (-5, 15)], method="TNC", tol=1e-10
        )
        exponent, offset = found.x[0], np.expm1(found.x[1])
        factor = spectrum.tokens / ((ranks + offset) ** -exponent).sum()
        return cls(factor, exponent, offset, bool(found.success or np.abs(found.jac).max() < 1e-6))

    def ranks(self, frequencies: Ints) -> Floats:
        with np.errstate(over="ignore"):
            return (self.factor / frequencies) ** (1 / max(self.exponent, 1e-9)) - self.offset
