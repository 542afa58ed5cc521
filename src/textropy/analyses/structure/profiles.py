"""Rows of counts as points of length 1, whose squared distance is twice their cosine distance."""

from __future__ import annotations

from typing import Annotated, Literal

import numpy as np

from textropy.errors import TooManyError
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints, spread, tally
from textropy.numerics.projection import principal_components
from textropy.options import Range
from textropy.text import Tokens

Profile = Literal["roots", "counts"]
KeywordCount = Annotated[int, Range(2, 2000)]

COMPONENTS = 10
MOST_ROWS_FOR_AXES = 2000
MOST_CELLS = 10_000_000
NEGLIGIBLE = 1e-9


def counts_in(words: Tokens, bounds: Ints, types: Ints) -> scipy.sparse.csr_array:
    """A row for each part, and a column for each of the types."""
    columns = np.full(len(words.keys), -1, np.int32)
    columns[types] = np.arange(len(types))
    found = columns[words.ids]
    positions = np.flatnonzero(found >= 0)
    return tally(found[positions], np.searchsorted(positions, bounds), len(types))


def points_of(counts: scipy.sparse.csr_array, profile: Profile) -> Floats:
    """No row may be empty."""
    if profile == "counts":
        if (cells := counts.shape[0] * counts.shape[1]) > MOST_CELLS:
            raise TooManyError(
                f"--profile counts takes up to {MOST_CELLS:,} counts, and here are {cells:,}. "
                "Give fewer --keywords, or --profile roots."
            )
        return unit(counts.toarray())
    roots = (scipy.sparse.diags_array(1 / counts.sum(axis=1)) @ counts).sqrt().tocsr()
    sample = roots[spread(np.arange(roots.shape[0]), MOST_ROWS_FOR_AXES)].toarray()
    axes = principal_components(sample, COMPONENTS)[1]
    return unit(roots @ axes - sample.mean(axis=0) @ axes)


def unit(rows: Floats) -> Floats:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    # Rounding lets equal profiles be equal points.
    return (rows / np.where(lengths > NEGLIGIBLE, lengths, np.inf)).round(10)


def cosine_distances(points: Floats) -> Floats:
    """Of every pair, in SciPy's condensed order."""
    return scipy.spatial.distance.pdist(points, "sqeuclidean") / 2
