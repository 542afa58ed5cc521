"""Herrera and Pury's score: how far a word's entropy over the parts falls below chance."""

import numpy as np

from textropy.numerics.arrays import Floats, Ints, row_numbers
from textropy.numerics.partition import Occurrences, x_log_x


def entropy_scores(occurrences: Occurrences, part_bounds: Ints) -> Floats:
    """Parts may differ in length, but none may be empty."""
    parts = len(part_bounds) - 1
    part_of = row_numbers(part_bounds)[occurrences.positions]
    bounds, first_cells = occurrences.cells(part_of)
    rates = np.diff(bounds) / np.diff(part_bounds)[part_of[bounds[:-1]]]
    totals = np.add.reduceat(rates, first_cells)
    bits = np.log2(totals) - np.add.reduceat(x_log_x(rates), first_cells) / totals
    return (1 - bits / np.log2(parts)) * 2 * occurrences.counts * np.log(parts) / (parts - 1)
