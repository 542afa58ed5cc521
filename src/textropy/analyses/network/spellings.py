"""Words as rows of numbered letters, in which equal beginnings get equal numbers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from textropy.lazy import pc
from textropy.morphs.graphemes import byte_rows, code_points, distinct_rows, may_cut
from textropy.numerics.arrays import Ints, bounds_of, positions_by_value, ranges


@dataclass(frozen=True, eq=False)
class Spellings:
    """The letters of words laid end to end, each with the number of characters that write it."""

    letters: Ints
    widths: Ints
    bounds: Ints

    @classmethod
    def of(cls, words: Sequence[str]) -> Spellings:
        points, bounds = code_points(words)
        begins = np.append(may_cut(words), True)
        begins[bounds] = True
        starts = np.flatnonzero(begins)
        letters = distinct_rows(points, starts)[0]
        return cls(letters, np.diff(starts), np.searchsorted(starts, bounds))

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.bounds)

    def span(self, word: int, position: int) -> tuple[int, int]:
        """Where one of its letters starts and ends among a word's characters."""
        first = self.bounds[word]
        start = int(self.widths[first : first + position].sum())
        return start, start + int(self.widths[first + position])

    def reversed(self) -> Spellings:
        """The last word first, and each spelt backwards."""
        return Spellings(self.letters[::-1], self.widths[::-1], self.bounds[-1] - self.bounds[::-1])

    def prefixes(self) -> tuple[Ints, Ints]:
        """A number for what precedes each letter in its word, and one for each whole word.

        Equal strings get equal numbers, and the empty one 0. Once the words are sorted, a prefix
        is either that of the word above or a new one, so no hash is needed and none can collide.
        """
        order = pc.sort_indices(byte_rows(self.letters, self.bounds)).to_numpy()
        lengths = self.lengths[order]
        places, starts = ranges(self.bounds[order], lengths), bounds_of(lengths)[:-1]
        depths = places - np.repeat(self.bounds[order], lengths)
        letters = self.letters[places]
        length_above = np.repeat(np.append(0, lengths)[:-1], lengths)
        above = letters[np.arange(len(letters)) - length_above]
        differences = bounds_of((letters != above) | (depths >= length_above))
        new = differences[1:] > np.repeat(differences[starts], lengths)
        by_depth = positions_by_value(depths)
        through = np.zeros(len(letters) + 1, np.int32)
        through[places[by_depth] + 1] = np.cumsum(new[by_depth])
        wholes = through[self.bounds[1:]]
        through[self.bounds] = 0
        return through[:-1], wholes
