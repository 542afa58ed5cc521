"""One text: its source, its sections, and how it was read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from textropy.errors import InputError
from textropy.files import Origin
from textropy.numerics.arrays import Ints
from textropy.taggers.layers import Layers
from textropy.text.body import Body
from textropy.text.cutting import cut_as_asked
from textropy.text.reading import Reading
from textropy.text.sections import Section, size_of

VISIBLE = re.compile(r"\S")


@dataclass(frozen=True, eq=False, repr=False)
class Text(Body):
    """A source string, of which only the sections are read. All offsets index `source`.

    Attributes:
        left_out: What reading left out, and how many characters of it.
        notes: What else the user should know of the reading, in plain words.
        pretokenised: Whether the source is somebody's tokens with spaces between them.
        layers: The lemmas, tags and sentences that an annotated file gave.
        listed_counts: In a frequency list, the count of each token of the source.
    """

    name: str
    source: str
    sections: tuple[Section, ...]
    reading: Reading = field(default_factory=Reading)
    metadata: Mapping[str, str] = field(default_factory=dict)
    origins: tuple[Origin, ...] = ()
    left_out: Mapping[str, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    pretokenised: bool = False
    layers: Layers | None = None
    listed_counts: Ints | None = None

    @classmethod
    def from_string(cls, source: str, name: str = "text", **options: Any) -> Text:
        """A text from a string, under the reading options given."""
        reading = Reading.of(options)
        if reading.where or reading.group_by or reading.metadata:
            raise InputError("A string has no metadata. Use Corpus.from_frame, or read a file.")
        origin = Origin.of(name, source.encode(errors="replace"))
        whole = cls(name, source, (Section(name, 0, len(source)),), reading, origins=(origin,))
        return cut_as_asked([whole], reading)[0]

    @classmethod
    def from_tokens(cls, tokens: Iterable[str], name: str = "text", **options: Any) -> Text:
        """A text whose words are exactly these tokens, with their case unless told otherwise."""
        # The no-break space keeps a token whole, and is normalised back to a space.
        source = " ".join("\xa0".join(token.split()) for token in tokens)
        options = {"tokens": "whitespace", "keep_case": True} | options
        return replace(cls.from_string(source, name, **options), pretokenised=True)

    @classmethod
    def from_spacy(cls, doc: Any, name: str = "text", **options: Any) -> Text:
        """A spaCy `Doc`, with its lemmas and parts of speech for `lemmas` and `pos`."""
        tokens = [token for token in doc if not token.is_space]
        starts = np.array([token.idx for token in tokens], np.int64)
        firsts = [i for i, token in enumerate(tokens) if token.is_sent_start or not i]
        layers = Layers(
            starts,
            starts + np.array([len(token.text) for token in tokens], np.int64),
            np.array([token.lemma_ or "_" for token in tokens], object),
            np.array([token.pos_ or "_" for token in tokens], object),
            np.array([*firsts, len(tokens)]),
        )
        return replace(cls.from_string(doc.text, name, **options), layers=layers)

    @property
    def texts(self) -> tuple[Text]:
        return (self,)

    def noting(self, *notes: str) -> Text:
        return replace(self, notes=(*self.notes, *notes)) if notes else self

    def narrowed(self, sections: tuple[Section, ...], rest: str) -> Text:
        """This text with less of it read. `rest` says what is now left out."""
        left_out = {**self.left_out, rest: size_of(self.sections) - size_of(sections)}
        worded = tuple(s for s in sections if VISIBLE.search(self.source, s.start, s.end))
        return replace(self, sections=worded or sections[:1], left_out=left_out)

    def __repr__(self) -> str:
        size = size_of(self.sections)
        return f"<Text {self.name!r}: {size:,} characters, {len(self.sections):,} section(s)>"
