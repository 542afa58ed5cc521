from collections import Counter
from itertools import product

import numpy as np
import pytest

from textropy.numerics.arrays import bounds_of
from textropy.taggers.decision_tree import DecisionTree
from textropy.taggers.hmm import Hmm
from textropy.taggers.model import Sentences
from textropy.taggers.perceptron import Perceptron, _sweep
from textropy.taggers.trigrams import count_trigrams
from textropy.taggers.viterbi import best_tags

every_method = pytest.mark.parametrize("method", [Hmm, DecisionTree, Perceptron])


def sentences(lines):
    forms, ids = np.unique(" ".join(lines).split(), return_inverse=True)
    return Sentences(forms.tolist(), ids, bounds_of([len(line.split()) for line in lines]))


def learned(method):
    lines = ["the can rusts", "we can swim", "the dog sings", "we dog birds"] * 20
    return method.learn(sentences(lines), np.array([0, 1, 2, 3, 2, 2, 0, 1, 2, 3, 2, 1] * 20), 4)


@pytest.mark.parametrize("seed", range(10))
def test_trigram_viterbi_agrees_with_brute_force(seed):
    rng = np.random.default_rng(seed)
    transitions, chances = rng.normal(size=(4, 4, 4)), rng.dirichlet(np.ones(3), 5)
    shares, ids, bounds = (
        rng.dirichlet(np.ones(3)),
        rng.integers(5, size=9),
        bounds_of([1, 0, 2, 6]),
    )
    expected = []
    for words in np.split(ids, bounds[1:-1]):

        def score(path, words=words):
            edged = [3, 3, *path, 3]
            moves = transitions[edged[:-2], edged[1:-1], edged[2:]].sum()
            return moves + np.log2((chances / shares)[words, list(path)]).sum()

        expected += max(product(range(3), repeat=len(words)), key=score)
    assert best_tags(transitions, chances, shares, ids, bounds, 0.0).tolist() == expected


@pytest.mark.parametrize("seed", range(10))
def test_perceptron_viterbi_agrees_with_brute_force(seed):
    rng = np.random.default_rng(seed)
    weights, opinions = rng.normal(size=(12, 3)).astype("f4"), rng.normal(size=(6, 3)).astype("f4")
    features, found = rng.integers(8, size=(6, 2), dtype="i4"), np.zeros(6, "i4")
    local = weights[features].sum(1) + opinions
    _sweep(
        features, opinions, bounds_of([6]), np.arange(1), 0, 1, found[:0], weights, weights, found
    )

    def score(path):
        return local[range(6), path].sum() + weights[8 + np.array([3, *path[:-1]]), path].sum()

    assert tuple(found) == max(product(range(3), repeat=6), key=score)


def test_trigrams_stop_at_the_edges_of_sentences():
    counts = count_trigrams(np.array([0, 1, 1]), bounds_of([2, 1]), 2)
    found = {tuple(index): counts[tuple(index)] for index in np.argwhere(counts)}
    assert found == Counter([(2, 2, 0), (2, 0, 1), (0, 1, 2), (2, 2, 1), (2, 1, 2)])


@pytest.mark.parametrize("method", [Hmm, DecisionTree])
def test_transitions_are_distributions(method):
    assert np.allclose(np.exp2(learned(method).transitions).sum(-1), 1)


@every_method
def test_context_settles_an_ambiguous_word_after_storing(method):
    model = method.restored(*learned(method).stored())
    assert model.tag(sentences(["we can swim", "The can rusts"])).tolist() == [3, 2, 2, 0, 1, 2]


@every_method
@pytest.mark.parametrize("letters", ["abcdefgh", "αβγδεζηθ", "山川日月火水木金", "𐌰𐌱𐌲𐌳𐌴𐌵𐌶𐌷"])
def test_endings_tag_unknown_words_in_any_script(method, letters):
    words = np.random.default_rng(0).permutation(
        ["".join(stem) + end for stem in product(letters[2:], repeat=3) for end in letters[:2]]
    )
    tags = np.array([letters.index(word[-1]) for word in words])
    model = method.learn(sentences(words[:400]), tags[:400], 2)
    assert (model.tag(sentences(words[400:])) == tags[400:]).all()


@every_method
def test_one_word_and_one_tag_suffice(method):
    model = method.restored(*method.learn(sentences(["a"]), np.array([0]), 1).stored())
    assert model.tag(sentences(["İ 7 ?"])).tolist() == [0, 0, 0]
    assert len(model.tag(sentences([]))) == 0


@every_method
def test_learning_is_repeatable(method):
    first, second = (learned(method).stored()[1] for _ in range(2))
    assert all(np.array_equal(first[name], second[name]) for name in first)


@every_method
def test_damaged_parts_are_refused(method):
    fields, arrays = learned(method).stored()
    damaged = [{name: array[..., :-1]} for name, array in arrays.items()]
    damaged += [{"lexicon_tags": arrays["lexicon_tags"] + 1}]
    damaged += [{"transitions": arrays["transitions"] * np.nan}]
    for damage in damaged:
        with pytest.raises(ValueError, match=r"fit|damaged"):
            method.restored(fields, {**arrays, **damage})


def test_the_tree_finds_the_tag_that_matters():
    lines = ["a x b", "c x d"] * 50
    model = DecisionTree.learn(sentences(lines), np.array([0, 4, 1, 2, 4, 3] * 50), 5)
    nodes = model.nodes(list("ABCDX"))
    assert {"B", "D"} <= {node["tag"] for node in nodes if node["share"] == 1}
    assert {"A two back?", "C two back?"} & {node["test"] for node in nodes}
    for node in nodes:
        below = sum(child["cases"] for child in nodes if child["parent"] == node["node"])
        assert below == (node["cases"] if node["test"] else 0)
