from typing import get_args

import numpy as np
import pytest
from corpora import by_two_authors
from scipy import stats
from scipy.spatial.distance import pdist, squareform

import textropy
from textropy import Corpus, InputError
from textropy.analyses.distance import comparison
from textropy.distances import Distances
from textropy.numerics.projection import principal_coordinates

METHODS = get_args(comparison.Method)


@pytest.mark.parametrize(("method", "metric"), [("delta", "cityblock"), ("cosine-delta", "cosine")])
def test_delta_equals_scipy_on_z_scores(method, metric):
    corpus = by_two_authors()
    scores = stats.zscore(corpus.counts_frame(20) / 900, ddof=1)
    expected = squareform(pdist(scores, metric)) / (20 if method == "delta" else 1)
    assert textropy.distance(corpus, method=method, features=20).matrix.values == pytest.approx(
        expected
    )


@pytest.mark.parametrize("method", METHODS)
def test_every_method_tells_two_authors_apart(method):
    assert textropy.classify(by_two_authors(), method=method).summary["accuracy"] == 1


@pytest.mark.parametrize("method", METHODS)
def test_identical_empty_and_tiny_texts(method):
    text = by_two_authors()[0].source
    result = textropy.distance(
        Corpus.from_dict({"a": text, "b": text, "c": "", "d": "x"}), method=method
    )
    assert result.table.iloc[0].tolist() == ["a", "b", 0]
    assert "Left out as empty: “c”." in result.notes


@pytest.mark.parametrize("method", METHODS)
def test_nearest_agrees_with_the_matrix(method, monkeypatch):
    monkeypatch.setattr(comparison, "CELLS_AT_ONCE", 10)
    corpus = by_two_authors()
    rows = np.sort(textropy.distance(corpus, method=method).matrix.values)[:, 1:3]
    found = textropy.distance(corpus, method=method, nearest=2).table
    assert list(found.distance) == pytest.approx(rows.ravel())


@pytest.mark.parametrize("method", ["auto", "ngram", "cross-parse"])
def test_an_answer_does_not_depend_on_the_other_questioned_texts(method):
    known, questioned = by_two_authors(), by_two_authors(seed=1)
    answers = textropy.classify(known, questioned, method=method).table
    alone = textropy.classify(known, Corpus([questioned[4]]), method=method).table
    assert list(answers.predicted) == list("aaabbb")
    assert alone.iloc[0].tolist() == pytest.approx(answers.iloc[4].tolist())


def test_directed_distances_have_both_orders():
    result = textropy.distance(by_two_authors(), method="cross-parse", directed=True)
    assert len(result.table) == 30
    assert (result.matrix.values != result.matrix.values.T).any()
    with pytest.raises(InputError, match="cross-parse"):
        textropy.distance(by_two_authors(), directed=True)


def test_one_text_or_too_many_get_a_message(monkeypatch):
    with pytest.raises(InputError, match="needs 2 texts"):
        textropy.distance(Corpus.from_dict({"a": "alone"}))
    monkeypatch.setattr(comparison, "MOST_FOR_ALL_PAIRS", 5)
    with pytest.raises(InputError, match="--nearest"):
        textropy.distance(by_two_authors())


@pytest.mark.parametrize("values", [[[0, 1], [2, 0]], [[1, 1], [1, 0]], [[0, np.nan], [np.nan, 0]]])
def test_a_matrix_cannot_be_invalid(values):
    with pytest.raises(ValueError, match="Distances"):
        Distances(("a", "b"), np.array(values, float))


def test_the_map_keeps_distances_that_lie_in_a_plane():
    flat = pdist(np.random.default_rng(0).normal(size=(9, 2)))
    points, shares = principal_coordinates(squareform(flat))
    assert pdist(points) == pytest.approx(flat)
    assert shares.sum() == pytest.approx(1)


def test_the_report_of_a_corpus(show):
    page = show(textropy.report(by_two_authors()))
    assert page.locator("#contents, #diversity, #distance, #tree").count() == 4


def test_auto_chooses_by_the_input(data):
    chosen = [
        textropy.distance(textropy.read_corpus(data / f)).settings for f in ("udhr", "books/it")
    ]
    assert [(s["method"], s["ngram"]) for s in chosen] == [("ngram", 3), ("cosine-delta", None)]
