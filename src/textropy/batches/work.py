"""What a worker does. It is sent bytes and sends back plain data, so it needs no shared disk."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, TypeVar

from textropy.batches.plan import Plan
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.readers.folders import is_own_page
from textropy.readers.sources import Source
from textropy.reading import texts_in
from textropy.render.data import plain, to_csv
from textropy.text import Reading, Text
from textropy.text.cutting import CUTS, uncut
from textropy.text.division import distinct_names
from textropy.text.selection import keeping

T = TypeVar("T")


@dataclass(frozen=True)
class Outcome:
    """`lasting` says that another try would end the same way. Tables are compressed CSV rows."""

    facts: dict[str, Any]
    lasting: bool = True
    tables: dict[str, bytes] = field(default_factory=dict)


DIED = Outcome({"error": "Its worker died, most likely for want of memory."}, lasting=False)


@dataclass(frozen=True)
class Job:
    """A file of one text, or one text of a file, with what the whole library decided about it."""

    key: str
    content: Source | Text
    name: str
    metadata: dict[str, str]
    kept_sections: list[int] | None


def attempted(work: Callable[[Plan, T], Outcome], plan: Plan, items: list[T]) -> list[Outcome]:
    outcomes = []
    with plan.unpacked() as local:
        for item in items:
            try:
                outcomes.append(work(local, item))
            except InputError as error:
                outcomes.append(Outcome({"error": str(error)}))
            except Exception as error:
                outcomes.append(Outcome({"error": f"{type(error).__name__}: {error}"}, False))
    return outcomes


def surveyed(plan: Plan, item: tuple[str, Source]) -> Outcome:
    """A card for each text of a file: all that naming and choosing texts depend on."""
    source = item[-1]
    texts = [] if is_own_page(source) else texts_in(source, plan.reading)
    cards = []
    for whole in texts:
        text, unmatched = cut(whole, plan.reading)
        sections = [(s.name, dict(s.metadata)) for s in text.sections if plan.reading.where]
        cards.append(
            {
                "name": text.name,
                "metadata": dict(text.metadata),
                "format": text.origins[0].format,
                "sections": sections,
                "unmatched": unmatched,
                "sha256": source.origin.sha256 if len(texts) == 1 else digest(text.source),
            }
        )
    return Outcome({"cards": cards})


def digest(value: Any) -> str:
    written = value if isinstance(value, str) else json.dumps(value)
    return sha256(written.encode(errors="replace")).hexdigest()


def cut(text: Text, reading: Reading) -> tuple[Text, list[str]]:
    """As in a corpus, a pattern need not match in every text. Those that do not are listed."""
    unmatched = []
    for option, cutting in CUTS.items():
        if not (pattern := getattr(reading, option)):
            continue
        if shorter := cutting(text, pattern):
            text = shorter
        else:
            text = uncut(text, option)
            unmatched.append(option)
    return text, unmatched


def analysed(plan: Plan, job: Job) -> Outcome:
    result = plan.function(prepared(plan, job), *plan.queries, **plan.options)
    tables = {name: labelled(table, job.name) for name, table in result.tables.items()}
    facts = {
        "summary": plain(result.summary),
        "finding": " ".join(result.findings[:1]),
        "notes": " ".join(result.notes),
        "columns": {name: list(table) for name, table in tables.items()},
    }
    rows = {name: packed_rows(table) for name, table in tables.items()}
    return Outcome(facts, tables=rows)


def prepared(plan: Plan, job: Job) -> Text:
    text = job.content if isinstance(job.content, Text) else texts_in(job.content, plan.reading)[0]
    reading = replace(text.reading, stop_words=plan.reading.stop_words, tagger=plan.reading.tagger)
    text, _ = cut(replace(text, name=job.name, metadata=job.metadata, reading=reading), reading)
    if job.kept_sections is None:
        return text
    marks = [place in job.kept_sections for place in range(len(text.sections))]
    return keeping(text, marks, "sections outside --where")


def labelled(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """The table with the text's name as its first column, and on one line as its header."""
    if "text" in table and (table["text"] == name).all():
        table = table.drop(columns="text")
    _, *columns = distinct_names(["text", *(" ".join(str(c).split()) for c in table)])
    table = table.set_axis(columns, axis="columns")
    table.insert(0, "text", name)
    return table


def packed_rows(table: pd.DataFrame) -> bytes:
    return zlib.compress(to_csv(table).partition("\r\n")[2].encode(errors="replace"), 1)
