"""Dębowski's models of the hapax rate. Each is its number of types at u = ln n, real or complex."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from textropy.lazy import scipy
from textropy.numerics.arrays import Floats

Logs = NDArray[Any]

UPPER_BOUNDS = {"alpha": 20.0, "beta": 1.0, "gamma": 1.0, "lambda": 1.0}
NEGLIGIBLE = 1e-5


def constant(u: Logs, beta: float) -> Logs:
    return np.exp(beta * u)


def davis(u: Logs, alpha: float) -> Logs:
    v = np.where(u == alpha, 1e-12, u - alpha)
    return v / -np.expm1(-v) * scipy.special.exprel(alpha)


def linear(u: Logs, alpha: float, gamma: float) -> Logs:
    """Off the real axis, where the spectrum is computed, the rate cannot be clipped."""
    v = u - alpha
    if np.iscomplexobj(u):
        return np.exp(u - gamma * v**2 / 2)
    w = np.clip(v, 0, 1 / gamma)
    return np.exp(alpha + np.minimum(v, 0) + w - gamma * w**2 / 2)


def logistic(u: Logs, alpha: float, beta: float, gamma: float) -> Logs:
    rise = np.log1p(np.expm1(gamma * u) / (1 + np.exp(gamma * alpha)))
    return np.exp(u - (1 - beta) / gamma * rise)


def mixture(u: Logs, alpha: float, share: float) -> Logs:
    return (1 - share) * davis(u, alpha) + share * np.exp(u)


STARTS: dict[Callable[..., Logs], list[dict[str, float]]] = {
    constant: [{"beta": 0.8}],
    davis: [{"alpha": 11}],
    linear: [{"alpha": 2, "gamma": 0.06}],
    logistic: [{"alpha": 10, "beta": 0.1, "gamma": 0.32}, {"alpha": 5, "beta": 0.4, "gamma": 0.6}],
    mixture: [{"alpha": 11, "lambda": 0.01}],
}


@dataclass(frozen=True)
class Fit:
    model: Callable[..., Logs]
    parameters: dict[str, float]
    rms: float = 0
    converged: bool = True

    @property
    def name(self) -> str:
        return self.model.__name__

    def at(self, u: Logs) -> Logs:
        return self.model(u, *self.parameters.values())

    def types(self, lengths: Floats) -> Floats:
        return self.at(np.log(lengths))

    def hapax_rate(self, lengths: Floats) -> Floats:
        """The slope of the types against the length, both in logarithms."""
        u, step = np.log(lengths), 1e-5
        return np.log(self.at(u + step) / self.at(u - step)) / (2 * step)

    @property
    def limit(self) -> float:
        """The size of the vocabulary that the model tends to."""
        alpha, beta, gamma = (self.parameters.get(n, 0) for n in ("alpha", "beta", "gamma"))
        with np.errstate(over="ignore"):
            if self.model is linear:
                return np.exp(alpha + 1 / (2 * gamma))
            if self.model is logistic and beta < NEGLIGIBLE:
                return (1 + np.exp(gamma * alpha)) ** (1 / gamma)
        return np.inf


def fit_models(lengths: Floats, types: Floats) -> list[Fit]:
    """Each model, by unweighted least squares on the raw scale."""
    attempts = (
        [fitted(model, s, lengths, types) for s in starts] for model, starts in STARTS.items()
    )
    return [min(fits, key=lambda fit: fit.rms) for fits in attempts]


def fitted(
    model: Callable[..., Logs], start: dict[str, float], lengths: Floats, types: Floats
) -> Fit:
    """MINPACK is ten times faster than SciPy's bounded solver, so a sine keeps the bounds."""
    u, tops = np.log(lengths), np.array([UPPER_BOUNDS[name] for name in start])

    def bounded(angles: Floats) -> list[float]:
        return (tops * np.sin(angles) ** 2 + 1e-12).tolist()

    angles, _, found, _, status = scipy.optimize.leastsq(
        lambda angles: model(u, *bounded(angles)) - types,
        np.arcsin(np.sqrt(list(start.values()) / tops)),
        full_output=True,
        factor=0.1,
        maxfev=2000,
    )
    rms = np.sqrt((found["fvec"] ** 2).sum() / (len(u) - len(start)))
    return Fit(model, dict(zip(start, bounded(angles), strict=True)), rms, status != 5)
