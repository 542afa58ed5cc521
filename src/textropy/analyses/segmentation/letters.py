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
        lines: The gap at which each line starts, and the last gap.
    """

    ids: Ints
    alphabet: list[str]
    edges: Bools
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
        apart[1:-1] &= ~(digit[:-2] & matching("[.,:]")[1:-1] & digit[2:])
        edges = np.append(apart, True) | np.append(True, apart)
        edges[run_ends] = True
        return cls(ids, alphabet, edges, np.array(line_ends), len(run_ends) - len(set(line_ends)))

    def words(self, cuts: Bools) -> list[str]:
        spelt = "".join(np.array(self.alphabet, object)[self.ids])
        offsets = bounds_of(np.array([len(letter) for letter in self.alphabet])[self.ids])
        return [spelt[start:end] for start, end in pairwise(offsets[cuts].tolist())]

    def spaced(self, words: Sequence[str], cuts: Bools) -> list[str]:
        firsts = np.searchsorted(np.flatnonzero(cuts), self.lines)
        return [" ".join(words[start:end]) for start, end in pairwise(firsts.tolist())]
