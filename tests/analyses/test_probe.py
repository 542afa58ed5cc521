from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from textropy import Text, TooShortError, probe, read
from textropy.analyses.probe.measures import word_order
from textropy.analyses.probe.twins import TWINS
from textropy.analyses.probe.verdicts import opening


@pytest.fixture(scope="module")
def speech():
    """Article, noun, verb, with nouns that change from one passage to the next."""
    rng = np.random.default_rng(0)
    stems = [a + b + c + d for a in "bdklmn" for b in "aeiou" for c in "rst" for d in "aeiou"]
    words = []
    for topic in np.array_split(rng.permutation(stems), 15):
        for _ in range(70):
            words += [rng.choice(["el", "un"]), rng.choice(topic), rng.choice(stems[:40]) + "re"]
    return Text.from_tokens(words, "speech")


@pytest.mark.parametrize("seed", range(3))
def test_word_order_is_bowkers_statistic(seed):
    words = np.random.default_rng(seed).choice(list("abcdefg"), 300).tolist()
    met = Counter(pairwise(words))
    pairs = {tuple(sorted(pair)) for pair in met if pair[0] != pair[1]}
    statistic = sum((met[a, b] - met[b, a]) ** 2 / (met[a, b] + met[b, a]) for a, b in pairs)
    assert word_order(Text.from_tokens(words).words) == pytest.approx(
        (statistic - len(pairs)) / 300
    )


def test_twins_keep_what_they_should(speech):
    own = speech.words.tolist()
    made = {kind: make(speech.words, np.random.default_rng(1)) for kind, make in TWINS.items()}
    assert {len(twin) for twin in made.values()} == {len(own)}
    assert Counter(made["shuffled words"]) == Counter(own)
    assert len(set(pairwise(made["word chain"])) - set(pairwise(own))) <= 2
    for kind in ("letter chain", "copy and alter"):
        assert set(pairwise(" ".join(made[kind]))) <= set(pairwise(" ".join(own)))
        assert set(made[kind]) - set(own)


@pytest.mark.parametrize("kind", TWINS)
def test_a_twin_does_not_pass(speech, kind):
    twin = Text.from_tokens(TWINS[kind](speech.words, np.random.default_rng(2)))
    assert not probe(twin, draws=5).summary["behaves_like_language"]


def test_the_command_takes_references(run, write, speech, story):
    write("real/story.txt", story.source)
    folder = write("real/note.txt", "Far too short.").parent
    found = run(
        "probe", write("x.txt", speech.source), "--against", folder, "--format", "json"
    ).json
    assert found["summary"] == {"length": 3150, "behaves_like_language": True}
    assert "“note”" in found["notes"][0]
    assert len(found["provenance"]["inputs"]) == 3
    assert [row["text"] for row in found["tables"]["values"][:2]] == ["x", "story"]


def test_the_chart_is_drawn(show, speech):
    assert "word order" in show(probe(speech, draws=4)).locator(".chart").inner_text()


def test_one_word_repeated_is_refused():
    with pytest.raises(TooShortError, match="1 different word"):
        probe(Text.from_string("a " * 3000))


@pytest.mark.parametrize(
    "book", ["books/la/aeneid", "books/it/divina.txt", "translations/dorian-fi.txt"]
)
def test_real_books_pass(data, book):
    text = Text.from_tokens(opening(read(data / book).words, 10_000).tolist())
    result = probe(text)
    assert result.summary["behaves_like_language"]
    assert all(result.table.rules_out.str.contains(kind).any() for kind in TWINS)
