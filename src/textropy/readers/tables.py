"""Tables as people save them: CSV, TSV, JSON Lines and spreadsheets, to named columns of text."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO, StringIO
from itertools import islice
from statistics import median_high
from typing import Any

from textropy.errors import InputError, unknown
from textropy.files import LARGEST_FILE, Origin
from textropy.readers.archives import ZIP_MAGIC, opened
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.text.division import distinct_names
from textropy.text.selection import comparable

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
JSON = (".jsonl", ".ndjson", ".json")
TABLES = (".csv", ".tsv", *JSON, *SPREADSHEETS)
SEPARATORS = "\t,;|"
SAMPLE_ROWS = 50
MOST_EMPTY_CELLS = 20_000_000
FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>')

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Table:
    """Columns by their lower-cased names, and the number of each row in the file."""

    place: str
    origin: Origin
    columns: dict[str, list[str]]
    lines: list[int]

    def column(self, name: str) -> list[str]:
        if comparable(name) not in self.columns:
            raise unknown(f"column in {self.place} named", name, self.columns)
        return self.columns[comparable(name)]

    def fields(self, row: int, without: tuple[str | None, ...]) -> dict[str, str]:
        """The cells of one row that are not empty."""
        cells = ((name, column) for name, column in self.columns.items() if name not in without)
        return {name: value for name, column in cells if (value := column[row].strip())}


def read_table(source: Source, encoding: str | None = None) -> Table:
    rows, origin = read_rows(source, encoding)
    if not rows:
        raise InputError(f"{source.place} is empty. Check that it was saved.")
    first = header_place(rows)
    (_, header), body = rows[first], rows[first + 1 :]
    names = distinct_names([comparable(c) or f"column {n}" for n, c in enumerate(header, 1)])
    for line, cells in body:
        if width(cells) > len(names):
            raise InputError(
                f"Row {line} of {source.place} has {width(cells)} cells under {len(names)} "
                "headings. Put double quotes around each cell that holds the separator."
            )
    if not body:
        raise InputError(f"{source.place} has no rows below its header.")
    refuse_if_sparse(len(body), len(names), sum(len(cells) for _, cells in body), source.place)
    columns = {
        name: [cells[i] if i < len(cells) else "" for _, cells in body]
        for i, name in enumerate(names)
    }
    return Table(source.place, origin, columns, [line for line, _ in body])


def refuse_if_sparse(rows: int, columns: int, filled: int, place: str) -> None:
    if rows * columns - filled > MOST_EMPTY_CELLS:
        raise InputError(
            f"{place} spreads over {rows:,} rows and {columns:,} columns, with more than "
            f"{MOST_EMPTY_CELLS:,} empty cells. Remove stray cells and the columns you do not need."
        )


def header_place(rows: list[Row]) -> int:
    """A title above the header does not reach the last column."""
    widths = [width(cells) for _, cells in rows[:SAMPLE_ROWS]]
    return next((i for i, reach in enumerate(widths) if reach >= median_high(widths)), 0)


def read_rows(source: Source, encoding: str | None = None) -> tuple[list[Row], Origin]:
    """The rows that are not empty, each with its number."""
    if source.extension in SPREADSHEETS:
        rows, origin = sheet_rows(source), source.origin
    else:
        characters, origin = decode(source, encoding)
        rows = (json_rows if source.extension in JSON else separated_rows)(characters, source.place)
    return [row for row in rows if width(row[1])], replace(origin, format="table")


def width(cells: list[str]) -> int:
    return next((n for n in range(len(cells), 0, -1) if cells[n - 1].strip()), 0)


def separated_rows(characters: str, place: str) -> list[Row]:
    csv.field_size_limit(LARGEST_FILE)

    def reader(separator: str, **options: Any) -> Any:
        return csv.reader(StringIO(characters, newline=""), delimiter=separator, **options)

    def regularity(separator: str) -> int:
        widths = [len(row) for row in islice(reader(separator), SAMPLE_ROWS) if len(row) > 1]
        return max(map(widths.count, widths), default=0)

    separator = max(SEPARATORS, key=regularity)
    rows = reader(separator, strict=True, skipinitialspace=True)
    try:
        return list(enumerate(rows, 1))
    except csv.Error as error:
        if separator == "\t":  # in strict TSV, a quotation mark is just a character
            return list(enumerate(reader(separator, quoting=csv.QUOTE_NONE), 1))
        raise InputError(
            f"Line {rows.line_num} of {place} is not CSV ({error}). Close its quotation marks, "
            "and double those inside a cell."
        ) from error


def json_rows(characters: str, place: str) -> list[Row]:
    """One object a line, or an array of objects."""
    is_array = characters.lstrip().startswith("[")
    records: dict[int, Any] = {}
    for line, written in enumerate([characters] if is_array else characters.split("\n"), 1):
        try:
            value = json.loads(written) if written.strip() else {}
        except (ValueError, RecursionError) as error:
            raise InputError(f"Line {line} of {place} is not JSON: {error}.") from error
        records.update(enumerate(value, 1) if is_array else [(line, value)])
    for line, record in records.items():
        if not isinstance(record, dict):
            raise InputError(f'Item {line} of {place} is no object like {{"text": "…"}}.')
    names = list(dict.fromkeys(name for record in records.values() for name in record))
    refuse_if_sparse(len(records), len(names), sum(map(len, records.values())), place)
    rows = [
        (line, [as_text(record.get(name)) for name in names]) for line, record in records.items()
    ]
    return [(0, names), *rows]


def sheet_rows(source: Source) -> list[Row]:
    from python_calamine import CalamineError, CalamineWorkbook

    if source.data.startswith(ZIP_MAGIC):
        with opened(source) as archive:
            for name in archive.namelist():
                if name.startswith("xl/worksheets/"):
                    refuse_if_sparse(*extent(archive.read(name)), source.place)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(source.data))
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        }
    except CalamineError as error:
        raise InputError(f"{source.place} is damaged or encrypted ({error}).") from error
    filled = {name: sheet for name, sheet in sheets.items() if sheet.height > 1}
    if len(filled) > 1:
        raise InputError(
            f"{source.place} has several sheets ({', '.join(filled)}). Save the one to read alone."
        )
    return [row for sheet in filled.values() for row in numbered(sheet)]


def extent(sheet: bytes) -> tuple[int, int, int]:
    """Rows, columns and filled cells. Calamine would make room for every cell between them."""
    cells = FILLED_CELL.findall(sheet)
    last = max({column for column, _ in cells}, key=lambda name: (len(name), name), default=b"")
    columns = sum((letter - ord("@")) * 26**power for power, letter in enumerate(last[::-1]))
    return int(cells[-1][1]) if cells else 0, columns, len(cells)


def numbered(sheet: Any) -> Iterator[Row]:
    for line, cells in enumerate(sheet.to_python(), sheet.start[0] + 1):
        yield line, [as_text(cell) for cell in cells]


def as_text(cell: object) -> str:
    """A spreadsheet keeps 1813 as 1813.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell).encode(errors="replace").decode()
