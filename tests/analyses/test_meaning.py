from collections import Counter

import numpy as np
import pytest
from conftest import TOPICS

from textropy import InputError, Text, similar_words, summarize
from textropy.analyses.meaning.word_spaces import by_neighbours, by_parts


def random_words(seed):
    return Text.from_tokens(np.random.default_rng(seed).choice(list("abcdefghij"), 200)).words


@pytest.mark.parametrize("seed", range(3))
def test_parts_are_compared_by_correlation(seed):
    words = random_words(seed)
    counts = np.array([np.bincount(part, minlength=10) for part in np.split(words.ids, 8)])
    assert by_parts(words, 8)(3) == pytest.approx(np.corrcoef(np.sqrt(counts.T))[3])


@pytest.mark.parametrize("seed", range(3))
def test_neighbours_agree_with_a_naive_count(seed):
    ids = random_words(seed).ids.tolist()
    met = Counter(
        (word, (gap + 2) * 10 + ids[at + gap])
        for at, word in enumerate(ids)
        for gap in (-2, -1, 1, 2)
        if 0 <= at + gap < len(ids)
    )
    table = np.array([[met[word, context] for context in range(50)] for word in range(10)])
    contexts = table.sum(axis=0) ** 0.75
    ratios = table / table.sum(axis=1, keepdims=True) / (contexts / contexts.sum() + 1e-300)
    rows = np.log2(np.maximum(ratios, 1))
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    assert by_neighbours(random_words(seed), 2)(3) == pytest.approx(rows @ rows[3])


def test_the_two_spaces_differ(show):
    scenes = ("the cat drinks milk quickly . " * 30, "the dog drinks water slowly . " * 30)
    result = similar_words(Text.from_string("".join(scenes * 4)), "Cat", top=2, window=1)
    found = result.table.groupby("space").word.agg(list)
    assert found["neighbours"][0] == "dog"
    assert found["parts"] == ["milk", "quickly"]
    assert "milk" in show(result).locator(".chart").inner_text()


def test_a_word_that_is_not_there(story):
    with pytest.raises(InputError, match="not a word of story"):
        similar_words(story, "submarine")


def test_a_summary_has_each_topic_once_in_the_texts_own_words(story, show):
    result = summarize(story, sentences=4, keywords=4)
    for topic, row in zip(TOPICS, result.table.itertuples(), strict=True):
        assert topic in row.sentence.lower()
        assert story.source[row.offset :].split()[:5] == row.sentence.split()[:5]
    assert result.summary["coverage"] == pytest.approx(1)
    assert show(result).locator("blockquote").count() == 4


def test_a_sentence_is_not_repeated(story):
    twice = Text.from_string(story.source + "\n\n" + story.source)
    assert summarize(twice, sentences=30).table.sentence.is_unique


def test_a_summary_needs_sentences(story):
    with pytest.raises(InputError, match="no sentence"):
        summarize(Text.from_tokens(story.words.tolist()))
