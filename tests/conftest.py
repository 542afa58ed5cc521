import json
import os
import shutil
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


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("put chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Open a result's page offline, wait for its charts, and fail on any error in it."""
    context, errors = browser.new_context(offline=True), []

    def show(result, width=1000):
        result.save(tmp_path / "page.html")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto((tmp_path / "page.html").as_uri())
        page.evaluate("document.querySelectorAll('.more').forEach(fold => fold.open = true)")
        if result.charts:
            page.locator(".chart svg.marks").nth(len(result.charts) - 1).wait_for()
        return page

    yield show
    context.close()
    assert not errors


TOPICS = ("harpoon", "volcano", "orchard", "glacier")


@pytest.fixture(scope="session")
def story():
    """Four chapters of Zipfian filler, each with a topic word of its own."""
    rng = np.random.default_rng(0)
    filler = [
        a + b + c for a in "bdklmnst" for b in "aeiou" for c in ("", "n", "ra", "sti", "lope")
    ]
    filler.sort(key=len)
    weights = 1 / np.arange(1, len(filler) + 1)
    chapters = []
    for number, topic in enumerate(TOPICS, 1):
        words = rng.choice(filler, 1500, p=weights / weights.sum()).astype(object)
        words[rng.choice(len(words), 40, replace=False)] = topic
        sentences = (" ".join(sentence).capitalize() + "." for sentence in np.split(words, 125))
        chapters.append(f"CHAPTER {number}\n" + " ".join(sentences))
    return Text.from_string("\n\n".join(chapters), "story", split="^CHAPTER")
