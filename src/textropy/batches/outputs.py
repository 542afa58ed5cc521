"""The files that a batch leaves, written from its journal a text at a time."""

from __future__ import annotations

import csv
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import Any, TextIO

from textropy.batches.catalogue import Entry
from textropy.batches.journal import Journal
from textropy.errors import InputError
from textropy.files import LARGEST_FILE, replacing
from textropy.progress import track
from textropy.render.data import inert
from textropy.text.division import distinct_names

SUMMARY, RECORD, DRAFT = "summary.csv", "batch.json", ".draft.part"
LEADING, TRAILING = ("text", "status", "error"), ("finding", "notes", "file", "sha256")


@contextmanager
def writing(path: Path, encoding: str = "utf-8-sig") -> Iterator[TextIO]:
    """The folder's lock makes one draft name enough, so a killed run leaves no litter for long."""
    path.parent.mkdir(exist_ok=True)
    path.with_name(DRAFT).unlink(missing_ok=True)
    with replacing(path, DRAFT, "Close it or make room, and run again.") as file:
        yield (stream := TextIOWrapper(file, encoding, errors="replace", newline=""))
        stream.detach()  # flushes, and leaves the file open


def write_outputs(folder: Path, entries: list[Entry], journal: Journal) -> None:
    """The summary comes last, so that it vouches for the tables."""
    figures: dict[str, None] = {}
    headers: dict[str, dict[str, None]] = {}
    for entry in entries:
        facts = journal.facts(entry.key)
        figures |= dict.fromkeys(facts.get("summary", ()))
        for table, columns in facts.get("columns", {}).items():
            headers.setdefault(table, {}).update(dict.fromkeys(columns))
    stems = distinct_names([re.sub(r"[^\w-]+", "_", table) for table in headers])
    files = [f"tables/{stem}.csv" for stem in stems]
    claim(folder, [*files, RECORD, SUMMARY], journal)
    for (table, header), file in zip(headers.items(), files, strict=True):
        with writing(folder / file) as stream:
            write_table(stream, table, list(header), entries, journal)
    with writing(folder / RECORD, "utf-8") as stream:
        json.dump(journal.recall("record"), stream, ensure_ascii=False, indent=2)
    with writing(folder / SUMMARY) as stream:
        write_summary(stream, list(figures), entries, journal)
    journal.publish((entry.name, entry.key) for entry in entries)


def claim(folder: Path, files: list[str], journal: Journal) -> None:
    """Only the batch's own files are replaced, and those that it no longer writes are removed."""
    own = journal.recall("files") or []
    for file in files:
        if file not in own and (folder / file).exists():
            raise InputError(f"{folder / file} is not this batch's. Move it, and run again.")
    for file in set(own) - set(files):
        if (folder / file).resolve().is_relative_to(folder.resolve()):
            (folder / file).unlink(missing_ok=True)
    journal.remember("files", files)


def write_table(
    stream: TextIO, table: str, header: list[str], entries: list[Entry], journal: Journal
) -> None:
    csv.field_size_limit(LARGEST_FILE)
    csv.writer(stream).writerow(map(inert, header))
    for entry in track(entries, f"Writing {table}"):
        if columns := journal.facts(entry.key).get("columns", {}).get(table):
            rows = zlib.decompress(journal.rows(entry.key, table)).decode()
            if columns == header:
                stream.write(rows)
            else:
                records = csv.DictReader(StringIO(rows, newline=""), columns)
                csv.DictWriter(stream, header).writerows(records)


def write_summary(
    stream: TextIO, figures: list[str], entries: list[Entry], journal: Journal
) -> None:
    fields = list(dict.fromkeys(name for entry in entries for name in entry.metadata))
    # Where names clash, the metadata gives way.
    names = distinct_names([*LEADING, *TRAILING, *figures, *fields])[len(LEADING + TRAILING) :]
    writer = csv.writer(stream)
    writer.writerow(
        map(inert, [*LEADING, *names[len(figures) :], *names[: len(figures)], *TRAILING])
    )
    for entry in track(entries, "Writing the summary"):
        facts = journal.facts(entry.key)
        cells: list[Any] = [entry.name, "failed" if "error" in facts else "ok", facts.get("error")]
        cells += map(entry.metadata.get, fields)
        cells += map(facts.get("summary", {}).get, figures)
        cells += [facts.get("finding"), facts.get("notes"), entry.label, entry.sha256]
        writer.writerow(map(inert, cells))
