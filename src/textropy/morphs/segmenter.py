"""What every method of cutting words offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from textropy.storage import Arrays

# Anything longer is no word, and is left whole.
LONGEST_WORD = 48


class Parse(NamedTuple):
    """A word's morphs, which spell it. A compound has several stems.

    Attributes:
        base: The stems as related words share them: "love" for lov-ing, "mann" for männ-er.
    """

    prefixes: tuple[str, ...]
    stems: tuple[str, ...]
    suffixes: tuple[str, ...]
    base: str

    @classmethod
    def whole(cls, word: str) -> "Parse":
        return cls((), (word,), (), word)

    @property
    def morphs(self) -> tuple[str, ...]:
        return self.prefixes + self.stems + self.suffixes


class Segmenter(ABC):
    """It is given only distinct words of 1 to `LONGEST_WORD` characters, in code-point order."""

    @abstractmethod
    def parse(self, words: Sequence[str]) -> list[Parse]:
        """Words that it was not trained on are cut too."""

    @abstractmethod
    def stored(self) -> tuple[dict[str, Any], Arrays]: ...

    @classmethod
    @abstractmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self: ...

    def figures(self) -> dict[str, float]:
        """The method's own entries for the summary."""
        return {}

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        """The method's own tables, as rows."""
        return {}
