"""The files of a library, listed without being read."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from textropy.errors import InputError
from textropy.files import LARGEST_FILE, refuse_past_limit
from textropy.readers import folders
from textropy.readers.sources import Source, file_source
from textropy.reading import is_archive

# Reading a larger zip file whole, to see whether it is one document, would cost too much memory.
LARGEST_ZIPPED_DOCUMENT = LARGEST_FILE // 16
ZIPPED_DOCUMENTS = (".epub", ".docx", ".xlsx", ".xlsm", ".ods")


@dataclass(frozen=True)
class Listing:
    """The files at one place.

    Attributes:
        stamp: Something cheap that changes whenever a file does.
    """

    labels: list[str]
    skipped: list[str]
    source: Callable[[str], Source]
    stamp: Callable[[str], str]
    path: Callable[[str], str]


def listing_at(place: str, apart: Iterable[str], raw: bool, open_files: ExitStack) -> Listing:
    """`apart` are the files that options name, which are no texts."""
    if Path(place).is_dir():
        return on_disk(Path(place), *folders.sorted_out(folders.folder_members(place, apart), raw))
    if not Path(place).is_file():
        raise InputError(f"{place}: no such file or folder. A batch reads texts that are on disk.")
    if is_zipfile(place) and holds_files(Path(place)):
        return in_archive(open_files.enter_context(ZipFile(place)), place, raw)
    return on_disk(Path(place).parent, [Path(place).name], [])


def holds_files(zipped: Path) -> bool:
    if zipped.stat().st_size > LARGEST_ZIPPED_DOCUMENT:
        return zipped.suffix.lower() not in ZIPPED_DOCUMENTS
    return is_archive(file_source(str(zipped), zipped.name))


def on_disk(folder: Path, labels: list[str], skipped: list[str]) -> Listing:
    whole = str(folder.absolute())

    def path(label: str) -> str:
        return f"{whole}{os.sep}{label}"

    def source(label: str) -> Source:
        return file_source(str(folder / label), label)

    def stamp(label: str) -> str:
        try:
            status = os.stat(path(label))  # noqa: PTH116 - Path is slow for 10,000 files
        except OSError:
            return "missing"
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"

    return Listing(labels, skipped, source, stamp, path)


def in_archive(archive: ZipFile, place: str, raw: bool) -> Listing:
    entries, whole = folders.archive_entries(archive), str(Path(place).absolute())

    def source(label: str) -> Source:
        name = f"{entries[label].filename} in {place}"
        refuse_past_limit(entries[label].file_size, name)
        try:
            data = archive.read(entries[label])
        except Exception as error:  # each kind of compression has errors of its own
            raise InputError(f"{name} is damaged or encrypted ({error}).") from error
        return Source.of(label, name, data, place)

    def stamp(label: str) -> str:
        return f"{entries[label].file_size} {entries[label].CRC}"

    return Listing(*folders.sorted_out(entries, raw), source, stamp, lambda _: whole)
