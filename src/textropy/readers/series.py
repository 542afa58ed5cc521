"""A column of numbers, coded by whether each is above the one before."""

import csv
import re
from dataclasses import replace

import numpy as np

from textropy.errors import InputError, unknown
from textropy.files import Origin
from textropy.numerics.arrays import Floats
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.readers.symbols import symbol_text
from textropy.readers.tables import JSON, SAMPLE_ROWS, SPREADSHEETS, Row, read_rows
from textropy.text import Reading, Text
from textropy.text.selection import comparable

NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,\xa0\u202f']*(?:[eE][-+]?\d+)?")
ONE_COMMA = re.compile(r"[-+−]?\d+(?:[.\xa0\u202f]\d{3})*(?:,\d+)?(?:[eE][-+]?\d+)?")
THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?:,\d{3})+|-?\d{3}")
PLAIN = str.maketrans({"−": "-", "\xa0": None, "\u202f": None, "'": None})
MISSING = {"", "na", "nan", "n/a", "#n/a", "null"}


def read_series(source: Source, reading: Reading) -> list[Text]:
    rows, origin = rows_of(source, reading.encoding)
    first = next((i for i, (_, cells) in enumerate(rows) if is_data(cells)), None)
    if first is None:
        raise InputError(
            f"{source.place} holds no numbers. --tokens series reads a column of them."
        )
    header, body = rows[first - 1][1] if first else [], rows[first:]
    column = chosen_column(header, body, reading.text_column, source.place)
    values = numbers_in(body, column, source.place)
    if len(values) < 2:
        raise InputError(f"{source.place} needs two numbers or more, each on a line of its own.")
    steps = " ".join(np.array(["down", "up"], object)[(np.diff(values) > 0).astype(int)])
    text = symbol_text(source.name, steps, "series", reading, replace(origin, format="series"))
    if missing := len(body) - len(values):
        text = text.noting(f"Missing values were passed over in {source.name}: {missing:,}.")
    if len(values) > 2 and "down" not in steps:
        text = text.noting(f"{source.name} only rises. Check that it is no clock or row number.")
    return [text]


def is_data(cells: list[str]) -> bool:
    return any(NUMBER.fullmatch(cell.strip()) for cell in cells)


def rows_of(source: Source, encoding: str | None) -> tuple[list[Row], Origin]:
    if source.extension in (*SPREADSHEETS, *JSON):
        return read_rows(source, encoding)
    characters, origin = decode(source, encoding)
    numbered = enumerate(characters.splitlines(), 1)
    lines = {n: line for n, line in numbered if line.strip(' \t\xa0,;"')[:1] not in ("", "#")}
    written = list(lines.values())
    separator = separator_of(written)
    if separator == " ":
        written = [line.strip() for line in written]
    reader = csv.reader(written, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return list(zip(lines, reader, strict=True)), origin
    except (csv.Error, ValueError) as error:
        raise InputError(f"{source.place} has a stray quotation mark. Remove it.") from error


def separator_of(lines: list[str]) -> str:
    """Judged by the rows of numbers, in which a comma may be a decimal one."""
    sample = [line.strip() for line in lines[:SAMPLE_ROWS]]
    first = next((i for i, line in enumerate(sample) if is_data(re.split('[\t;|,"]', line))), 0)
    body = sample[first:]

    def is_usual(mark: str) -> bool:
        return 2 * sum(mark in line for line in body) > len(body)

    if mark := next(filter(is_usual, "\t;|"), None):
        return mark
    if is_usual(" ") and all(NUMBER.fullmatch(cell) for cell in body[-1].split()):
        return "," if is_usual(", ") else " "
    pairs = [line.partition(",") for line in body if ONE_COMMA.fullmatch(line)]
    if 2 * len(pairs) <= len(body):
        return ","
    wholes = [float(whole.translate(PLAIN).replace(".", "")) for whole, _, _ in pairs]
    two_headings = first > 0 and "," in sample[first - 1]
    counter = len(wholes) > 2 and (np.diff(wholes) > 0).all()
    return "," if all(comma for _, comma, _ in pairs) and (two_headings or counter) else "\t"


def chosen_column(header: list[str], body: list[Row], wanted: str | None, place: str) -> int:
    """The one that was asked for, or else the only one that is no clock or row number."""
    width = max(len(cells) for _, cells in body[:SAMPLE_ROWS])
    names = [comparable(header[i]) if i < len(header) else "" for i in range(width)]
    names = [name or str(i) for i, name in enumerate(names, 1)]
    if wanted:
        if comparable(wanted) not in names:
            raise unknown(f"column in {place} named", wanted, names)
        return names.index(comparable(wanted))
    numeric = [
        i for i in range(width) if any(is_data(row[i : i + 1]) for _, row in body[:SAMPLE_ROWS])
    ]
    if len(numeric) > 1:
        falling = [i for i in numeric if (np.diff(numbers_in(body, i, place)) < 0).any()]
        numeric = falling or numeric
    if len(numeric) > 1:
        listing = ", ".join(names[i] for i in numeric[:10])
        raise InputError(
            f"{place} has several columns of numbers ({listing}). Choose one with --text-column."
        )
    return numeric[0]


def numbers_in(body: list[Row], column: int, place: str) -> Floats:
    cells = {line: row[column].strip() for line, row in body if column < len(row)}
    cells = {line: cell for line, cell in cells.items() if cell.lower() not in MISSING}
    both = next((cell for cell in cells.values() if "," in cell and "." in cell), None)
    grouping = (
        both.rfind(".") > both.rfind(",") if both else all(map(THOUSANDS.fullmatch, cells.values()))
    )
    marks = {",": ""} if grouping else {",": ".", ".": "" if both else "."}
    plain = PLAIN | str.maketrans(marks)
    values = np.empty(len(cells))
    for i, (line, cell) in enumerate(cells.items()):
        try:
            values[i] = float(cell.translate(plain))
        except ValueError:
            raise InputError(
                f"Line {line} of {place} holds “{cell[:40]}”, which is not a number. "
                "Correct it or remove it."
            ) from None
    return values
