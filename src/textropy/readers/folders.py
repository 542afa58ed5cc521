"""The texts in a folder or a zip archive, in natural order. Nothing is skipped silently."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from natsort import natsort_keygen, ns

from textropy.errors import InputError
from textropy.files import is_file
from textropy.progress import track
from textropy.readers.archives import opened
from textropy.readers.sources import Source, extension_of, file_source
from textropy.readers.tables import TABLES
from textropy.text import Text
from textropy.text.division import distinct_names

Members = dict[str, Callable[[], Source]]
Reader = Callable[[Source], list[Text]]

CLUTTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
NOT_TEXT = {
    *(".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".webp", ".svg"),
    *(".mp3", ".wav", ".mp4", ".zip", ".nwk", ".graphml"),
}
OWN_PAGE = b'<meta name="generator" content="textropy">'
BATCH_JOURNAL = ".textropy-batch.sqlite"


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name in CLUTTER


def files_below(
    folder: str, prefix: str = "", above: tuple[str, ...] = ()
) -> Iterator[tuple[str, str]]:
    """Each file's label and path. Links are followed, but not in circles or into results."""
    if (real := os.path.realpath(folder)) in above or is_file(f"{folder}/{BATCH_JOURNAL}"):
        return
    try:
        entries = [entry for entry in os.scandir(folder) if not is_hidden(entry.name)]
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from error
    for entry in entries:
        if entry.is_dir():
            yield from files_below(entry.path, f"{prefix}{entry.name}/", (*above, real))
        elif entry.is_file() or entry.is_symlink():
            yield prefix + entry.name, entry.path


def folder_members(folder: str, apart: Iterable[str]) -> Members:
    """`apart` are files that serve the reading, such as a stop list, and are no texts."""
    own = {Path(path).name: path for path in apart}
    return {
        label: partial(file_source, path, label)
        for label, path in files_below(folder)
        if not ((name := label.rpartition("/")[2]) in own and Path(path).samefile(own[name]))
    }


def archive_entries(archive: ZipFile) -> dict[str, ZipInfo]:
    files = {
        entry.filename.replace("\\", "/"): entry
        for entry in archive.infolist()
        if not entry.is_dir() and not any(map(is_hidden, entry.filename.split("/")))
    }
    # Zipping a folder puts its own name before every file's.
    tops = {name[: name.find("/") + 1] for name in files}
    top = tops.pop() if len(tops) == 1 else ""
    return {name.removeprefix(top): entry for name, entry in files.items()}


def archive_members(source: Source) -> Members:
    with opened(source) as archive:
        return {
            label: partial(
                Source.of,
                label,
                f"{entry.filename} in {source.place}",
                archive.read(entry),
                source.origin.path,
            )
            for label, entry in archive_entries(archive).items()
        }


def sorted_out(labels: Iterable[str], raw: bool) -> tuple[list[str], list[str]]:
    """The files to read, in natural order, and those to skip. With `raw`, any file is a text."""
    labels = sorted(sorted(labels), key=natsort_keygen(alg=ns.IGNORECASE))
    readable = [label for label in labels if raw or extension_of(label) not in NOT_TEXT]
    chosen = [label for label in readable if extension_of(label) not in TABLES] or readable
    return chosen, sorted(set(labels) - set(chosen))


def is_own_page(source: Source) -> bool:
    return OWN_PAGE in source.data[:200]


def notes_on_skipped(skipped: list[str]) -> list[str]:
    listing = ", ".join(skipped[:10]) + f" and {len(skipped) - 10:,} more" * (len(skipped) > 10)
    return [f"Skipped as tables, pictures, archives or results: {listing}."] if skipped else []


def read_members(members: Members, reader: Reader, raw: bool) -> tuple[list[Text], list[str]]:
    """The texts, and notes on the files that gave none."""
    chosen, skipped = sorted_out(members, raw)
    texts, notes = [], []
    for label in track(chosen, "Reading files"):
        try:
            if is_own_page(source := members[label]()):
                skipped.append(label)
            else:
                texts += reader(source)
        except InputError as error:
            notes.append(f"Skipped {label}. {error}")
    return texts, notes + notes_on_skipped(skipped)


def uniquely_named(texts: list[Text]) -> list[Text]:
    """Where names collide, the extensions stay; where they still do, the folder is added."""
    renamings: tuple[Callable[[Text], str], ...] = (
        lambda text: text.origins[0].name,
        lambda text: f"{Path(text.origins[0].path or '').parent.name}/{text.name}",
    )
    names = [text.name for text in texts]
    for renamed in renamings:
        uses = Counter(names)
        names = [
            name if uses[name] == 1 else renamed(text)
            for name, text in zip(names, texts, strict=True)
        ]
    pairs = zip(texts, distinct_names(names), strict=True)
    return [text if text.name == name else replace(text, name=name) for text, name in pairs]
