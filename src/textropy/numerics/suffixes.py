"""Suffix arrays of sequences of non-negative ids."""

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Ints


def suffix_array(ids: Ints) -> Ints:
    """The start of each suffix, in rising order. A suffix comes before any that it begins."""
    from pydivsufsort import divsufsort

    if not len(ids):
        return np.zeros(0, np.int32)
    # The library sorts bytes, so narrow ids are faster; it also needs a writable copy.
    narrow = ids.astype(np.min_scalar_type(int(ids.max())))
    return np.ascontiguousarray(divsufsort(narrow), np.int32)


def common_prefixes(ids: Ints, suffixes: Ints) -> Ints:
    """How many ids each suffix shares with the one before it in `suffixes`; 0 for the first."""
    return _shared_by_position(np.ascontiguousarray(ids, np.int32), suffixes)[suffixes]


@kernel
def _shared_by_position(ids: Ints, suffixes: Ints) -> Ints:
    """Kärkkäinen, Manzini and Puglisi (2009): in text order, a match shrinks by at most one."""
    size = len(ids)
    shared = np.empty(size, np.int32)
    previous = size
    for start in suffixes:
        shared[start] = previous
        previous = start
    length = 0
    for start in range(size):
        other = shared[start]
        while max(start, other) + length < size and ids[start + length] == ids[other + length]:
            length += 1
        shared[start] = length
        length = max(length - 1, 0)
    return shared
