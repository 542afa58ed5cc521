"""Source files that are read one at a time, and recognised again later."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from textropy.errors import InputError
from textropy.files import is_file, read_file
from textropy.readers.folders import files_below, is_own_page, sorted_out
from textropy.readers.sources import file_source
from textropy.reading import corpus_at, texts_in
from textropy.text import Reading, Text
from textropy.text.cutting import cut_as_asked


@dataclass(frozen=True)
class Shelf:
    """Folders and files that have not been read yet, with the options to read them by."""

    places: tuple[str, ...]
    options: Mapping[str, Any] = field(default_factory=dict)

    def files(self, reading: Reading) -> tuple[dict[str, str], list[str]]:
        """The label of each path to read, and the labels passed over, as `read_corpus` does."""
        chosen: dict[str, str] = {}
        skipped: list[str] = []
        stop_list = os.path.realpath(self.options.get("stop_words") or "")
        for place in self.places:
            if is_file(place):
                chosen[os.path.realpath(place)] = ""
                continue
            below = files_below(os.path.realpath(place))
            paths = {label: path for label, path in below if path != stop_list}
            labels, others = sorted_out(paths, raw=reading.tokens == "bytes")
            chosen |= {paths[label]: label for label in labels}
            skipped += others
        return chosen, skipped


class Entry(NamedTuple):
    """One text of a file, and where its trigrams are kept."""

    name: str
    member: str
    identity: str
    segment: str
    slot: int


class File(NamedTuple):
    """A file as it was when indexed. `label` is its path below its folder, if it had one."""

    path: str
    label: str
    size: int
    modified: int
    sha256: str
    entries: list[Entry]

    @classmethod
    def at(cls, path: str, label: str) -> File:
        modified = Path(path).stat().st_mtime_ns if is_file(path) else 0
        data = read_file(path)
        return cls(path, label, len(data), modified, sha256(data).hexdigest(), [])

    @property
    def name(self) -> str:
        return self.label or Path(self.path).name

    def is_intact(self, by_content: bool = False) -> bool:
        """The content is read only if asked for, or if the file's date has changed."""
        try:
            status = os.stat(self.path)  # noqa: PTH116 - Path is slow for 10,000 files
            return status.st_size == self.size and (
                (status.st_mtime_ns == self.modified and not by_content)
                or sha256(read_file(self.path)).hexdigest() == self.sha256
            )
        except (OSError, InputError):
            return False

    def texts(self, reading: Reading) -> list[Text]:
        if not self.label:
            found = list(corpus_at(self.path, reading))
        elif is_own_page(source := file_source(self.path, self.label)):
            raise InputError("It is a page of results.")
        else:
            found = texts_in(source, reading)
        with suppress(InputError):  # as in a corpus, a file in which nothing matches stays whole
            return cut_as_asked(found, reading)
        return found
