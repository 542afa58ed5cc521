import numpy as np
import pytest


@pytest.fixture
def library(write):
    """Make a folder of seeded texts by two authors."""

    def library(count, words=300):
        for number in range(1, count + 1):
            ranks = np.random.default_rng(number).zipf(1.4, words + number) % 300
            text = " ".join(chr(97 + r % 26) + "ae"[r % 2] + chr(97 + r // 26) for r in ranks)
            path = write(f"books/{('Ann', 'Bob')[number % 2]}_{number}.txt", text)
        return path.parent

    return library


@pytest.fixture
def written():
    """What a batch left for its user, by file."""
    return lambda out: {
        str(path.relative_to(out)): path.read_bytes()
        for path in out.rglob("*")
        if path.is_file() and not path.name.startswith(".")
    }
