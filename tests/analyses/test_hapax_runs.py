from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from naive import diversity as naive

from textropy import Corpus, Text, read, read_corpus
from textropy.analyses.vocabulary.runs import hapax_runs


@pytest.mark.parametrize("seed", range(5))
def test_runs_equal_the_naive_ones_and_stop_between_texts(seed):
    words = [f"w{k}" for k in np.random.default_rng(seed).integers(300, size=200)]
    sources = {str(i): " ".join(words[i : i + 20]) for i in range(0, 200, 20)}
    found = hapax_runs(Corpus.from_dict(sources, tokens="whitespace"), min_length=2)["runs"]
    runs = sorted(naive.runs(words, range(0, 201, 20)), key=len, reverse=True)
    assert found.words.tolist() == [" ".join(run) for run in runs if len(run) >= 2]


def test_expected_runs_are_the_mean_over_every_order():
    orders = list(permutations("abcdxxx"))
    totals = Counter(len(run) for order in orders for run in naive.runs(order, [0, 5, 7]))
    found = hapax_runs(Corpus.from_dict({"one": "a b c d x", "two": "x x"}))["lengths"]
    assert found.observed.tolist() == [0, 0, 0, 1]
    assert found.expected.tolist() == pytest.approx([totals[k] / len(orders) for k in (1, 2, 3, 4)])


def test_a_run_has_its_place_and_context():
    row = hapax_runs(Text.from_string("so so Red, green so", "note"), min_length=2).table.iloc[0]
    assert (row.length, row.section, row.offset, row.match) == (2, "note", 6, "Red, green")


@pytest.mark.parametrize(("source", "longest"), [("a a", 0), ("a", 1), ("a b c", 3)])
def test_texts_with_no_hapaxes_or_nothing_else(source, longest):
    result = hapax_runs(Text.from_string(source))
    assert result.summary["longest"] == longest
    assert result["lengths"].expected.tolist() == result["lengths"].observed.tolist()
    assert result["runs"].columns[:3].tolist() == ["length", "words", "section"]
    assert all(b"<svg" in chart.image(".svg") for chart in result.charts.values())


@pytest.mark.parametrize("book", ["it/sposi.txt", "en/jungle.txt"])
def test_bosis_runs_of_eleven_words(data, book):
    assert 11 in hapax_runs(read(data / "books" / book))["runs"].length.tolist()


def test_bosis_shares_by_voynich_section(data):
    result = hapax_runs(read_corpus(data / "voynich/it2a-n.txt", group_by="illustration"))
    assert result.summary["hapax_share"] == pytest.approx(0.1467, abs=0.005)
    shares = result["sections"].set_index("section").share
    published = {
        "herbal": 0.1556,
        "biological": 0.0974,
        "pharmaceutical": 0.1661,
        "recipes": 0.1395,
    }
    # His five sections and the file's eight kinds of illustration do not hold the same pages.
    assert shares[list(published)].to_dict() == pytest.approx(published, abs=0.015)
    assert (shares.idxmin(), shares.idxmax()) == ("biological", "astronomical")
