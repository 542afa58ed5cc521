"""Frequency lists: a word and its count on each row, in either order, or zipfR's files."""

import re
from dataclasses import replace

import numpy as np

from textropy.errors import InputError
from textropy.readers.sources import Source
from textropy.readers.tables import Row, header_place, read_rows, width
from textropy.text import Reading, Text

WORD_COLUMNS = ("word", "type", "token", "form", "lemma", "term", "feature")
COUNT_COLUMNS = ("count", "frequency", "freq", "f", "n", "vm")
COUNT = re.compile(r"(\d{1,13}|\d{1,3}(?:[, '\xa0\u202f]\d{3}){1,3})(?:\.0{1,2})?", re.ASCII)
WORD, NUMBER, GAP = rb"[^\s,;\d][^\s,;]*+", rb"\d++", rb"(?:[\t,;]| ++)"
LISTING = re.compile(
    rb"(?:[^\n]*+\n){1,4}?(?:(?:%b%b%b\r?\n){20}|(?: *+%b%b%b\r?\n){20})"
    % (WORD, GAP, NUMBER, NUMBER, GAP, WORD)
)
LARGEST_SPECTRUM = 5_000_000


def is_word_list(source: Source) -> bool:
    return source.extension in (".tfl", ".spc") or bool(LISTING.match(source.data, 0, 4096))


def read_word_list(source: Source, reading: Reading) -> Text:
    rows, origin = read_rows(source, reading.encoding)
    if rows and all(width(cells) == 1 for _, cells in rows):
        rows = [(line, cells[0].split()) for line, cells in rows]
    rows = rows[header_place(rows) :]
    if not rows:
        raise InputError(f"{source.place} is empty. Check that it was saved.")
    header = [cell.strip().lower() for cell in rows[0][1]]
    named = any(name in COUNT_COLUMNS for name in header) and len(header) > 1
    if named and not any(COUNT.fullmatch(name) for name in header):
        words, counts = by_header(header, rows[1:], source.place)
    else:
        words, counts = by_content(rows, source.place)
    listed = [(word, count) for word, count in zip(words, counts, strict=True) if count]
    tokens = (word for word, _ in listed)
    text = Text.from_tokens(tokens, source.name)
    return replace(
        text,
        reading=replace(reading, tokens="whitespace", pattern=None, word_list=True),
        origins=(replace(origin, format="frequency list"),),
        listed_counts=np.array([count for _, count in listed], np.int64),
    )


def by_header(header: list[str], rows: list[Row], place: str) -> tuple[list[str], list[int]]:
    counts = counts_in(rows, next(header.index(n) for n in COUNT_COLUMNS if n in header), place)
    if header[:2] == ["m", "vm"]:  # a spectrum: so many types for each frequency
        if sum(counts) > LARGEST_SPECTRUM:
            raise InputError(f"{place} has more than {LARGEST_SPECTRUM:,} types, the most read.")
        counts = np.repeat(counts_in(rows, 0, place), counts).tolist()
    known = [header.index(name) for name in WORD_COLUMNS if name in header]
    worded = known or [i for i in range(len(header)) if not mostly_counts(rows, i)]
    return words_in(rows, worded[0], place) if worded else [*map(str, range(len(counts)))], counts


def by_content(rows: list[Row], place: str) -> tuple[list[str], list[int]]:
    """With no count at all, each word counts once."""
    columns = width(rows[0][1])
    for line, cells in rows:
        if width(cells) > min(columns, 2):
            raise InputError(
                f"Line {line} of {place} is not a word and its count. If the list has more "
                'columns, head two of them "word" and "count".'
            )
    if columns == 1:
        return words_in(rows, 0, place), [1] * len(rows)
    count_column = 1 if mostly_counts(rows, 1) or not mostly_counts(rows, 0) else 0
    if not any(character.isdigit() for character in cell(rows[0], count_column)) and len(rows) > 1:
        rows = rows[1:]  # a header in another language
    return words_in(rows, 1 - count_column, place), counts_in(rows, count_column, place)


def cell(row: Row, column: int) -> str:
    return row[1][column].strip() if column < len(row[1]) else ""


def mostly_counts(rows: list[Row], column: int) -> bool:
    sample = rows[:100]
    return 2 * sum(bool(COUNT.fullmatch(cell(row, column))) for row in sample) >= len(sample)


def words_in(rows: list[Row], column: int, place: str) -> list[str]:
    words = [cell(row, column) for row in rows]
    for (line, _), word in zip(rows, words, strict=True):
        if not word or "\n" in word:
            raise InputError(f"Line {line} of {place} has no word, or an open quotation mark.")
    return words


def counts_in(rows: list[Row], column: int, place: str) -> list[int]:
    counts = []
    for row in rows:
        if not (found := COUNT.fullmatch(cell(row, column))):
            raise InputError(
                f'Line {row[0]} of {place} has the count "{cell(row, column)}". '
                "Give a whole number, such as 1200."
            )
        counts.append(int(found[1] if found[1].isdigit() else re.sub(r"\D", "", found[1])))
    return counts
