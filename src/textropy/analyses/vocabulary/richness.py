"""Measures of lexical diversity, for one sequence of tokens."""

from functools import cached_property

import numpy as np

from textropy.analyses.vocabulary.urn import Spectrum
from textropy.numerics.arrays import Floats, Ints, positions_by_value, run_bounds

MTLD_THRESHOLD = 0.72


class Richness:
    """One sort gives the spectrum, and links each token to its neighbours of the same type."""

    def __init__(self, ids: Ints) -> None:
        self.length = len(ids)
        self._positions = positions_by_value(ids)
        self._bounds = run_bounds(np.diff(ids[self._positions]) != 0)
        self.spectrum = Spectrum.of(np.diff(self._bounds))

    @cached_property
    def previous(self) -> Ints:
        """Where each token's type last occurred, or -1."""
        links = np.empty_like(self._positions)
        links[self._positions[1:]] = self._positions[:-1]
        links[self._positions[self._bounds[:-1]]] = -1
        return links

    @cached_property
    def following(self) -> Ints:
        """Where each token's type next occurs, or the length of the text."""
        links = np.empty_like(self._positions)
        links[self._positions[:-1]] = self._positions[1:]
        links[self._positions[self._bounds[1:] - 1]] = self.length
        return links

    def mtld(self) -> float:
        """The mean of a reading forwards and one backwards. Some word must recur."""
        backwards = self.length - 1 - self.following[::-1]
        return (self.length / factors(self.previous) + self.length / factors(backwards)) / 2

    def window_ratios(self, window: int) -> Floats:
        """The type-token ratio of every window, as it slides by one token."""
        starts = np.arange(self.length - window, dtype=np.int32)
        gained = self.previous[window:] <= starts
        lost = self.following[: len(starts)] >= starts + window
        first = np.count_nonzero(self.previous[:window] < 0)
        return np.cumsum(np.append(first, gained.astype(np.int8) - lost)) / window

    def hdd(self, draws: int) -> float:
        left = self.length - np.arange(draws)
        missed = np.maximum(1 - self.spectrum.frequencies[:, None] / left, 0).prod(axis=1)
        return float((1 - missed) @ self.spectrum.types) / draws

    def yule_k(self) -> float:
        squares = int(self.spectrum.frequencies**2 @ self.spectrum.types)
        return 1e4 * (squares - self.length) / self.length**2

    def entropy(self) -> float:
        shares = self.spectrum.frequencies / self.length
        return float((shares * np.log2(1 / shares)) @ self.spectrum.types)


def factors(previous: Ints) -> float:
    """How many times the type-token ratio falls to the threshold, with credit for the remainder."""
    whole = start = repeats = 0
    for place, before in enumerate(previous.data):
        if before >= start:  # only a repeat can lower the ratio
            repeats += 1
            length = place + 1 - start
            if (length - repeats) / length <= MTLD_THRESHOLD:
                whole, start, repeats = whole + 1, place + 1, 0
    return whole + repeats / max(len(previous) - start, 1) / (1 - MTLD_THRESHOLD)
