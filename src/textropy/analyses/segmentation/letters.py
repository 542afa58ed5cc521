"""A text as a row of letters, and the gaps between them. Gap i lies before letter i."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from textropy.lazy import regex
from textropy.numerics.arrays import Bools, Ints, bounds_of

# Other ASCII signs are left to the learner, since transcriptions use them as letters.
PUNCTUATION = r"""(?V1)[.,;:!?"[\p{P}--\p{ASCII}--[’·‐‑׳״]]]"""


@dataclass(frozen=True)
class Letters:
    """Grapheme clusters, without the white space.

    Attributes:
        edges: The gaps known to part words: line ends, spaces, and both sides of punctuation.
        in_numbers: The gaps inside numbers, unless the text is mostly digits.
        lines: The gap at which each line starts, and the last gap.
    """

    ids: Ints
    alphabet: list[str]
    edges: Bools
    in_numbers: Bools
    lines: Ints
    spaces: int

    @classmethod
    def of(cls, lines: Sequence[str]) -> Letters:
        cluster = regex.compile(r"\X")
        known: dict[str, int] = {}
        found: list[int] = []
        run_ends, line_ends = [0], [0]
        for line in lines:
            for run in line.split():
                found.extend(known.setdefault(c, len(known)) for c in cluster.findall(run))
                run_ends.append(len(found))
            line_ends.append(len(found))
        ids, alphabet = np.array(found, np.int64), list(known)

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
        spaces = len(run_ends) - len(set(line_ends))
        return cls(ids, alphabet, edges, in_numbers, np.array(line_ends), spaces)

    def words(self, cuts: Bools) -> list[str]:
        spelt = "".join(np.array(self.alphabet, object)[self.ids])
        offsets = bounds_of(np.array([len(letter) for letter in self.alphabet])[self.ids])
        return [spelt[start:end] for start, end in pairwise(offsets[cuts].tolist())]

    def spaced(self, words: Sequence[str], cuts: Bools) -> list[str]:
        firsts = np.searchsorted(np.flatnonzero(cuts), self.lines)
        return [" ".join(words[start:end]) for start, end in pairwise(firsts.tolist())]
