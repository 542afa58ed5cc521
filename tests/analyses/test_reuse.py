import numpy as np
import pytest

import textropy
from textropy import Corpus, InputError
from textropy.analyses.reuse import squares

METHODS = ["auto", "squares"]
SYLLABLES = [a + b for a in "bdklmnprstvz" for b in "aeiou"]


def prose(seed, words=600):
    rng = np.random.default_rng(seed)
    made = ["".join(rng.choice(SYLLABLES, 3)) for _ in range(words)]
    return " ".join(" ".join(made[i : i + 10]) + "." for i in range(0, words, 10))


STOLEN = prose(99, 120)
SOURCES = Corpus.from_dict({"origin": f"{prose(1)}\r\n{STOLEN} {prose(2)}", "other": prose(3)})
SUSPECTS = Corpus.from_dict(
    {"essay": f"😀 {prose(4, 280)} {STOLEN} {prose(5, 200)}", "own": prose(6)}
)


@pytest.mark.parametrize("method", METHODS)
def test_offsets_cut_the_passage_out_of_both_texts(method):
    result = textropy.reuse(SUSPECTS, SOURCES, method=method)
    (found,) = result.table.itertuples()
    assert SUSPECTS["essay"].source[found.suspect_offset :][: found.suspect_length] == STOLEN
    assert SOURCES["origin"].source[found.source_offset :][: found.source_length] == STOLEN
    assert (found.kind, found.similarity) == ("verbatim", 1)
    assert list(result["coverage"].share) == [0.2, 0]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("text", [prose(1), "la " * 100_000], ids=["prose", "one word"])
def test_identical_texts_give_one_passage(method, text):
    result = textropy.reuse(Corpus.from_dict({"a": text, "b": text, "c": ""}), method=method)
    assert result.table[["suspect", "source", "suspect_offset"]].values.tolist() == [["b", "a", 0]]


def test_unrelated_texts_give_an_empty_table():
    result = textropy.reuse(Corpus.from_dict({"a": prose(7)}), SOURCES)
    assert result.table.empty
    assert "No reused passage" in result.to_html()


def test_boilerplate_is_listed_once_and_apart(write):
    texts = {f"t{n}": f"{prose(50, 80)} {prose(n)} {STOLEN * (n < 2)}" for n in range(12)}
    listing = write(
        "pairs.csv", "Suspect;Source\n" + "".join(f"t{n}.txt;t0\n" for n in range(1, 12))
    )
    for pairs in (None, listing):
        result = textropy.reuse(Corpus.from_dict(texts), pairs=pairs)
        assert result.table[["suspect", "source", "words"]].values.tolist() == [["t1", "t0", 120]]
    assert result["boilerplate"].texts.tolist() == [12]


def test_a_pair_that_names_no_text_is_refused(write):
    with pytest.raises(InputError, match=r"row 2 .* Did you mean origin"):
        textropy.reuse(SUSPECTS, SOURCES, pairs=write("p.tsv", "suspect\tsource\nessay\torigen\n"))


@pytest.mark.parametrize("seed", range(5))
def test_keypad_matches_are_the_longest(seed):
    x, y = np.random.default_rng(seed).integers(2, 4, (2, 80))
    a, b = x.astype(np.uint8).tobytes(), y.astype(np.uint8).tobytes()
    ends = [max(end for end in range(start, 81) if a[start:end] in b) for start in range(80)]
    expected = [[s, e] for s, e in enumerate(ends) if e - s >= 6 and e > max(ends[:s], default=0)]
    boxes = squares.matches(x, y, 6)
    assert boxes[:, :2].tolist() == expected
    assert all(a[p:q] == b[r:s] for p, q, r, s in boxes)


def test_squares_join_only_where_both_gaps_are_small():
    boxes = np.array([[0, 10, 0, 10], [40, 45, 40, 45], [41, 46, 500, 505]])
    assert sorted(squares.joined(boxes, 3).tolist()) == [[0, 45, 0, 45], [41, 46, 500, 505]]


def test_the_page_marks_the_shared_words(show):
    page = show(textropy.reuse(SUSPECTS, SOURCES))
    assert page.locator(".sides mark").all_inner_texts() == [STOLEN[:-1]] * 2


def test_an_index_serves_as_the_sources(run, write, tmp_path):
    for text in SOURCES:
        write(f"library/{text.name}.txt", text.source)
    assert run("index", tmp_path / "library", "--to", tmp_path / "index").status == 0
    found = run(
        "reuse", write("essay.txt", SUSPECTS[0].source), tmp_path / "index", "--format", "json"
    )
    assert [row["source"] for row in found.json["tables"]["passages"]] == ["origin"]


def test_essays_on_one_subject_are_seldom_taken_for_summaries(data):
    table = textropy.reuse(textropy.read_corpus(data / "authorship/federalist/known")).table
    assert (table.kind == "condensed").sum() <= 5 < (table.kind != "condensed").sum()


def test_a_text_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("textropy.analyses.reuse.passages.MOST_WORDS", 3)
    texts = tuple(textropy.Text.from_string("one two three four", name) for name in "AB")
    with pytest.raises(InputError, match="has 4 words"):
        textropy.reuse(Corpus(texts))
