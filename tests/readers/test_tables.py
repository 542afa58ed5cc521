import json

import pandas as pd
import pytest

import textropy
from textropy import InputError

FRAME = pd.DataFrame(
    {"id": ["null", "b"], "year": [1815, 1861], "text": ['"Yes," she said;\nnever, no', "café"]}
)


def check(path, **options):
    corpus = textropy.read_corpus(path, **options)
    assert {text.name: text.source for text in corpus} == dict(
        zip(FRAME.id, FRAME.text, strict=True)
    )
    assert list(corpus.metadata.year) == ["1815", "1861"]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("title", ["", "My letters\n\n", "sep=;\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_separators_titles_and_encodings(write, separator, title, encoding):
    check(
        write("a.CSV", (title + FRAME.to_csv(sep=separator, index=False) + "\n\n").encode(encoding))
    )


@pytest.mark.parametrize("lines", [True, False])
def test_json(write, lines):
    check(write("a.jsonl", FRAME.to_json(orient="records", lines=lines)))


def test_a_spreadsheet(tmp_path):
    FRAME.to_excel(tmp_path / "a.xlsx", index=False, startrow=2, startcol=1)
    check(tmp_path / "a.xlsx")


def test_the_text_column_can_be_named_or_is_by_far_the_longest(write):
    path = write("a.csv", FRAME.rename(columns={"text": "Brief"}).to_csv())
    check(path)
    check(path, text_column="BRIEF")


def test_strict_tsv_keeps_its_quotation_marks(write):
    corpus = textropy.read_corpus(write("a.tsv", 'id\ttext\na\t"Yes," she said\nb\t"No\n'))
    assert [text.source for text in corpus] == ['"Yes," she said', '"No']


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,text\na,one\nb,two\nc,three, four\n", "Row 4 .* 3 cells"),
        ("a.csv", 'id,text\na,"open\nb,two\n', "not CSV"),
        ("a.csv", "left,right\none,two\n", "--text-column"),
        ("a.csv", "id,text\n", "no rows"),
        ("a.csv", f"a,{'word ' * 20}\nb,{'word ' * 20}\n", "no header"),
        ("a.jsonl", json.dumps({"text": "a"}) + "\n{oops\n", "Line 2"),
        ("a.jsonl", "3\n", "no object"),
        ("a.xlsx", "not a workbook", "damaged"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(write, name, content, cause):
    with pytest.raises(InputError, match=cause):
        textropy.read_corpus(write(name, content))
