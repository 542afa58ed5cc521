import numpy as np
import pytest
from conftest import TOPICS
from naive import keywords as naive

import textropy
from textropy import InputError, Text, TooShortError


def random_words(seed, length=600):
    rng = np.random.default_rng(seed)
    return [f"w{n}" for n in rng.zipf(1.4, length) % 30 + np.arange(length) // 200]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("parts", [2, 7, 50])
def test_information_equals_its_formula(seed, parts):
    words = random_words(seed)
    table = textropy.keywords(Text.from_tokens(words), method="information", parts=parts).table
    assert list(table.score) == pytest.approx(
        [naive.information(words, w, parts) for w in table.word]
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("method", ["burstiness", "clustering"])
def test_gap_scores_equal_their_formulas(seed, method):
    words = random_words(seed)
    table = textropy.keywords(Text.from_tokens(words), method=method).table
    assert list(table.score) == pytest.approx(
        [getattr(naive, method)(words, w) for w in table.word]
    )


def test_entropy_uses_the_texts_own_unequal_sections():
    words = ["part", *random_words(0)[1:]]
    words[100] = words[450] = "part"
    source = " ".join(words).replace(" part", "\npart")
    result = textropy.keywords(Text.from_string(source, split="^part"), method="entropy")
    parts = [words[:100], words[100:450], words[450:]]
    assert result.settings["parts"] == "sections"
    assert list(result.table.score) == pytest.approx(
        [naive.entropy(parts, w) for w in result.table.word]
    )


@pytest.mark.parametrize("method", ["auto", "information", "entropy", "burstiness", "clustering"])
def test_every_method_finds_the_planted_topics(story, method):
    table = textropy.keywords(story, method=method, top=4).table
    assert set(table.word) == set(TOPICS)
    assert (table.q_value < 1e-4).all()


def test_shuffled_texts_rarely_have_a_significant_word(story):
    words, rng = story.words.tolist(), np.random.default_rng(0)
    shuffles = (Text.from_tokens(rng.permutation(words)) for _ in range(40))
    assert sum(textropy.keywords(text).summary["significant"] > 0 for text in shuffles) <= 3


def test_ties_go_by_code_point():
    text = Text.from_tokens(["b", "a"] * 50 + ["d", "c"] * 50)
    assert list(textropy.keywords(text, method="information", parts=2).table.word) == list("abcd")


def test_the_curve_peaks_at_the_length_of_a_topic():
    rng = np.random.default_rng(0)
    words = [f"t{topic}w{word}" for topic in range(16) for word in rng.integers(0, 200, 500)]
    result = textropy.information(Text.from_tokens(words), Text.from_tokens(rng.permutation(words)))
    assert 300 < result.summary["scale"] < 1100
    assert list(result["peaks"].text) == ["text", "text (2)"]
    assert abs(result["peaks"].bits_per_word[1]) < 0.02
    assert "shuffled" in result.findings[1]


@pytest.mark.parametrize("source", ["", "!!!", "one two", " ".join(f"w{n}" for n in range(500))])
def test_a_text_with_too_little_in_it_is_refused(source):
    with pytest.raises(TooShortError):
        textropy.keywords(Text.from_string(source))


def test_one_word_repeated_gets_finite_figures():
    result = textropy.keywords(Text.from_string("la " * 500))
    assert result.table.q_value.tolist() == [1]
    assert np.isfinite(result.table.score).all()


def test_more_parts_than_the_text_allows_are_refused(story):
    with pytest.raises(InputError, match="too few"):
        textropy.keywords(story, parts=5000)


def test_pinocchio_gives_basiles_published_scores(data):
    book = textropy.read(data / "books/it/pinocchio.txt")
    table = textropy.keywords(book, method="entropy", parts=10, top=3).table
    assert list(table.word) == ["geppetto", "lucignolo", "ciuchino"]
    assert list(table.score) == pytest.approx([17.31, 12.92, 12.35], rel=0.02)


@pytest.mark.parametrize(
    ("language", "pronouns"),
    [
        ("en", "i you he she it we they me him her"),
        ("fi", "minä sinä hän me te he minun sinun hänen"),
        ("fr", "je tu il elle nous vous ils me"),
        ("de", "ich du er sie es wir ihr mich dich"),
    ],
)
def test_no_pronoun_leads_in_any_language(data, language, pronouns):
    table = textropy.keywords(
        textropy.read(data / f"translations/dorian-{language}.txt"), top=15
    ).table
    assert not set(table.word) & set(pronouns.split())


def test_a_text_without_punctuation_has_the_same_keywords(story):
    bare = Text.from_string(" ".join(story.words.tolist()))
    assert set(textropy.keywords(bare, top=4).table.word) == set(
        textropy.keywords(story, top=4).table.word
    )
