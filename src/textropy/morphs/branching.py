"""What the words that begin or end alike say about each gap (Harris 1955; Hafer and Weiss 1974)."""

from typing import NamedTuple

import numpy as np

from textropy.morphs.lattice import Array, Letters, numbered


class Side(NamedTuple):
    """About the part of the word that lies on one side of each gap, reading towards the gap.

    Attributes:
        entropy: Of the letter that comes next, in bits.
        rise: How far the entropy lies above that of the gap before.
        fall: How far it lies above that of the gap after.
        surprise: Of the letter that does come next, in bits.
        family: The logarithm of the number of words that have this part.
        free: 1 if the part is itself a word.
        part: A number that equal parts share.
    """

    entropy: Array
    rise: Array
    fall: Array
    surprise: Array
    family: Array
    free: Array
    part: Array


def sides(letters: Letters, known: int) -> tuple[Side, Side]:
    """The left and the right of every gap, judged by the first `known` words."""
    teaches = letters.word < known
    left = _side(letters.codes, letters.before, letters.after == 1, teaches)
    right = _side(
        letters.codes[::-1], letters.after[::-1] - 1, letters.before[::-1] == 0, teaches[::-1]
    )
    return Side(*(np.roll(values, 1) for values in left)), Side(*(v[::-1] for v in right))


def _side(codes: Array, depth: Array, last: Array, teaches: Array) -> Side:
    """Here the arrays describe the gap after each letter."""
    node, alphabet = np.zeros(len(codes), np.int64), codes.max() + 1
    at, previous, distinct = np.flatnonzero(depth == 0), np.zeros(last.sum(), np.int64), 0
    while len(at):
        previous = numbered(previous * alphabet + codes[at])
        node[at] = previous + distinct
        distinct += previous.max() + 1
        previous, at = previous[~last[at]], at[~last[at]] + 1
    # A word that does not teach is counted for itself alone, as it would be had it taught.
    family = np.bincount(node, teaches)[node] + ~teaches
    surprise = np.log2(family / np.where(last, 1, np.roll(family, -1)))
    entropy = (np.bincount(node, surprise * teaches)[node] + surprise * ~teaches) / family
    rise = entropy - np.where(depth == 0, entropy, np.roll(entropy, 1))
    free = np.bincount(node, last & teaches)[node]
    found = entropy, rise, entropy - np.roll(entropy, -1), surprise, np.log2(family), free
    return Side._make([*(values.astype(np.float32) for values in found), node])
