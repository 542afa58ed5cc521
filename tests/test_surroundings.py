"""The command in a real process, where the machine is unkind."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import textropy

COMMAND = [sys.executable, "-m", "textropy"]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and signals")


def finished(*arguments, variables=None, **more):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | more
    return subprocess.run([*COMMAND, *arguments], env=os.environ | (variables or {}), **pipes)


def test_ctrl_c_ends_quietly_and_writes_nothing(tmp_path, story):
    command = [*COMMAND, "probe", "-", "--draws", "100", "--out", tmp_path / "x.html"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(story.source.encode() * 10)  # more than a pipe holds, so it has begun
        process.stdin.close()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    assert not list(tmp_path.iterdir())


def test_a_full_disk_keeps_the_old_file(write):
    import resource

    old = write("words.csv", "old")
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))  # noqa: E731
    done = finished("frequencies", "sample:python", "--out", old, preexec_fn=limit)
    assert done.returncode == 2
    assert b"Cannot write" in done.stderr
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


def test_a_full_standard_output_is_reported():
    with Path("/dev/full").open("w") as full:
        done = finished("keywords", "sample:python", stdout=full)
    assert (done.returncode, done.stderr) == (2, b"textropy: [Errno 28] No space left on device.\n")


def test_an_install_that_cannot_be_written_to(tmp_path, write):
    """Files stand where the caches would go, which stops even root."""
    copy, blocked = tmp_path / "textropy", str(write("blocked", ""))
    shutil.copytree(Path(textropy.__file__).parent, copy, ignore=lambda *_: ["__pycache__"])
    for folder in [copy, *filter(Path.is_dir, copy.rglob("*"))]:
        (folder / "__pycache__").touch()
    caches = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "TEXTROPY_CACHE", "NUMBA_CACHE_DIR"], blocked)
    done = finished("entropy", "sample:python", "--out", "x.html", variables=caches, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "x.html").stat().st_size > 100_000


def test_an_ascii_locale(write):
    path = write("città.txt", "Война и мир, и снова война.")
    done = finished("concordance", path, "война", variables={"LC_ALL": "C"})
    assert done.stdout.decode().startswith("“война” occurs 2 times")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("keyn", "keyness"),
        ("keywords --meth", "--method"),
        ("keywords bo", "book.txt"),
        ("keywords book.txt --method bur", "burstiness"),
    ],
)
def test_bash_completes(run, write, typed, offered):
    script = write("script", run("completion", "bash").out)
    write("book.txt", "")
    words = f"COMP_WORDS=(textropy {typed}); COMP_CWORD={len(typed.split())}"
    line = f'source ./script; {words}; _textropy; echo "${{COMPREPLY[@]}}"'
    done = subprocess.run(["bash", "-c", line], capture_output=True, text=True, cwd=script.parent)
    assert done.stdout.split() == [offered]
