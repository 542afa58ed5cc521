from collections import Counter
from math import log2

import numpy as np
import pytest

from textropy.errors import InputError
from textropy.morphs.bigram import Bigram
from textropy.morphs.graphemes import cuttable, may_cut
from textropy.morphs.harris import Harris, next_letter_entropy

WORDS = sorted(t + f for t in ("jump", "walk", "climb") for f in ("", "ed", "ing", "s"))


@pytest.mark.parametrize(
    ("word", "places"),
    [
        ("cat", [1, 2]),
        ("e\u0301s", [2]),
        ("\u0932\u0921\u093c\u0915\u094b\u0902", [1, 3, 4]),
        ("กิน", [2]),
        ("\u1112\u1161\u11ab국", [3]),
    ],
)
def test_cuts_respect_letters(word, places):
    assert np.flatnonzero(may_cut(["a", word])[1:]).tolist() == places
    assert [place for place in range(1, len(word)) if cuttable(word, place)] == places


def test_entropy_equals_a_count_of_successors():
    asked, expected = ["climber", "w", "xyz"], []
    for word in asked:
        for n in range(len(word) + 1):
            after = Counter(known[n : n + 1] for known in WORDS if known.startswith(word[:n]))
            shares = [count / after.total() for count in after.values()]
            expected.append(-sum(share * log2(share) for share in shares))
    assert next_letter_entropy(WORDS, asked) == pytest.approx(expected)


@pytest.mark.parametrize("rule", ["peak", "rise"])
def test_harris_cuts_after_the_stem(rule):
    model = Harris.restored(*Harris.learn(WORDS, np.ones(len(WORDS), int), rule).stored())
    assert [p.morphs for p in model.parse(["jumping", "walker"])] == [
        ("jump", "ing"),
        ("walk", "er"),
    ]
    assert model.parse([]) == []


def test_bigram_adds_the_three_chances_that_meet():
    model = Bigram.learn([["str", "ing"], ["pin"], ["trip"], ["tram"]])
    before_in, inside_ri, after_tr = 1 / 2, 1 / 2, 1 / 3
    assert model.scores(["string"]) == pytest.approx(
        [0, 0, 0, before_in + inside_ri + after_tr, 0, 0]
    )


@pytest.mark.parametrize("rule", ["threshold", "peak"])
def test_bigram_cuts_unseen_words(rule):
    examples = [[t, f] for t in ("jump", "walk", "climb") for f in ("ed", "ing")]
    model = Bigram.restored(*Bigram.learn(examples, rule).stored())
    assert model.parse(["talking"])[0].morphs == ("talk", "ing")


def test_bigram_needs_a_cut():
    with pytest.raises(InputError, match="No example is cut"):
        Bigram.learn([["walk"]])
