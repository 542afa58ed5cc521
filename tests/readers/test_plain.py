import gzip
import io

import pytest

import textropy
from textropy import InputError, files

FRENCH = "Le garçon répète à l’école que la fenêtre de sa mère était déjà fermée cet été.\n" * 5
RUSSIAN = "Вечером на реке было тихо, и только старый рыбак долго смотрел на воду.\n" * 5
JAPANESE = "今日は天気が良いので、友達と一緒に公園へ散歩に行きました。\n" * 5


@pytest.mark.parametrize(
    ("source", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *((RUSSIAN, name) for name in ("cp1251", "koi8-r", "utf-16-le")),
        (JAPANESE, "shift_jis"),
    ],
)
def test_common_encodings_give_the_same_source(write, source, encoding):
    assert textropy.read(write("a.txt", source.encode(encoding))).source == source


def test_gzip_is_unpacked_and_left_out_of_the_name(write):
    text = textropy.read(write("tale.txt.gz", gzip.compress(FRENCH.encode())))
    assert (text.name, text.source) == ("tale", FRENCH)


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"to be or not to be")))
    assert run("frequencies", "-", "--format", "json").json["summary"]["types"] == 4


def test_the_sample_is_about_python():
    assert {"class", "object"} & set(textropy.keywords(textropy.read("sample:python")).table.word)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", {}, "empty"),
        (bytes(range(256)) * 20, {}, "not text"),
        (gzip.compress(b"words " * 999)[:30], {}, "damaged"),
        ("é".encode("cp1252"), {"encoding": "utf-8"}, "not in the encoding"),
        (b"words", {"encoding": "klingon"}, "no --encoding"),
        (b"words", {"encodnig": "utf-8"}, "Did you mean encoding"),
    ],
)
def test_bad_files_are_named_with_their_cause(write, content, options, cause):
    with pytest.raises(InputError, match=cause):
        textropy.read(write("a.txt", content), **options)


def test_gzip_that_expands_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_FILE", 1 << 20)
    with pytest.raises(InputError, match="more than 1 MB"):
        textropy.read(write("a.gz", gzip.compress(b"a " * (1 << 20))))
