"""Plain text, in any common encoding."""

from dataclasses import replace

from textropy.errors import InputError
from textropy.readers.sources import Source
from textropy.text import Origin, Reading, Section, Text


def decode(source: Source, encoding: str | None = None) -> tuple[str, Origin]:
    """The characters of a file, and its origin with the encoding that was used."""
    import chardet

    encoding = encoding or chardet.detect(source.data, max_bytes=len(source.data) or 1)["encoding"]
    if encoding is None:
        raise InputError(
            f"{source.place} is not text in any format that textropy reads. Save it as plain text, "
            "name its --encoding, or count its bytes with --tokens bytes."
        )
    try:
        characters = source.data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise InputError(f'There is no --encoding "{encoding}". Try utf-8 or cp1252.') from None
    except UnicodeError as error:
        raise InputError(
            f"{source.place} is not in the encoding {encoding} ({error}). "
            "Name the right one with --encoding, or save the file as UTF-8."
        ) from error
    return characters, replace(source.origin, encoding=encoding)


def read_plain(source: Source, reading: Reading) -> Text:
    characters, origin = decode(
        source, "latin-1" if reading.tokens == "bytes" else reading.encoding
    )
    whole = Section(source.name, 0, len(characters))
    return Text(source.name, characters, (whole,), reading, origins=(origin,))
