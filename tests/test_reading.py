"""Folders, archives, metadata and the options that cut, choose and group."""

import zipfile

import pandas as pd
import pytest

import textropy
from textropy import Corpus, InputError, Text, files

NOVELS = {
    "Austen_Emma.txt": "handsome clever rich",
    "Austen_Persuasion.txt": "vain baronet",
    "eliot/10.txt": "mill floss",
    "eliot/9.txt": "weaver gold",
}
NAMES = ["Austen_Emma", "Austen_Persuasion", "eliot/9", "eliot/10"]


@pytest.fixture
def folder(write):
    paths = [write(f"novels/{name}", words) for name, words in NOVELS.items()]
    return paths[0].parent


def test_a_folder_is_read_in_natural_order_with_its_authors(folder):
    corpus = textropy.read_corpus(folder)
    assert corpus.names == NAMES
    assert list(corpus.metadata.author) == ["Austen", "Austen", "eliot", "eliot"]


def test_a_zipped_folder_equals_the_folder(folder, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("__MACOSX/novels/._Austen_Emma.txt", b"\0\5")
        for name, words in NOVELS.items():
            archive.writestr(f"novels/{name}", words)
    zipped = textropy.read_corpus(tmp_path / "a.zip")
    assert zipped.counts_frame().equals(textropy.read_corpus(folder).counts_frame())


def test_an_archive_that_expands_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_FILE", 1 << 20)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in "abc":
            archive.writestr(name, "a " * 200_000)
    with pytest.raises(InputError, match="more than 1 MB"):
        textropy.read_corpus(tmp_path / "a.zip")


def test_nothing_is_skipped_silently(folder, write):
    textropy.frequencies(textropy.read(folder)).save(folder / "old.html")
    for name, content in {
        "x.txt": bytes(range(256)) * 9,
        "e.txt": "",
        "S.tsv": "a\tb",
        ".hid": "a",
    }.items():
        write(f"novels/{name}", content)
    (folder / "eliot/loop").symlink_to(folder)
    corpus = textropy.read_corpus(folder)
    notes = " ".join(textropy.frequencies(corpus).notes)
    assert corpus.names == NAMES
    assert all(part in notes for part in ("x.txt", "not text", "e.txt", "S.tsv", "old.html"))


def test_extensions_stay_only_where_names_collide(write):
    paths = [
        write(name, "<p>word") for name in ("a/x.txt", "a/x.html", "a/vol.2", "a/y.txt", "b/y.txt")
    ]
    assert textropy.read_corpus(*paths).names == ["x.txt", "x.html", "vol.2", "a/y", "b/y"]


def test_a_folder_read_as_one_text_has_its_files_as_sections(folder):
    text = textropy.read(folder)
    assert [section.name for section in text.sections] == NAMES
    assert textropy.concordance(text, "gold").table.section.tolist() == ["eliot/9"]


@pytest.mark.parametrize(
    "table",
    [
        "file,Year\nAusten_Emma.txt,1815\n9.txt,1861\n",
        "My novels;\n\n YEAR ;name\n1815;austen_emma\n;\n1861;eliot\\9.txt\n",
    ],
)
def test_a_metadata_table_adds_fields_and_says_who_is_missing(folder, write, table):
    corpus = textropy.read_corpus(folder, metadata=write("novels/about.csv", table))
    assert corpus.metadata.year.dropna().to_dict() == {"Austen_Emma": "1815", "eliot/9": "1861"}
    assert corpus.notes == ("about.csv has no row for Austen_Persuasion, eliot/10.",)


@pytest.mark.parametrize(
    ("table", "cause"),
    [("a,b\nx,y\n", "names a text"), ("a,b\nAusten_Emma,1\nAusten_Emma,2\n", "Rows 2, 3")],
)
def test_a_metadata_table_that_does_not_fit_is_refused(folder, write, table, cause):
    with pytest.raises(InputError, match=cause):
        textropy.read_corpus(folder, metadata=write("about.csv", table))


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ("Author = AUSTEN", NAMES[:2]),
        ({"author": "eliot"}, NAMES[2:]),
        (["author!=eliot", "title=Emma,Persuasion", "title!=Emma"], NAMES[1:2]),
    ],
)
def test_where_chooses_texts(folder, where, names):
    assert textropy.read_corpus(folder, where=where).names == names


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("autor=x", "Did you mean author"),
        ("author=Austin", "Did you mean Austen"),
        ("x", "no condition"),
    ],
)
def test_a_mistyped_condition_is_refused(folder, where, cause):
    with pytest.raises(InputError, match=cause):
        textropy.read_corpus(folder, where=where)


def test_groups_add_up_and_no_ngram_spans_their_members(run, folder):
    groups = textropy.read_corpus(folder, group_by="author")
    assert groups.counts_frame().sum(axis=1).to_dict() == {"Austen": 5, "eliot": 4}
    assert textropy.frequencies(groups, ngram=2).summary["tokens"] == 5
    found = run(
        "preview", folder, "--group-by", "author", "--where", "title!=Emma", "--format", "json"
    )
    assert [row["tokens"] for row in found.json["tables"]["texts"]] == [2, 4]


def test_voynich_pages_group_by_their_currier_language(data):
    path = data / "voynich/it2a-n.txt"
    groups = textropy.read_corpus(path, group_by="language")
    assert groups.names == ["A", "B"]
    assert groups["B"].words.tolist() == textropy.read(path, where="language=B").words.tolist()
    assert "no language" in groups.notes[0]


def test_start_and_end_cut_and_say_how_much(write):
    source = "Preface\r\nONE\r\nfirst\r\nTWO\r\nsecond\r\nINDEX\r\nfirst, 1\r\n"
    text = textropy.read(write("a.txt", source), start="^ONE$", end="^INDEX$", split="^[A-Z]+$")
    assert text.words.tolist() == ["one", "first", "two", "second"]
    assert [section.name for section in text.sections] == ["ONE", "TWO"]
    assert list(text.left_out.values()) == [9, 17]


def test_a_pattern_must_match_somewhere(folder):
    with pytest.raises(InputError, match="Nothing matches --start"):
        textropy.read_corpus(folder, start="whale")
    assert (
        "Nothing in eliot/9 matches --start."
        in textropy.read_corpus(folder, start="rich").reading_notes
    )


@pytest.mark.parametrize(
    "content", ["the\ndon't\nstraße\n", "THE, Don’t; STRASSE # sea\n".encode("utf-16")]
)
def test_a_stop_list_is_normalised_like_the_text(write, content):
    text = Text.from_string("The sea don't Straße blue sky", stop_words=write("stop.txt", content))
    result = textropy.frequencies(text, ngram=2)
    assert text.words.tolist() == ["sea", "blue", "sky"]
    assert result.table.word.tolist() == ["blue sky"]
    assert result.settings["stop_words"] == result.provenance["inputs"][1]["name"] == "stop.txt"


@pytest.mark.parametrize("stop_words", ["fr", "de,l", ["l", "de"]])
def test_stop_words_by_language_or_list(stop_words):
    text = Text.from_string("l'odeur de l'océan", stop_words=stop_words)
    assert text.words.tolist() == ["odeur", "océan"]


def test_keywords_keep_their_sense_without_stop_words(story):
    commonest = textropy.frequencies(story).table.word[:20]
    text = Text.from_string(story.source, stop_words=list(commonest))
    assert "volcano" in textropy.keywords(text, top=4).table.word.tolist()


def test_a_corpus_from_a_frame_or_a_dict():
    frame = pd.DataFrame({"text": ["a b a", None, "b"], "year": [1815, None, 1815]}, list("xyz"))
    corpus = Corpus.from_frame(frame)
    assert corpus.counts.toarray().tolist() == [[2, 1], [0, 0], [0, 1]]
    assert corpus.where("year=1815").names == ["x", "z"]
    assert Corpus.from_dict({"x": "A a"}, keep_case=True).counts_frame().shape == (1, 2)


def test_preview_shows_both_ends_as_written_and_as_cut(write):
    result = textropy.preview(textropy.read(write("a.txt", "Sea-salt, and\nthe END.")), length=2)
    assert result.findings[1:] == [
        "It begins: “Sea-salt”",
        "That is cut into: “sea | salt”",
        "It ends: “the END”",
    ]
