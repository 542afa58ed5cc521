"""How good a grouping is. scikit-learn has two of these, but takes a second to import."""

import numpy as np

from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints


def crossed(first: Ints, second: Ints) -> Ints:
    """How many items have each pair of numbers."""
    rows, columns = int(first.max()) + 1, int(second.max()) + 1
    return np.bincount(first * columns + second, minlength=rows * columns).reshape(rows, columns)


def adjusted_rand(first: Ints, second: Ints) -> float:
    """Hubert and Arabie's index: 1 for the same grouping, and 0 on average for chance."""
    table = crossed(first, second).astype(float)
    both, rows, columns, everything = (
        float(np.sum(sizes * (sizes - 1)))
        for sizes in (table, table.sum(axis=1), table.sum(axis=0), table.sum())
    )
    if both == rows == columns:
        return 1.0
    expected = rows * columns / everything
    return (both - expected) / ((rows + columns) / 2 - expected)


def accuracy(groups: Ints, labels: Ints) -> float:
    """The share that agree when groups and labels are best paired. Group 0 is never right."""
    table = crossed(groups, labels)[1:]
    paired = scipy.optimize.linear_sum_assignment(table, maximize=True)
    return float(table[paired].sum() / len(labels))


def silhouettes(distances: Floats, groups: Ints, *, in_sequence: bool = False) -> Floats:
    """Rousseeuw's measure of how much nearer each item is to its own group than to the next.

    Groups in sequence need differ only from their neighbours, since a subject may return.
    """
    _, groups, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    if len(sizes) == 1:
        return np.zeros(len(groups))
    totals, own = distances @ np.eye(len(sizes))[groups], (np.arange(len(groups)), groups)
    inside = totals[own] / np.maximum(sizes[groups] - 1, 1)
    totals[own] = np.inf
    if in_sequence:
        totals[np.abs(groups[:, None] - np.arange(len(sizes))) > 1] = np.inf
    outside = (totals / sizes).min(axis=1)
    return (outside - inside) / np.maximum(inside, outside).clip(1e-300) * (sizes[groups] > 1)
