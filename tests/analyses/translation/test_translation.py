import shlex
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from textropy import Text, read, round_trip, translations
from textropy.errors import InputError

TALE = Text.from_string(
    "The old king had a daughter who liked to play near the well. One day her golden ball fell "
    "into the water, and she began to cry. A frog looked up and asked what she would give him."
)


def python(code):
    return shlex.join([Path(sys.executable).as_posix(), "-c", code])


def mirror(passage):
    return passage[::-1]


def wear(passage):
    return mirror(passage).replace("golden", "yellow")


def test_a_text_settles_and_its_versions_are_saved(tmp_path):
    result = round_trip(TALE, forth=mirror, back=wear)
    assert result.table.distance.round(9).astype(bool).tolist() == [True, False]
    result.save(tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as files:
        assert files.read("1-mirror/01.txt").decode() == TALE.source.replace("golden", "yellow")


def test_finished_steps_outlive_a_failure():
    answers = ["Something else altogether came back."]
    result = round_trip(TALE, forth=mirror, back=lambda _: answers.pop())
    assert len(result.table) == 1
    assert "stopped in trip 2" in result.notes[0]


@pytest.mark.parametrize(
    ("command", "timeout", "message"),
    [
        (python("print(input())"), 60, "returned its input"),
        (python("exit('no such pair')"), 60, "no such pair"),
        (python("pass"), 60, "returned no text"),
        (python("import time; time.sleep(60)"), 0.2, "no answer"),
        ("no-such-translator", 60, "failed"),
        ("'open", 60, "quotes"),
    ],
)
def test_a_bad_translator_is_reported(command, timeout, message):
    with pytest.raises(InputError, match=message):
        round_trip(TALE, forth=command, back=mirror, timeout=timeout)


def test_no_shell_reads_a_command():
    echo = python("import sys; print(sys.argv[1])") + " $HOME;*"
    assert round_trip(TALE, forth=mirror, back=echo).versions["mirror"][1].strip() == "$HOME;*"


@pytest.mark.skipif(not shutil.which("apertium"), reason="install Apertium's eng-spa and eng-cat")
def test_apertium(run, write):
    routes = [
        word
        for other in ("spa", "cat")
        for word in ("--forth", f"apertium -u eng-{other}", "--back", f"apertium -u {other}-eng")
    ]
    path = write("tale.txt", TALE.source)
    tables = run("round-trip", path, *routes, "--steps", 2, "--format", "json").json["tables"]
    distances = [row["distance"] for row in tables["steps"]]
    assert distances[0] > distances[1]
    assert len(tables["tree"]) == 3


@pytest.fixture(scope="module")
def dorian(data):
    return {code: read(data / f"translations/dorian-{code}.txt") for code in ("en", "fr")}


@pytest.mark.parametrize(("disguise", "cut"), [("x", 0), ("", 12_000)])
def test_pairs_survive_a_preface_with_another_spelling_or_a_cut(dorian, story, disguise, cut):
    words = [disguise + word for word in dorian["fr"].words.tolist()]
    edition = Text.from_tokens(story.words.tolist() + words[:30_000] + words[30_000 + cut :])
    pairs = translations(dorian["en"], edition)["pairs"].set_index("keyword")
    known = {"dorian": "dorian", "sibyl": "sibyl", "mother": "mère", "duchess": "duchesse"}
    assert pairs.partner[list(known)].tolist() == [disguise + word for word in known.values()]
    assert pairs.sure[list(known)].all()


def test_another_book_has_no_sure_pair(dorian, story):
    result = translations(dorian["en"], story)
    assert result.summary["sure"] == 0
    assert "same book" in result.notes[0]


def test_a_text_is_paired_with_itself(story):
    pairs = translations(story, story, top=4)["pairs"]
    assert pairs.partner.tolist() == pairs.keyword.tolist()
