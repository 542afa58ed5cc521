"""Distances from the lengths that real compressors give."""

from __future__ import annotations

import lzma
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from textropy.analyses.distance.indexed import COMPARING, INDEXING, Indexed
from textropy.analyses.distance.measure import DirectedMeasure
from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints
from textropy.threads import in_threads

STRETCH = 32_000  # zlib sees no further back
MOST_STRETCHES = 8
SAMPLE_SHARE = 4  # the sample is the last quarter of a stretch
FEWEST_JOBS = 32


@dataclass(frozen=True, eq=False)
class Ncd(Indexed):
    """(L(xy) - min(L(x), L(y))) / max(L(x), L(y)) under LZMA (Cilibrasi and Vitányi, 2005)."""

    @cached_property
    def sizes(self) -> list[int]:
        rows = range(len(self.sequences))
        return in_threads(lambda row: self._size(self.sequences[row]), rows, INDEXING)

    def between(self, rows: Ints, columns: Ints) -> Floats:
        sizes = self.sizes

        def distance(a: int, b: int) -> float:
            x, y = self.sequences[a], self.sequences[b]
            if np.array_equal(x, y):
                return 0
            # The order must come from the pair alone: the larger first, and both ways on a tie.
            small, large = sorted((sizes[a], sizes[b]))
            orders = [(x, y)] * (sizes[a] == large) + [(y, x)] * (sizes[b] == large)
            joint = sum(self._size(*order) for order in orders) / len(orders)
            return max(joint - small, 0) / large

        return _each_pair(distance, rows, columns, symmetric=True)

    def _size(self, *parts: Ints) -> int:
        data, _ = _as_bytes(np.concatenate(parts, dtype=np.int32), self.sequences.symbols, 0)
        # pb=0: symbols have no alignment in memory for the coder to learn.
        coder = {"id": lzma.FILTER_LZMA1, "dict_size": max(len(data), 4096), "pb": 0}
        return len(lzma.compress(data.data, lzma.FORMAT_RAW, filters=[coder]))


@dataclass(frozen=True, eq=False)
class Bcl(Indexed, DirectedMeasure):
    """(Δ_Ab - Δ_Bb) / Δ_Bb + (Δ_Ba - Δ_Aa) / Δ_Aa (Benedetto, Caglioti and Loreto, 2002).

    Δ_Ab is what zlib spends on a sample b of B after reading A. A pair is cut to the shorter's
    length, and each Δ is summed over stretches that fit zlib's window.
    """

    def between(self, rows: Ints, columns: Ints) -> Floats:
        costs = self._costs()

        def distance(a: int, b: int) -> float:
            (ab, bb, _), (ba, aa, _) = costs(a, b), costs(b, a)
            return max((ab - bb) / bb + (ba - aa) / aa, 0)

        return _each_pair(distance, rows, columns, symmetric=True)

    def directed(self, rows: Ints, columns: Ints) -> Floats:
        costs = self._costs()

        def extra_bits(b: int, a: int) -> float:
            ab, bb, sampled = costs(a, b)
            return 8 * (ab - bb) / max(sampled, 1)

        return _each_pair(extra_bits, rows, columns, symmetric=False)

    def _costs(self) -> Callable[[int, int], tuple[int, int, int]]:
        """A function of A and B that gives Δ_Ab, Δ_Bb and the length of b."""
        lengths = self.sequences.lengths.tolist()
        own = lru_cache(1 << 16)(lambda b, length: self._delta(b, b, length))

        def costs(a: int, b: int) -> tuple[int, int, int]:
            length = min(lengths[a], lengths[b])
            return self._delta(a, b, length)[0], *own(b, length)

        return costs

    def _delta(self, a: int, b: int, length: int) -> tuple[int, int]:
        """Bytes spent and symbols sampled. Sample and context never share a position."""
        x, y = self.sequences[a], self.sequences[b]
        count = min(max(-(-length // STRETCH), 1), MOST_STRETCHES)
        step = length // count
        size = min(step, STRETCH)
        context = size - -(-size // SAMPLE_SHARE)
        spent = 0
        for start in (k * step for k in range(count)):
            parts = x[start : start + context], y[start + context : start + size]
            joined = np.concatenate(parts, dtype=np.int32)
            data, split = _as_bytes(joined, self.sequences.symbols, context)
            coder = zlib.compressobj(wbits=-15, zdict=data[:split].data)
            spent += len(coder.compress(data[split:].data)) + len(coder.flush())
        return spent, count * (size - context)


def _each_pair(
    value: Callable[[int, int], float], rows: Ints, columns: Ints, symmetric: bool
) -> Floats:
    block = np.zeros((len(rows), len(columns)))
    mirrored = symmetric and np.array_equal(rows, columns)
    # Few rows are split, so that every core has work and progress shows.
    shares = max(FEWEST_JOBS // max(len(rows), 1), 1)

    def fill(job: int) -> None:
        i, share = divmod(job, shares)
        for j in range((i + 1 if mirrored else 0) + share, len(columns), shares):
            block[i, j] = value(int(rows[i]), int(columns[j]))
            if mirrored:
                block[j, i] = block[i, j]

    in_threads(fill, range(len(rows) * shares), COMPARING)
    return block


@kernel
def _as_bytes(ids: Ints, symbols: int, mark: int) -> tuple[Ints, int]:
    """The bytes of a sequence, and how many of them stand before position `mark`.

    Symbols are renumbered as they appear, so other texts' alphabets make no difference, and are
    written seven bits to a byte: the first 128 take one byte, up to 16,384 two.
    """
    numbers = np.zeros(symbols, np.int32)
    data = np.empty(5 * len(ids), np.uint8)
    seen = size = split = 0
    for i in range(len(ids)):
        if not numbers[ids[i]]:
            seen += 1
            numbers[ids[i]] = seen
        number = numbers[ids[i]] - 1
        while number >= 128:
            data[size] = 128 | number & 127
            number >>= 7
            size += 1
        data[size] = number
        size += 1
        if i < mark:
            split = size
    return data[:size], split
