"""Metadata from where a file lies, from its name, and from a table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from unicodedata import normalize

from textropy.errors import InputError
from textropy.readers.sources import without_extensions
from textropy.readers.tables import Table
from textropy.text import Text
from textropy.text.selection import comparable


def from_name(name: str) -> dict[str, str]:
    """The author is the subfolder, or what precedes the first underscore."""
    author, divider, title = name.partition("/" if "/" in name else "_")
    return {"author": author, "title": title} if author and divider else {}


def with_table(texts: Sequence[Text], table: Table) -> tuple[list[Text], list[str]]:
    """The texts with their rows' fields, and a note on those that have no row.

    The column that names the most texts is the key.
    """
    found = {name: rows_of(texts, cells) for name, cells in table.columns.items()}
    key = max(found, key=lambda name: sum(map(bool, found[name])))
    if not any(found[key]):
        raise InputError(
            f"No column of {table.place} names a text. Add one with names like “{texts[0].name}”."
        )
    described, missing = [], []
    for text, rows in zip(texts, found[key], strict=True):
        versions = [table.fields(row, (key,)) for row in rows] or [{}]
        if any(fields != versions[0] for fields in versions):
            lines = ", ".join(str(table.lines[row]) for row in rows)
            raise InputError(f"Rows {lines} of {table.place} all describe {text.name}. Keep one.")
        metadata, origins = {**text.metadata, **versions[0]}, (*text.origins, table.origin)
        described.append(replace(text, metadata=metadata, origins=origins))
        missing += [] if rows else [text.name]
    listing = ", ".join(missing[:10]) + (f" and {len(missing) - 10:,} more" * (len(missing) > 10))
    return described, [f"{table.origin.name} has no row for {listing}."] if missing else []


def rows_of(texts: Sequence[Text], cells: list[str]) -> list[list[int]]:
    """The rows that name each text: in full if any do, or else by its file's name alone."""
    rows: dict[str, list[int]] = {}
    for row, cell in enumerate(cells):
        path = spelling(cell)
        for form in {path, without_extensions(path), without_extensions(path).rpartition("/")[2]}:
            rows.setdefault(form, []).append(row)
    names = (spelling(text.name) for text in texts)
    return [rows.get(name) or rows.get(name.rpartition("/")[2], []) for name in names]


def spelling(name: str) -> str:
    """macOS decomposes accents in file names, and a spreadsheet drops the zeros of 007."""
    return re.sub(r"^0+(?=\d)", "", comparable(normalize("NFC", name)).replace("\\", "/"))
