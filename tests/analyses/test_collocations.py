from collections import Counter
from itertools import pairwise
from math import log2

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from textropy import Corpus, InputError, Text, collocations, concordance


def sample(seed):
    rng = np.random.default_rng(seed)
    lists = [rng.choice(list("aabcdefg"), size).tolist() for size in (90, 1, 3, 150)]
    return lists, Corpus([Text.from_string(" ".join(w), str(n)) for n, w in enumerate(lists)])


def check(row, met, size, overall, total, summed):
    cells = [[met, size - met], [overall - met, total - size - overall + met]]
    pmi = log2(met / (size * overall / total))
    g2 = np.sign(pmi) * chi2_contingency(cells, False, "log-likelihood").statistic
    expected = (met, 14 + log2(2 * met / summed), pmi, g2)
    assert (row.count, row.log_dice, row.pmi, row.log_likelihood) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("query", "left", "right"), [("b", 2, 3), ("a a", 4, 0), ("a", 0, 1)])
def test_collocates_match_a_count_by_hand(seed, query, left, right):
    lists, corpus = sample(seed)
    phrase, hits, near, outside = query.split(), 0, Counter(), Counter()
    for words in lists:
        starts = [i for i in range(len(words)) if words[i : i + len(phrase)] == phrase]
        hits += len(starts)
        for i, word in enumerate(words):
            if not any(s <= i < s + len(phrase) for s in starts):
                outside[word] += 1
                near[word] += any(s - left <= i < s + len(phrase) + right for s in starts)
    table = collocations(corpus, query, left=left, right=right, min_count=1).table
    assert set(table.word) == set(+near)
    for row in table.itertuples():
        summed = hits + sum(words.count(row.word) for words in lists)
        check(row, near[row.word], near.total(), outside[row.word], outside.total(), summed)


@pytest.mark.parametrize("seed", range(3))
def test_pairs_match_a_count_by_hand(seed):
    lists, corpus = sample(seed)
    pairs = [pair for words in lists for pair in pairwise(words)]
    firsts, seconds = map(Counter, zip(*pairs, strict=True))
    table = collocations(corpus, min_count=2, measure="pmi").table
    assert len(table) == sum(count >= 2 for count in Counter(pairs).values())
    assert table.pmi.is_monotonic_decreasing
    for row in table.itertuples():
        a, b = row.pair.split()
        summed = sum(words.count(a) + words.count(b) for words in lists)
        check(row, pairs.count((a, b)), firsts[a], seconds[b], len(pairs), summed)


def test_nothing_found_is_said():
    text = Text.from_string("a b c")
    assert collocations(text, "z").findings == ["“z” occurs 0 times."]
    assert "--min-count" in collocations(text, "a").findings[0]
    assert "--min-count" in collocations(text).findings[0]


def test_no_window_spans_a_removed_word(write):
    text = Text.from_string("man of war ship", stop_words=str(write("stop.txt", "of\n")))
    assert collocations(text, "war", min_count=1).table.word.tolist() == ["ship"]
    assert collocations(text, min_count=1).table.pair.tolist() == ["war ship"]


@pytest.mark.parametrize("query", ["of", "Of war", "o*", "man-of-war"])
def test_a_query_for_a_removed_word_gets_a_message(write, query):
    text = Text.from_string("man of war ship", stop_words=str(write("stop.txt", "of\n")))
    with pytest.raises(InputError, match="--stop-words"):
        concordance(text, query)
