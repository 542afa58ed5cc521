"""Sampling from the Markov chain of a sequence of ids."""

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.suffixes import common_prefixes, suffix_array


def markov_positions(ids: Ints, order: int, length: int, rng: np.random.Generator) -> Ints:
    """Positions in `ids`, such that `ids[positions]` is a sample of its chain of this order.

    Each id follows a random occurrence of the `order` ids before it. At the start, and where those
    occur only at the very end, the longest context that has a follower is used.
    """
    if order == 0:
        return rng.integers(len(ids), size=length, dtype=np.int32)
    suffixes = suffix_array(ids)
    return _walk(suffixes, common_prefixes(ids, suffixes), order, rng.random(length))


@kernel
def _walk(suffixes: Ints, shared: Ints, order: int, draws: Floats) -> Ints:
    size = len(suffixes)
    # For each position, the ranks of the suffixes that begin with the same `order` ids.
    alike, ranks = np.empty((size, 2), np.int32), np.empty(size, np.int32)
    low = 0
    for high in range(1, size + 1):
        if high == size or shared[high] < order:
            for rank in range(low, high):
                alike[suffixes[rank], 0], alike[suffixes[rank], 1] = low, high
                ranks[suffixes[rank]] = rank
            low = high

    positions = np.empty(len(draws), np.int32)
    end = depth = 0  # the context is the `depth` ids before `end`
    for step, draw in enumerate(draws):
        while True:
            if depth == order:
                low, high = alike[end - depth, 0], alike[end - depth, 1]
            elif depth == 0:
                low, high = 0, size
            else:
                low = ranks[end - depth]
                high = low + 1
                while shared[low] >= depth:
                    low -= 1
                while high < size and shared[high] >= depth:
                    high += 1
            low += suffixes[low] + depth == size  # nothing follows the last occurrence
            if low < high:
                break
            depth -= 1
        positions[step] = suffixes[low + int(draw * (high - low))] + depth
        end, depth = positions[step] + 1, min(depth + 1, order)
    return positions
