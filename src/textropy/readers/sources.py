"""Where bytes come from: files, folders, standard input and Project Gutenberg."""

from __future__ import annotations

import gzip
import os
import sys
import zlib
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from textropy.errors import InputError
from textropy.readers.gutenberg import download
from textropy.text.text import Origin

LARGEST_FILE = 1 << 30
GZIP_MAGIC = b"\x1f\x8b\x08"


@dataclass(frozen=True)
class Source:
    """The bytes of one file, uncompressed.

    Attributes:
        label: The file's name, or its path below the folder that it was found in.
        place: What to call it in a message.
    """

    label: PurePosixPath
    place: str
    data: bytes
    origin: Origin

    @classmethod
    def of(cls, label: str, place: str, data: bytes, path: Path | None = None) -> Source:
        label = label.encode(errors="replace").decode()
        source = cls(PurePosixPath(label), place, data, Origin.of(label, data, path))
        if not data.startswith(GZIP_MAGIC):
            return source
        try:
            return replace(
                source, data=read_within_limit(gzip.GzipFile(fileobj=BytesIO(data)), place)
            )
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(
                f"{place} is a damaged gzip file ({error}). Fetch it again."
            ) from error

    @property
    def _plain_label(self) -> PurePosixPath:
        return self.label.with_suffix("") if self.label.suffix.lower() == ".gz" else self.label

    @property
    def extension(self) -> str:
        return self._plain_label.suffix.lower()

    @property
    def name(self) -> str:
        """The label without its extensions. What follows the dot of "vol.2" is none."""
        label = self._plain_label
        return str(label).removesuffix(label.suffix if label.suffix[1:2].isalpha() else "")


def source_at(place: str) -> Source:
    if place == "-":
        return Source.of(
            "stdin", "standard input", read_within_limit(sys.stdin.buffer, "The input")
        )
    if place.startswith("gutenberg:"):
        number = place.partition(":")[2]
        return Source.of(f"gutenberg-{number}.txt", place, download(number))
    return file_source(Path(place), Path(place).name)


def file_source(path: Path, label: str) -> Source:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            refuse_past_limit(size, str(path))
            data = file.read() if size else read_within_limit(file, str(path))
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check its name and folder.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    return Source.of(label, str(path), data, path.absolute())


def read_within_limit(stream: BinaryIO | gzip.GzipFile, place: str) -> bytes:
    data = BytesIO()
    while block := stream.read(1 << 20):
        data.write(block)
        refuse_past_limit(data.tell(), place)
    return data.getvalue()


def refuse_past_limit(size: int, place: str) -> None:
    if size > LARGEST_FILE:
        raise InputError(
            f"{place} holds more than {LARGEST_FILE >> 20:,} MB, the most that is read from one "
            "file. Split it into smaller files."
        )
