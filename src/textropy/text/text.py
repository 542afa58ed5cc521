"""One text: its source, its sections, and how it was read."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from textropy.text.body import Body
from textropy.text.layers import Layers
from textropy.text.reading import Reading
from textropy.text.sections import Section, divided
from textropy.text.views import Typography


@dataclass(frozen=True)
class Origin:
    """The bytes that a text was read from. `path` is never published with a result."""

    name: str
    sha256: str
    size: int
    encoding: str | None = None
    format: str = "plain text"
    path: Path | None = None

    @classmethod
    def of(cls, name: str, data: bytes, path: Path | None = None) -> Origin:
        return cls(name, sha256(data).hexdigest(), len(data), path=path)

    def published(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "path"}


@dataclass(frozen=True, eq=False, repr=False)
class Text(Body):
    """A source string, of which only the sections are read. All offsets index `source`.

    Attributes:
        left_out: What reading left out, and how many characters of it.
        notes: What else the user should know of the reading, in plain words.
        pretokenised: Whether the source is somebody's tokens with spaces between them.
        layers: The lemmas, tags and sentences that an annotated file gave.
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

    @classmethod
    def from_string(cls, source: str, name: str = "text", **options: Any) -> Text:
        """A text from a string, under the reading options given."""
        reading = Reading.of(options)
        origin = Origin.of(name, source.encode(errors="replace"))
        sections = divided(source, (Section(name, 0, len(source)),), reading)
        return cls(name, source, sections, reading, origins=(origin,))

    @classmethod
    def from_tokens(cls, tokens: Iterable[str], name: str = "text", **options: Any) -> Text:
        """A text whose words are exactly these tokens, with their case unless told otherwise."""
        # The no-break space keeps a token whole, and is normalised back to a space.
        source = " ".join("\xa0".join(token.split()) for token in tokens)
        options = {"tokens": "whitespace", "keep_case": True} | options
        return replace(cls.from_string(source, name, **options), pretokenised=True)

    @property
    def texts(self) -> tuple[Text]:
        return (self,)

    @property
    def typography(self) -> Typography:
        return self._groups[0].typography()

    def __repr__(self) -> str:
        size = sum(section.end - section.start for section in self.sections)
        return f"<Text {self.name!r}: {size:,} characters, {len(self.sections):,} section(s)>"
