"""A batch on one worker and on two, its memory, and what a library of three billion words costs."""

import resource
import tempfile
from pathlib import Path

import numpy as np
from timing import alone, generated_words, show

import textropy

TEXTS, WORDS = 5000, 2000
BOOK_WORDS, LIBRARY_WORDS = 60_000, 3e9


def library(folder, texts, words):
    folder.mkdir()
    stream = generated_words(2_000_000)
    for number, start in enumerate(np.random.default_rng(0).integers(0, 1_900_000, texts)):
        sentences = (" ".join(stream[at : at + 20]) for at in range(start, start + words, 20))
        (folder / f"{number}.txt").write_text(".\n".join(sentences))
    return folder


def run(analysis, corpus, jobs):
    with tempfile.TemporaryDirectory() as out:
        assert not textropy.batch(analysis, corpus, out=out, jobs=jobs).summary["failed"]
    worker = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    show(f"{analysis}, {corpus.name}, {jobs} worker(s): MB of the largest worker", worker)


def scaling(root):
    few, many = library(root / "500", TEXTS // 10, WORDS), library(root / "5000", TEXTS, WORDS)
    _, small = alone(run, "frequencies", few, 2)
    two, large = alone(run, "frequencies", many, 2)
    one, _ = alone(run, "frequencies", many, 1)
    show("5,000 texts on one worker, seconds", one)
    show("two workers against one", one / two, ">=", 1.7)
    show("main process, MB", large * 1024)
    show("main process, memory for ten times the texts", large / small, "<=", 1.2)
    show("main process, KB for each further text", (large - small) * 2**20 / (0.9 * TEXTS))


def cost(root, analysis, books):
    """Starting takes the same time for any number of books, so it is subtracted."""
    one, more = (library(root / f"{analysis}-{n}", n, BOOK_WORDS) for n in (1, books + 1))
    first = min(alone(run, analysis, one, 1)[0] for _ in range(2))
    each = (alone(run, analysis, more, 1)[0] - first) / books
    show(f"{analysis}: seconds a book", each)
    show(f"{analysis}: core-hours for 3 billion words", each * LIBRARY_WORDS / BOOK_WORDS / 3600)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        scaling(Path(folder))
        cost(Path(folder), "frequencies", 100)
        cost(Path(folder), "report", 6)
