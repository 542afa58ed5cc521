"""The entropy of blocks of k symbols, and what the k-th symbol adds to it."""

from __future__ import annotations

import numpy as np

from textropy.jit import kernel
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Ints
from textropy.numerics.suffixes import common_prefixes, suffix_array

# The share of blocks seen once estimates the chance of those never seen (Good 1953).
MOST_UNSEEN = 0.02


def block_entropies(ids: Ints, longest: int) -> pd.DataFrame:
    shared = common_prefixes(ids, suffix_array(ids))
    rows = []
    for length in range(1, min(longest, len(ids)) + 1):
        spectrum = _spectrum(shared, length)
        total = len(ids) - length + 1
        rows.append((length, corrected_entropy(spectrum), spectrum.sum(), spectrum[1] / total))
    table = pd.DataFrame(rows, columns=["length", "block_entropy", "blocks", "share_seen_once"])
    table.insert(2, "conditional_entropy", np.diff(table.block_entropy, prepend=0).clip(0))
    return table.assign(reliable=(table.share_seen_once <= MOST_UNSEEN).cummin())


def last_reliable(table: pd.DataFrame) -> pd.Series:
    """The row of the longest reliable block, or else that of single symbols."""
    return table.iloc[max(int(table.reliable.sum()) - 1, 0)]


def corrected_entropy(spectrum: Ints) -> float:
    """Grassberger (2003), from how many blocks have each count."""
    counts = np.flatnonzero(spectrum)
    if spectrum.sum() == 1:
        return 0.0
    mass = counts * spectrum[counts]
    logarithms = np.log(2) + scipy.special.digamma(counts // 2 + 0.5)
    return max(float(np.log(mass.sum()) - np.average(logarithms, weights=mass)) / np.log(2), 0)


@kernel
def _spectrum(shared: Ints, length: int) -> Ints:
    spectrum = np.zeros(len(shared) + 1, np.int32)
    first = largest = 0
    for rank in range(1, len(shared) + 1):
        if rank == len(shared) or shared[rank] < length:
            spectrum[rank - first] += 1
            first, largest = rank, max(largest, rank - first)
    spectrum[1] -= length - 1  # the last suffixes are too short to hold a block
    return spectrum[: largest + 1]
