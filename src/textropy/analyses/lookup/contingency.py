"""The two-by-two table: a word or any other, inside some part of a text or outside it."""

from __future__ import annotations

import numpy as np

from textropy.numerics.arrays import Floats, Ints


def log_likelihood(inside: Ints, size: Ints | int, overall: Ints, total: int) -> Floats:
    """Dunning's G², negative where a word is rarer inside than outside.

    A word occurs `inside` times among `size` tokens, and `overall` times among all `total`.
    """
    others = np.subtract(total, overall, dtype=float)
    excess = inside - np.multiply(size, overall, dtype=float) / total
    cells = (
        (inside, excess),
        (overall - inside, -excess),
        (size - inside, -excess),
        (others - size + inside, excess),
    )
    halves = np.zeros(len(inside))
    for seen, above in cells:
        # log1p keeps the digits of a large cell that is close to its expectation.
        halves += seen * np.log1p(
            np.divide(above, seen - above, out=np.zeros(len(inside)), where=seen > 0)
        )
    return np.sign(excess) * 2 * np.maximum(halves, 0) + 0.0
