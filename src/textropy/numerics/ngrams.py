"""Numbering the n-grams of a sequence, exactly."""

import numpy as np

from textropy.numerics.arrays import Ints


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
