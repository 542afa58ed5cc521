"""Named texts with their metadata, under one vocabulary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from textropy.errors import InputError, unknown
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import tally
from textropy.text.body import Body
from textropy.text.division import distinct_names
from textropy.text.text import Origin, Text


@dataclass(frozen=True, eq=False, repr=False)
class Corpus(Body):
    """Texts in order. Index it by name or by position."""

    texts: tuple[Text, ...]
    name: str = "corpus"
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "texts", tuple(self.texts))
        if not self.texts:
            raise InputError(f"{self.name} holds no texts.")
        name, uses = Counter(self.names).most_common(1)[0]
        if uses > 1:
            raise InputError(f'{uses} texts are named "{name}". Give each its own name.')

    @property
    def names(self) -> list[str]:
        return [text.name for text in self.texts]

    @property
    def origins(self) -> tuple[Origin, ...]:
        return tuple(origin for text in self.texts for origin in text.origins)

    @cached_property
    def metadata(self) -> pd.DataFrame:
        """A row for each text, a column for each field."""
        return pd.DataFrame([dict(text.metadata) for text in self.texts], index=self.names)

    @cached_property
    def counts(self) -> scipy.sparse.csr_array:
        """A row for each text, a column for each word of `words.vocabulary`."""
        words = self.words
        return tally(words.ids, words.text_bounds, len(words.vocabulary))

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[Text]:
        return iter(self.texts)

    def __getitem__(self, key: str | int) -> Text:
        if isinstance(key, str) and key not in self.names:
            raise unknown("text", key, self.names)
        return self.texts[self.names.index(key) if isinstance(key, str) else key]

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}: {len(self):,} text(s)>"


def together(*bodies: Body) -> Corpus:
    """The texts of all these, in order, under one vocabulary and one rule for apostrophes."""
    texts = [text for body in bodies for text in body.texts]
    names = distinct_names([text.name for text in texts])
    return Corpus(tuple(replace(text, name=name) for text, name in zip(texts, names, strict=True)))
