import numpy as np
import pytest

from textropy.taggers.sentences import find_sentences


def sentences(source):
    return [source[a:b] for a, b in zip(*find_sentences(source, [(0, len(source))]), strict=True)]


@pytest.mark.parametrize(
    "expected",
    [
        ["It was\nlate.", "“Go!” she said.", "“Why?”", "So did I.", "Pay 3.50 now."],
        ["Dr. Ash met J. R. Elm.", "Dr. Ash left the U.S. Navy."],
        ["Он ушёл.", "Она осталась."],
        ["वह गया।", "वह आई।"],
        ["هل ذهب؟", "نعم."],
        ["ის წავიდა.", "ის მოვიდა."],
        ["他走了。", "「好！」", "她来了。"],
        ["« Il part. »", "Elle reste."],
        ["no capitals here.", "none at all."],
    ],
)
def test_sentences_in_many_scripts(expected):
    assert sentences(" ".join(expected)) == expected


def test_a_paragraph_ends_a_sentence():
    assert sentences("A title\r\n\r\nThe first\r\nline.") == ["A title", "The first\r\nline."]


def test_unpunctuated_lines_are_sentences():
    assert sentences("arma uirumque cano\n" * 200) == ["arma uirumque cano"] * 200


def test_every_visible_character_of_the_spans_is_in_one_sentence():
    rng = np.random.default_rng(0)
    for _ in range(100):
        source = "".join(rng.choice(list("aB .!\n”。"), 60))
        found = zip(*find_sentences(source, [(3, 20), (30, 55)]), strict=True)
        joined = "".join(source[a:b] for a, b in found)
        assert "".join(joined.split()) == "".join((source[3:20] + source[30:55]).split())


def test_small_letters_begin_sentences_only_where_the_writer_neglects_capitals():
    assert sentences("Alas! he left.") == ["Alas! he left."]
    careless = [
        "I was pleased.",
        "great coffee.",
        "quick service.",
        "clean tables.",
        "fair prices!",
        "Any cake?",
        "yes... lots",
    ]
    assert sentences(" ".join(careless)) == careless
