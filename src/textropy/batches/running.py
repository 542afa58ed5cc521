"""The two passes of a batch: find the texts in each file, then analyse each text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import TypeVar

from textropy.batches.catalogue import Entry, survey_key
from textropy.batches.journal import Journal
from textropy.batches.listing import Listing
from textropy.batches.plan import Plan
from textropy.batches.work import DIED, Job, Outcome, analysed, attempted, digest, surveyed
from textropy.errors import InputError
from textropy.executors import Workers
from textropy.progress import announce
from textropy.readers.sources import Source
from textropy.reading import texts_in
from textropy.text import Text

T = TypeVar("T")

PARCEL_BYTES = 1 << 18
PARCEL_ITEMS = 32
FEWEST_PARCELS_PER_WORKER = 8


@dataclass
class Run:
    plan: Plan
    workers: Workers
    journal: Journal

    def __post_init__(self) -> None:
        self.shared = self.workers.share(self.plan)

    def survey(self, listings: list[Listing]) -> list[tuple[Listing, list[str]]]:
        """Read the files that are new or touched. Returns the key of each file's survey."""
        surveys = [(it, [survey_key(it, label) for label in it.labels]) for it in listings]
        due = [
            (listing, label, key)
            for listing, keys in surveys
            for label, key in zip(listing.labels, keys, strict=True)
            if not self.journal.has(key)
        ]

        def sources() -> Iterator[tuple[tuple[str, Source], int]]:
            for listing, label, key in due:
                try:
                    yield (key, source := listing.source(label)), len(source.data)
                except InputError as error:
                    self._fail(key, error)

        parcels = self._parcels(sources(), len(due))
        outcomes = self.workers.outcomes(partial(attempted, surveyed), self.shared, parcels)
        for done, ((key, _), outcome) in enumerate(outcomes, 1):
            self.journal.add(key, outcome or DIED)
            announce("Finding the texts", done, len(due))
        return surveys

    def analyse(self, entries: list[Entry]) -> int:
        """Returns how many texts had been done before."""
        due = [entry for entry in entries if entry.readable and not self.journal.has(entry.key)]
        before = sum(entry.readable for entry in entries) - len(due)
        parcels = self._parcels(self._jobs(due), len(due))
        outcomes = self.workers.outcomes(partial(attempted, analysed), self.shared, parcels)
        for done, (job, outcome) in enumerate(outcomes, before + 1):
            self.journal.add(job.key, outcome or DIED)
            announce("Analysing the texts", done, before + len(due))
        return before

    def _jobs(self, entries: list[Entry]) -> Iterator[tuple[Job, int]]:
        """A file of many texts is read here, once, so that its texts can go to many workers."""
        for (listing, label), group in groupby(entries, lambda e: (e.listing, e.label)):
            own = list(group)
            try:
                source = listing.source(label)
                texts = [] if own[0].position is None else texts_in(source, self.plan.reading)
                contents = [unchanged(entry, source, texts) for entry in own]
            except InputError as error:
                for entry in own:
                    self._fail(entry.key, error)
                continue
            for entry, content in zip(own, contents, strict=True):
                size = len(content.source if isinstance(content, Text) else content.data)
                yield Job(entry.key, content, entry.name, entry.metadata, entry.kept_sections), size

    def _fail(self, key: str, error: InputError) -> None:
        self.journal.add(key, Outcome({"error": str(error)}, lasting=False))

    def _parcels(self, sized: Iterable[tuple[T, int]], count: int) -> Iterator[list[T]]:
        """Small texts travel together, since sending one costs about as much as reading it."""
        most = min(PARCEL_ITEMS, count // (FEWEST_PARCELS_PER_WORKER * self.workers.count))
        parcel, weight = [], 0
        for item, size in sized:
            parcel.append(item)
            weight += size
            if len(parcel) >= most or weight >= PARCEL_BYTES:
                yield parcel
                parcel, weight = [], 0
        if parcel:
            yield parcel


def unchanged(entry: Entry, source: Source, texts: list[Text]) -> Source | Text:
    at = entry.position
    if at is None and source.origin.sha256 == entry.sha256:
        return source
    if at is not None and at < len(texts) and digest(texts[at].source) == entry.sha256:
        return texts[at]
    raise InputError(f"{source.place} changed while the batch ran. Run it again.")
