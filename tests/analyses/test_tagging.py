from itertools import product

import numpy as np
import pytest

import textropy
from textropy import Text
from textropy.errors import InputError
from textropy.taggers.tagger import Tagger

METHODS = ("auto", "hmm", "tree")


def treebank():
    """In this made-up language, "zum" stands for "zu the"."""
    lines = []
    for noun, verb, place in product(("cat", "dog", "fish"), ("walk", "fish"), ("pond", "hill")):
        words = (
            f"The the DET,{noun}s {noun} NOUN,don't,do do AUX,n't not PART,{verb} {verb} VERB,"
            f"zum,zu zu ADP,the the DET,Mt. Mt. PROPN,{place} {place} NOUN,. . PUNCT"
        )
        number = 1
        for form, *labels in map(str.split, words.split(",")):
            name = number if labels else f"{number}-{number + 1}"
            lines.append("\t".join([str(name), form, *(labels or "__"), *"______"]))
            number += bool(labels)
        lines.append("")
    return "\n".join(lines * 3) + "\n"


@pytest.fixture
def bank(write):
    return write("bank.conllu", treebank())


@pytest.fixture
def model(bank, tmp_path):
    textropy.train_tagger(bank, model=tmp_path / "model", method="hmm")
    return tmp_path / "model"


@pytest.mark.parametrize("method", METHODS)
def test_a_regular_language_is_learnt(method, bank, tmp_path, run):
    path = tmp_path / "model"
    trained = run(
        "train-tagger", bank, "--model", path, "--method", method, "--format", "json"
    ).json
    assert trained["summary"]["accuracy"] == 1
    tagged = run("tag", bank, "--model", path, "--format", "json").json["summary"]
    assert tagged == {"tokens": 360, "sentences": 36, "accuracy": 1, "lemma_accuracy": 1}


def test_raw_text_is_cut_as_the_treebank_is(model, tmp_path):
    text = Text.from_string("“The cats don’t\nwalk zum Mt. Hill.” The dogs fish...")
    result = textropy.tag(text, model=model)
    assert " ".join(result.table.form) == (
        "“ The cats do n’t walk zu the Mt. Hill . ” The dogs fish ..."
    )
    assert result.table.sentence.tolist() == [1] * 12 + [2] * 4
    assert result.table.lemma.tolist()[1:5] == ["the", "cat", "do", "not"]
    result.save(saved := tmp_path / "out.conllu")
    assert "7-8\tzum\t" in saved.read_text("utf-8")
    assert textropy.tag(textropy.read(saved), model=model).table.equals(result.table)


def test_tokens_cover_the_spans_and_nothing_else(model):
    tagger, rng = Tagger.load(model), np.random.default_rng(0)
    pieces = [*"aİß3.'’- \n\xa0\x1c_@他\u0301", "zum", "don't", "Mt."]
    for _ in range(200):
        source = "".join(rng.choice(pieces, 30))
        layers = tagger.annotate(source, [(2, 25)])
        tokens = [source[a:b] for a, b in zip(layers.starts, layers.ends, strict=True)]
        assert "".join(tokens) == "".join(source[2:25].split())
        assert layers.sentence_bounds[-1] == len(tokens)
    assert not len(tagger.annotate(" ", [(0, 1)]).tags)


def test_the_tree_is_drawn(bank, tmp_path):
    result = textropy.train_tagger(bank, model=tmp_path / "model", method="tree")
    assert result["tree"].test[0] in result.charts["tree"].image(".svg").decode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (treebank().replace("2\tcats\t", "2 cats ", 1), "Line 2 "),
        ("1\tword" + "\t_" * 8 + "\n", "no parts of speech"),
        (treebank().split("\n\n")[0], "at least 10"),
        ("".join(f"1\ta\ta\tT{n}" + "\t_" * 6 + "\n\n" for n in range(200)), "limit is 100"),
    ],
    ids=["malformed", "untagged", "short", "too many tags"],
)
def test_a_bad_treebank_is_explained(content, message, write, tmp_path):
    with pytest.raises(InputError, match=message):
        textropy.train_tagger(write("bad.conllu", content), model=tmp_path / "model")


def test_another_file_is_no_model(bank):
    with pytest.raises(InputError, match="not a textropy tagger"):
        textropy.tag(Text.from_string("The cats."), model=bank)


@pytest.mark.parametrize(("words", "warned"), [("The cats fish. ", False), ("Он ушёл. ", True)])
def test_a_text_in_another_language_is_pointed_out(request, words, warned):
    model = request.config.rootpath / "tests/stored/tagger-1-auto.model"
    result = textropy.tag(textropy.Text.from_string(words * 20), model=model)
    assert ("new to the tagger" in result.findings[0]) == warned
