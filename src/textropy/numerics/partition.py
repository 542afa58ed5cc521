"""How unevenly each type falls into the parts of a sequence, against a shuffle of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints, bounds_of, ranges, row_numbers, run_bounds

CONVINCING_DEVIATIONS = 4


def x_log_x(counts: NDArray[Any]) -> Floats:
    return np.log2(np.where(counts > 0, counts, 1)) * counts


@dataclass(frozen=True)
class Occurrences:
    """The positions of a sequence, sorted by type once and for all partitions."""

    ids: Ints
    positions: Ints
    type_bounds: Ints

    @cached_property
    def counts(self) -> Ints:
        return np.diff(self.type_bounds)

    def cells(self, parts: Ints) -> tuple[Ints, Ints]:
        """From the part of each sorted position: the bounds of the (type, part) cells in use,
        and the cell at which each type begins."""
        changes = parts[1:] != parts[:-1]
        changes[self.type_bounds[1:-1] - 1] = True
        bounds = run_bounds(changes)
        return bounds, np.searchsorted(bounds, self.type_bounds[:-1])


class EqualParts:
    """P parts of s = length // P tokens, the remainder dropped.

    A type with n_j tokens in part j has the concentration T = Σ n_j log2 n_j, and so the entropy
    log2 n - T/n. In a shuffle each n_j is hypergeometric.
    """

    def __init__(self, occurrences: Occurrences, parts: int) -> None:
        self.parts, self.scale = parts, len(occurrences.ids) // parts
        self.length = parts * self.scale
        part_of = occurrences.positions // np.int32(self.scale)
        bounds, first_cells = occurrences.cells(np.minimum(part_of, parts, out=part_of))
        dropped = np.bincount(occurrences.ids[self.length :], minlength=len(first_cells))
        terms = x_log_x(np.arange(min(occurrences.counts.max(), max(self.scale, parts)) + 1))
        self.counts = occurrences.counts - dropped
        self.concentration = np.add.reduceat(terms[np.diff(bounds)], first_cells) - terms[dropped]

        in_use = np.bincount(self.counts) > 0
        self._row = (np.cumsum(in_use) - 1)[self.counts]
        self._null = Hypergeometric(self.length, np.flatnonzero(in_use), self.scale)
        self._mean_term = self._null.mean(x_log_x(self._null.values))

    @cached_property
    def information(self) -> Floats:
        """Each type's bits per token of the text: (n/N) (<H> - H)."""
        return (self.concentration - self.parts * self._mean_term[self._row]) / self.length

    @cached_property
    def _moments(self) -> tuple[Floats, Floats]:
        """The second and third central moments of T in a shuffle, for each count in use.

        They come from one part's term, less its regression on n_j, since the n_j add up to n.
        """
        null = self._null
        offsets = null.values - null.mean(null.values)[null.rows]
        terms = x_log_x(null.values) - self._mean_term[null.rows]
        slopes = null.mean(terms * offsets) / np.maximum(null.mean(offsets**2), 1e-300)
        residuals = terms - slopes[null.rows] * offsets
        coupling = self.parts / (self.parts - 1)
        variance = self.parts * coupling * null.mean(residuals**2)
        return variance, self.parts * coupling**2 * null.mean(residuals**2 * residuals)

    @property
    def is_ordered(self) -> bool:
        """Whether the parts differ convincingly more than those of a shuffle."""
        return bool(self.information.sum() > CONVINCING_DEVIATIONS * self.noise)

    @property
    def noise(self) -> float:
        """The standard deviation of the total information of a shuffle."""
        return np.sqrt(self._moments[0][self._row].sum()) / self.length

    @cached_property
    def p_values(self) -> Floats:
        """The chance that a shuffle concentrates each type as much: a gamma with T's moments."""
        variance, third_moment = self._moments
        # No tail is taken as lighter than the chi-square that T tends to.
        gamma_scale = np.maximum(third_moment / np.maximum(2 * variance, 1e-300), 1 / np.log(2))
        shape = np.maximum(variance / gamma_scale**2, 1e-300)
        # T moves in steps of about 2 bits: half a step corrects for continuity.
        excess = np.maximum(self.information * self.length - 1, 0)
        tested = np.flatnonzero((self.counts > 1) & (excess > 0))
        rows = self._row[tested]
        p_values = np.ones(len(self.counts))
        p_values[tested] = scipy.special.gammaincc(
            shape[rows], shape[rows] + excess[tested] / gamma_scale[rows]
        )
        return p_values


class Hypergeometric:
    """For each number of marked items, how many may be drawn, without the negligible tails."""

    def __init__(self, population: int, marked: Ints, drawn: int) -> None:
        centres = marked * (drawn / population)
        reach = 9 * np.sqrt(centres) + 12
        lows = np.maximum(np.maximum(centres - reach, marked + drawn - population), 0).astype(int)
        highs = np.minimum(np.minimum(centres + reach, marked), drawn).astype(int)
        bounds = bounds_of(highs - lows + 1)
        self.values, self.rows = ranges(lows, highs - lows + 1), row_numbers(bounds)
        self._firsts = bounds[:-1]

        m, n = self.values.astype(float), marked[self.rows]
        odds_below = m * (population - n - drawn + m)
        odds_below[self._firsts] = 1
        steps = np.log((n - m + 1) * (drawn - m + 1) / odds_below)  # log p(m) - log p(m - 1)
        steps[self._firsts] = 0
        logs = np.cumsum(steps)
        weights = np.exp(logs - np.maximum.reduceat(logs, self._firsts)[self.rows])
        self.probabilities = weights / np.add.reduceat(weights, self._firsts)[self.rows]

    def mean(self, terms: Floats | Ints) -> Floats:
        return np.add.reduceat(self.probabilities * terms, self._firsts)
