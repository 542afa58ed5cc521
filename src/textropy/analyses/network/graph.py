"""The graph of words that differ in one letter, held as groups and never as all its edges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from textropy.analyses.network.spellings import Spellings
from textropy.lazy import scipy
from textropy.numerics.arrays import Ints, bounds_of, ranges, row_numbers, row_of, run_bounds

MASK = "_"


@dataclass(frozen=True, eq=False)
class WordGraph:
    """Two words are joined if one letter is changed, or added at the start or the end.

    A group is the words that agree but for one position. All of them are joined to one another,
    and no pair is in two groups, so a group of thousands costs no more than its members.

    Attributes:
        shared_letter: Whether one-letter words, which share none, are kept from one another.
        members: The words of each group, laid end to end.
        group_bounds: Where each group begins in `members`.
        masked: For each group, the position in which its words differ.
        trimmed: The word that each word becomes without its first letter (row 0) and without its
            last (row 1), or -1.
    """

    words: Sequence[str]
    shared_letter: bool
    spellings: Spellings
    members: Ints
    group_bounds: Ints
    masked: Ints
    trimmed: Ints

    @classmethod
    def of(cls, words: Sequence[str], shared_letter: bool = False) -> WordGraph:
        """The words must be distinct and not empty."""
        spellings = Spellings.of(words)
        before, whole = spellings.prefixes()
        after, whole_backwards = (ids[::-1] for ids in spellings.reversed().prefixes())
        if not spellings.lengths.all() or np.bincount(whole).max(initial=0) > 1:
            raise ValueError("The words of a graph must be distinct and not empty.")
        size = len(before) + 1
        recurs = (np.bincount(before)[before] > 1) & (np.bincount(after)[after] > 1)
        shared = np.flatnonzero(recurs & ((before | after) > 0) if shared_letter else recurs)
        patterns = before[shared].astype(np.int64) * size + after[shared]
        order = np.argsort(patterns)
        sizes = np.diff(run_bounds(np.diff(patterns[order]) != 0)) if len(order) else order
        letters = shared[order[np.repeat(sizes > 1, sizes)]]
        members, group_bounds = row_numbers(spellings.bounds)[letters], bounds_of(sizes[sizes > 1])
        masked = (letters - spellings.bounds[members])[group_bounds[:-1]]

        def word_of(ids: Ints, wholes: Ints) -> Ints:
            table = np.full(size, -1, np.int32)
            table[wholes] = np.arange(len(words))
            return table[ids]

        without_first = word_of(after[spellings.bounds[:-1]], whole_backwards)
        without_last = word_of(before[spellings.bounds[1:] - 1], whole)
        trimmed = np.array([without_first, without_last])
        return cls(words, shared_letter, spellings, members, group_bounds, masked, trimmed)

    @cached_property
    def group_sizes(self) -> Ints:
        return np.diff(self.group_bounds)

    @cached_property
    def additions(self) -> Ints:
        """The edges that add a letter, as rows of the shorter word and the longer."""
        found = self.trimmed >= 0
        found[1] &= self.trimmed[0] != self.trimmed[1]  # "aa" is "a" at either end
        return np.column_stack([self.trimmed[found], np.nonzero(found)[1]])

    @cached_property
    def degrees(self) -> Ints:
        others = np.repeat(self.group_sizes - 1, self.group_sizes)
        changes = np.bincount(self.members, others, len(self.words)).astype(np.int64)
        return changes + np.bincount(self.additions.ravel(), minlength=len(self.words))

    @property
    def edge_count(self) -> int:
        return int(self.degrees.sum()) // 2

    @cached_property
    def components(self) -> Ints:
        """Each word's component, from 1 for the largest, or 0 for a word with no neighbour.

        Of equal components, that with the earliest word comes first.
        """
        leaders = np.repeat(self.members[self.group_bounds[:-1]], self.group_sizes)
        ends = np.concatenate([self.additions.T, [self.members, leaders]], axis=1)
        links = scipy.sparse.coo_array(
            (np.ones(ends.shape[1], np.bool_), tuple(ends)), shape=(len(self.words),) * 2
        )
        labels = scipy.sparse.csgraph.connected_components(links, directed=False)[1]
        _, firsts, sizes = np.unique(labels, return_index=True, return_counts=True)
        ranks = np.argsort(np.lexsort((firsts, -sizes))) + 1
        return np.where(sizes > 1, ranks, 0)[labels]

    def edges(self) -> Ints:
        """Every edge as a row, in order. Look at `edge_count` first: there can be very many."""
        places = np.arange(len(self.members))
        later = np.repeat(self.group_bounds[1:], self.group_sizes) - places - 1
        changes = [np.repeat(self.members, later), self.members[ranges(places + 1, later)]]
        pairs = np.sort(np.concatenate([np.column_stack(changes), self.additions]), axis=1)
        return pairs[np.lexsort(pairs.T[::-1])]

    def group(self, group: int) -> Ints:
        return np.sort(self.members[self.group_bounds[group] : self.group_bounds[group + 1]])

    def pattern(self, group: int) -> str:
        """What the words of a group share, such as "ch_l"."""
        return self._masking(self.members[self.group_bounds[group]], self.masked[group])

    def neighbours(self, word: int) -> dict[int, str]:
        """Each neighbour with the pattern that it shares with the word, from left to right."""
        spelt, last = self.words[word], self.spellings.lengths[word] - 1
        groups = row_of(self.group_bounds, np.flatnonzero(self.members == word))
        runs = [
            (MASK + spelt, np.flatnonzero(self.trimmed[0] == word)),
            (self._masking(word, 0), self.trimmed[:1, word]),
            *((self.pattern(g), self.group(g)) for g in groups[np.argsort(self.masked[groups])]),
            (self._masking(word, last), self.trimmed[1:, word]),
            (spelt + MASK, np.flatnonzero(self.trimmed[1] == word)),
        ]
        return {n: pattern for pattern, run in runs for n in run.tolist() if n not in (word, -1)}

    def _masking(self, word: int, position: int) -> str:
        start, end = self.spellings.span(word, position)
        return self.words[word][:start] + MASK + self.words[word][end:]
