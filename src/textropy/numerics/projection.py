"""Flattening many dimensions into two."""

import numpy as np

from textropy.lazy import scipy
from textropy.numerics.arrays import Floats


def principal_coordinates(distances: Floats) -> tuple[Floats, Floats]:
    """Classical scaling: two coordinates for each item, and each axis's share of the squares."""
    products = -(distances**2) / 2
    products -= products.mean(axis=0)
    products -= products.mean(axis=1, keepdims=True)
    size = len(products)
    values, vectors = scipy.linalg.eigh(products, subset_by_index=(size - 2, size - 1))
    values, vectors = np.maximum(values[::-1], 0), vectors[:, ::-1]
    shares = values / max(np.trace(products), values.sum(), 1e-300)
    return vectors * signs(vectors) * np.sqrt(values), shares


def principal_components(rows: Floats, count: int) -> tuple[Floats, Floats, Floats]:
    """The rows' scores, the axes as columns, and each axis's share of the variance."""
    centred = rows - rows.mean(axis=0)
    _, values, directions = np.linalg.svd(centred, full_matrices=False)
    axes = directions[:count].T * signs(directions[:count].T)
    return centred @ axes, axes, values[:count] ** 2 / max((values**2).sum(), 1e-300)


def signs(axes: Floats) -> Floats:
    """An axis has no direction of its own: make its largest entry positive."""
    return np.sign(axes[np.abs(axes).round(9).argmax(axis=0), np.arange(axes.shape[1])])
