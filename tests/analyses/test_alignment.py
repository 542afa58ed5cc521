from itertools import pairwise

import numpy as np
import pytest

from textropy import Corpus
from textropy.analyses.reuse.alignment import Aligner


def filler(count, seed):
    weights = 1 / np.arange(3, 5003)
    ranks = np.random.default_rng(seed).choice(5000, count, p=weights / weights.sum())
    return ["".join("bdeiklmnou"[int(digit)] for digit in f"{rank:04}") for rank in ranks]


def aligned(suspect, source, *others):
    """Passages, counted from each text's own first word."""
    texts = [
        text if isinstance(text, str) else " ".join(text) for text in (suspect, source, *others)
    ]
    corpus = Corpus.from_dict({str(place): text for place, text in enumerate(texts)})
    shift = corpus.words.text_bounds[1]
    return [(i, j, k - shift, m - shift, kind) for i, j, k, m, kind in Aligner(corpus).align(0, 1)]


SOURCE, HOST = filler(4000, 0), filler(3000, 1)


def test_each_passage_has_its_own_kind_and_place():
    rng = np.random.default_rng(0)
    shuffled = [SOURCE[900 + i] for i in np.argsort(np.arange(100) + rng.normal(0, 1.2, 100))]
    summary = [word for at in range(2000, 3000, 100) for word in SOURCE[at : at + 8]]
    parts = (
        HOST[:500],
        SOURCE[100:160],
        HOST[500:1000],
        shuffled,
        HOST[1000:1500],
        summary,
        HOST[1500:],
    )
    found = aligned([word for part in parts for word in part], SOURCE)
    assert [match[4] for match in found] == ["verbatim", "reworded", "condensed"]
    planted = [(500, 560, 100, 160), (1060, 1160, 900, 1000), (1660, 1740, 1950, 2958)]
    np.testing.assert_allclose([match[:4] for match in found], planted, atol=12)


def test_two_quotations_side_by_side_stay_two():
    found = aligned(SOURCE[1000:1050] + SOURCE[100:150], SOURCE)
    assert found == [(0, 50, 1000, 1050, "verbatim"), (50, 100, 100, 150, "verbatim")]


def test_unrelated_texts_share_nothing():
    assert aligned(filler(30_000, 2), filler(30_000, 3)) == []


@pytest.mark.parametrize("words", [SOURCE, SOURCE[:3], SOURCE[:50] * 40, ["la"] * 100_000])
def test_identical_texts_are_one_passage(words):
    assert aligned(words, words) == [(0, len(words), 0, len(words), "verbatim")]


def test_a_copy_with_a_few_changes_is_one_passage():
    copy = ["x" if place % 200 == 100 else word for place, word in enumerate(SOURCE)]
    assert aligned(copy, SOURCE) == [(0, 4000, 0, 4000, "verbatim")]


def test_a_refrain_of_the_source_is_found():
    (match,) = aligned(HOST[:500] + SOURCE[:60] + HOST[500:], SOURCE[:60] * 10 + SOURCE[60:])
    assert match[:2] == pytest.approx((500, 560), abs=2)


@pytest.mark.parametrize(
    "pair", [([], SOURCE), (SOURCE, []), (["a"], ["b"]), (["la"] * 50_000, ["la"] * 40_000)]
)
def test_texts_without_information_share_nothing(pair):
    assert aligned(*pair) == []


def test_other_texts_make_no_difference():
    suspect = HOST[:500] + SOURCE[100:200] + HOST[500:]
    assert aligned(suspect, SOURCE) == aligned(suspect, SOURCE, SOURCE[100:200] * 50) != []


@pytest.mark.parametrize("seed", range(10))
def test_passages_are_in_order_and_inside_their_texts(seed):
    rng = np.random.default_rng(seed)
    suspect = [
        word + "." * (rng.random() < 0.1)
        for at in rng.integers(0, 4000, 30)
        for word in (SOURCE if rng.random() < 0.6 else HOST)[at : at + rng.integers(1, 90)]
        if rng.random() < 0.85
    ]
    found = aligned(suspect, SOURCE)
    assert found
    assert all(0 <= i < j <= len(suspect) and 0 <= k < m <= 4000 for i, j, k, m, _ in found)
    assert all(one[1] <= other[0] for one, other in pairwise(found))


@pytest.mark.parametrize("errors", [0, 0.05])
@pytest.mark.parametrize("language", ["cmn", "hin", "rus", "arb", "tha", "fin"])
def test_a_planted_passage_in_any_script_and_through_scanning_errors(data, language, errors):
    text = (data / "udhr" / f"{language}.txt").read_text(encoding="utf-8")
    tenth, rng = len(text) // 10, np.random.default_rng(0)
    passage = np.array(list(text[2 * tenth : 3 * tenth]))
    wrong = rng.random(tenth) < errors
    passage[wrong] = rng.choice(passage, wrong.sum())
    suspect = text[5 * tenth : 7 * tenth] + "".join(passage) + text[7 * tenth :]
    corpus = Corpus.from_dict({"suspect": suspect, "source": text[: 5 * tenth]})
    starts, ends = corpus.words.spans
    found = Aligner(corpus).align(0, 1)
    ((i, j, k, m, _),) = [one for one in found if starts[one[0]] < 2.5 * tenth < ends[one[1] - 1]]
    places = np.array([starts[i], ends[j - 1], starts[k], ends[m - 1]]) / tenth
    # The Declaration repeats its formulas, so a passage can run on into a neighbouring one.
    np.testing.assert_allclose(places, [2, 3, 2, 3], atol=0.25)
