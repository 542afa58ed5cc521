"""An index on disk: segments that never change, and a manifest that names them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from textropy.analyses.reuse.postings import MOST_TEXTS, Segment
from textropy.analyses.reuse.shelf import Entry, File
from textropy.errors import InputError, unknown
from textropy.files import Origin, is_file
from textropy.numerics.arrays import Ints
from textropy.progress import track
from textropy.readers.folders import uniquely_named
from textropy.render.wording import counted, quoted
from textropy.storage import Format, check_kinds
from textropy.text import Corpus, Reading, Text

FORMAT = Format("index", 1)
MANIFEST = "textropy-index.npz"


def is_index(place: str | os.PathLike[str]) -> bool:
    return bool(os.fspath(place)) and is_file(Path(place) / MANIFEST)


@dataclass(frozen=True, eq=False, repr=False)
class Index:
    """Sources that `textropy.index` has prepared. Open one with `Index.open(folder)`.

    Attributes:
        postings: For each segment, its memory-mapped array.
        slots: For each segment, how many texts it was made of.
    """

    folder: Path
    reading: Reading
    files: Sequence[File] = ()
    postings: Mapping[str, Ints] = field(default_factory=dict)
    slots: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Index:
        if not is_index(path):
            raise InputError(
                f"{path} is not an index. Make one with: textropy index SOURCES --to FOLDER"
            )
        folder = Path(path).resolve()

        def load() -> Index:
            return FORMAT.load(folder / MANIFEST, lambda fields, _: cls._of(folder, fields))

        with suppress(InputError):  # a writer may just have retired a segment
            return load()
        return load()

    @classmethod
    def _of(cls, folder: Path, fields: dict[str, Any]) -> Index:
        files = [
            File(os.path.normpath(os.path.join(folder, path)), *rest)  # noqa: PTH118
            for path, *rest in fields["files"]
        ]
        for file in files:
            file.entries[:] = map(Entry._make, file.entries)
        check_kinds([fields["sizes"], fields["slots"]], dict[str, int])
        postings = {name: mapped(folder, name, size) for name, size in fields["sizes"].items()}
        index = cls(folder, Reading.of(fields["reading"]), files, postings, fields["slots"])
        index._check()
        return index

    def _check(self) -> None:
        entries = [entry for _, entry in self.entries]
        check_kinds(chain(*((f.label, f.sha256) for f in self.files)), str)
        check_kinds(chain(*((f.size, f.modified) for f in self.files)), int)
        check_kinds((entry.slot for entry in entries), int)
        "".join(chain(*((e.name, e.member, e.identity) for e in entries))).encode()
        if not (
            self.slots.keys() == self.postings.keys()
            and all(0 < count <= MOST_TEXTS for count in self.slots.values())
            and all(0 <= entry.slot < self.slots[entry.segment] for entry in entries)
            and all(b"\0" not in os.fsencode(file.path) for file in self.files)
        ):
            raise ValueError("the files do not fit the segments")

    def save(self) -> None:
        fields = {
            "reading": self.reading.chosen(),
            "sizes": {name: len(postings) for name, postings in self.postings.items()},
            "slots": self.slots,
            "files": [(self._relative(file.path), *file[1:]) for file in self.files],
        }
        FORMAT.save(self.folder / MANIFEST, fields, {})

    def _relative(self, path: str) -> str:
        """So that an index and its sources can be moved together."""
        with suppress(ValueError):  # on another drive
            return os.path.relpath(path, self.folder).replace(os.sep, "/")
        return path

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def paths(self) -> list[str]:
        """The files that no result may be saved over."""
        return [str(self.folder / MANIFEST), *(file.path for file in self.files)]

    @cached_property
    def entries(self) -> list[tuple[File, Entry]]:
        return [(file, entry) for file in self.files for entry in file.entries]

    @cached_property
    def names(self) -> list[str]:
        """The texts, named as they would be in a corpus."""
        names = [entry.name for _, entry in self.entries]
        if len(set(names)) == len(names):
            return names
        unread = [
            Text(entry.name, "", (), self.reading, origins=(Origin(entry.member, "", 0, f.path),))
            for f, entry in self.entries
        ]
        return [text.name for text in uniquely_named(unread)]

    @cached_property
    def segments(self) -> list[Segment]:
        sources = {name: np.full(count, -1) for name, count in self.slots.items()}
        for number, (_, entry) in enumerate(self.entries):
            sources[entry.segment][entry.slot] = number
        return [Segment(postings, sources[name]) for name, postings in self.postings.items()]

    @property
    def notes(self) -> list[str]:
        """What to say if sources have changed or moved."""
        stale = [file for file in self.files if not file.is_intact()]
        return [self._outdated(stale)] if stale else []

    def _outdated(self, stale: Sequence[File]) -> str:
        return (
            f"{counted(len(stale), 'file')} changed, moved or went missing after the index "
            f"{self.name} was made: {quoted((file.name for file in stale), 5)}. Bring it up to "
            f"date with: textropy index SOURCES --to {self.name}"
        )

    def texts(self, names: Iterable[str]) -> Corpus:
        """These sources, read again from their files."""
        known = dict(zip(self.names, self.entries, strict=True))
        names = list(dict.fromkeys(names))
        for name in set(names) - known.keys():
            raise unknown("source", name, self.names)
        files = {known[name][0].path: known[name][0] for name in names}.values()
        if stale := [file for file in files if not file.is_intact(by_content=True)]:
            raise InputError(self._outdated(stale))
        read: dict[Entry, Text] = {}
        for file in track(files, "Reading sources"):
            if len(texts := file.texts(self.reading)) != len(file.entries):
                raise InputError(f"The index {self.name} does not fit {file.name}. Make a new one.")
            read.update(zip(file.entries, texts, strict=True))
        return Corpus(tuple(replace(read[known[n][1]], name=n) for n in names), self.name)

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<Index {self.name!r}: {len(self):,} text(s)>"


def mapped(folder: Path, segment: str, size: int) -> Ints:
    path = folder / f"{int(segment, 16):016x}.postings"
    if path.stat().st_size != 8 * size:
        raise ValueError("a segment is cut short")
    return np.asarray(np.memmap(path, "<u8", "r")) if size else np.zeros(0, np.uint64)
