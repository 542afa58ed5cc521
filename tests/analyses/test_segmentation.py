from itertools import accumulate, pairwise
from math import log2

import numpy as np
import pytest
import regex

from textropy import Text
from textropy.analyses.segmentation import neighbours, segment
from textropy.analyses.segmentation.de_marcken import Parse
from textropy.analyses.segmentation.description import description_length
from textropy.errors import InputError

methods = pytest.mark.parametrize("method", ["auto", "de-marcken"])


def cut(source, **options):
    return list(segment(Text.from_string(source), **options)["lines"].words)


def f1(gold, found):
    true, guessed = (
        set(pairwise(accumulate(map(len, " ".join(lines).split()), initial=0)))
        for lines in (gold, found)
    )
    return 2 * len(true & guessed) / (len(true) + len(guessed))


def unspaced(lines):
    return "\n".join(lines).replace(" ", "")


@pytest.fixture(scope="module")
def invented():
    rng = np.random.default_rng(0)
    words = ["".join(rng.choice(list("abdegiklmnoprstu"), rng.integers(3, 7))) for _ in range(60)]
    return [" ".join(rng.choice(words, 6)) for _ in range(500)]


@methods
def test_recovers_an_invented_language(invented, method):
    assert f1(invented, cut(unspaced(invented), method=method)) > 0.9


@methods
def test_needs_no_line_ends(invented, method):
    assert f1(invented, cut("".join(invented).replace(" ", ""), method=method)) > 0.9


@pytest.mark.parametrize("line_end", ["\n", ""])
def test_a_long_text_is_cut_by_what_a_sample_teaches(invented, line_end, monkeypatch):
    for name, size in {"MOST_TEACHING": 6000, "PASSAGE": 200, "BATCH": 4000}.items():
        monkeypatch.setattr(neighbours, name, size)
    source = line_end.join(invented).replace(" ", "")
    found = cut(source)
    assert unspaced(found) == source
    assert f1(invented, found) > 0.9


@methods
def test_the_script_makes_no_difference(invented, method):
    shift = {code: code + 0x4E00 for code in range(97, 123)}
    source = unspaced(invented[:150])
    expected = [line.translate(shift) for line in cut(source, method=method)]
    assert cut(source.translate(shift), method=method) == expected


@methods
@pytest.mark.parametrize("seed", range(10))
def test_keeps_every_character_line_and_cluster(method, seed):
    rng = np.random.default_rng(seed)
    signs = ["a", "B", "e\u0301", "👩‍👩‍👧", "กิ", "。", "'", "1", ".", " ", "\n", "\n\n"]
    source = "a" + "".join(rng.choice(signs, rng.integers(0, 400))) + "a"
    for line, found in zip(source.splitlines(), cut(source, method=method), strict=True):
        clusters = [c for word in found.split() for c in regex.findall(r"\X", word)]
        assert clusters == regex.findall(r"\X", line.replace(" ", ""))


@methods
@pytest.mark.parametrize("source", ["a", "ab", "。", "a" * 5000, "ab" * 3000])
def test_degenerate_texts(method, source):
    result = segment(Text.from_string(source), method=method)
    assert result["lines"].words[0].replace(" ", "") == source
    assert "guesses" in result.notes[0]
    assert "NaN" not in result.to_json()


def test_white_space_alone_is_refused():
    with pytest.raises(InputError):
        cut(" \n ")


def test_punctuation_stands_alone():
    assert cut("我，你。") == ["我 ， 你 。"]


def test_spaced_text_is_noticed(invented):
    assert "spaces" in segment(Text.from_string("\n".join(invented))).notes[-1]


def test_description_length_by_hand():
    ids, cuts = np.array([0, 1, 0, 1, 0]), np.array([1, 0, 1, 0, 1, 1], bool)
    assert description_length(ids, cuts, np.array([0, 0, 1])) == pytest.approx(
        {"spellings": 4 * log2(5 / 2) + log2(5), "counts": 4, "text": 2 * log2(3 / 2) + log2(3)}
    )


@pytest.mark.parametrize("seed", range(5))
def test_de_marckens_parse_is_the_cheapest(seed):
    rng = np.random.default_rng(seed)
    longer = {tuple(rng.integers(0, 3, rng.integers(2, 5)).tolist()) for _ in range(15)}
    entries, ids = [(0,), (1,), (2,), *sorted(longer)], rng.integers(0, 3, 12)
    counts = rng.integers(1, 50, len(entries)).astype(float)
    bits = np.log2((counts.sum() + 1) / counts)

    def least(rest):
        fitting = [(e, b) for e, b in zip(entries, bits, strict=True) if rest[: len(e)] == e]
        return min((b + least(rest[len(e) :]) for e, b in fitting), default=0)

    parse = Parse.of(ids, np.arange(13) % 12 == 0, entries, counts)
    assert bits[parse.tokens[parse.owners < 0]].sum() == pytest.approx(least(tuple(ids)))


def test_page_and_spaced_file(invented, show, tmp_path):
    result = segment(Text.from_string(unspaced(invented)))
    show(result)
    result.save(tmp_path / "spaced.txt")
    assert (tmp_path / "spaced.txt").read_text().splitlines() == cut(unspaced(invented))


@pytest.mark.parametrize(("name", "least"), [("br-phono", 0.8), ("zho-gsd", 0.55)])
def test_real_texts(data, name, least):
    gold = (data / "segmentation" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert f1(gold, cut(unspaced(gold))) > least


@methods
def test_numbers_stay_whole(method):
    assert "1,960.5" in cut("这条路一共有1,960.5公里那么长。", method=method)[0]
