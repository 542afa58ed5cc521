"""Where bytes come from: files, standard input and Project Gutenberg."""

from __future__ import annotations

import gzip
import re
import sys
import zlib
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from textropy.errors import InputError
from textropy.files import Origin, read_file, read_within_limit
from textropy.readers.gutenberg import download

GZIP_MAGIC = b"\x1f\x8b\x08"
# What follows the dot of "vol.2" or "Mr.Smith_goes" is no extension.
EXTENSIONS = re.compile(r"(?<=[^/])(\.(?!gz$)[a-z][a-z0-9]{0,7})?(?:\.gz)?$", re.I)


def split_extensions(label: str) -> tuple[str, str]:
    found = EXTENSIONS.search(label, max(len(label) - 12, 0))
    return (label[: found.start()], (found[1] or "").lower()) if found else (label, "")


def extension_of(label: str) -> str:
    return split_extensions(label)[1]


def without_extensions(label: str) -> str:
    return split_extensions(label)[0]


@dataclass(frozen=True)
class Source:
    """The bytes of one file, uncompressed.

    Attributes:
        name: The file's name, or its path below the folder that it was found in, less extensions.
        place: What to call it in a message.
    """

    name: str
    extension: str
    place: str
    data: bytes
    origin: Origin

    @classmethod
    def of(cls, label: str, place: str, data: bytes, path: str | None = None) -> Source:
        label = label.encode(errors="replace").decode()
        content = gunzipped(data, place) if data.startswith(GZIP_MAGIC) else data
        return cls(*split_extensions(label), place, content, Origin.of(label, data, path))


def gunzipped(data: bytes, place: str) -> bytes:
    try:
        return read_within_limit(gzip.GzipFile(fileobj=BytesIO(data)), place)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{place} is a damaged gzip file ({error}). Fetch it again.") from error


def source_at(place: str) -> Source:
    if place == "-":
        data = read_within_limit(sys.stdin.buffer, "The input")
        return Source.of("stdin", "standard input", data)
    if place.startswith("gutenberg:"):
        number = place.partition(":")[2]
        return Source.of(f"gutenberg-{number}.txt", place, download(number))
    return file_source(place, Path(place).name)


def file_source(path: str, label: str) -> Source:
    return Source.of(label, path, read_file(path), path)
