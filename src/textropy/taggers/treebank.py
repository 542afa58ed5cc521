"""Sentences with their right tags, to learn from."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, count
from typing import TypeVar

import numpy as np

from textropy.numerics.arrays import Bools, Ints, Strings, bounds_of, ranges, row_numbers

T = TypeVar("T")

ABSENT = "_"


@dataclass(frozen=True, eq=False)
class Treebank:
    """A form, a lemma and a tag for each word.

    Attributes:
        bounds: The word at which each sentence begins, then the number of words.
        contractions: Each token that stands for several words, with those words.
    """

    forms: Strings
    lemmas: Strings
    tags: Strings
    bounds: Ints
    contractions: list[tuple[str, tuple[str, ...]]]

    def only(self, sentences: Bools) -> "Treebank":
        """These sentences, with the contractions of all."""
        kept, bounds = sentences[row_numbers(self.bounds)], np.diff(self.bounds)[sentences]
        columns = self.forms[kept], self.lemmas[kept], self.tags[kept]
        return Treebank(*columns, bounds_of(bounds), self.contractions)


def numbered(items: Iterable[T]) -> tuple[list[T], Ints]:
    """The distinct items in order of appearance, and the number of each item among them."""
    numbers: dict[T, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(numbers.__getitem__, items), np.int32)
    return list(numbers), ids


def expanded(cuts: Iterable[list[T]], ids: Ints) -> tuple[list[T], Ints, Ints]:
    """Put each id's cut in its place: the distinct pieces, their ids, and each cut's bounds."""
    sizes: list[int] = []

    def measured(cut: list[T]) -> list[T]:
        sizes.append(len(cut))
        return cut

    pieces, piece_ids = numbered(chain.from_iterable(map(measured, cuts)))
    lengths = np.array(sizes, np.int64)[ids]
    return pieces, piece_ids[ranges(bounds_of(sizes)[ids], lengths)], bounds_of(lengths)
