import pickle

import numpy as np
import pytest

from textropy import Corpus, InputError, Text

VIEWS = ["words", "words and punctuation", "characters", "bytes"]
CHAPTERS = "Preface\r\nPART 1\r\n𐐀𐐨 🌞 Har-\r\nbour\r\nPART 2\r\nharbour"


def slices(source, tokens):
    return [source[start:end] for start, end in zip(*tokens.spans, strict=True)]


def test_spans_slice_the_source_across_sections():
    text = Text.from_string(CHAPTERS, split="^PART")
    expected = ["Preface", "PART", "1", "𐐀𐐨", "Har-\r\nbour", "PART", "2", "harbour"]
    assert slices(CHAPTERS, text.words) == expected
    assert [section.name for section in text.sections] == ["text", "PART 1", "PART 2"]
    assert text.words.section_bounds.tolist() == [0, 1, 5, 8]


def test_a_split_that_matches_nothing_is_refused():
    with pytest.raises(InputError, match="Nothing matches"):
        Text.from_string(CHAPTERS, split="^BOOK")


@pytest.mark.parametrize("options", [{}, {"pattern": r"\w+"}, {"keep_case": True}])
def test_spans_in_a_corpus_index_each_text(options):
    texts = [Text.from_string("🌞 up", "a"), Text.from_string("", "b")]
    words = Corpus([*texts, Text.from_string("go up", "c", **options)]).words
    assert words.ids.tolist() == [1, 0, 1]
    assert words.text_bounds.tolist() == [0, 1, 1, 3]
    assert np.transpose(words.spans).tolist() == [[2, 4], [0, 2], [3, 5]]


@pytest.mark.parametrize(
    ("view", "tokens", "spelt"),
    [
        ("words", ["é", "b"], ["E\u0301", "b"]),
        ("words and punctuation", ["É", "«", "b"], ["E\u0301", "«", "b"]),
        ("characters", ["É", " ", '"', "b"], ["E\u0301", "\r", "«", "b"]),
        ("bytes", ["45", "cc", "81", "0d", "0a", "c2", "ab", "62"], list("E\u0301\u0301\r\n««b")),
    ],
)
def test_view(view, tokens, spelt):
    text = Text.from_string("E\u0301\r\n«b")
    assert text.view(view).tolist() == tokens
    assert slices(text.source, text.view(view)) == spelt


@pytest.mark.parametrize("view", VIEWS)
def test_an_empty_text_has_empty_views(view):
    tokens = Text.from_string("").view(view)
    assert tokens.tolist() == slices("", tokens) == []


def test_characters_compose_several_marks():
    text = Text.from_string("e\u0323\u0302\u1112\u1161\u11abq\u0301", tokens="characters")
    assert text.words.tolist() == ["ệ", "한", "q", "\u0301"]


@pytest.mark.parametrize("view", VIEWS[:3])
def test_a_text_reads_the_same_after_another(view):
    first, second = Text.from_string("ice e", "a"), Text.from_string("\u0301 ice ", "b")
    third = Text.from_string(" floe", "c")
    alone = [token for text in (first, second, third) for token in text.view(view).tolist()]
    assert Corpus([first, second, third]).view(view).tolist() == alone


def test_given_tokens_stay_as_given():
    tokens = ["New York", "n't", ",", "The", "the", "a_b.c", "3-"]
    assert Text.from_tokens(tokens).words.tolist() == tokens


def test_removed_words_leave_breaks():
    text = Text.from_string("the old ship of the line sank")
    rest = text.words.without(np.isin(text.words.vocabulary, ["the", "of"]))
    assert rest.tolist() == slices(text.source, rest) == ["old", "ship", "line", "sank"]
    assert rest.unbroken(np.arange(4), 2).tolist() == [True, False, True, False]


def test_phrases_cross_sections_but_not_texts():
    corpus = Corpus([Text.from_string("a\nb", "x", split="b"), Text.from_string("c d", "y")])
    assert corpus.words.unbroken(np.arange(4), 2).tolist() == [True, False, True, False]


def test_pickles_hold_no_views():
    corpus = Corpus([Text.from_string(CHAPTERS, split="^PART")])
    fresh = pickle.dumps(corpus)
    words = corpus.words.tolist()
    assert len(pickle.dumps(corpus)) == len(fresh)
    assert pickle.loads(fresh).words.tolist() == words
