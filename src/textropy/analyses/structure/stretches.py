"""The exact best cut of a sequence of points into stretches (Fisher 1958)."""

import numpy as np

from textropy.numerics.arrays import Floats, Ints, row_numbers
from textropy.progress import track


def best_cuts(points: Floats, most: int) -> list[Ints]:
    """Each point's stretch, for 1 to `most` stretches with the least squares about their means.

    Of equally good cuts, the earlier is taken.
    """
    size = len(points)
    sums = np.vstack([np.zeros(points.shape[1]), points.cumsum(axis=0)])
    squares = (sums**2).sum(axis=1)
    # The squares about the means are least where Σ |sum|² / length is greatest.
    gains = np.full((most + 1, size + 1), -np.inf)
    gains[0, 0] = 0
    starts = np.zeros((most + 1, size + 1), int)
    for end in track(range(1, size + 1), "Cutting into stretches"):
        last = (squares[end] + squares[:end] - 2 * (sums[:end] @ sums[end])) / np.arange(end, 0, -1)
        totals = gains[:-1, :end] + last
        starts[1:, end], gains[1:, end] = totals.argmax(axis=1), totals.max(axis=1)
    cuts = []
    for count in range(1, most + 1):
        bounds = [size]
        for remaining in range(count, 0, -1):
            bounds.append(starts[remaining, bounds[-1]])
        cuts.append(row_numbers(np.array(bounds[::-1])))
    return cuts
