"""Making an index and keeping it up to date. Each step leaves a whole index behind."""

from __future__ import annotations

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from textropy.analyses.reuse import postings
from textropy.analyses.reuse.shelf import Entry, File, Shelf
from textropy.analyses.reuse.stored import MANIFEST, Index, is_index, mapped
from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.files import is_file, write_atomically
from textropy.lazy import pd
from textropy.options import OutputFile, flag
from textropy.progress import track
from textropy.readers.folders import is_hidden
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Reading, Text
from textropy.text.stop_words import stop_list

LOCK = "textropy-index.lock"
SEGMENT_OR_DRAFT = re.compile(r"[0-9a-f]{16}\.postings|\.[0-9a-f]{16}\.part")
NEED_EVERY_TEXT = ("join", "metadata", "where", "group_by", "word_list", "stems")
SMALL_SEGMENT = 1_000_000
PATIENCE_SECONDS = 5


@analysis
def index(sources: Shelf | Path | str, *, to: OutputFile | None = None) -> Result:
    """Prepare a large collection once, so that searching it for sources is quick.

    Give the index's folder to `sources` or `reuse` in place of the folder of sources. Run this
    again to add texts: only new and changed files are read. Keep the sources where they are, since
    the index holds none of their words.

    The index lists the texts that hold each run of three words. It records the reading options,
    and suspects are cut into words by the same rules. If the work is interrupted, the same command
    carries on from where it stopped.

    Args:
        to: The folder for the index: a new or empty one, or an index to add to.
    """
    shelf = sources if isinstance(sources, Shelf) else Shelf((os.fspath(sources),))
    if not to:
        raise InputError("Name a folder for the index with --to, such as --to my-index.")
    folder, asked = Path(to).resolve(), recorded(shelf)
    check_places(shelf, folder)
    with sole_writer(folder):
        before = Index.open(folder) if is_index(folder) else Index(folder, asked)
        if asked.chosen().items() - before.reading.chosen().items():
            made = listed(f"{flag(k)} {v}" for k, v in before.reading.published().items())
            raise InputError(
                f"The index {before.name} was made with other reading options ({made or 'none'}). "
                "Leave the options out to use those, or make a new index."
            )
        try:
            after, changes, notes = updated(before, shelf)
        finally:
            sweep(folder)
    table = pd.DataFrame(changes.items(), columns=["change", "files"])
    done = listed(f"{counted(n, 'file')} {change}" for change, n in changes.items() if n)
    return Result(
        findings=[f"The index “{after.name}” holds {counted(len(after), 'text')}: {done}."],
        summary={
            "texts": len(after),
            "megabytes": sum(array.nbytes for array in after.postings.values()) / 1e6,
        },
        tables={"changes": table},
        notes=[*notes, *after.notes],
        subject=after.name,
        settings=after.reading.published(),
        inputs=after.paths,
    )


def recorded(shelf: Shelf) -> Reading:
    """The reading options, with a stop list's words in place of a file that may change."""
    reading = Reading.of(dict(shelf.options))
    if refused := [flag(name) for name in NEED_EVERY_TEXT if name in reading.chosen()]:
        raise InputError(f"An index takes texts as they are filed. Leave out {listed(refused)}.")
    if reading.tagger:
        raise InputError(
            "An index cannot keep a --tagger, whose file may change. Tag the sources with `tag`, "
            "and index the .conllu files."
        )
    if reading.stop_words and is_file(reading.stop_words):
        words = stop_list(reading.stop_words).passage.split()
        return replace(reading, stop_words=",".join(words) + ",")
    return reading


def check_places(shelf: Shelf, folder: Path) -> None:
    for place in shelf.places:
        if not os.path.exists(place):  # noqa: PTH110 - Path raises on a name that is too long
            raise InputError(f"{place}: no such file or folder. Check its name.")
        if is_index(place):
            raise InputError(f"{place} is an index already. Name the texts, then --to {place}.")
        if folder.is_relative_to(Path(place).resolve()):
            raise InputError(f"An index cannot lie among its sources. Put it outside {place}.")


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process however that ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = [path.name for path in folder.iterdir() if not is_hidden(path.name)]
    except OSError as error:
        raise InputError(f"Cannot make an index in {folder}: {error.strerror}.") from error
    if names and MANIFEST not in names and not (LOCK in names and all(map(is_ours, names))):
        raise InputError(f"{folder} holds other things. Give --to a new or empty folder.")
    try:
        with closing(sqlite3.connect(folder / LOCK, timeout=PATIENCE_SECONDS)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        raise InputError(
            f"Another textropy is writing the index {folder.name}. Try again when it has finished."
            if busy
            else f"Cannot write in {folder}: {error}. Put the index elsewhere."
        ) from error


def is_ours(name: str) -> bool:
    return name == LOCK or bool(SEGMENT_OR_DRAFT.fullmatch(name))


def sweep(folder: Path) -> None:
    """Remove retired segments, and what an interrupted writer left."""
    used = Index.open(folder).postings if is_index(folder) else {}
    for path in folder.iterdir():
        if SEGMENT_OR_DRAFT.fullmatch(path.name) and path.stem not in used:
            with suppress(OSError):  # on Windows, a reader may still have it open
                path.unlink()


def updated(old: Index, shelf: Shelf) -> tuple[Index, dict[str, int], list[str]]:
    """The index with the shelf's files as they are now, what changed, and notes."""
    labels, skipped = shelf.files(old.reading)
    folders = tuple(os.path.realpath(place) + os.sep for place in shelf.places)
    names = {label or Path(path).name for path, label in labels.items()}

    def stays(file: File) -> bool:
        if file.path in labels:
            return file.is_intact()
        # A missing file elsewhere may be on a disk that is unplugged, unless it has turned up here.
        return is_file(file.path) or not (file.path.startswith(folders) or file.name in names)

    kept, known = list(filter(stays, old.files)), {file.path for file in old.files}
    current, notes, size = replace(old, files=kept), [], 0
    waiting: list[tuple[File, list[Text]]] = []
    fresh = sorted(labels.keys() - {file.path for file in kept})
    for path in track(fresh, "Indexing files"):
        try:
            file = File.at(path, labels[path])
            waiting.append((file, file.texts(old.reading)))
        except InputError as error:
            notes.append(f"Skipped {labels[path] or path}. {error}")
            continue
        size += sum(len(text.source) for text in waiting[-1][1])
        if size >= postings.BATCH_CHARACTERS:
            current, waiting, size = extended(current, waiting), [], 0
    if skipped:
        notes.append(f"Skipped as tables, pictures or archives: {quoted(skipped, 10)}.")
    if not (current.files or waiting):
        raise InputError(" ".join([f"There are no texts in {listed(shelf.places)}.", *notes[:3]]))
    current = extended(current, waiting)
    paths = {file.path for file in current.files}
    changes = {
        "added": len(paths - known),
        "read again": len(paths & known) - len(kept),
        "removed": len(known - paths),
        "unchanged": len(kept),
    }
    return current, changes, notes


def extended(old: Index, read: list[tuple[File, list[Text]]]) -> Index:
    """Write the segments of these files, and only then the manifest that names them."""
    texts = [text for _, own in read for text in own]
    owners = [file for file, own in read for _ in own]
    files = [*old.files, *(file for file, _ in read)]
    used = {entry.segment for file in old.files for entry in file.entries}
    arrays = {name: array for name, array in old.postings.items() if name in used}
    slots = {name: old.slots[name] for name in arrays}
    for batch in postings.batches(texts, postings.BATCH_CHARACTERS, postings.MOST_TEXTS):
        name, first = os.urandom(8).hex(), 0
        array, count = postings.postings_of(texts[batch], old.reading), batch.stop - batch.start
        room = postings.MOST_TEXTS - count
        # Taking in a small segment keeps an index that grows a file at a time in few pieces.
        if small := next(
            (n for n in arrays if len(arrays[n]) < SMALL_SEGMENT and slots[n] <= room), None
        ):
            first = slots.pop(small)
            array = np.sort(np.concatenate([arrays.pop(small), array + np.uint64(first)]))
            for file in files:
                file.entries[:] = [
                    e._replace(segment=name) if e.segment == small else e for e in file.entries
                ]
        write_atomically(old.folder / f"{name}.postings", array.astype("<u8").tobytes())
        arrays[name], slots[name] = mapped(old.folder, name, len(array)), first + count
        for slot, (file, text) in enumerate(zip(owners[batch], texts[batch], strict=True), first):
            member = text.origins[0].name
            file.entries.append(Entry(text.name, member, postings.identity(text), name, slot))
    new = Index(old.folder, old.reading, files, arrays, slots)
    new.save()
    return new
