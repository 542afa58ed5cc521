from collections import Counter

import numpy as np
import pytest

import textropy
from textropy import Corpus, InputError, Text

SEA = Text.from_string(
    "The White Whale! A white\n  whale-boat, and whales. Zebra white ox; Straße."
)


@pytest.mark.parametrize("ngram", [1, 2, 3, 5, 20])
def test_ngram_counts_equal_a_counter_and_stop_at_the_end_of_each_text(ngram):
    rng = np.random.default_rng(ngram)
    documents = [
        list(rng.choice(["a", "b", "c"], size, p=[0.9, 0.05, 0.05])) for size in (300, 2, 90)
    ]
    corpus = Corpus([Text.from_tokens(words, str(n)) for n, words in enumerate(documents)])
    grams = [[" ".join(d[i : i + ngram]) for i in range(len(d) - ngram + 1)] for d in documents]
    expected = Counter(gram for row in grams for gram in row)
    result = textropy.frequencies(corpus, ngram=ngram)
    assert list(zip(result.table.word, result.table["count"], strict=True)) == sorted(
        expected.items(), key=lambda item: (-item[1], item[0])
    )
    assert list(result.table.texts) == [sum(g in row for row in grams) for g in result.table.word]
    assert result.summary["hapaxes"] == list(expected.values()).count(1)


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        ("WHALE", ["Whale", "whale"]),
        ("whal*", ["Whale", "whale", "whales"]),
        ("whale?", ["whales"]),
        ("white whale", ["White Whale", "white whale"]),
        ("whale-boat", ["whale-boat"]),
        ("* white ox", ["Zebra white ox"]),
        ("strasse", ["Straße"]),
        ("(wh.*", []),
        ("kraken", []),
    ],
)
def test_queries_match_the_original_spelling(query, matches):
    assert list(textropy.concordance(SEA, query).table.match) == matches


def test_offsets_and_context_come_from_the_source():
    (line,) = textropy.concordance(SEA, "whales", width=2).table.itertuples()
    assert SEA.source[line.offset :].startswith("whales")
    assert line.left + line.match + line.right == "boat, and whales. Zebra white"


@pytest.mark.parametrize(("side", "order"), [("left", "ATZ"), ("right", "ZTA")])
def test_lines_sort_by_either_side(side, order):
    lines = textropy.concordance(SEA, "white", sort=side, width=2 if side == "right" else 1).table
    assert "".join(left.split()[-1][0] for left in lines.left) == order


@pytest.mark.parametrize("queries", [(), ("",), ("...",)])
def test_a_query_needs_a_word(queries):
    with pytest.raises(InputError):
        textropy.concordance(SEA, *queries)


def test_dispersion_has_its_closed_forms():
    text = Text.from_tokens(["even", "once", "once"] + ["even", "x", "x"] * 3)
    table = textropy.dispersion(text, "even", "once", "never", parts=4).table
    assert list(table.dp[:2]) == pytest.approx([0, 0.75])
    assert list(table.juilland_d[:2]) == pytest.approx([1, 0])
    assert table.dp.isna()[2]


def test_dispersion_goes_by_sections_where_there_are_any(story):
    table = textropy.dispersion(story, "volcano")["parts"]
    assert dict(zip(table.part, table["count"], strict=True)) == {
        f"CHAPTER {n}": 40 * (n == 2) for n in (1, 2, 3, 4)
    }


def test_too_many_hits_are_refused(run, write):
    done = run("concordance", write("a.txt", "a " * 200_000), "a", "--width", 200)
    assert "200,000 hits" in done.err
