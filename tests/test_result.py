import csv
import json

import numpy as np
import pandas as pd
import pytest

import textropy
from textropy import InputError, Result

AWKWARD = Result(
    summary={"missing": np.nan, "count": np.int64(3)},
    tables={
        "words": pd.DataFrame({"=word": ["=1+1", "null", "\x1b[2J"], "x": [-1.5, np.inf, np.nan]})
    },
)


def test_json_is_strict_and_exact():
    found = json.loads(AWKWARD.to_json(), parse_constant=pytest.fail)
    assert found["summary"] == {"missing": None, "count": 3}
    assert found["tables"]["words"][:2] == [
        {"=word": "=1+1", "x": -1.5},
        {"=word": "null", "x": None},
    ]


def test_csv_holds_no_formula():
    header, first, second, _ = csv.reader(AWKWARD.to_csv().splitlines())
    assert (header[0], first, second[0]) == ("'=word", ["'=1+1", "-1.5"], "null")


def test_a_text_cannot_drive_the_terminal():
    assert "\x1b" not in str(AWKWARD)


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("a.json", b'{"analysis": "keywords"'),
        ("a.CSV", b"\xef\xbb\xbfword,score"),
        ("a.html", b"<!doctype html>"),
        ("a.svg", b"<svg"),
        ("a.png", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
    ],
)
def test_a_result_saves_by_extension(story, tmp_path, name, opening):
    textropy.keywords(story).save(tmp_path / name)
    assert [path.read_bytes()[: len(opening)] for path in tmp_path.iterdir()] == [opening]


def test_a_failed_save_leaves_the_old_file(story, write):
    path = write("a.svg", "old")
    with pytest.raises(InputError, match="no chart"):
        textropy.keywords(story).save(path, chart="pie")
    assert path.read_text() == "old"


def test_an_input_is_never_overwritten_even_through_a_link(write, tmp_path):
    path = write("notes.txt", "some words")
    (tmp_path / "link.html").hardlink_to(path)
    with pytest.raises(InputError, match="is an input"):
        textropy.frequencies(textropy.read(path)).save(tmp_path / "link.html")


def test_a_notebook_gets_charts_and_tables_without_scripts(story):
    fragment = textropy.keywords(story)._repr_html_()
    assert fragment.count("<img") == 3
    assert "harpoon" in fragment
    assert "<script" not in fragment


def test_provenance_has_the_hash_and_no_path(write, tmp_path):
    result = textropy.frequencies(textropy.read(write("a.txt", "abc")))
    assert result.provenance["inputs"][0]["sha256"].startswith("ba7816bf")
    assert tmp_path.name not in result.to_json() + result.to_html()
