from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from textropy import Corpus, attribute, read_corpus
from textropy.analyses.authorship.features import Features
from textropy.analyses.authorship.references import Passages, References
from textropy.analyses.authorship.ridge import judged_pieces
from textropy.errors import InputError

WORDS = [a + b + c for c in ("", "n", "ra", "sti") for a in "bdklmnst" for b in "aeiou"]


def prose(author, seed, length=2000):
    weights = np.random.default_rng(author).lognormal(0, 0.5, len(WORDS)) / np.arange(1, 161)
    rng = np.random.default_rng([author, seed])
    return " ".join(rng.choice(WORDS, length, p=weights / weights.sum()))


def known(authors=3, works=3, **more):
    texts = {f"a{a}_{w}": prose(a, w) for a in range(authors) for w in range(works)} | more
    frame = pd.DataFrame({"text": texts, "author": {name: name[:2] for name in texts}})
    return Corpus.from_frame(frame)


def verdicts(references, **texts):
    return attribute(references, Corpus.from_dict(texts)).table.set_index("text")


def test_each_author_is_found_whatever_else_is_questioned():
    texts = {f"a{author}": prose(author, 9, 700) for author in range(3)}
    table = verdicts(known(), **texts, other="Quite new words, zz. " * 50)
    assert table.author[:3].tolist() == list(texts)
    alone = verdicts(known(), a1=texts["a1"])
    assert alone.outsider["a1"] == pytest.approx(table.outsider["a1"], abs=1e-6)
    assert alone.probability["a1"] == pytest.approx(table.probability["a1"], abs=1e-6)


def test_thin_foreign_and_copied_texts_are_undecided():
    table = verdicts(known(), short=prose(0, 9, 50), foreign="xy zw " * 200, copy=prose(1, 0))
    assert set(table.verdict) == {"undecided"}
    assert [reason.split()[0] for reason in table.reason] == ["under", "another", "repeats"]
    assert table.probability["foreign"] == pytest.approx(1 / 3)


def test_unusable_references_are_refused():
    with pytest.raises(InputError, match="only one candidate"):
        verdicts(known(1), q=prose(0, 9))
    with pytest.raises(InputError, match="is repeated in"):
        verdicts(known(a1_again=prose(0, 0)), q=prose(0, 9))


def test_one_text_for_each_author_is_cautioned_against():
    result = attribute(known(works=1), Corpus.from_dict({"q": prose(2, 9)}))
    assert result.table.author[0] == "a2"
    assert any("only one known text" in note for note in result.notes)


def test_counts_equal_those_made_by_hand():
    words = prose(0, 9, 300).split()
    references = References.of(known(), Corpus.from_dict({"q": " ".join(words), "r": "ba ba"}))
    features = Features(references)
    pairs = Counter(map(" ".join, pairwise(words)))
    letters = Counter(f"_{w}_"[i : i + 5] for w in words for i in range(len(w) - 2))
    counts = np.split(features.counts(references.questioned)[0], features.bounds[1:-1])
    stems = Counter(word if len(word) < 6 else f"{word[:6]}…" for word in words)
    for family, expected in (0, Counter(words)), (1, pairs), (-3, stems), (-1, letters):
        assert counts[family].tolist() == [expected[n] for n in features.families[family].names]


def test_the_disputed_federalist_papers_are_madisons(data):
    folder = data / "authorship" / "federalist"
    result = attribute(read_corpus(folder / "known"), read_corpus(folder / "disputed"))
    assert result.table.author.tolist() == ["madison"] * 12
    assert "<mark>" in result.to_html()


def test_a_very_long_passage_is_judged_on_evenly_spaced_pieces():
    pieces, owners = judged_pieces(Passages(np.array([0, 1000]), np.array([1000, 601_000])))
    assert np.bincount(owners).tolist() == [2, 400]
    assert set(np.diff(pieces.starts[2:])) == {1500}
