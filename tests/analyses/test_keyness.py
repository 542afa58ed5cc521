from math import log2

import numpy as np
import pytest
from scipy.stats import chi2_contingency, false_discovery_control

from textropy import Corpus, InputError, Text, keyness


def corpus(*sources):
    return Corpus([Text.from_string(s, name) for s, name in zip(sources, "ABC", strict=False)])


@pytest.mark.parametrize("seed", range(3))
def test_scores_match_scipy_and_their_definitions(seed):
    rng = np.random.default_rng(seed)
    ours, theirs = (rng.choice(list(s), n).tolist() for s, n in (("aaabcde", 83), ("abcdff", 131)))
    table = keyness(*corpus(" ".join(ours), " ".join(theirs)), segment=7, min_count=1).table

    def share(word, side):
        return np.mean([word in side[i : i + 7] for i in range(0, len(side) - 6, 7)])

    p_values = []
    for row in table.itertuples():
        a, b = ours.count(row.word), theirs.count(row.word)
        test = chi2_contingency([[a, b], [83 - a, 131 - b]], False, "log-likelihood")
        p_values.append(test.pvalue)
        assert (row.target_count, row.reference_count) == (a, b)
        assert row.log_likelihood == pytest.approx(np.sign(a / 83 - b / 131) * test.statistic)
        assert row.log_ratio == pytest.approx(log2((a or 0.5) / 83 / ((b or 0.5) / 131)))
        assert row.zeta == pytest.approx(share(row.word, ours) - share(row.word, theirs))
    assert table.q_value.tolist() == pytest.approx(false_discovery_control(p_values))
    assert table.log_likelihood.abs().is_monotonic_decreasing


def test_a_focus_is_compared_with_the_rest():
    texts = corpus("a b " * 30, "a c " * 30, "a b d " * 30)
    result = keyness(texts, focus="B")
    apart = keyness(texts["B"], Corpus([texts["A"], texts["C"]], "the rest"))
    assert result.table.equals(apart.table)
    assert result.findings[0] == "“B” favours “c”; “the rest” favours “b” and “d”."
    assert "favours" in result.charts["contrast"].image(".svg").decode()


def test_a_text_does_not_differ_from_itself(story):
    result = keyness(story, story)
    assert result.summary["key_words"] == 0
    assert not result.table[["log_likelihood", "log_ratio", "zeta"]].any(axis=None)


@pytest.mark.parametrize(
    ("sources", "options", "message"),
    [
        (["a"], {}, "is one text"),
        (["a", "b", "c"], {}, "--focus NAME"),
        (["a", "b"], {"focus": "Z"}, "choices are: A, B"),
        (["a", "..."], {}, "B holds no words"),
        (["a", "b"], {"segment": 2}, "--segment"),
        (["a", "b"], {}, "--min-count"),
    ],
)
def test_mistakes_are_named(sources, options, message):
    with pytest.raises(InputError, match=message):
        keyness(corpus(*sources), **options)
