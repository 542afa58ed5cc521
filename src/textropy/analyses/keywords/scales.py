"""The information curve of a text, and the scale at which it peaks."""

from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from textropy.numerics.partition import EqualParts
from textropy.progress import track
from textropy.text import Tokens

FEWEST_WORDS = 100
SMALLEST_SCALE = 10
STEPS_PER_OCTAVE = 3
PEAK_REACH = 4


class Curve:
    """Bits per word at scales a third of an octave apart, each computed when first needed."""

    def __init__(self, words: Tokens) -> None:
        self.occurrences = words.by_type
        octaves = np.log2(len(words) / 2 / SMALLEST_SCALE)
        steps = np.arange(int(octaves * STEPS_PER_OCTAVE) + 1)
        self.parts = np.unique(np.round(2 * 2 ** (steps / STEPS_PER_OCTAVE)).astype(int))
        self._bits: dict[int, float] = {}

    def bits(self, parts: int) -> float:
        if parts not in self._bits:
            self._bits[parts] = float(EqualParts(self.occurrences, parts).information.sum())
        return self._bits[parts]

    @cached_property
    def peak(self) -> EqualParts:
        """The top of a parabola through the highest stretch, since single points jitter."""
        coarse = range(0, len(self.parts), STEPS_PER_OCTAVE)
        top = max(track(coarse, "Searching scales"), key=lambda i: self.bits(self.parts[i]))
        near = self.parts[max(top - PEAK_REACH, 0) : top + PEAK_REACH + 1]
        heights = [self.bits(parts) for parts in track(near, "Locating the peak")]
        parabola = np.polynomial.Polynomial.fit(np.log(near), heights, 2)
        candidates = np.unique(np.geomspace(near[0], near[-1], 100).round().astype(int))
        best = candidates[np.argmax(parabola(np.log(candidates)))]
        return EqualParts(self.occurrences, int(best))


_curves: WeakKeyDictionary[Tokens, Curve] = WeakKeyDictionary()


def curve_of(words: Tokens) -> Curve:
    """Several analyses start from the curve, so it lives as long as the words do."""
    if words not in _curves:
        _curves[words] = Curve(words)
    return _curves[words]
