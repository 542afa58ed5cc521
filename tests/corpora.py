"""Made-up corpora."""

import numpy as np
import pandas as pd

from textropy import Corpus


def by_two_authors(seed=0, works=3, length=900):
    """Two authors with the same words and different favourites."""
    vocabulary = np.array([a + b + c for a in "bdklmn" for b in "aeiou" for c in ("t", "ra")])
    rng, weights = np.random.default_rng(seed), 1 / np.arange(1, 61) / sum(1 / np.arange(1, 61))
    rows = {
        f"{author}{work}": (author, " ".join(rng.choice(words, length, p=weights)))
        for author, words in (("a", vocabulary), ("b", np.roll(vocabulary, 7)))
        for work in range(works)
    }
    return Corpus.from_frame(pd.DataFrame.from_dict(rows, "index", columns=["author", "text"]))
