"""De Marcken's (1996) lexicon, in which the text and the entries alike are made of entries."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Bools, Floats, Ints, bounds_of, ranges, row_of
from textropy.progress import track

ROUNDS = 12
LONGEST_ENTRY = 32

Entry = tuple[int, ...]


def de_marcken(ids: Ints, edges: Bools) -> Bools:
    """Where the cheapest parse of the text cuts it."""
    ids, symbols = ids.astype(np.int64), int(ids.max()) + 1
    entries: list[Entry] = [(letter,) for letter in range(symbols)]
    parse = Parse.of(ids, edges, entries, np.bincount(ids).astype(float))
    for _ in track(range(ROUNDS), "Building the lexicon"):
        before = parse.entries
        parse = Parse.of(ids, edges, *parse.with_pairs())
        parse = Parse.of(ids, edges, *parse.without_losses())
        if parse.entries == before:
            break
    cuts = edges.copy()
    cuts[parse.starts[parse.starts < len(ids)]] = True
    return cuts


def _bits(counts: Floats) -> Floats:
    return np.log2((counts.sum() + 1) / np.maximum(counts, 0.5))


@dataclass(frozen=True)
class Parse:
    """The text followed by the spelling of each entry, as a row of `tokens` at `starts`.

    Attributes:
        owners: The entry that each token helps to spell, or -1 in the text.
        joinable: Whether each token but the first continues the stretch of the one before.
    """

    entries: list[Entry]
    tokens: Ints
    starts: Ints
    owners: Ints
    joinable: Bools

    @classmethod
    def of(cls, ids: Ints, edges: Bools, entries: list[Entry], counts: Floats) -> Parse:
        symbols = sum(len(entry) == 1 for entry in entries)
        spelt = np.array([letter for entry in entries[symbols:] for letter in entry], np.int64)
        own = len(ids) + bounds_of(np.array([len(entry) for entry in entries[symbols:]], np.int64))
        bounds = np.concatenate([np.flatnonzero(edges), own[1:]])
        order = np.array(sorted(range(len(entries)), key=entries.__getitem__))
        firsts = np.append(np.arange(symbols), own[:-1] - len(ids) + symbols)
        lengths = np.append(np.ones(symbols, np.int64), np.diff(own))
        listed = np.append(np.arange(symbols), spelt)[ranges(firsts[order], lengths[order])]
        chosen = _cheapest(
            np.append(ids, spelt),
            bounds,
            len(ids),
            listed,
            bounds_of(lengths[order]),
            _bits(counts)[order],
        )
        starts = np.flatnonzero(chosen >= 0)
        owners = np.where(starts < len(ids), -1, symbols + row_of(own, starts))
        return cls(entries, order[chosen[starts]], starts, owners, ~np.isin(starts[1:], bounds))

    @property
    def counts(self) -> Floats:
        return np.bincount(self.tokens, minlength=len(self.entries)).astype(float)

    def with_pairs(self) -> tuple[list[Entry], Floats]:
        """Add each pair of neighbours that saves more bits than its entry costs."""
        counts, size = self.counts, len(self.entries)
        codes = (self.tokens[:-1] * size + self.tokens[1:])[self.joinable]
        pairs, seen = np.unique(codes, return_counts=True)
        left, right = np.divmod(pairs, size)
        bits = _bits(counts)
        apart, joined = bits[left] + bits[right], np.log2(counts.sum() / seen)
        pays = seen * (apart - joined) > apart + _overhead(seen)
        found = dict(zip(self.entries, counts.tolist(), strict=True))
        for first, second, count in zip(left[pays], right[pays], seen[pays], strict=True):
            if len(entry := self.entries[first] + self.entries[second]) <= LONGEST_ENTRY:
                found[entry] = found.get(entry, 0) + count
        return list(found), np.array(list(found.values()))

    def without_losses(self) -> tuple[list[Entry], Floats]:
        """Drop each entry whose uses would cost less if they were spelt out in its parts."""
        counts, inside = self.counts, self.owners >= 0
        bits, parts, owners = _bits(counts), self.tokens[inside], self.owners[inside]
        # The parts would inherit the entry's uses, and so become cheaper.
        inherited = np.log2(counts.sum() / np.maximum(counts[parts] + counts[owners] - 1, 1))
        apart = np.bincount(owners, inherited, len(counts))
        kept = counts * (apart - bits) > apart + _overhead(counts)
        kept |= np.bincount(owners, minlength=len(counts)) == 0
        heirs = np.bincount(parts, np.where(kept, 0, counts)[owners], len(counts))
        return [self.entries[entry] for entry in np.flatnonzero(kept)], (counts + heirs)[kept]


def _overhead(counts: Floats | Ints) -> Floats:
    """The bits that state an entry's count and where its spelling ends."""
    return np.asarray(2 * np.log2(np.maximum(counts, 1)) + 3)


@kernel
def _cheapest(
    ids: Ints, bounds: Ints, text_end: int, listed: Ints, rows: Ints, bits: Floats
) -> Ints:
    """The entry that starts at each letter, or -1. The entries are `listed` in sorted `rows`."""
    cost, chosen = np.zeros(len(ids) + 1), np.full(len(ids), -1)
    openers = np.zeros(listed.max() + 2, np.int64)
    for entry in range(len(bits)):
        openers[listed[rows[entry]] + 1] = entry + 1
    for stretch in range(len(bounds) - 1):
        start, end = bounds[stretch], bounds[stretch + 1]
        cost[end] = 0
        for first in range(end - 1, start - 1, -1):
            cost[first] = np.inf
            low, high = openers[ids[first]], openers[ids[first] + 1]
            for length in range(1, end - first + 1):
                if rows[low + 1] - rows[low] == length:
                    itself = start >= text_end and length == end - start
                    if not itself and bits[low] + cost[first + length] <= cost[first]:
                        cost[first], chosen[first] = bits[low] + cost[first + length], low
                    low += 1
                if first + length == end:
                    break
                low = _first_from(listed, rows, low, high, length, ids[first + length])
                high = _first_from(listed, rows, low, high, length, ids[first + length] + 1)
                if low == high:
                    break
        while start < end:
            following = start + rows[chosen[start] + 1] - rows[chosen[start]]
            chosen[start + 1 : following] = -1
            start = following
    return chosen


@kernel
def _first_from(listed: Ints, rows: Ints, low: int, high: int, depth: int, letter: int) -> int:
    """Among entries that agree before `depth`, the first that has `letter` or a later one there."""
    while low < high:
        middle = (low + high) // 2
        if listed[rows[middle] + depth] < letter:
            low = middle + 1
        else:
            high = middle
    return low
