"""A table with one document a row. The other columns are metadata."""

from statistics import fmean

from textropy.errors import InputError
from textropy.readers.tables import Table
from textropy.text import Reading, Section, Text
from textropy.text.division import distinct_names
from textropy.text.selection import comparable

TEXT_COLUMNS = ("text", "content", "body", "full_text", "fulltext")
NAME_COLUMNS = ("name", "id", "doc_id", "file", "filename", "title")
LONGEST_HEADING = 60


def read_documents(table: Table, reading: Reading) -> list[Text]:
    column = comparable(reading.text_column or text_column(table))
    bodies = table.column(column)
    key = next((n for n in NAME_COLUMNS if n in table.columns and n != column), None)
    labels = table.columns[key] if key else [""] * len(bodies)
    names = distinct_names([label.strip() or f"row {n}" for n, label in enumerate(labels, 1)])
    origins = (table.origin,)
    return [
        Text(
            name,
            body,
            (Section(name, 0, len(body)),),
            reading,
            table.fields(row, (column,)),
            origins,
        )
        for row, (name, body) in enumerate(zip(names, bodies, strict=True))
    ]


def text_column(table: Table) -> str:
    """The column with a usual name, or else the one that is far longer than any other."""
    if named := [name for name in TEXT_COLUMNS if name in table.columns]:
        return named[0]
    sizes = {name: fmean(map(len, cells)) for name, cells in table.columns.items()}
    longest, *others = sorted(sizes, key=lambda name: -sizes[name])
    if len(longest) > LONGEST_HEADING:
        raise InputError(
            f"{table.place} seems to have no header. Add a row that names the columns."
        )
    if others and sizes[longest] < 3 * sizes[others[0]]:
        raise InputError(
            f"Which column of {table.place} holds the texts? Name it with --text-column: "
            f"{', '.join(table.columns)}."
        )
    return longest
