import subprocess
import sys

import pytest

import textropy
from textropy.analysis import declaration
from textropy.catalog import ANALYSES


@pytest.fixture
def book(write, story):
    return write("story.txt", story.source)


def test_the_command_gives_what_python_gives(run, book):
    printed = run("keywords", book, "--top", 5, "--keep-case", "--format", "json").json
    assert printed == textropy.keywords(textropy.read(book, keep_case=True), top=5).to_dict()


def test_several_files_may_precede_the_queries(run, book, write):
    other = write("other.txt", "a harpoon")
    found = run("concordance", book, other, "harpoon", "--format", "json").json
    assert found["summary"]["hits"] == 41


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["keywords"], "textropy keywords TEXT"),
        (["keywords", "missing.txt"], "missing.txt: no such file"),
        (["keywrods", "BOOK"], "keywords"),
        (["keywords", "BOOK", "BOOK"], "textropy keywords TEXT"),
        (["keywords", "BOOK", "--metod", "auto"], "--method"),
        (["keywords", "BOOK", "--method", "magic"], "burstiness"),
        (["keywords", "BOOK", "--top", "0"], "from 1 up"),
        (["keywords", "BOOK", "--pattern", "("], "not a regular expression"),
        (["keywords", "BOOK", "--out", "a.doc"], ".html"),
        (["keywords", "BOOK", "--table", "keyword"], "Did you mean keywords"),
    ],
)
def test_mistakes_get_status_2_and_a_cure(run, book, arguments, message):
    done = run(*(book if argument == "BOOK" else argument for argument in arguments))
    assert (done.status, done.out) == (2, "")
    assert message in done.err


@pytest.mark.parametrize("name", ANALYSES)
def test_each_analysis_is_public_and_explains_itself(run, name):
    assert getattr(textropy, name.replace("-", "_")) is ANALYSES[name]
    assert declaration(ANALYSES[name]).about.guide
    assert f"Usage: textropy {name}" in run(name, "--help").out


def test_python_checks_its_arguments_too(story):
    with pytest.raises(textropy.InputError, match=r"textropy\.read"):
        textropy.keywords("moby.txt")
    with pytest.raises(textropy.InputError, match="Did you mean method"):
        textropy.keywords(story, metod="auto")


def test_help_loads_no_heavy_library():
    program = "import sys; from textropy.cli import main; main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    assert not {b"numba", b"scipy", b"pandas", b"pyarrow", b"sklearn"} & set(loaded.split())


def test_a_closed_pipe_ends_quietly(book):
    command = [sys.executable, "-m", "textropy", "concordance", book, "*", "--rows", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
