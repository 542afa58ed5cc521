import json
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from textropy import Text
from textropy.cli import main


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEXTROPY_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def data():
    """The folder of real texts, which is not part of the project."""
    if "TEXTROPY_DATA" not in os.environ:
        pytest.skip("set TEXTROPY_DATA to the folder of real texts")
    return Path(os.environ["TEXTROPY_DATA"])


@pytest.fixture
def write(tmp_path):
    """Write a file, from a string or from bytes, and return its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out, parse_constant=pytest.fail)


@pytest.fixture
def run(capsys):
    """Run a command line in this process."""
    return lambda *arguments: Run(main(list(map(str, arguments))), *capsys.readouterr())


TOPICS = ("harpoon", "volcano", "orchard", "glacier")


@pytest.fixture(scope="session")
def story():
    """Four chapters of Zipfian filler, each with a topic word of its own."""
    rng = np.random.default_rng(0)
    filler = [a + b + c for a in "bdklmnst" for b in "aeiou" for c in ("", "n", "ra", "sti", "lope")]
    filler.sort(key=len)
    weights = 1 / np.arange(1, len(filler) + 1)
    chapters = []
    for number, topic in enumerate(TOPICS, 1):
        words = rng.choice(filler, 1500, p=weights / weights.sum()).astype(object)
        words[rng.choice(len(words), 40, replace=False)] = topic
        sentences = (" ".join(sentence).capitalize() + "." for sentence in np.split(words, 125))
        chapters.append(f"CHAPTER {number}\n" + " ".join(sentences))
    return Text.from_string("\n\n".join(chapters), "story", split="^CHAPTER")
