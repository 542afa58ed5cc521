import numpy as np
import pytest
from naive import entropy as naive

from textropy import Corpus, Text, read
from textropy.analyses.entropy import entropy, generate
from textropy.analyses.entropy.blocks import block_entropies
from textropy.analyses.entropy.extrapolation import Trend, fitted_trend
from textropy.analyses.entropy.matches import longest_matches
from textropy.errors import TooShortError


def bits(text, **options):
    return entropy(text, **options).summary["bits_per_symbol"]


@pytest.mark.parametrize("seed", range(10))
def test_matches_and_blocks_agree_with_their_twins(seed):
    ids = np.random.default_rng(seed).integers(0, 2 + seed % 3, 120, np.int32)
    assert longest_matches(ids).tolist() == naive.longest_matches(ids.tolist())
    for row in block_entropies(ids, 6).itertuples():
        counts = naive.blocks(ids.tolist(), row.length).values()
        assert row.blocks == len(counts)
        assert row.block_entropy == pytest.approx(naive.grassberger(counts))


@pytest.mark.parametrize(
    ("method", "error"), [("context", 0.01), ("blocks", 0.02), ("match-lengths", 0.15)]
)
def test_a_chain_that_flips_one_time_in_ten(method, error):
    states = np.cumsum(np.random.default_rng(0).random(200_000) < 0.1) % 2
    text = Text.from_string("".join(np.array(["a", "b"])[states]))
    rate = -0.1 * np.log2(0.1) - 0.9 * np.log2(0.9)
    assert bits(text, method=method) == pytest.approx(rate, rel=error)


def test_no_upper_bound_falls_below_the_entropy_of_noise():
    letters = [chr(0x4E00 + code) for code in np.random.default_rng(0).integers(0, 512, 30_000)]
    result = entropy(Text.from_string("".join(letters)), method="all")
    rates = result["methods"].set_index("method").bits_per_symbol
    assert (rates[["context", "gzip", "bzip2", "xz"]] > 9).all()
    assert result["blocks"].reliable.tolist()[:2] == [True, False]
    assert "no help" in result.findings[0]


def test_one_letter_carries_nothing_and_a_few_are_refused():
    assert bits(Text.from_string("a" * 60_000)) == pytest.approx(0, abs=1e-4)
    assert bits(Text.from_string("a" * 500), method="blocks") == 0
    with pytest.raises(TooShortError, match="100 characters"):
        entropy(Text.from_string("short"))


def test_the_trend_of_an_exact_curve_is_recovered():
    lengths = np.geomspace(1000, 10**6, 20).astype(int)
    assert fitted_trend(lengths, Trend(1.3, 5, 0.2)(lengths)).limit == pytest.approx(1.3)


def test_real_books(data):
    assert bits(read(data / "books/en/moby.txt")) < 2.05
    assert bits(read(data / "books/it/divina.txt"), method="gzip") == pytest.approx(3.2, abs=0.1)


def test_generated_words_keep_their_spelling_and_punctuation(tmp_path):
    text = Text.from_string("The Whale swam, slowly. " * 30)
    generate(text, length=12).save(tmp_path / "out.txt")
    written = (tmp_path / "out.txt").read_text().strip()
    assert len(written.split()) == 12
    assert written in text.source


def test_the_seed_decides_the_text(story):
    first, again, other = (generate(story, seed=seed).findings[1] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("tokens", ["characters", "bytes"])
def test_generated_symbols_come_from_every_text(tokens):
    corpus = Corpus.from_dict({"one": "abab" * 9, "two": "cdcd" * 9}, tokens=tokens)
    written = generate(corpus, order=0, length=900).exports[".txt"]().strip()
    assert (len(written), set(written)) == (900, set(b"abcd"))
