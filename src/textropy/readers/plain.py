"""Plain text, in any common encoding."""

from dataclasses import replace

from textropy.files import decoded
from textropy.readers.sources import Source
from textropy.text import Origin, Reading, Section, Text


def decode(source: Source, encoding: str | None = None) -> tuple[str, Origin]:
    """The characters of a file, and its origin with the encoding that was used."""
    characters, encoding = decoded(source.data, source.place, encoding)
    return characters, replace(source.origin, encoding=encoding)


def read_plain(source: Source, reading: Reading) -> Text:
    characters, origin = decode(
        source, "latin-1" if reading.tokens == "bytes" else reading.encoding
    )
    whole = Section(source.name, 0, len(characters))
    return Text(source.name, characters, (whole,), reading, origins=(origin,))
