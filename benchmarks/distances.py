"""All pairs of the reference texts, against the normalised compression distance under zlib."""

import time
import zlib
from functools import partial
from itertools import combinations

import numpy as np
from timing import data, seconds, show

from textropy import read_corpus
from textropy.analyses.distance.cross_parse import CrossParse
from textropy.analyses.distance.ngram import Ngram
from textropy.numerics.sequences import Sequences


def zlib_seconds(texts, sample=120):
    """Each text is compressed once, and each pair once. A sample of the pairs is timed."""
    pairs = list(combinations(texts, 2))
    chosen = [pairs[i] for i in np.random.default_rng(0).choice(len(pairs), sample, replace=False)]
    alone = seconds(lambda: [zlib.compress(text) for text in texts], runs=1)
    joined = seconds(lambda: [zlib.compress(x + y) for x, y in chosen], runs=2)
    return alone + joined * len(pairs) / sample


def all_pairs(make, sequences):
    everything = np.arange(len(sequences))
    return make(sequences).between(everything, everything)


def main():
    folders = [data() / "authorship" / language / "known" for language in ("english", "italian")]
    view = read_corpus(*folders).view("characters")
    sequences = Sequences(view.ids, view.text_bounds, len(view.vocabulary))
    peer = zlib_seconds([path.read_bytes() for f in folders for path in sorted(f.rglob("*.txt"))])
    for name, make in ("cross-parse", CrossParse), ("ngram", partial(Ngram, n=8)):
        work = partial(all_pairs, make, sequences)
        show(f"{name}, times faster than zlib NCD", peer / seconds(work, runs=2), ">=", 5)
        start = time.process_time()
        took = seconds(work, runs=1)
        show(f"{name}, cores in use", (time.process_time() - start) / took, ">=", 1.3)


if __name__ == "__main__":
    main()
