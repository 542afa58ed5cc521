"""Sentences with their right tags, to learn from."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from textropy.numerics.arrays import Bools, Ints, Strings, bounds_of, row_numbers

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


def numbered(strings: Iterable[str]) -> tuple[list[str], Ints]:
    """The distinct strings in order of appearance, and the number of each item among them."""
    items = list(strings)
    numbers = {string: number for number, string in enumerate(dict.fromkeys(items))}
    return list(numbers), np.fromiter(map(numbers.__getitem__, items), np.int32, len(items))
