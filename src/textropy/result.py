"""What every analysis returns. Printing, saving and notebook display are written once, here."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from textropy.errors import InputError, unknown
from textropy.files import refuse_to_overwrite, write_atomically
from textropy.lazy import pd
from textropy.render import data, html, terminal
from textropy.render.charts import Chart

IMAGES = (".svg", ".png", ".pdf")
FILE_TYPES = (".html", ".csv", ".json", *IMAGES)


@dataclass(frozen=True)
class About:
    """An analysis in words: its name, how to read it, its method, and its heading in a report."""

    name: str = "result"
    guide: str = ""
    method: str = ""
    question: str = ""

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Result:
    """Index it by the name of a table. `print` it, `save` it, or let a notebook show it.

    Attributes:
        findings: What was found, in plain sentences. The first is the headline.
        summary: The main figures.
        tables: DataFrames by name. The first is the main one.
        notes: What was left out, and what to beware of.
        exports: For each further file extension that `save` knows, what makes its content.
        parts: The results that a report is made of.
        settings: The options really used.
        provenance: Input hashes and library versions.
        inputs: The files that were read, which `save` will not overwrite.
    """

    findings: Sequence[str] = ()
    summary: Mapping[str, Any] = field(default_factory=dict)
    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    exhibits: Sequence[html.Exhibit] = ()
    notes: Sequence[str] = ()
    exports: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)
    parts: Sequence[Result] = ()
    about: About = field(default_factory=About)
    subject: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    provenance: Mapping[str, Any] = field(default_factory=dict)
    inputs: Sequence[str] = ()

    def __getitem__(self, table: str) -> pd.DataFrame:
        return self._pick("table", self.tables, table)

    @property
    def table(self) -> pd.DataFrame:
        """The main table."""
        return self._pick("table", self.tables, None)

    @property
    def questions(self) -> list[str]:
        """In a report, the question that each finding answers."""
        return list(dict.fromkeys(part.about.question for part in self.parts))

    def to_dict(self) -> dict[str, Any]:
        fields = ("findings", "summary", "notes", "settings", "provenance")
        return {
            "analysis": self.about.name,
            **{name: data.plain(getattr(self, name)) for name in fields},
            "tables": {name: data.records(table) for name, table in self.tables.items()},
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False, allow_nan=False)

    def to_csv(self, table: str | None = None) -> str:
        return data.to_csv(self._pick("table", self.tables, table))

    def to_html(self) -> str:
        return html.to_page(self)

    def save(
        self, path: str | os.PathLike[str], *, table: str | None = None, chart: str | None = None
    ) -> None:
        """Save by extension: everything as .html or .json, a table as .csv, a chart as an image."""
        path = Path(path)
        refuse_to_overwrite(path, self.inputs)
        write_atomically(path, self.content(path.suffix.lower(), table, chart))

    def content(self, extension: str, table: str | None = None, chart: str | None = None) -> bytes:
        """What `save` would write to a file with this extension."""
        if extension in self.exports:
            return self.exports[extension]()
        if extension in IMAGES:
            return self._pick("chart", self.charts, chart).image(extension)
        if extension == ".csv":
            return data.csv_file(self._pick("table", self.tables, table))
        if extension not in FILE_TYPES:
            raise unknown("file type", extension, [*FILE_TYPES, *self.exports])
        return (self.to_html() if extension == ".html" else self.to_json()).encode(errors="replace")

    def _pick(self, kind: str, items: Mapping[str, Any], name: str | None) -> Any:
        if not items:
            raise InputError(f"This result has no {kind}. Save it as .html or .json.")
        if name is not None and name not in items:
            raise unknown(kind, name, items)
        return items[name or next(iter(items))]

    def __repr__(self) -> str:
        notes = (terminal.prose(f"Note: {note}") for note in self.notes)
        return "\n\n".join([terminal.to_text(self), *notes])

    def _repr_html_(self) -> str:
        return html.to_notebook(self)
