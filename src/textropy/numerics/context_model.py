"""An adaptive model of a sequence of ids, which learns how far to trust each length of context.

Each order blends four forecasts: that of the order below, its context's counts, their Kneser-Ney
counts, and the symbol that came last in this context. The weights of a blend are shared by contexts
with similar counts, and learnt by Soft-Bayes steps (Orseau, Lattimore and Legg 2017).

The blend then competes, by Bayes' rule, with a plain Markov chain of each order. So a source that
really is such a chain pays next to nothing for the longer contexts.
"""

from math import log2, sqrt

import numpy as np

from textropy.jit import in_place
from textropy.numerics.arrays import Floats, Ints
from textropy.progress import track

# A node of the trie is an n-gram: both a symbol after its parent, and a context of its own.
PARENT, SYMBOL, COUNT, NOVEL, TOTAL, NOVEL_TOTAL, KINDS, LATEST = range(8)
ROOT = 1  # node 0 stands for none, and its counts stay zero
MOST_NODES = 1 << 25
CONTEXT_BITS, DEEPEST = 36, 16
DISCOUNT, RATE, LEAST_SHARE = 0.6, 0.5, 1e-6
LEVELS = 16
# Small counts are told apart exactly, and larger ones ever more roughly.
TOP = 2501
LEVEL = np.digitize(range(TOP + 1), [*range(1, 8), 9, 13, 19, 31, 61, 151, 501, TOP]).astype("u1")
STEP = 1 << 20


def suitable_order(counts: Ints) -> int:
    """The length of a context that holds about `CONTEXT_BITS`: 8 letters, 4 words or 16 bases."""
    shares = counts[counts > 0] / counts.sum()
    bits = max(-float((shares * np.log2(shares)).sum()), CONTEXT_BITS / DEEPEST)
    return round(CONTEXT_BITS / bits)


def code_lengths(ids: Ints, symbols: int, order: int, most_nodes: int = MOST_NODES) -> Floats:
    """The bits that each id costs, given only those before it and that all are below `symbols`.

    Once `most_nodes` n-grams are known, only their counts go on changing.
    """
    ids = np.ascontiguousarray(ids, np.int32)
    room = min(most_nodes, (len(ids) + 2) * (order + 1))
    nodes = np.zeros((room + symbols + 2, 8), np.int32)
    # Only children with siblings are indexed, and a text has under two of them for each id.
    index = np.zeros(1 << (3 * min(2 * len(ids), len(nodes)) // 2).bit_length(), np.int32)
    blends = np.zeros(((order + 1) * LEVELS * LEVELS * 4, 5))
    contexts = np.zeros(order + 2, np.int32)
    contexts[0] = ROOT
    trust = np.full(order + 2, 1 / (order + 2))
    found, rows = np.zeros((2, order + 2), np.int32)
    state = blends, trust, contexts, found, rows, np.zeros((order + 2, 4)), np.zeros(order + 2)
    bits, used = np.empty(len(ids), np.float32), ROOT + 1
    for start in track(range(0, len(ids), STEP), "Predicting each symbol"):
        part = slice(start, start + STEP)
        used = _code(ids[part], bits[part], symbols, nodes, used, room, index, *state)
    return bits


@in_place
def _slot(nodes: Ints, index: Ints, parent: int, symbol: int) -> int:
    """Where this child is in the index, or where it would go."""
    mask = len(index) - 1
    slot = ((parent * 0x2545F4914F6CDD1D + symbol * 0x1E3779B97F4A7C15) >> 32) & mask
    while index[slot] and (
        nodes[index[slot], PARENT] != parent or nodes[index[slot], SYMBOL] != symbol
    ):
        slot = (slot + 1) & mask
    return slot


@in_place
def _weigh(trust: Floats, chances: Floats, switching: float) -> float:
    """The bits that the rivals cost together. Trust follows Bayes' rule, but never falls to 0."""
    chance = 0.0
    for rival in range(len(trust)):
        chance += trust[rival] * chances[rival]
    kept, shared = (1 - switching) / chance, switching / len(trust)
    for rival in range(len(trust)):
        trust[rival] = trust[rival] * chances[rival] * kept + shared
    return -log2(chance)


@in_place
def _code(
    ids: Ints, bits: Floats, symbols: int, nodes: Ints, used: int, room: int, index: Ints,
    blends: Floats, trust: Floats, contexts: Ints,
    found: Ints, rows: Ints, forecasts: Floats, rivals: Floats,
) -> int:  # fmt: skip
    orders = len(contexts) - 1
    for position in range(len(ids)):
        symbol, depth = ids[position], 0
        for k in range(orders):
            found[k] = 0
        while depth < orders and nodes[contexts[depth], TOTAL]:
            context = contexts[depth]
            if nodes[nodes[context, LATEST], SYMBOL] == symbol:
                found[depth] = nodes[context, LATEST]
            elif nodes[context, KINDS] > 1 and (depth == 0 or found[depth - 1]):
                found[depth] = index[_slot(nodes, index, context, symbol)]
            depth += 1

        unseen = symbols - nodes[ROOT, KINDS]
        chance = chain = (found[0] == 0) / unseen if unseen else 1 / symbols
        for k in range(depth):
            context, child = contexts[k], found[k]
            total, kinds = nodes[context, TOTAL], nodes[context, KINDS]
            longer = nodes[contexts[k + 1], KINDS] if k + 1 < depth else 0
            row = k * LEVELS + (LEVEL[total] if total < TOP else LEVEL[TOP])
            row = row * LEVELS + (LEVEL[kinds] if kinds < TOP else LEVEL[TOP])
            row = rows[k] = row * 4 + (longer > 0) + (longer > 1) + (longer > 2)
            if not blends[row, 4]:
                escape = (kinds + 1) / (total + kinds + 1)
                blends[row, 0], blends[row, 4] = escape, 8
                blends[row, 1] = blends[row, 2] = 0.45 * (1 - escape)
                blends[row, 3] = 0.1 * (1 - escape)
            chain = rivals[k] = (nodes[child, COUNT] + kinds * chain) / (total + kinds)
            plain = nodes[child, COUNT] / total
            novel = nodes[child, NOVEL] - DISCOUNT if child else 0.0
            novel /= nodes[context, NOVEL_TOTAL] - DISCOUNT * kinds
            recent = 1.0 if child == nodes[context, LATEST] else 0.0
            forecasts[k, 0], forecasts[k, 1] = chance, plain
            forecasts[k, 2], forecasts[k, 3] = novel, recent
            chance = blends[row, 0] * chance + (
                blends[row, 1] * plain + blends[row, 2] * novel + blends[row, 3] * recent
            )
        forecasts[depth, 0] = rivals[orders] = chance
        for k in range(depth, orders):
            rivals[k] = chain
        bits[position] = _weigh(trust, rivals, 1 / (nodes[ROOT, TOTAL] + 2))

        pull = 1 / chance
        for k in range(depth - 1, -1, -1):
            row, blended = rows[k], forecasts[k + 1, 0]
            blends[row, 4] += pull * blended
            step = pull * RATE / sqrt(blends[row, 4])
            pull *= blends[row, 0]
            for part in range(4):
                moved = blends[row, part] * (1 + step * (forecasts[k, part] - blended))
                blends[row, part] = moved * (1 - 4 * LEAST_SHARE) + LEAST_SHARE

        growing = used + orders <= room
        for k in range(orders - 1, -1, -1):
            context, child = contexts[k], found[k]
            if context and not child and (growing or k == 0):
                child, used = used, used + 1
                nodes[child, PARENT], nodes[child, SYMBOL] = context, symbol
                nodes[context, KINDS] += 1
                if nodes[context, KINDS] == 2:
                    first = nodes[context, LATEST]
                    index[_slot(nodes, index, context, nodes[first, SYMBOL])] = first
                if nodes[context, KINDS] >= 2:
                    index[_slot(nodes, index, context, symbol)] = child
            if child:
                nodes[child, COUNT] += 1
                nodes[context, TOTAL] += 1
                nodes[context, LATEST] = child
                if not found[k + 1]:
                    nodes[child, NOVEL] += 1
                    nodes[context, NOVEL_TOTAL] += 1
            contexts[k + 1] = child
    return used
