import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pandas as pd
import pytest

import textropy
from textropy import InputError
from textropy.batches.journal import journal_in
from textropy.batches.plan import Plan
from textropy.executors import Workers
from textropy.readers.folders import BATCH_JOURNAL


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def batch(out):
    with ThreadPoolExecutor(1) as pool:
        yield lambda *inputs, **options: textropy.batch(
            *inputs, **{"out": out, "executor": pool, **options}
        )


def loaded(path):
    return pd.read_csv(path, keep_default_na=False)


def test_the_tables_are_those_of_each_text_alone(batch, library, out):
    books = library(12)
    batch(textropy.frequencies, books, start="cab|caa")
    table = loaded(out / "tables/words.csv")
    corpus = textropy.read_corpus(books, start="cab|caa", apostrophes="keep")
    assert list(loaded(out / "summary.csv").text) == corpus.names
    for text in corpus:
        own = table[table.text == text.name].drop(columns="text").reset_index(drop=True)
        pd.testing.assert_frame_equal(own, textropy.frequencies(text).table, check_dtype=False)


@pytest.mark.parametrize("form", ["folder", "zip", "table"])
def test_texts_are_named_described_and_chosen_as_in_a_corpus(batch, library, write, out, form):
    place = library(11)
    write("books/Ann_2.md", "a namesake")
    write("books/cover.png", b"\x89PNG")
    if form == "zip":
        place = shutil.make_archive(str(place), "zip", place)
    if form == "table":
        rows = (f"{path.stem},{path.read_text()}\n" for path in sorted(place.glob("*.txt")))
        place = write("rows.csv", "name,text\n" + "".join(rows))
    years = write("years.csv", "name,year\nBob_1,1801\nBob_3,1802\nAnn_10,1803\n")
    options = {"metadata": years, "where": "year!=1802"}
    result, corpus = batch("frequencies", place, **options), textropy.read_corpus(place, **options)
    summary = pd.read_csv(out / "summary.csv", dtype=str)
    assert list(summary.text) == corpus.names
    assert list(summary.year.fillna("")) == corpus.values_of("year")
    assert set(summary.status) == {"ok"}
    assert result.notes == list(corpus.notes)


def test_where_chooses_sections_and_queries_reach_each_text(batch, write, out):
    books = write("books/a.txt", "ONE\nthe whale\nTWO\nwhale and whale").parent
    batch("concordance", books, "whale", split="^[A-Z]+$", where="section=TWO")
    whole = textropy.read(books, split="^[A-Z]+$", where="section=TWO")
    name, table = next(iter(textropy.concordance(whole, "whale").tables.items()))
    assert list(loaded(out / f"tables/{name}.csv").offset) == list(table.offset) == [18, 28]


def test_failures_have_rows_and_cells_stay_text(batch, library, write, out):
    books = library(2)
    write("books/=1+1.txt", "")
    write("books/Ann_3.txt", "...")
    assert batch("frequencies", books).summary["failed"] == 2
    summary = loaded(out / "summary.csv").set_index("text")
    assert list(summary.status) == ["failed", "ok", "failed", "ok"]
    assert "is empty" in summary.error["'=1+1"]
    assert "holds no words" in summary.error["Ann_3"]


def test_only_what_changed_is_done_again(batch, library, write, out, tmp_path, written):
    books = library(5)
    batch("frequencies", books)
    write("books/Bob_1.txt", "other words")
    write("books/new.txt", "new words")
    (books / "Ann_2.txt").unlink()
    (books / "Bob_3.txt").touch()
    result = batch("frequencies", books)
    assert result.summary["done_before"] == 3
    assert result.notes == ["Texts since the last run: 1 added, 1 changed, 1 removed."]
    batch("frequencies", books, out=tmp_path / "fresh")
    assert written(out) == written(tmp_path / "fresh")


def test_another_batch_does_not_replace_results_unasked(
    batch, library, write, out, written, monkeypatch
):
    books, stops = library(2), write("stops.txt", "bea")
    batch("frequencies", books, stop_words=stops)
    before = written(out)
    with pytest.raises(InputError, match="--keep-case was not given and is now True"):
        batch("frequencies", books, stop_words=stops, keep_case=True)
    with pytest.raises(InputError, match="other texts"):
        batch("frequencies", write("more/z.txt", "some words").parent, stop_words=stops)
    monkeypatch.setattr("textropy.analysis.__version__", "99")
    with pytest.raises(InputError, match="version of textropy"):
        batch("frequencies", books, stop_words=stops)
    with pytest.raises(InputError, match="hash of --stop-words"):
        batch("frequencies", books, stop_words=write("stops.txt", "caa"))
    assert written(out) == before
    batch("concordance", books, "bea", overwrite=True)
    assert not {name for name in before if name.startswith("tables")} & set(written(out))


def test_the_folder_is_the_batchs_alone(batch, library, write, out):
    books = library(2)
    with pytest.raises(InputError, match="is an input"):
        batch("frequencies", books, out=books)
    with pytest.raises(InputError, match="holds other files"):
        batch("frequencies", books, out=write("mine/summary.csv", "mine").parent)
    with journal_in(out), pytest.raises(InputError, match="Another batch is running"):
        batch("frequencies", books)
    with closing(sqlite3.connect(out / BATCH_JOURNAL)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="format 99"):
        batch("frequencies", books)
    for _ in range(2):
        assert batch("frequencies", books, out=books / "out", tokens="bytes").summary["texts"] == 2
    assert len(textropy.read_corpus(books, tokens="bytes")) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["distance", "--directed"], "compares texts"),
        (["attribute"], "needs two inputs"),
        (["index"], "writes one file"),
        (["keyness"], "compares texts"),
        (["keywrds"], "Did you mean keywords"),
        (["morphology", "--save-model", "m"], "the same --save-model"),
        (["keywords", "--group-by", "author"], "one text at a time"),
        (["keywords", "--start", "("], "not a regular expression"),
        (["keywords", "--jobs", "0"], "--jobs is 0"),
    ],
)
def test_refusals_come_before_any_work(run, library, out, arguments, message):
    done = run("batch", arguments[0], library(1), "--out", out, *arguments[1:])
    assert (done.status, out.exists()) == (2, False)
    assert message in done.err


def test_help_has_the_options_of_the_analysis_and_of_reading(run):
    shown = run("batch", "keywords", "--help").out
    assert all(option in shown for option in ("--top", "--jobs", "--stop-words"))


def test_option_files_travel_with_the_plan(write):
    stops = write("stops.txt", "the")
    plan = Plan.of("frequencies", (), {"stop_words": stops})
    stops.unlink()
    with plan.unpacked() as local:
        text = textropy.Text.from_string("the whale", stop_words=local.reading.stop_words)
        assert list(textropy.frequencies(text).table.word) == ["whale"]


def test_few_jobs_are_taken_ahead():
    parcels = ([number] for number in range(100))
    with ThreadPoolExecutor(2) as pool:
        next(Workers(pool, 2).outcomes(lambda _, items: items, None, parcels))
    assert next(parcels) == [4]
