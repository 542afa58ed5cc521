"""The likeliest tags under a trigram model (Viterbi 1967)."""

from itertools import pairwise

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints, row_of
from textropy.threads import in_threads

MOST_CANDIDATES = 8
BATCH = 50_000  # tokens


def batches(bounds: Ints) -> list[Ints]:
    """The bounds of runs of whole sentences."""
    cuts = np.searchsorted(bounds, np.arange(0, bounds[-1], BATCH))
    edges = np.unique(np.append(cuts, len(bounds) - 1))
    return [bounds[first : last + 1].astype(np.int64) for first, last in pairwise(edges)]


def shortened(bounds: Ints) -> Ints:
    """The bounds of sentences, with cuts in those that are longer than a batch."""
    cuts = np.arange(0, bounds[-1], BATCH)
    return np.union1d(bounds, cuts[np.diff(bounds)[row_of(bounds, cuts)] > BATCH])


def best_tags(
    transitions: Floats, chances: Floats, shares: Floats, ids: Ints, bounds: Ints, cutoff: float
) -> Ints:
    """Maximise the sum of `transitions[a, b, c] + log2(chances[form, c] / shares[c])`.

    The last index of `transitions` is the edge of a sentence. A form may take its likeliest tags
    only, down to `cutoff` times the chance of the first.
    """
    candidates = np.zeros((len(chances), MOST_CANDIDATES), np.int32)
    scores, sizes = np.zeros(candidates.shape), np.zeros(len(chances), np.int32)
    _shortlist(chances, shares, cutoff, candidates, scores, sizes)
    ids, tags = ids.astype(np.int32), np.zeros(len(ids), np.int32)

    def decode(batch: Ints) -> None:
        back = np.empty((np.diff(batch).max(), MOST_CANDIDATES, MOST_CANDIDATES), np.uint8)
        paths = np.zeros((2, MOST_CANDIDATES, MOST_CANDIDATES))
        _decode(transitions, candidates, scores, sizes, ids, batch, paths, back, tags)

    in_threads(decode, batches(bounds))
    return tags


@kernel
def _shortlist(
    chances: Floats, shares: Floats, cutoff: float, candidates: Ints, scores: Floats, sizes: Ints
) -> None:
    for form in range(len(chances)):
        top = 0.0
        for tag in range(len(shares)):
            top = max(top, chances[form, tag])
        size = 0
        for tag in range(len(shares)):
            if chances[form, tag] < top * cutoff:
                continue
            at = size
            while at and chances[form, candidates[form, at - 1]] < chances[form, tag]:
                if at < MOST_CANDIDATES:
                    candidates[form, at] = candidates[form, at - 1]
                at -= 1
            if at < MOST_CANDIDATES:
                candidates[form, at] = tag
            size = min(size + 1, MOST_CANDIDATES)
        sizes[form] = size
        for at in range(size):
            tag = candidates[form, at]
            scores[form, at] = np.log2(chances[form, tag] / shares[tag])


@kernel
def _decode(
    transitions: Floats,
    candidates: Ints,
    scores: Floats,
    sizes: Ints,
    ids: Ints,
    bounds: Ints,
    paths: Floats,
    back: Ints,
    tags: Ints,
) -> None:
    """`paths[step % 2, j, k]` is the best score that ends in candidates j and k."""
    edge = len(transitions) - 1
    for sentence in range(len(bounds) - 1):
        start, length = bounds[sentence], bounds[sentence + 1] - bounds[sentence]
        paths[1, 0, 0] = 0.0
        first, second, best_j, best_k, top = -1, -1, 0, 0, -np.inf
        for step in range(length):
            form, now = ids[start + step], step & 1
            for j in range(sizes[second] if second >= 0 else 1):
                b = candidates[second, j] if second >= 0 else edge
                for k in range(sizes[form]):
                    c, best, origin = candidates[form, k], -np.inf, 0
                    for i in range(sizes[first] if first >= 0 else 1):
                        a = candidates[first, i] if first >= 0 else edge
                        score = paths[1 - now, i, j] + transitions[a, b, c]
                        if score > best:
                            best, origin = score, i
                    best += scores[form, k]
                    paths[now, j, k], back[step, j, k] = best, origin
                    if step == length - 1 and best + transitions[b, c, edge] > top:
                        top, best_j, best_k = best + transitions[b, c, edge], j, k
            first, second = second, form
        for step in range(length - 1, -1, -1):
            tags[start + step] = candidates[ids[start + step], best_k]
            best_j, best_k = int(back[step, best_j, best_k]), best_j
