import pytest

from textropy.errors import InputError
from textropy.taggers.lemmas import Lemmatiser, dictionary_lemmas

ROWS = "saw VERB see,saw NOUN saw,cities NOUN city,ponies NOUN pony,cats NOUN cat,Ann PROPN Ann"
LEMMATISER = Lemmatiser.learn(*zip(*map(str.split, ROWS.split(",")), strict=True))


def test_known_words_follow_their_tag_and_others_their_ending():
    forms = ["Saw", "saw", "Parties", "bats", "McCoy"]
    found = LEMMATISER.lemmas(forms, ["VERB", "NOUN", "NOUN", "NOUN", "PROPN"], None)
    assert found == ["see", "saw", "party", "bat", "McCoy"]


def test_a_language_brings_its_dictionary():
    assert LEMMATISER.lemmas(["mice", "saw"], ["NOUN", "NOUN"], "en") == ["mouse", "saw"]


def test_a_language_without_a_dictionary_is_named():
    with pytest.raises(InputError, match='"zu"'):
        dictionary_lemmas([], "zu")
    assert LEMMATISER.lemmas(["bats"], ["NOUN"], "zu") == ["bat"]
