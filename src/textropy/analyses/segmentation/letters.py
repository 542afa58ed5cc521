"""A text as a row of letters, and the gaps between them. Gap i lies before letter i."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from textropy.lazy import regex
from textropy.morphs.graphemes import cluster_starts, code_points, distinct_rows, spelt
from textropy.numerics.arrays import Bools, Ints, bounds_of

# Other ASCII signs are left to the learner, since transcriptions use them as letters.
PUNCTUATION = r"""(?V1)[.,;:!?"[\p{P}--\p{ASCII}--[’·‐‑׳״]]]"""


@dataclass(frozen=True)
class Letters:
    """Grapheme clusters, without the white space.

    Attributes:
        points: The characters, laid end to end.
        offsets: Where each gap lies among them.
        edges: The gaps known to part words: line ends, spaces, and both sides of punctuation.
        in_numbers: The gaps inside numbers, unless the text is mostly digits.
        lines: The gap at which each line starts, and the last gap.
    """

    ids: Ints
    points: Ints
    offsets: Ints
    edges: Bools
    in_numbers: Bools
    lines: Ints
    spaces: int

    @classmethod
    def of(cls, lines: Sequence[str]) -> Letters:
        runs = " ".join(lines).split()
        points, bounds = code_points(runs)
        offsets = np.flatnonzero(np.append(cluster_starts(runs, points, bounds), True))
        ids, alphabet = distinct_rows(points, offsets)
        run_ends = np.searchsorted(offsets, bounds)
        line_ends = run_ends[bounds_of([len(line.split()) for line in lines])]

        def matching(pattern: str) -> Bools:
            match = regex.compile(pattern).match
            return np.array([bool(match(letter)) for letter in alphabet], bool)[ids]

        apart, digit = matching(PUNCTUATION), matching(r"\d")
        digit[1:-1] |= digit[:-2] & matching("[.,:]")[1:-1] & digit[2:]
        apart &= ~digit
        edges = np.append(apart, True) | np.append(True, apart)
        edges[run_ends] = True
        digit &= 2 * digit.sum() < len(ids)
        in_numbers = np.append(digit, False) & np.append(False, digit) & ~edges
        spaces = len(run_ends) - len(np.unique(line_ends))
        return cls(ids, points, offsets, edges, in_numbers, line_ends, spaces)

    def words(self, cuts: Bools) -> tuple[Ints, list[str]]:
        """The number of each word, and the different words."""
        return distinct_rows(self.points, self.offsets[cuts])

    def spaced(self, cuts: Bools) -> list[str]:
        """Each line, with spaces between its words."""
        places = self.offsets[cuts]
        whole = spelt(np.insert(self.points, places[1:], ord(" ")).tobytes())
        starts = self.offsets[self.lines]
        starts += np.searchsorted(places, starts)
        return [whole[start:end][:-1] for start, end in pairwise(starts.tolist())]
