"""Entropy from how long each stretch repeats an earlier one (Kontoyiannis et al. 1998)."""

from itertools import pairwise

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.suffixes import common_prefixes, suffix_array


def longest_matches(ids: Ints) -> Ints:
    """For each position, the most ids from there on that also begin at an earlier position."""
    suffixes = suffix_array(ids)
    return _longest_earlier(suffixes, common_prefixes(ids, suffixes))


def match_rates(ids: Ints, lengths: Ints) -> Floats:
    """The estimate from the matches that begin in each opening of these rising lengths."""
    matches = longest_matches(ids)
    sums = [
        ((matches[start:end] + 1) / np.log2(np.arange(start + 1, end + 1))).sum()
        for start, end in pairwise([1, *lengths])
    ]
    return (lengths - 1) / np.cumsum(sums)


@kernel
def _longest_earlier(suffixes: Ints, shared: Ints) -> Ints:
    """Crochemore and Ilie (2008). The stack overwrites the part of `suffixes` already read."""
    longest = np.zeros(len(suffixes), np.int32)
    height = 0
    for rank in range(len(suffixes)):
        start, common = suffixes[rank], shared[rank]
        while height and suffixes[height - 1] > start:
            height -= 1
            later = suffixes[height]
            longest[later], common = max(longest[later], common), min(longest[later], common)
        longest[start], suffixes[height] = common, start
        height += 1
    return longest
