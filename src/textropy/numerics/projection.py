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


def signs(axes: Floats) -> Floats:
    """An axis has no direction of its own: make its largest entry positive."""
    return np.sign(axes[np.abs(axes).round(9).argmax(axis=0), np.arange(axes.shape[1])])
