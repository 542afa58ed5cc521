import csv
import os
import shutil
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from textropy import Corpus, Index, InputError, Shelf, index, read_corpus, sources
from textropy.analyses.reuse import indexing, postings

METHODS = ["trigrams", "word-lengths", "kullback-leibler"]


def prose(seed, count=200, types=3000):
    numbers = np.random.default_rng(seed).integers(types, size=count)
    return " ".join("".join("bakodimule"[int(d)] for d in str(n)) + "x" * (n % 7) for n in numbers)


@pytest.fixture
def shelf(write, tmp_path):
    for number in range(6):
        write(f"texts/{number}.txt", prose(number))
    write("suspect.txt", f"{prose(50, 60)} {prose(3, 150)}")
    return tmp_path / "texts"


def scores(table):
    return {(suspect, source): score for suspect, source, score in table.to_numpy()}


def agrees(folder, built, **options):
    texts = read_corpus(folder, **options)
    suspects = Corpus.from_dict({"all": " ".join(text.source for text in texts)})
    return sources(suspects, Index.open(built)).table.equals(sources(suspects, texts).table)


@pytest.mark.parametrize("seed", range(4))
def test_scores_equal_those_counted_with_sets(seed, monkeypatch):
    monkeypatch.setattr(postings, "BATCH_CHARACTERS", 500)
    texts = {str(i): prose([seed, i], 7 * i, types=5) for i in range(14)}
    split = {name: text.split() for name, text in texts.items()}
    grams = {name: set(zip(w, w[1:], w[2:], strict=False)) for name, w in split.items()}
    expected = Counter()
    for suspect, own in grams.items():
        for gram in own:
            holders = [name for name in grams if name != suspect and gram in grams[name]]
            for name in holders if len(holders) <= 6 else ():
                expected[suspect, name] += 1 / len(holders) / len(own)
    assert scores(sources(Corpus.from_dict(texts), top=20).table) == pytest.approx(expected)


def test_boilerplate_does_not_count():
    licence = prose(99, 900)
    pool = Corpus.from_dict({str(i): f"{licence} {i} {prose(i)}" for i in range(12)})
    suspect = Corpus.from_dict({"s": f"{prose(4, 20)} {licence}"})
    assert sources(suspect, pool).table.source.tolist() == ["4"]


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_the_source_in_a_folder_and_its_index(method, shelf, run):
    built, suspect = shelf.with_name("built"), shelf.with_name("suspect.txt")
    assert run("index", shelf, "--to", built).status == 0
    assert "“3”" in run("sources", suspect, built, "--method", method).out
    direct = sources(read_corpus(suspect), read_corpus(shelf), method=method).table
    assert direct.source[0] == "3"
    assert direct.equals(sources(read_corpus(suspect), Index.open(built), method=method).table)


@pytest.mark.parametrize("method", METHODS)
def test_a_text_is_not_its_own_source_but_its_copy_is(method, shelf, write):
    write("texts/copies/2.txt", prose(2))
    index(shelf, to=shelf.with_name("built"))
    for pool in read_corpus(shelf), Index.open(shelf.with_name("built")):
        found = sources(read_corpus(shelf / "2.txt"), pool, method=method).table.source.tolist()
        assert found[0] == "copies/2"
        assert "2" not in found


@pytest.mark.parametrize("method", METHODS)
def test_empty_and_repetitive_texts(method):
    texts = Corpus.from_dict({"none": "", "one": "a", "a": "a " * 10**5, "b": "a " * 10})
    assert "none" not in sources(texts, method=method).table.to_numpy()
    assert sources(Corpus.from_dict({"a": "", "b": "."}), method=method).table.empty


def test_only_new_and_changed_files_are_read(shelf, write):
    built = shelf.with_name("built")
    index(shelf, to=built)
    write("texts/1.txt", prose(20))
    write("texts/1.md", prose(21))
    (shelf / "2.txt").unlink()
    os.utime(shelf / "3.txt", (0, 0))
    assert "2 files changed" in Index.open(built).notes[0]
    with pytest.raises(InputError, match="changed, moved"):
        Index.open(built).texts(["1"])
    assert index(shelf, to=built).table.files.tolist() == [1, 1, 1, 4]
    assert agrees(shelf, built)
    assert len(list(built.glob("*.postings"))) == 1
    assert Index.open(built).texts(["1.md"])[0].source == prose(21)


def test_moved_sources_are_noticed_and_taken_up_again(shelf):
    built = shelf.with_name("built")
    index(shelf, to=built)
    moved = shelf.rename(shelf.with_name("moved"))
    assert "6 files" in sources(read_corpus(moved), Index.open(built)).notes[0]
    assert index(moved, to=built).summary["texts"] == 6


def test_the_rows_of_a_table_may_span_segments(write, tmp_path, monkeypatch):
    monkeypatch.setattr(postings, "MOST_TEXTS", 4)
    table = write("rows.csv", "id,text\n" + "".join(f"r{i},{prose(i)}\n" for i in range(10)))
    index(table, to=tmp_path / "built")
    assert agrees(table, tmp_path / "built")


def test_reading_options_are_kept_and_applied_to_suspects(shelf, write):
    built, stops = shelf.with_name("built"), write("stops.txt", "um\n")
    index(Shelf((str(shelf),), {"stop_words": stops}), to=built)
    stops.unlink()
    suspect = Corpus.from_dict({"s": prose(3).replace(" ", " um ")})
    assert sources(suspect, Index.open(built)).table.score[0] == 1
    with pytest.raises(InputError, match="other reading options"):
        index(Shelf((str(shelf),), {"keep_case": True}), to=built)


def test_a_folder_of_other_things_is_left_alone(shelf, write):
    thesis = write("work/thesis.txt", "mine")
    with pytest.raises(InputError, match="other things"):
        index(shelf, to=thesis.parent)
    assert list(thesis.parent.iterdir()) == [thesis]
    with pytest.raises(InputError, match="among its sources"):
        index(shelf, to=shelf / "built")


def test_a_second_writer_is_turned_away(shelf, monkeypatch):
    monkeypatch.setattr(indexing, "PATIENCE_SECONDS", 0)
    built = shelf.with_name("built")
    with indexing.sole_writer(built), pytest.raises(InputError, match="Another textropy"):
        index(shelf, to=built)


def test_a_cut_segment_is_reported(shelf):
    built = shelf.with_name("built")
    index(shelf, to=built)
    next(built.glob("*.postings")).write_bytes(bytes(8))
    with pytest.raises(InputError, match="damaged"):
        Index.open(built)


DIES = """
import itertools, os, sys, textropy
from textropy.analyses.reuse import postings
postings.BATCH_CHARACTERS = 1
writes = itertools.count(1)
os.fsync = lambda file: next(writes) == int(sys.argv[3]) and os._exit(9)
textropy.index(sys.argv[1], to=sys.argv[2])
"""


@pytest.mark.parametrize("writes", [2, 5, 6])
def test_a_writer_that_dies_leaves_an_index_to_carry_on_from(shelf, writes):
    built = shelf.with_name("built")
    assert subprocess.run([sys.executable, "-c", DIES, shelf, built, str(writes)]).returncode == 9
    assert index(shelf, to=built).table.files.iloc[-1] == (writes - 1) // 2
    assert agrees(shelf, built)
    assert len(list(built.iterdir())) == 3


def test_an_index_moves_with_its_sources(shelf, tmp_path_factory):
    index(shelf, to=shelf.with_name("built"))
    copy = shutil.copytree(shelf.parent, tmp_path_factory.mktemp("elsewhere") / "copy")
    shutil.rmtree(shelf)
    assert Index.open(copy / "built").texts(["4"])[0].source == prose(4)


def test_the_true_source_is_among_the_first_ten(data):
    with (data / "reuse/truth.tsv").open() as file:
        wanted = {(r["susp"][:-4], r["src"][:-4]) for r in csv.DictReader(file, delimiter="\t")}
    found = scores(sources(read_corpus(data / "reuse/susp"), read_corpus(data / "reuse/src")).table)
    assert len(wanted & found.keys()) >= 0.99 * len(wanted)


def test_the_published_distances_on_cases_worked_by_hand():
    def distance(suspect, source, method):
        one, other = Corpus.from_dict({"s": suspect}), Corpus.from_dict({"t": source})
        return sources(one, other, method=method).table.score[0]

    # The keywords are a and b: P = (3/5, 2/5) and Q = (1/4, 3/4).
    bits = 0.35 * np.log2(0.6 / 0.25) - 0.35 * np.log2(0.4 / 0.75)
    assert distance("a b b b z", "a a a b b c d e f", "kullback-leibler") == pytest.approx(bits)
    assert distance("ab c " * 9, "de f " * 9, "word-lengths") == 0
    assert distance("ab c " * 9, "def " * 18, "word-lengths") == 1
