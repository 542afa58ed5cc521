"""What every method of tagging offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Self

from textropy.numerics.arrays import Bools, Ints
from textropy.storage import Arrays


@dataclass(frozen=True, eq=False)
class Sentences:
    """Token i is `forms[ids[i]]`, as written. No form is empty or holds a line feed.

    Attributes:
        bounds: The token at which each sentence begins, then the number of tokens.
    """

    forms: list[str]
    ids: Ints
    bounds: Ints


class TagModel(ABC):
    @classmethod
    @abstractmethod
    def learn(cls, sentences: Sentences, tags: Ints, tag_count: int) -> Self: ...

    @property
    @abstractmethod
    def tag_count(self) -> int: ...

    @abstractmethod
    def knows(self, forms: list[str]) -> Bools:
        """Whether the treebank had each form, in any case of letters."""

    @abstractmethod
    def tag(self, sentences: Sentences) -> Ints:
        """The tag of each token. These sentences have forms of their own."""

    @abstractmethod
    def stored(self) -> tuple[dict[str, Any], Arrays]: ...

    @classmethod
    @abstractmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self: ...
