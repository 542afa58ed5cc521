from collections import Counter
from itertools import accumulate, product
from math import log2

import numpy as np
import pytest

from textropy.morphs import auto
from textropy.morphs.auto import Auto
from textropy.morphs.branching import sides
from textropy.morphs.lattice import Letters, numbered
from textropy.morphs.parents import Change, Parents


def made_up(count, seed=0):
    rng = np.random.default_rng(seed)
    letters = list("abcfhjklmopqrtuvwxz")
    return sorted({"".join(rng.choice(letters, 6, replace=False)) for _ in range(count)})


STEMS = made_up(300)
ENDINGS = ["", "s", "ed", "ing"]
FORMS = {stem + ending: (stem, ending) for stem, ending in product(STEMS, ENDINGS)}


def learnt(words):
    return Auto.learn(sorted(words), np.ones(len(words), np.int64))


def parses(words):
    return dict(zip(sorted(words), learnt(words).parse(sorted(words)), strict=True))


@pytest.mark.parametrize("step", [1, -1])
def test_planted_affixes_are_found_on_either_side(step):
    found = parses([word[::step] for word in FORMS])
    right = 0
    for word, (stem, ending) in FORMS.items():
        parse = found[word[::step]]
        morphs = tuple(morph[::step] for morph in (stem, ending) if morph)[::step]
        right += parse.morphs == morphs and parse.base == stem[::step]
    assert right > 0.9 * len(FORMS)


def test_a_restored_model_cuts_unseen_words_each_on_its_own(monkeypatch):
    model = learnt(FORMS)
    new = sorted(stem + "ing" for stem in made_up(40, seed=1) if stem not in STEMS)
    together = model.parse(new)
    assert np.mean([parse.suffixes == ("ing",) for parse in together]) > 0.9
    monkeypatch.setattr(auto, "BATCH", 7)
    assert Auto.restored(*model.stored()).parse(new) == together


def test_counts_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="counts"):
        Auto.restored({"words": ["a", "b"]}, {"counts": np.array([1])})


@pytest.mark.parametrize(
    "words", [[], ["a"], ["a", "b"], ["a" * 48], ["walk", "walks", "talk", "talks", "語"]]
)
def test_tiny_lists_get_an_answer(words):
    asked = sorted({*words, "unseen"})
    found = learnt(words).parse(asked)
    assert ["".join(parse.morphs) for parse in found] == asked
    assert all(parse.stems for parse in found)


def test_a_mark_stays_with_its_letter():
    found = parses([stem + end for stem in STEMS for end in ("", "\u0301", "\u0301s", "ed")])
    assert not any(m.startswith("\u0301") for parse in found.values() for m in parse.morphs)


@pytest.mark.parametrize(
    ("parent", "child", "change"),
    [
        (lambda s: s + "e", lambda s: s, Change("dropped", "e", "", "ing")),
        (lambda s: s, lambda s: s + s[-1], Change("doubled")),
        (lambda s: s + "y", lambda s: s + "i", Change("final", "y", "i")),
        (lambda s: s + "an", lambda s: s + "än", Change("inner", "a", "ä")),
    ],
)
def test_changes_of_spelling_are_learnt(parent, child, change):
    cuts = {parent(s): [] for s in STEMS} | {child(s) + "ing": [len(child(s))] for s in STEMS}
    parents = Parents(dict.fromkeys(cuts, 1), cuts)
    assert parents.used() == {change: len(STEMS)}
    assert all(parents.base(child(s) + "ing", []) == parent(s) for s in STEMS)


def test_entropy_matches_plain_counting():
    words = sorted(FORMS)[:200]
    left, _ = sides(Letters(words), len(words))
    for word, start in zip(words, accumulate(map(len, words), initial=0), strict=False):
        for i in range(1, len(word)):
            after = Counter(other[i : i + 1] for other in words if other.startswith(word[:i]))
            entropy = sum(n / after.total() * log2(after.total() / n) for n in after.values())
            assert left.entropy[start + i] == pytest.approx(entropy, abs=1e-5)


def test_equal_keys_get_equal_numbers():
    keys, seen = np.random.default_rng(0).integers(0, 500, 2000) << 20, {}
    assert numbered(keys).tolist() == [seen.setdefault(key, len(seen)) for key in keys.tolist()]


def test_english_forms_are_merged_and_lookalikes_are_not(data):
    lines = (data / "morphology/eng/words.tsv").read_text("utf-8").splitlines()
    words, counts = zip(*sorted(line.split("\t") for line in lines), strict=True)
    model = Auto.learn(words, np.array(counts, np.int64))

    def bases(text):
        return {parse.base for parse in model.parse(sorted(text.split()))}

    assert bases("whale whales whaling") == {"whale"}
    assert bases("love loved loving stop stopped city cities") == {"love", "stop", "city"}
    assert len(bases("the they then there thing")) == 5
