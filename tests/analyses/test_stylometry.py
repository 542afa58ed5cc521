import dendropy
import numpy as np
import pytest
from corpora import by_two_authors
from scipy import stats

import textropy
from textropy import Corpus, InputError


def test_the_consensus_parts_two_authors():
    result = textropy.consensus(by_two_authors(), fewest=20, step=10)
    tree = dendropy.Tree.get(data=result.exports[".nwk"]().decode(), schema="newick")
    clades = [{leaf.taxon.label for leaf in node.leaf_iter()} for node in tree]
    assert {"a0", "a1", "a2"} in clades
    assert result.summary["trees"] == 5
    assert result["branches"].query("size == 3").support.tolist() == [100, 100]


def test_gephi_edges_weigh_the_three_nearest():
    corpus = by_two_authors()
    edges = textropy.consensus(corpus, fewest=30, most=30)["edges"]
    ranks = textropy.distance(corpus, features=30).matrix.to_frame().rank(axis=1) - 1
    weights = (4 - ranks).clip(lower=0)
    expected = [
        weights[a][b] + weights[b][a] for a, b in zip(edges.Source, edges.Target, strict=True)
    ]
    assert list(edges.Weight) == expected
    assert edges.Weight.sum() == 6 * len(corpus)


def test_components_are_those_of_the_correlation_matrix():
    result = textropy.components(by_two_authors(), features=12)
    rates = result["frequencies"].iloc[:, 1:]
    assert rates.to_numpy() == pytest.approx(by_two_authors().counts_frame(12).to_numpy() / 9)
    values, vectors = np.linalg.eigh(rates.corr())
    assert result.summary["first_share"] == pytest.approx(values[-1] / 12)
    assert list(result["map"].x.abs()) == pytest.approx(
        abs(stats.zscore(rates, ddof=1) @ vectors[:, -1])
    )
    assert list(result["loadings"].y) == pytest.approx(list(rates.corrwith(result["map"].y)))


def test_identical_texts_have_no_components():
    with pytest.raises(InputError, match="do not differ"):
        textropy.components(Corpus.from_dict(dict.fromkeys("abc", "to be or not to be")))
