"""Numbering the n-grams of a sequence, exactly or by hashing."""

import numpy as np

from textropy.numerics.arrays import Ints

# So many hashes stay in the processor's cache between the steps that mix them.
AT_ONCE = 1 << 15


def ngram_codes(ids: Ints, length: int) -> Ints:
    """A code for the n-gram at each position. Codes are equal, and sort, as their n-grams do."""
    codes, covered = ids.astype(np.int64), 1
    while covered < length:
        if len(codes) and codes.max() >= 1 << 31:
            codes = np.unique(codes, return_inverse=True)[1]
        step = min(covered, length - covered)
        codes = codes[:-step] * (codes.max(initial=0) + 1) + codes[step:]
        covered += step
    return codes


def ngram_hashes(ids: Ints, length: int) -> Ints:
    """A 64-bit hash of the n-gram at each position, the same in whatever sequence it stands."""
    hashes = np.empty(max(len(ids) - length + 1, 0), np.uint64)
    for start in range(0, len(hashes), AT_ONCE):
        end = start + AT_ONCE
        hashes[start:end] = _hashed(ids[start : end + length - 1], length)
    return hashes


def _hashed(ids: Ints, length: int) -> Ints:
    hashes, covered = _scrambled(ids.astype(np.uint64) + np.uint64(1)), 1
    while covered < length:
        step = min(covered, length - covered)
        hashes = pair_hashes(hashes[:-step], hashes[step:])
        covered += step
    return hashes


def pair_hashes(first: Ints, second: Ints) -> Ints:
    """A hash of each ordered pair of hashes."""
    return _scrambled(first * np.uint64(0x9E3779B97F4A7C15) + second)


def _scrambled(values: Ints) -> Ints:
    """SplitMix64's one-to-one mixing, in place."""
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        values ^= values >> np.uint64(shift)
        values *= np.uint64(factor)
    values ^= values >> np.uint64(31)
    return values
