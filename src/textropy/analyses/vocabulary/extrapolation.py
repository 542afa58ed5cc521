"""The growth of a vocabulary beyond its text: a logistic curve anchored where the text ends."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from textropy.analyses.vocabulary.urn import Spectrum
from textropy.numerics.arrays import Floats, Ints

BLOCKS = 8
FINAL_SLOPE = 0.084
Z_90 = 1.645
# Shuffled books stay under this drift. The median book has the second.
CLEAR_DRIFT, USUAL_DRIFT = 0.015, 0.038
# What the constants were fitted on. They are not trusted outside it.
FITTED_LENGTHS, FITTED_DECAYS = (1e3, 3e5), (0.1, 0.6)


@dataclass(frozen=True)
class Constants:
    """Fitted by benchmarks/forecast.py. The first six shape the curve, the last two its band."""

    drift: float = 1.526
    trend: float = 5.733
    decay: float = -3.683
    decay_by_rate: float = 3.141
    decay_by_length: float = 0.214
    decay_by_fall: float = 7.696
    sampling_error: float = 2.484
    order_error: float = 0.131


@dataclass(frozen=True)
class Evidence:
    """What a text says about its future.

    Attributes:
        fall: How far the slope of ln types on ln tokens has fallen, to the hapax rate, from where
            it stood between a quarter and a half of the length.
        drift: How much steeper that slope is when whole blocks are left out than single words.
        trend: From -1 to 1: whether words confined to one block lie early or late.
    """

    tokens: int
    types: int
    hapax_rate: float
    fall: float
    drift: float
    trend: float

    @classmethod
    def of(cls, spectrum: Spectrum, ids: Ints | None) -> Self:
        """Without `ids`, the order of the words is taken to be that of a usual book."""
        tokens, types = spectrum.tokens, spectrum.size
        rate, kept = spectrum.hapaxes / types, 1 - 1 / BLOCKS
        quarter, half, most = spectrum.expected_types(tokens * np.array([0.25, 0.5, kept]))
        drift, trend = USUAL_DRIFT if rate else 0.0, 0.0
        if ids is not None:
            own = words_of_one_block(ids)
            drift = np.log((types - own.mean()) / most) / np.log(kept)
            trend = (own[BLOCKS // 2 :].sum() - own[: BLOCKS // 2].sum()) / max(own.sum(), 1)
        return cls(tokens, types, rate, np.log2(half / quarter) - rate, drift, trend)


def words_of_one_block(ids: Ints) -> Ints:
    """For each block, how many words occur in no other."""
    size = ids.max() + 1
    seen = np.array([np.bincount(part, minlength=size) > 0 for part in np.array_split(ids, BLOCKS)])
    return np.asarray(seen[:, seen.sum(axis=0) == 1].sum(axis=1))


@dataclass(frozen=True)
class Extrapolation:
    """For lengths from that of the text up."""

    seen: Evidence
    constants: Constants = Constants()

    def types(self, lengths: ArrayLike) -> Floats:
        return self._possible(self.seen.types * np.exp(self._curve(lengths)[0]), lengths)

    def hapaxes(self, lengths: ArrayLike) -> Floats:
        """The hapax rate falls in step with the slope."""
        return self.types(lengths) * self.seen.hapax_rate * self._curve(lengths)[1]

    def interval(self, lengths: ArrayLike) -> tuple[Floats, Floats]:
        seen, gain = self.seen, self._curve(lengths)[0]
        in_order = np.clip(seen.drift / CLEAR_DRIFT, 0, 1)
        sampling = self.constants.sampling_error * gain / np.sqrt(seen.types)
        # Changes of subject partly cancel, so their effect grows more slowly than the gain.
        order = self.constants.order_error * in_order * gain**0.75
        # Close to the end of the text, the few new words arrive as a Poisson count.
        arrivals = Z_90 * np.sqrt(-np.expm1(-gain) / self.types(lengths))
        margin = np.sqrt(sampling**2 + order**2 + arrivals**2)
        low, high = seen.types * np.exp([np.maximum(gain - margin, 0), gain + margin])
        return low, self._possible(high, lengths)

    def _possible(self, types: Floats, lengths: ArrayLike) -> Floats:
        """Each further token brings at most one type."""
        return np.minimum(types, np.asarray(lengths, float) - self.seen.tokens + self.seen.types)

    def _curve(self, lengths: ArrayLike) -> tuple[Floats, Floats]:
        """The gain in ln types, and the slope as a share of its first value."""
        seen, weights = self.seen, self.constants
        drifting = weights.drift * seen.drift + weights.trend * seen.trend * max(seen.drift, 0)
        slope = np.clip(seen.hapax_rate + drifting, 1e-12, 1)
        final = min(FINAL_SLOPE, slope / 2)
        log_decay = (
            weights.decay
            + weights.decay_by_rate * seen.hapax_rate
            + weights.decay_by_length * np.log(np.clip(seen.tokens, *FITTED_LENGTHS) / 1e4)
            + weights.decay_by_fall * seen.fall
        )
        decay = np.clip(np.exp(log_decay), *FITTED_DECAYS)
        times = np.asarray(lengths, float) / seen.tokens
        share = (slope - final) / (1 - final)
        brake = share + (1 - share) * times**decay
        gain = np.log(times) - (1 - final) / decay * np.log(brake)
        return np.maximum(gain, 0), (final + (1 - final) * share / brake) / slope
