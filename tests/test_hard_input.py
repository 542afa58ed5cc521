"""Every command, given a text that is hardly one, answers or refuses with status 2."""

from itertools import product

import pytest

from textropy import Text
from textropy.analysis import declaration, kinds_of
from textropy.catalog import ANALYSES

HARD = {
    "empty": "",
    "blank": " \n\n\t\n",
    "punctuation": "... !? — " * 300,
    "one word": "word",
    "identical": "word " * 3000,
    "two words": "tick tock " * 1500,
    "distinct": " ".join(map("".join, product("abcdefghijklmno", repeat=3))),
    "numbers": " ".join(str(n * n % 101) for n in range(3000)),
    "unspaced": "".join(map("".join, product("abcdefghijklmno", repeat=3))),
    "one letter": "a" * 5000,
}
NEEDED = {
    "train-tagger": ["--model", "new.model"],
    "verify": ["--author", "A"],
    "index": ["--to", "index"],
    "round-trip": ["--forth", "tr a-z b-za", "--back", "tr b-za a-z"],
}


@pytest.mark.parametrize("case", HARD)
@pytest.mark.parametrize("name", ANALYSES)
def test_a_result_or_a_refusal(name, case, run, write, monkeypatch, request):
    monkeypatch.chdir(write("text.txt", HARD[case]).parent)
    for author, work in product("AB", "12"):
        write(f"corpus/{author}_{work}.txt", HARD[case])
    places = []
    for parameter in declaration(ANALYSES[name]).inputs:
        if parameter.name == "queries" and name != "inflect":
            places.append("word")
        elif parameter.default is parameter.empty:
            is_corpus = Text not in kinds_of(parameter) and name not in ("inflect", "train-tagger")
            places += ["corpus" if is_corpus else "text.txt"]
    places += ["text.txt"] * (name in ("keyness", "translations"))
    stored = ["--model", request.config.rootpath / "tests/stored/tagger-1-auto.model"]
    options = stored if name == "tag" else NEEDED.get(name, [])
    done = run(name, *places, *options, "--format", "json", "--out", "page.html")
    if done.status:
        assert done.status == 2
        assert done.err.startswith("textropy: ")
        assert "the command is" not in done.err
    else:
        assert done.json["findings"]
        assert "nan" not in " ".join(done.json["findings"]).split()


def test_an_endless_word_is_shown_short(run, write):
    done = run("preview", write("text.txt", "ab" * 500_000))
    assert done.status == 0
    assert len(done.out) < 20_000


@pytest.mark.parametrize("name", ["morphology", "themes", "sections"])
def test_too_many_different_words_are_refused(name, run, write, story, monkeypatch):
    monkeypatch.setattr("textropy.text.body.MOST_TYPES", 50)
    assert "limit for" in run(name, write("text.txt", story.source)).err
