"""Where the next letter is hard to guess, a word has probably ended (Harris 1955)."""

import numpy as np

from textropy.lazy import pd
from textropy.numerics.arrays import Bools, Floats, Ints

LONGEST_CONTEXT = 4


def branching(ids: Ints, edges: Bools) -> Floats:
    """For each gap, how much more freely the text branches there than usual, read both ways."""
    return _forwards(ids, edges) + _forwards(ids[::-1], edges[::-1])[::-1]


def since(marks: Bools) -> Ints:
    """How far each gap lies from the last marked one."""
    gaps = np.arange(len(marks))
    return gaps - np.maximum.accumulate(np.where(marks, gaps, 0))


def _forwards(ids: Ints, edges: Bools) -> Floats:
    gaps = np.arange(len(edges))
    room = np.append(0, since(edges)[:-1] + 1)
    symbols = int(ids.max()) + 1
    # Each edge counts as a letter never seen before, since anything may follow it.
    following = np.where(edges, symbols + gaps, np.append(ids, 0))
    contexts, scores = np.zeros(len(gaps), np.int64), np.zeros(len(gaps))
    for length in range(1, LONGEST_CONTEXT + 1):
        gaps = gaps[room[gaps] >= length]
        context = contexts[gaps] = pd.factorize(contexts[gaps] * symbols + ids[gaps - length])[0]
        repeated = np.bincount(context)[context] > 1
        gaps, context = gaps[repeated], context[repeated]
        if not len(gaps):
            break
        pair = pd.factorize(context * (symbols + len(edges)) + following[gaps])[0]
        seen = np.bincount(context)[context]
        surprise = np.log2(seen / np.bincount(pair)[pair])
        entropy = np.bincount(context, surprise)[context] / seen
        scores[gaps] += (entropy - entropy.mean()) / max(entropy.std(), 1e-6)
    return scores
