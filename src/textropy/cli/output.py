"""Where a command's result goes."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from textropy.errors import InputError
from textropy.options import Natural, check_option
from textropy.progress import announce
from textropy.render import terminal
from textropy.result import Result


@dataclass(frozen=True, kw_only=True)
class Output:
    """Where the result goes.

    Args:
        out: Save to this file: everything as .html or .json, a table as .csv, or a chart as .svg,
            .png or .pdf.
        format: What to print: a readable table, or json or csv for programs.
        table: Which table to print or to save as CSV. By default the first.
        chart: Which chart to save as an image. By default the first.
        rows: How many rows of the readable table to print; 0 for all.
    """

    out: Path | None = None
    format: Literal["table", "json", "csv"] = "table"
    table: str | None = None
    chart: str | None = None
    rows: Natural | None = None

    def __post_init__(self) -> None:
        check_option("rows", self.rows, Natural | None)
        if self.out and (self.out.is_dir() or not self.out.parent.is_dir()):
            raise InputError(f"Cannot write {self.out}: name a file in a folder that exists.")

    def deliver(self, result: Result) -> str:
        """Save the result if asked to, and return what is to be printed."""
        if self.out:
            announce(f"Writing {self.out.name}")
            result.save(self.out, table=self.table, chart=self.chart)
        if self.format == "json":
            return result.to_json() + "\n"
        if self.format == "csv":
            return result.to_csv(self.table)
        if self.out:
            return "".join(terminal.prose(finding) + "\n" for finding in result.findings)
        return terminal.to_text(result, self.table, self.rows) + "\n"

    def show(self, result: Result, printed: str) -> None:
        sys.stdout.write(printed)
        sys.stdout.flush()
        for note in result.notes:
            print(terminal.prose(f"Note: {note}"), file=sys.stderr)
        if self.out:
            print(f"Saved {self.out}", file=sys.stderr)
