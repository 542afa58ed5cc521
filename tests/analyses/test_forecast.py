from collections import Counter

import numpy as np
import pytest

import textropy
from textropy import Text, TooShortError
from textropy.analyses.vocabulary.extrapolation import words_of_one_block
from textropy.analyses.vocabulary.forecast import forecast


def zipfian(count, seed=0):
    weights = 1 / ((np.arange(200_000) + 2.7) * (1 + np.arange(200_000) / 4000))
    return np.random.default_rng(seed).choice(len(weights), count, p=weights / weights.sum())


def text_of(ids):
    return Text.from_tokens(f"w{i}" for i in ids)


def test_at_its_own_length_a_text_is_its_own_forecast():
    counts = Counter(ids := zipfian(3000))
    found = forecast(text_of(ids), length=3000).summary
    assert found["types_low"] == found["types"] == found["types_high"] == len(counts)
    assert found["hapaxes"] == list(counts.values()).count(1)
    assert found["coverage_now"] == pytest.approx(1 - found["hapaxes"] / 3000)


def test_shorter_lengths_match_real_samples():
    ids, rng = zipfian(5000), np.random.default_rng(1)
    sizes = [len(set(rng.choice(ids, 1500, replace=False))) for _ in range(500)]
    found = forecast(text_of(ids), length=1500).summary
    figures = [found[name] for name in ("types_low", "types", "types_high")]
    assert figures == pytest.approx(np.quantile(sizes, [0.05, 0.5, 0.95]), abs=4)


def test_words_of_one_block_against_sets():
    ids = zipfian(800)
    blocks = [set(block) for block in ids.reshape(8, 100)]
    own = [len(block.difference(*(b for b in blocks if b is not block))) for block in blocks]
    assert words_of_one_block(ids).tolist() == own


@pytest.mark.parametrize(
    "ids", [zipfian(2000), np.sort(zipfian(2000)), np.arange(600), [0] * 600, [0, 1] * 300 + [2]]
)
@pytest.mark.parametrize("length", [1, 602, 10**15])
def test_every_forecast_is_possible(ids, length):
    table = forecast(text_of(ids), length=length).table
    assert table.types.is_monotonic_increasing
    assert table.eval("1 <= types_low <= types <= types_high <= tokens").all()
    assert table.eval("0 <= hapaxes <= types").all()


def test_a_closed_vocabulary_stays_closed():
    found = forecast(text_of(np.arange(2000) % 20)).summary
    assert (found["types_high"], found["hapaxes"], found["more_tokens"]) == (20, 0, 0)


def test_the_text_asked_for_reaches_the_coverage():
    text = text_of(zipfian(5000))
    length = 5000 + forecast(text, coverage=0.9).summary["more_tokens"]
    table = forecast(text, length=length).table.set_index("tokens")
    assert table.coverage[length] == pytest.approx(0.9, abs=1e-4)
    assert "out of reach" in forecast(text, coverage=1).findings[1]


def test_a_frequency_list_is_forecast_with_a_note(write):
    rows = Counter(f"w{chr(97 + i % 26)}{chr(97 + i // 26 % 26)}" for i in zipfian(900))
    lines = "".join(f"{word},{count}\n" for word, count in rows.most_common())
    result = forecast(textropy.read(write("list.csv", "word,count\n" + lines)))
    assert (result.summary["tokens_now"], result.summary["types_now"]) == (900, len(rows))
    assert any("no order" in note for note in result.notes)


def test_a_short_text_is_refused():
    with pytest.raises(TooShortError, match="500"):
        forecast(text_of(range(50)))


def test_a_held_out_book_from_its_opening(data):
    ids = textropy.read(data / "hapax/gltrv10_27.txt.gz").words.ids
    found = forecast(text_of(ids[: len(ids) // 10]), length=len(ids)).summary
    assert found["types_low"] <= len(set(ids)) <= found["types_high"]
