"""Small files that once crashed a reader, or asked it for memory out of all proportion."""

import pytest
from documents import read, source, zipped

from textropy import InputError
from textropy.readers.conllu import read_treebank
from textropy.readers.tables import read_table

WIDE_ROW = "a," * 5000 + "a\n"
FAR_CELL = '<c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c>'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "".join(f'{{"key {n}": "a"}}\n' for n in range(5000))),
        ("a.csv", WIDE_ROW * 50 + "a\n" * 5000),
        ("a.xlsx", zipped({"xl/worksheets/sheet1.xml": FAR_CELL})),
    ],
    ids=["jsonl", "csv", "xlsx"],
)
def test_a_vast_and_empty_table_is_refused(name, content):
    with pytest.raises(InputError, match="empty cells"):
        read_table(source(name, content))


@pytest.mark.parametrize("last", ["1", "99999", "9" * 5000], ids=["one", "many", "absurd"])
def test_an_impossible_range_is_no_contraction(last):
    lines = "".join(f"{number}\tx" + "\t_" * 8 + "\n" for number in (f"1-{last}", 1, 2))
    assert read_treebank(source("a.conllu", lines)).contractions == []


def test_a_second_xml_declaration_does_not_change_the_encoding():
    declaration = "<?xml version='1.0' encoding='cp1252'?>"
    assert read("a.xml", 2 * declaration + "<a>é</a>").source.strip() == "é"
