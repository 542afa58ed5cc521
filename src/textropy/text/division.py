"""A text or a corpus in named parts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, Self

import numpy as np

from textropy.numerics.arrays import Ints, Strings

Kind = Literal["text", "section", "part"]


@dataclass(frozen=True)
class Division:
    """Parts that are not empty and have distinct names.

    Attributes:
        bounds: The token at which each part begins, then the number of tokens.
        members: Each part's place among all the texts or sections, empty ones included.
    """

    kind: Kind
    names: list[str]
    bounds: Ints
    members: Ints

    @classmethod
    def of(cls, kind: Kind, names: Sequence[str] | Strings, bounds: Ints) -> Self:
        members = np.flatnonzero(np.diff(bounds))
        return cls(
            kind, distinct_names([names[i] for i in members.tolist()]), np.unique(bounds), members
        )

    @classmethod
    def equal(cls, length: int, parts: int) -> Self:
        bounds = np.arange(parts + 1) * length // parts
        return cls.of("part", [f"{a + 1:,}–{b:,}" for a, b in pairwise(bounds)], bounds)

    def __len__(self) -> int:
        return len(self.names)


def distinct_names(names: Sequence[str]) -> list[str]:
    """A name that recurs is numbered from its second use."""
    taken, uses, distinct = set(names), Counter[str](), []
    for name in names:
        uses[name] += 1
        while uses[name] > 1 and f"{name} ({uses[name]})" in taken:
            uses[name] += 1
        distinct.append(name if uses[name] == 1 else f"{name} ({uses[name]})")
    return distinct
