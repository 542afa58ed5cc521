"""Array types, and the few operations on ragged rows that NumPy lacks."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from textropy.lazy import scipy

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Strings = NDArray[np.object_]


def bounds_of(lengths: ArrayLike) -> Ints:
    """Where rows of these lengths begin when laid end to end, and where the last one ends."""
    bounds = np.zeros(np.size(lengths) + 1, np.int64)
    np.cumsum(lengths, out=bounds[1:])
    return bounds


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The concatenation of `arange(start, start + length)` for each pair."""
    bounds = bounds_of(lengths)
    indices = np.repeat(starts - bounds[:-1], lengths)
    indices += np.arange(bounds[-1])
    return indices


def row_of(bounds: Ints, positions: ArrayLike) -> Ints:
    """The row that each position lies in."""
    return np.searchsorted(bounds, np.asarray(positions), side="right") - 1


def row_numbers(bounds: Ints) -> Ints:
    """The row of every position."""
    return np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))


def run_bounds(changes: Bools) -> Ints:
    """The bounds of runs, from whether each item after the first begins a new one."""
    return np.flatnonzero(np.concatenate(([True], changes, [True])))


def positions_by_value(values: Ints) -> Ints:
    """A stable argsort of 32-bit values: NumPy sorts numbers several times faster than indices."""
    packed = values.astype(np.int64)
    packed <<= 32
    packed |= np.arange(len(values), dtype=np.int32)
    packed.sort()
    return packed.astype(np.int32)


def best_first(scores: Floats | Ints) -> Ints:
    """Indices by falling score; ties keep their order."""
    return np.argsort(-scores, kind="stable")


def tally(ids: Ints, bounds: Ints, width: int) -> scipy.sparse.csr_array:
    """How often each id occurs in each row."""
    if 0 < (len(bounds) - 1) * max(width, 1000) <= len(ids):  # few long rows
        dense = [np.bincount(ids[start:end], minlength=width) for start, end in pairwise(bounds)]
        return scipy.sparse.csr_array(np.array(dense, np.int32))
    ones = np.ones(len(ids), np.int32)
    rows = scipy.sparse.csr_array((ones, ids, bounds), shape=(len(bounds) - 1, width))
    # Transposing is a counting sort, which is faster than sorting each row.
    columns = rows.tocsc()
    columns.sum_duplicates()
    return columns.tocsr()


def spread(items: Ints, most: int) -> Ints:
    """At most `most` items, evenly spaced."""
    count = min(most, len(items))
    return items[(2 * np.arange(count) + 1) * len(items) // max(2 * count, 1)]
