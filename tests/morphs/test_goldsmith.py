import json
import random

import numpy as np
import pytest
from naive.goldsmith import description_length

from textropy.morphs import moves
from textropy.morphs.description import Description
from textropy.morphs.goldsmith import Goldsmith

VERBS = ["jump", "walk", "climb", "laugh", "help", "work", "play", "burn", "kick", "mend", "sail"]
NOUNS = ["table", "river", "garden", "window", "bottle", "pencil"]
WORDS = sorted(
    [verb + suffix for verb in VERBS for suffix in ("", "ed", "ing", "s")]
    + [noun + suffix for noun in NOUNS for suffix in ("", "s")]
)


def learnt(words, strategy="endings"):
    return Goldsmith.learn(words, np.ones(len(words), int), strategy)


def described(*groups):
    cuts = {t + f: t for stems, signature in groups for t in stems for f in signature.split(".")}
    description = Description(sorted(cuts))
    description.apply(cuts)
    return description


def assert_length_is_right(description):
    expected = description_length(description.attested, description.stem_of, description.shared_out)
    assert description.length() == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(5))
def test_running_length_equals_a_recount(seed):
    rng = random.Random(seed)
    words = sorted({"".join(rng.choices("abc", k=rng.randint(1, 6))) for _ in range(120)})
    description = Description(words)
    for _ in range(60):
        before = sum(description.length())
        change = {word: word[: rng.randint(1, len(word))] for word in rng.sample(words, 3)}
        if rng.random() < 0.5:
            description.apply(change)
        elif description.attempt(change):
            assert sum(description.length()) < before
        else:
            assert sum(description.length()) == pytest.approx(before)
        assert_length_is_right(description)


def test_shared_first_letter_moves_to_the_stems():
    description = described((VERBS, "e.ing.s"), (["crea", "rela"], "te.ting.ts"))
    assert moves.shift_letters(description) == 1
    assert description.suffixes_of["creat"] == ("e", "ing", "s")


def test_joined_suffixes_are_split():
    description = described((VERBS, ".ed.ing"), (NOUNS, ".s"), (["paint"], ".ed.ings"))
    assert moves.split_suffixes(description) == 1
    assert Goldsmith(description.stem_of, []).parse(["paintings"])[0].suffixes == ("ing", "s")
    assert_length_is_right(description)


def test_doubtful_signature_is_dissolved_and_a_large_one_kept():
    description = described((VERBS, ".ed.ing.s"), (["boy"], "hood"), (["loo"], "t"))
    assert moves.dissolve_signatures(description) == 2
    assert description.stem_of["boyhood"] == "boyhood"
    assert description.stem_of["jumped"] == "jump"


def test_doubtful_signature_is_split_into_known_ones():
    description = described((VERBS, ".ine"), (NOUNS, ".ly"), (["just"], ".ine.ly"))
    assert moves.split_signatures(description) == 1
    assert "just" in description.stems_in["", "ine"] & description.stems_in["", "ly"]
    assert ("", "ine", "ly") not in description.stems_in
    assert_length_is_right(description)


def test_letters_saved():
    assert moves.letters_saved(("k", "t"), ["loo", "boo"]) == len("lookbooklootboot") - 8


def test_paradigm_is_found_and_applied_to_unseen_words():
    words = [word for word in WORDS if word != "sailing"]
    model = learnt(words)
    fields, arrays = model.stored()
    model = Goldsmith.restored(json.loads(json.dumps(fields)), arrays)
    found = [parse.morphs for parse in model.parse(["jumped", "sailing", "zebra"])]
    assert found == [("jump", "ed"), ("sail", "ing"), ("zebra",)]
    assert model.figures()["letters_saved"] > 0


@pytest.mark.parametrize("strategy", ["endings", "weighted"])
@pytest.mark.parametrize("words", [WORDS, ["a"], ["ab", "abc"], ["a" * n for n in range(1, 49)]])
def test_morphs_spell_the_words_and_no_move_lengthens(words, strategy):
    model = learnt(words, strategy)
    assert ["".join(parse.morphs) for parse in model.parse(words)] == words
    assert all(row["bits_saved_by_step"] >= 0 for row in model.tables()["description_length"][2:])


def test_stored_stem_must_begin_its_word():
    with pytest.raises(ValueError, match="stem"):
        Goldsmith.restored({"stem_of": {"a": "b", "b": "a"}, "steps": []}, {})
