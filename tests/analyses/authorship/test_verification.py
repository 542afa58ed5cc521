"""The votes, the distances, verify and rolling, on authors who differ by their word frequencies."""

from itertools import pairwise, product

import numpy as np
import pandas as pd
import pytest

import textropy
from textropy.analyses.authorship.changes import partition, windows_along
from textropy.analyses.authorship.impostors import standing
from textropy.analyses.authorship.methods import judge_for
from textropy.analyses.authorship.nearest import equal_pieces
from textropy.analyses.authorship.references import References
from textropy.analyses.authorship.votes import votes
from textropy.errors import InputError, TooShortError

WORDS = ["".join(parts) for parts in product("bdklmnst", "aeiou", ("", "n", "ra", "sti"))]
JUDGES = ["votes", "ngram", "ngram-graph", "cross-parse", "bcl", "ncd", "delta", "cosine-delta"]


def written(author, length, seed=99):
    habits = np.random.default_rng(author).lognormal(0, 0.9, len(WORDS))
    weights = habits / np.arange(5, len(WORDS) + 5)
    rng = np.random.default_rng([author, seed])
    return " ".join(rng.choice(WORDS, length, p=weights / weights.sum()))


def known(works=(3,) * 7, length=1500):
    rows = [
        {"author": f"a{author}", "text": written(author, length, seed)}
        for author, count in enumerate(works)
        for seed in range(count)
    ]
    return textropy.Corpus.from_frame(pd.DataFrame(rows))


def asked(*authors, length=1000):
    return textropy.Corpus.from_dict({f"by{a}": written(a, length) for a in authors})


def test_votes_by_hand():
    # Ranks 1 and 3 give g = 1/4; ranks 2 and 4 give g = 1.
    distances = np.array([[1.0, 3, 2, 4], [1, 2, 3, 4]])
    assert votes(distances, np.array([0, 0, 1, 1])) == pytest.approx(
        np.array([[0.6, -0.6], [1, -1]])
    )


@pytest.mark.parametrize("method", JUDGES)
def test_ten_times_the_references_win_no_texts(method):
    references = References.of(known((20, 2, 2), 1000), asked(0, 1, 2))
    judge = judge_for(method, references)
    scores = judge.scores(references.questioned)
    assert scores.argmax(axis=1).tolist() == [0, 1, 2]
    assert judge.scores(references.questioned[1:2]) == pytest.approx(scores[1:2])


def test_pieces_are_equal_and_stay_in_the_works_kept():
    references = References.of(known((2, 2), 10_000), asked(0))
    pieces, authors = equal_pieces(references, np.array([0, 3]))
    assert set(pieces.lengths) == {4500}
    assert references.texts_of(pieces).tolist() == [0, 0, 3, 3]
    assert authors.tolist() == [0, 0, 1, 1]


def test_split_votes_are_undecided():
    result = textropy.attribute(known(), asked(0, *range(20, 32)), method="votes")
    split = result["votes"].ngram_choice != result["votes"].entropic_choice
    assert split.any()
    assert set(result["verdicts"].verdict[split]) == {"undecided"}
    assert result["verdicts"].verdict[0] == "a0"
    assert "by a0" in result.charts["votes-a0"].image(".svg").decode()


def test_standing_names_the_best_rival():
    assert standing(np.array([[3.0, 1, 2]])).tolist() == [[[3, 2], [1, 3], [2, 3]]]


def test_verify_accepts_the_author_alone():
    result = textropy.verify(known(), asked(0, 1, *range(20, 26)), author="A0")
    assert result.table.verdict.tolist() == ["yes"] + ["no"] * 7
    assert result["error_rates"][["yes", "undecided", "no"]].sum(axis=1).tolist() == pytest.approx(
        [1] * len(result["error_rates"])
    )
    assert "a0 wrote it" in result.charts["verdicts"].image(".svg").decode()


@pytest.mark.parametrize("source", ["", "ba ban", "это совсем другой язык " * 200])
def test_verify_leaves_open_what_it_cannot_judge(source):
    questioned = textropy.Corpus.from_dict({"odd": source, "own": written(0, 1000)})
    table = textropy.verify(known(), questioned, author="a0").table
    assert table.verdict.tolist() == ["undecided", "yes"]
    assert table.reason[0]


@pytest.mark.parametrize(
    ("works", "author", "message"),
    [((3,), "a0", "needs impostors"), ((2, 2, 2), None, "--author"), ((2, 2, 2), "b", "a0")],
)
def test_verify_says_what_is_missing(works, author, message):
    with pytest.raises(InputError, match=message):
        textropy.verify(known(works), asked(0), author=author)


@pytest.mark.parametrize("seed", range(10))
def test_no_partition_is_cheaper(seed):
    rows = np.random.default_rng(seed).random((7, 2))

    def cost(bounds):
        return sum((b - a) * rows[a:b].var(axis=0).sum() + 0.15 for a, b in pairwise(bounds))

    every = (np.flatnonzero([1, *cuts, 1]) for cuts in product((0, 1), repeat=6))
    assert cost(partition(rows, 0.15)) == pytest.approx(min(map(cost, every)))


def test_windows_cover_every_word():
    assert windows_along(10, 260, 100, 100).ends.tolist() == [110, 210, 260]


def test_rolling_finds_the_joins():
    source = " ".join([written(0, 3000), written(1, 2000), written(0, 2500, 98)])
    result = textropy.rolling(known(), textropy.Text.from_string(source))
    table = result["stretches"]
    assert table.author.tolist() == ["a0", "a1", "a0"]
    assert table.first_word.tolist() == pytest.approx([1, 3001, 5001], abs=150)
    assert all(source.startswith(row.opening, row.offset) for row in table.itertuples())
    assert table.length.sum() == len(source)
    assert "a1" in result.charts["hands"].image(".svg").decode()


def test_rolling_finds_no_change_in_one_hand():
    result = textropy.rolling(known(), textropy.Text.from_string(written(2, 20_000)))
    assert result.table.verdict.tolist() == ["a2"]


def test_rolling_refuses_what_it_cannot_read():
    with pytest.raises(TooShortError, match="1,000 words"):
        textropy.rolling(known(), textropy.Text.from_string(written(0, 600)))
    with pytest.raises(InputError, match="skip words"):
        textropy.rolling(known(), textropy.Text.from_string(written(0, 2000)), step=600)
    with pytest.raises(InputError, match="language"):
        textropy.rolling(known(), textropy.Text.from_string("это совсем другой язык " * 500))
