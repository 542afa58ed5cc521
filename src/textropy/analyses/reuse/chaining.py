"""Chains of shared words, scored by the bits saved if the suspect copies them from the source."""

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints

REACH = 24  # words: rewording moves a word about within its sentence
ROOM = 12  # links for each word of the suspect, which keeps the work linear
ENTRY_BITS = 7.0  # for starting a chain: what a jump of middling length costs
STEP_BITS = 0.5  # for copying the next word in order
JUMP_BITS = 4.0  # for copying another word, beside the bits of the distance
LOOSE = 0.25  # an end that saves under this share of its chain's bits a word is cut off
SKIP_BITS = 1.0  # for a word of the suspect that is not copied


@kernel
def linked(
    suspect: Ints, source: Ints, bits: Floats, firsts: Ints, counts: Ints, places: Ints
) -> tuple[Ints, Floats]:
    """Rows of (suspect word, source word, row before), and the best chain's score up to each.

    Word i is tried against `places[firsts[i]:][:counts[i]]`, and wherever it carries a run on.
    """
    links = np.empty((ROOM * len(suspect), 3), np.int32)
    scores = np.empty(len(links))
    latest = np.full(len(source), -1, np.int32)
    tried = np.full(len(source), -1, np.int32)
    jumps = JUMP_BITS + np.log2(np.arange(1, 2 * REACH + 2))
    previous = size = 0
    for i in range(len(suspect)):
        begin = size
        for k in range(begin - previous + counts[i]):
            if k < begin - previous:
                j = links[previous + k, 1] + 1
            else:
                j = places[firsts[i] + k - (begin - previous)]
            if j >= len(source) or source[j] != suspect[i] or tried[j] == i:
                continue
            if size - begin == ROOM:
                break
            tried[j] = i
            best, before = -ENTRY_BITS, -1
            for near in range(max(0, j - REACH), min(len(source), j + REACH + 1)):
                row = latest[near]
                if row < 0 or near == j or i - links[row, 0] > REACH:
                    continue
                skipped = i - links[row, 0] - 1
                moved = j - near - 1
                if moved == 0 and skipped == 0:
                    cost = STEP_BITS
                else:
                    cost = jumps[min(abs(moved), abs(moved - skipped))] + SKIP_BITS * skipped
                if scores[row] - cost > best:
                    best, before = scores[row] - cost, row
            links[size, 0], links[size, 1], links[size, 2] = i, j, before
            scores[size] = best + bits[i]
            size += 1
        for row in range(begin, size):
            latest[links[row, 1]] = row
        previous = begin
    return links[:size], scores[:size]


@kernel
def chains(suspect: Ints, source: Ints, links: Ints, scores: Floats, ends: Ints) -> Floats:
    """The chains that lead to `ends`, in that order, no two over the same word of the suspect.

    Each row is a range of the suspect, a range of the source, and a score.
    """
    taken = np.zeros(len(suspect), np.bool_)
    found = np.empty((min(len(ends), len(suspect)), 5))
    path = np.empty(len(suspect), np.int64)
    size = 0
    for end in ends:
        length, row, free = 0, end, links[end, 0] + 1
        while row >= 0:
            while free > links[row, 0] and not taken[free - 1]:
                free -= 1
            if free > links[row, 0]:
                break
            path[length], length, row = row, length + 1, links[row, 2]
        if not length:
            continue
        base = scores[row] if row >= 0 else 0.0
        tail, head = _core(links, scores, path[:length], base)
        first, last = links[path[head], 0], links[path[tail], 0]
        low = high = origin = links[path[head], 1]
        for row in path[tail:head]:
            low, high = min(low, links[row, 1]), max(high, links[row, 1])
        # Common words at the start are worth too little to have opened the chain.
        while (
            first and origin and not taken[first - 1] and suspect[first - 1] == source[origin - 1]
        ):
            first, origin = first - 1, origin - 1
        taken[first : last + 1] = True
        found[size, 0], found[size, 1] = first, last + 1
        found[size, 2], found[size, 3] = min(low, origin), high + 1
        found[size, 4] = scores[path[tail]] - (
            scores[path[head + 1]] if head + 1 < length else base
        )
        size += 1
    return found[:size]


@kernel
def _core(links: Ints, scores: Floats, path: Ints, base: float) -> tuple[int, int]:
    """The stretch of a backward path without ends that are much looser than the whole."""
    rate = LOOSE * max(0.0, scores[path[0]] - base) / (links[path[0], 0] - links[path[-1], 0] + 1)
    peak = best = -np.inf
    top = tail = head = 0
    for place in range(len(path)):
        word = links[path[place], 0]
        height = scores[path[place]] - rate * word
        if height > peak:
            peak, top = height, place
        if peak - height > best:
            best, tail, head = peak - height, top, place
    return tail, head
