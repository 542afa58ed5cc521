import pytest

from textropy import InputError, Reading
from textropy.readers.conllu import read_conllu
from textropy.readers.sources import Source, source_at


def line(number, form, lemma="_", tag="_"):
    return "\t".join([str(number), form, lemma, tag, *"______"])


LINES = [
    *("# newdoc id = first", line("1-2", "du"), line(1, "de", "de", "ADP"), line(2, "le")),
    *(line("2.1", "ghost"), line(3, "𝒳é"), line(4, "#", "#", "PUNCT"), ""),
    *("# newdoc", line(1, "10 000"), line(2, "e-mail"), "", "", line(1, "Fin")),
]


def read(lines, end="\n", encoding="utf-8"):
    return read_conllu(Source.of("t.conllu", "t", end.join(lines).encode(encoding)), Reading())


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_words_sentences_and_documents(end, encoding):
    text = read(LINES, end, encoding)
    assert text.source == "de le 𝒳é #\n10\xa0000 e-mail\nFin\n"
    assert text.words.tolist() == ["de", "le", "xé", "10 000", "e-mail", "fin"]
    assert [(s.name, s.start) for s in text.sections] == [("first", 0), ("document 2", 11)]
    assert text.layers.sentence_bounds.tolist() == [0, 4, 6, 7]
    assert text.layers.tags[:4].tolist() == ["ADP", "_", "_", "PUNCT"]


@pytest.mark.parametrize("bad", ["1 a a X _ _ _ _ _ _", "1\ta\ta", line("x", "a"), line(1, "")])
def test_a_malformed_line_is_named(bad):
    with pytest.raises(InputError, match="Line 3 of t "):
        read([*LINES[:2], bad])


def test_comments_alone_are_refused():
    with pytest.raises(InputError, match="no word lines"):
        read(["# text = nothing"])


def test_layers_match_a_real_treebank(data):
    path = data / "formats/en-pud.conllu"
    rows = [row.split("\t") for row in path.read_text("utf-8").split("\n")]
    text = read_conllu(source_at(str(path)), Reading())
    layers = text.layers
    forms = [text.source[start:end] for start, end in zip(layers.starts, layers.ends, strict=True)]
    found = list(map(list, zip(forms, layers.lemmas, layers.tags, strict=True)))
    assert found == [row[1:4] for row in rows if row[0].isdigit()]
    assert len(layers.sentence_bounds) == 1001
