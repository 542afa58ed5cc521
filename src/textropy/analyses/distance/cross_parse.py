"""Relative entropy by cross-parsing (Ziv and Merhav, 1993)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from textropy.analyses.distance.indexed import COMPARING, INDEXING, Indexed
from textropy.analyses.distance.measure import DirectedMeasure
from textropy.jit import inlined, kernel
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.suffixes import common_prefixes, suffix_array
from textropy.threads import in_threads

# Close texts often score below zero. They are raised to just under this, and keep their order.
FLOOR = 1e-9


class Index(NamedTuple):
    """Both parts serve any prefix of a sequence, so cutting a pair needs no new index."""

    # Position p repeats what first stood at forks[p, 0] for forks[p, 1] symbols, and then forks.
    forks: Ints
    # How many LZ78 phrases have begun, up to each position.
    phrases: Ints


@dataclass(frozen=True, eq=False)
class CrossParse(Indexed, DirectedMeasure):
    """[c(y|x) log2 |x| - c(y) log2 c(y)] / |y|: y spelt in pieces of x, against y's own phrases.

    The distance cuts a pair to the shorter's length, averages both ways, and is at least 0.
    """

    @cached_property
    def index(self) -> Index:
        ids, bounds = self.sequences.ids, self.sequences.bounds
        index = Index(np.full((len(ids), 2), -1, np.int32), np.empty(len(ids), np.int32))

        def fill(row: int) -> None:
            own = slice(bounds[row], bounds[row + 1])
            if len(x := ids[own].astype(np.int32, copy=False)):
                suffixes = suffix_array(x)
                _find_forks(suffixes, common_prefixes(x, suffixes), index.forks[own])
                _count_phrases(x, index.phrases[own])

        in_threads(fill, range(len(self.sequences)), INDEXING)
        return index

    def directed(self, rows: Ints, columns: Ints) -> Floats:
        return self._by_source(columns, rows, cut=False).T

    def between(self, rows: Ints, columns: Ints) -> Floats:
        block = self._by_source(rows, columns, cut=True)
        square = np.array_equal(rows, columns)
        block += (block if square else self._by_source(columns, rows, cut=True)).T
        block /= 2
        below = block < 0
        block[below] = FLOOR * np.exp(block[below])
        return block

    def _by_source(self, sources: Ints, targets: Ints, cut: bool) -> Floats:
        block, index = np.zeros((len(sources), len(targets))), self.index
        ids, bounds = self.sequences.ids.astype(np.int32, copy=False), self.sequences.bounds
        targets = targets.astype(np.int64)

        def fill(i: int) -> None:
            _entropies(ids, bounds, *index, int(sources[i]), targets, cut, block[i])

        in_threads(fill, range(len(sources)), COMPARING)
        return block


@kernel
def _find_forks(suffixes: Ints, shared: Ints, forks: Ints) -> None:
    """Climb the suffix tree. At each node, the later branches fork from the earliest."""
    n = len(suffixes)
    earliest, depths = np.empty(n, np.int32), np.empty(n, np.int32)
    top, earliest[0], depths[0] = 0, suffixes[0], -1
    for rank in range(1, n + 1):
        following = shared[rank] if rank < n else -1
        while depths[top] > following:
            depth, left, first = depths[top], top, earliest[top]
            while depths[left] == depth:
                left -= 1
                first = min(first, earliest[left])
            for branch in range(left, top + 1):
                if earliest[branch] != first:
                    forks[earliest[branch], 0], forks[earliest[branch], 1] = first, depth
            top, earliest[left] = left, first
        if rank < n:
            top += 1
            earliest[top], depths[top] = suffixes[rank], following


@inlined
def _slot(first: int, second: int, mask: int) -> int:
    mixed = np.uint64(first) * np.uint64(0x9E3779B97F4A7C15)
    mixed += np.uint64(second) * np.uint64(0xC2B2AE3D27D4EB4F)
    return np.int64(mixed >> np.uint64(32)) & mask  # type: ignore[return-value]


@inlined
def _mask(slots: int) -> int:
    size = 2
    while size < slots:
        size *= 2
    return size - 1


@kernel
def _count_phrases(x: Ints, phrases: Ints) -> None:
    mask = _mask(len(x) + 1 + len(x) // 2)
    table = np.zeros((mask + 1, 3), np.int32)  # a phrase, its stem and its last symbol
    count = stem = 0
    for i in range(len(x)):
        count += stem == 0
        phrases[i] = count
        slot = _slot(stem, x[i], mask)
        while table[slot, 0] and (table[slot, 1] != stem or table[slot, 2] != x[i]):
            slot = (slot + 1) & mask
        known = table[slot, 0]
        if not known:
            table[slot, 0], table[slot, 1], table[slot, 2] = count, stem, x[i]
        stem = known


@inlined
def _fork_slot(origin: int, depth: int, symbol: int, mask: int) -> int:
    return _slot(origin, (np.int64(depth) << 24) + symbol, mask)  # type: ignore[arg-type]


@kernel
def _fork_table(x: Ints, forks: Ints) -> tuple[Ints, Ints]:
    """Positions, hashed by where they fork from and with what symbol; empty slots hold 0.

    Beside them, each place has a bit for the symbols that fork there, which spares most misses.
    """
    mask = _mask(4 * len(x))
    table, exits = np.zeros(mask + 1, np.uint32), np.zeros(len(x), np.uint32)
    for position in range(1, len(x)):
        origin, depth = forks[position, 0], forks[position, 1]
        if position + depth < len(x):
            slot = _fork_slot(origin, depth, x[position + depth], mask)
            while table[slot]:
                slot = (slot + 1) & mask
            table[slot] = position
            exits[origin + depth] |= 1 << (x[position + depth] & 31)
    return table, exits


@kernel
def _pieces(y: Ints, x: Ints, forks: Ints, table: Ints, exits: Ints) -> int:
    """How many longest pieces of x spell y. The piece in hand is always its first occurrence."""
    mask = len(table) - 1
    pieces = i = 0
    while i < len(y):
        origin = depth = 0
        while i + depth < len(y) and origin + depth < len(x):
            symbol = y[np.uint64(i + depth)]  # unsigned, to spare numba its test for negatives
            if x[np.uint64(origin + depth)] != symbol:
                if not exits[np.uint64(origin + depth)] >> (symbol & 31) & 1:
                    break
                slot = _fork_slot(origin, depth, symbol, mask)
                fork = table[np.uint64(slot)]
                while fork and not (
                    forks[fork, 0] == origin
                    and forks[fork, 1] == depth
                    and fork + depth < len(x)
                    and x[np.uint64(fork + depth)] == symbol
                ):
                    slot = (slot + 1) & mask
                    fork = table[np.uint64(slot)]
                if not fork:
                    break
                origin = np.int64(fork)  # type: ignore[assignment]
            depth += 1
        i += max(depth, 1)
        pieces += 1
    return pieces


@kernel
def _entropies(
    ids: Ints,
    bounds: Ints,
    forks: Ints,
    phrases: Ints,
    source: int,
    targets: Ints,
    cut: bool,
    out: Floats,
) -> None:
    x = ids[bounds[source] : bounds[source + 1]]
    forks = forks[bounds[source] : bounds[source + 1]]
    if cut:
        longest = 0
        for target in targets:
            longest = max(longest, bounds[target + 1] - bounds[target])
        x = x[:longest]
    table, exits = _fork_table(x, forks)
    for i, target in enumerate(targets):
        y = ids[bounds[target] : bounds[target + 1]]
        y, known = (y[: len(x)], x[: len(y)]) if cut else (y, x)
        if len(y) and len(known):
            pieces, own = (
                _pieces(y, known, forks, table, exits),
                phrases[bounds[target] + len(y) - 1],
            )
            if pieces > 1 or len(y) != len(known):  # else they are the same, and 0 apart
                out[i] = (pieces * np.log2(len(known)) - own * np.log2(own)) / len(y)
