"""A trained method as users meet it: it takes any words, spares names, and can be saved."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from textropy.errors import TooShortError
from textropy.morphs.auto import Auto
from textropy.morphs.bigram import Bigram
from textropy.morphs.goldsmith import Goldsmith
from textropy.morphs.harris import Harris
from textropy.morphs.segmenter import LONGEST_WORD, Parse, Segmenter
from textropy.numerics.arrays import Ints
from textropy.storage import Arrays, Format

METHODS: dict[str, type[Segmenter]] = {
    "auto": Auto,
    "goldsmith": Goldsmith,
    "harris": Harris,
    "bigram": Bigram,
}
FORMAT = Format("morphology model", 1)


def is_cuttable(word: str) -> bool:
    return 0 < len(word) <= LONGEST_WORD and " " not in word and any(map(str.isalpha, word))


@dataclass(frozen=True)
class Cutter:
    segmenter: Segmenter
    names: frozenset[str] = frozenset()

    @classmethod
    def learn(
        cls,
        words: Sequence[str],
        counts: Ints,
        names: frozenset[str],
        learner: Callable[[Sequence[str], Ints], Segmenter] = Auto.learn,
    ) -> Cutter:
        """The words are distinct, and in code-point order."""
        used = [i for i, word in enumerate(words) if is_cuttable(word) and word not in names]
        if not used:
            raise TooShortError(
                f"There is no word to learn from: none has letters, and {LONGEST_WORD} characters "
                "at most. For text without spaces, use segment."
            )
        return cls(learner([words[i] for i in used], counts[np.array(used)]), names)

    @property
    def method(self) -> str:
        return next(name for name, kind in METHODS.items() if isinstance(self.segmenter, kind))

    def parse(self, words: Sequence[str]) -> list[Parse]:
        open_words = sorted(set(filter(is_cuttable, words)) - self.names)
        found = self.segmenter.parse(open_words) if open_words else []
        parses = dict(zip(open_words, found, strict=True))
        return [parses.get(word) or Parse.whole(word) for word in words]

    def save(self, path: str | os.PathLike[str]) -> None:
        fields, arrays = self.segmenter.stored()
        FORMAT.save(
            path, {"method": self.method, "names": sorted(self.names), "model": fields}, arrays
        )

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Cutter:
        def build(fields: dict[str, Any], arrays: Arrays) -> Cutter:
            segmenter = METHODS[fields["method"]].restored(fields["model"], arrays)
            return cls(segmenter, frozenset(fields["names"]))

        return FORMAT.load(path, build)


def is_prefixing(parses: Sequence[Parse]) -> bool:
    return sum(bool(parse.prefixes) - bool(parse.suffixes) for parse in parses) > 0
