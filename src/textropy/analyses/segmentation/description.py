"""The bits needed to write down a lexicon, and then the text as a list of its entries."""

import numpy as np

from textropy.numerics.arrays import Bools, Ints, ranges


def code_length(counts: Ints) -> float:
    """Bits for a sequence with these counts, each item coded by its relative frequency."""
    total = counts.sum()
    return max(float(total * np.log2(max(total, 1)) - (counts * np.log2(counts.clip(1))).sum()), 0)


def description_length(ids: Ints, cuts: Bools, types: Ints) -> dict[str, float]:
    """One code for every method, so that they compare. `types` numbers words by first use."""
    bounds = np.flatnonzero(cuts)
    counts = np.bincount(types)
    firsts = np.searchsorted(
        np.maximum.accumulate(types), np.arange(len(counts), dtype=types.dtype)
    )
    spellings = ids[ranges(bounds[firsts], np.diff(bounds)[firsts])]
    return {
        "spellings": code_length(np.append(np.bincount(spellings), len(counts))),
        "counts": float((2 * np.floor(np.log2(counts)) + 1).sum()),
        "text": code_length(counts),
    }
