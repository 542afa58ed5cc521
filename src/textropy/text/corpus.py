"""Named texts with their metadata, under one vocabulary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any

from textropy.errors import InputError, unknown
from textropy.files import Origin
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import best_first, tally
from textropy.text import selection
from textropy.text.body import Body
from textropy.text.cutting import cut_as_asked
from textropy.text.division import distinct_names
from textropy.text.reading import Apostrophes, Reading
from textropy.text.text import Text

Colouring = tuple[str, list[str]]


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

    @classmethod
    def from_dict(cls, sources: Mapping[str, str], name: str = "corpus", **options: Any) -> Corpus:
        """A corpus from names and their strings, under the reading options given."""
        frame = pd.DataFrame({"text": list(sources.values())}, index=list(sources))
        return cls.from_frame(frame, name, **options)

    @classmethod
    def from_frame(cls, frame: pd.DataFrame, name: str = "corpus", **options: Any) -> Corpus:
        """A text for each row, named by the index. Columns beside `text_column` are metadata."""
        reading = Reading.of(options)
        column = reading.text_column or "text"
        if column not in frame:
            raise unknown("text_column", column, frame.columns)
        texts = []
        rows = frame.convert_dtypes().to_dict("records")
        for label, row in zip(map(str, frame.index), rows, strict=True):
            whole = Text.from_string(str(row.pop(column) or ""), label)
            fields = {str(key): str(value) for key, value in row.items() if value is not None}
            texts.append(replace(whole, reading=reading, metadata=fields))
        return cls(tuple(cut_as_asked(texts, reading)), name).selected(reading)

    def selected(self, reading: Reading) -> Corpus:
        chosen = self.where(*reading.where)
        return chosen.group_by(reading.group_by) if reading.group_by else chosen

    def where(self, *conditions: str) -> Corpus:
        """The texts and sections that meet every condition, such as "author=Austen"."""
        return replace(self, texts=tuple(reduce(selection.where, conditions, list(self.texts))))

    def group_by(self, field: str) -> Corpus:
        """One text for each value of a field, made of the texts or sections that have it."""
        groups, notes = selection.grouped(self.texts, field)
        return Corpus(tuple(groups), self.name, (*self.notes, *notes))

    def joined(self) -> Text:
        """One text, with the sections of all."""
        return selection.joined(self.texts, self.name).noting(*self.notes)

    def settled(self) -> list[Text]:
        """The texts, each of which alone is cut into words as it is in the corpus."""
        return with_apostrophes(self.texts, self.apostrophes)

    @property
    def names(self) -> list[str]:
        return [text.name for text in self.texts]

    @property
    def origins(self) -> tuple[Origin, ...]:
        return tuple(dict.fromkeys(origin for text in self.texts for origin in text.origins))

    def values_of(self, field: str) -> list[str]:
        """Each text's value of a field, or "" where it has none or its sections differ."""
        rows = selection.field_values(self.texts, field)
        return [row[0] if len(set(row)) == 1 else "" for row in rows]

    def colouring(self, field: str | None) -> Colouring | None:
        """A field with each text's value. By default the author, if some texts share one."""
        authors = [text.metadata.get("author") for text in self.texts]
        if field is None and all(authors) and 1 < len(set(authors)) < len(authors):
            field = "author"
        return (field, [value or "none" for value in self.values_of(field)]) if field else None

    @cached_property
    def metadata(self) -> pd.DataFrame:
        """A row for each text, a column for each field."""
        return pd.DataFrame([dict(text.metadata) for text in self.texts], index=self.names)

    @cached_property
    def counts(self) -> scipy.sparse.csr_array:
        """A row for each text, a column for each word of `words.vocabulary`."""
        words = self.words
        return tally(words.ids, words.text_bounds, len(words.vocabulary))

    def counts_frame(self, top: int | None = None) -> pd.DataFrame:
        """The counts of all words, or of the `top` commonest, as a table."""
        order = best_first(self.words.counts)[:top]
        return pd.DataFrame(
            self.counts[:, order].toarray(), self.names, self.words.vocabulary[order]
        )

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


def together(first: Body, *others: Body, led: bool = False) -> Corpus:
    """The texts of all these, in order, under one vocabulary and one rule for apostrophes.

    With `led`, the first alone decides that rule, so that the others cannot affect each other.
    """
    texts = [text for body in (first, *others) for text in body.texts]
    if led:
        texts = with_apostrophes(texts, first.apostrophes)
    names = distinct_names([text.name for text in texts])
    renamed = (replace(text, name=name) for text, name in zip(texts, names, strict=True))
    return Corpus(tuple(renamed), first.name)


def with_apostrophes(texts: Sequence[Text], rule: Apostrophes) -> list[Text]:
    readings = {r: replace(r, apostrophes=rule) for r in {text.reading for text in texts}}
    return [replace(text, reading=readings[text.reading]) for text in texts]
