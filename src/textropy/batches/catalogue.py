"""Which texts a library holds, and under what names.

Each text is stood in for by a stub without words, which the functions of `read_corpus` name,
describe and choose just as they would the text.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NamedTuple

from textropy.batches.journal import Journal
from textropy.batches.listing import Listing
from textropy.batches.work import digest
from textropy.errors import InputError
from textropy.readers import folders, metadata
from textropy.readers.sources import source_at, without_extensions
from textropy.readers.symbols import without_paperwork
from textropy.readers.tables import read_table
from textropy.text import Origin, Reading, Section, Text, selection
from textropy.text.cutting import CUTS, matching_nothing

UNREADABLE = "unreadable"
WHOLE = (Section("", 0, 1),)


class Entry(NamedTuple):
    """One text. `key` finds its outcome, and `position` is its place among its file's texts."""

    key: str
    name: str
    metadata: dict[str, str]
    listing: Listing
    label: str
    position: int | None
    sha256: str
    kept_sections: list[int] | None

    @property
    def readable(self) -> bool:
        return bool(self.sha256)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Stub(Text):
    listing: Listing
    label: str
    position: int | None
    survey: str = ""

    def entry(self, narrowed: bool) -> Entry:
        kept = [section.start for section in self.sections] if narrowed else None
        sha256, fields = self.origins[0].sha256, dict(self.metadata)
        key = self.survey or digest([sha256, self.label, self.name, fields, kept])
        return Entry(key, self.name, fields, self.listing, self.label, self.position, sha256, kept)


def survey_key(listing: Listing, label: str) -> str:
    return digest([listing.path(label), label, listing.stamp(label)])


@dataclass
class Catalogue:
    reading: Reading
    notes: list[str] = field(default_factory=list)
    unmatched: set[str] = field(default_factory=lambda: set(CUTS))

    def entries(self, surveys: list[tuple[Listing, list[str]]], journal: Journal) -> list[Entry]:
        """The chosen texts in order. A file that could not be read is among them, as a failure."""
        stubs: Any = [s for survey in surveys for s in self._collection(*survey, journal)]
        if not stubs:
            raise InputError(" ".join(["There are no texts to read.", *self.notes[:3]]))
        stubs = folders.uniquely_named(stubs)
        if self.reading.metadata:
            table = read_table(source_at(self.reading.metadata))
            stubs, missing = metadata.with_table(stubs, table)
            self.notes += missing
        chosen: list[Any] = [stub for stub in stubs if not stub.survey]
        for option in sorted(self.unmatched) if chosen else ():
            raise matching_nothing(option, getattr(self.reading, option))
        chosen = reduce(selection.where, self.reading.where, chosen) if chosen else []
        entries = {stub.name: stub.entry(bool(self.reading.where)) for stub in chosen}
        entries |= {stub.name: stub.entry(False) for stub in stubs if stub.survey}
        return [entries[stub.name] for stub in stubs if stub.name in entries]

    def _collection(self, listing: Listing, keys: list[str], journal: Journal) -> list[Text]:
        stubs: list[Text] = []
        skipped = list(listing.skipped)
        for label, key in zip(listing.labels, keys, strict=True):
            found = list(self._stubs(listing, label, key, journal.facts(key)))
            stubs += found
            skipped += [] if found else [label]
        read = [stub for stub in stubs if stub.origins[0].format != UNREADABLE]
        kept, notes = without_paperwork(read)
        self.notes += folders.notes_on_skipped(skipped) + notes
        paperwork = set(read) - set(kept) if notes else set()
        return folders.uniquely_named([stub for stub in stubs if stub not in paperwork])

    def _stubs(
        self, listing: Listing, label: str, key: str, facts: dict[str, Any]
    ) -> Iterator[Stub]:
        shown, path = label.encode(errors="replace").decode(), listing.path(label)
        if "error" in facts:
            name, origin = without_extensions(shown), Origin(shown, "", 0, path, format=UNREADABLE)
            yield Stub(
                name,
                "x",
                WHOLE,
                self.reading,
                metadata.from_name(name),
                (origin,),
                listing=listing,
                label=label,
                position=None,
                survey=key,
            )
        for position, card in enumerate(cards := facts.get("cards", [])):
            self.unmatched &= set(card["unmatched"])
            parts = enumerate(card["sections"])
            sections = (
                tuple(Section(name, i, i + 1, fields) for i, (name, fields) in parts) or WHOLE
            )
            origin = Origin(shown, card["sha256"], 0, path, format=card["format"])
            yield Stub(
                card["name"],
                "x" * len(sections),
                sections,
                self.reading,
                card["metadata"],
                (origin,),
                listing=listing,
                label=label,
                position=position if len(cards) > 1 else None,
            )
