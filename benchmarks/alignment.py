"""Accuracy and speed of the default alignment. The peer needs `pip install text-matcher`."""

import contextlib
import io
from collections import Counter
from importlib.util import find_spec
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pandas as pd
from timing import data, seconds, show

import textropy
from textropy import Corpus
from textropy.analyses.reuse.alignment import Aligner

PLACES = ["susp_offset", "susp_length", "src_offset", "src_length"]


def detections(texts, pairs):
    corpus = Corpus.from_dict(texts)
    aligner, (starts, ends) = Aligner(corpus), corpus.words.spans
    place = {name: number for number, name in enumerate(texts)}
    rows = [
        (suspect, source, starts[i], ends[j - 1] - starts[i], starts[k], ends[m - 1] - starts[k])
        for suspect, source in zip(pairs.susp, pairs.src, strict=True)
        for i, j, k, m, _ in aligner.align(place[suspect], place[source])
    ]
    return pd.DataFrame(rows, columns=["susp", "src", *PLACES])


def coverage(targets, others):
    """The mean share of a target's characters that others cover, and in how many pieces."""
    shares, pieces = [], []
    for target in targets.itertuples():
        same = others[(others.susp == target.susp) & (others.src == target.src)]
        left, right = np.zeros(target.susp_length, bool), np.zeros(target.src_length, bool)
        count = 0
        for i, n, j, m in same[PLACES].to_numpy() - [target.susp_offset, 0, target.src_offset, 0]:
            here, there = left[max(i, 0) : max(i + n, 0)], right[max(j, 0) : max(j + m, 0)]
            if len(here) and len(there):
                here[:] = there[:] = True
                count += 1
        shares.append(np.concatenate((left, right)).mean())
        pieces += [count] if count else []
    return np.mean(shares), np.mean(pieces)


def plagdet(truth, found, pairs):
    """Potthast, Stein, Barrón-Cedeño and Rosso (2010), over these pairs."""
    truth, found = (table.merge(pairs[["susp", "src"]]) for table in (truth, found))
    (recall, pieces), (precision, _) = coverage(truth, found), coverage(found, truth)
    return 2 * precision * recall / (precision + recall) / np.log2(1 + pieces)


def text_matcher(texts, pairs):
    """The commonest words stand in for NLTK's stop list, which is a separate download."""
    from text_matcher import matcher

    common = [
        word for word, _ in Counter(" ".join(texts.values()).lower().split()).most_common(179)
    ]
    matcher.nltk.corpus.stopwords = SimpleNamespace(words=lambda _: common)
    with contextlib.redirect_stdout(io.StringIO()):
        for names in zip(pairs.susp, pairs.src, strict=True):
            matcher.Matcher(*(matcher.Text(texts[name], name) for name in names))


def pan():
    folder = data() / "reuse"
    pairs, truth = (pd.read_csv(folder / f"{name}.tsv", sep="\t") for name in ("pairs", "truth"))
    texts = {
        name: (folder / side / name).read_bytes().decode()
        for side in ("susp", "src")
        for name in pairs[side]
    }
    found = detections(texts, pairs)
    show("plagdet", plagdet(truth, found, pairs), ">=", 0.88)
    show("on the half used for tuning", plagdet(truth, found, pairs[::2]))
    show("on the other half", plagdet(truth, found, pairs[1::2]))
    for kind in truth.kind.unique():
        show(f"on kind {kind}", plagdet(truth, found, pairs[pairs.kind == kind]))
    show("passages in pairs without reuse", len(found.merge(pairs[~pairs.kind.isin(truth.kind)])))
    if find_spec("text_matcher"):
        ours = seconds(lambda: detections(texts, pairs))
        show(
            "times faster than text-matcher",
            seconds(lambda: text_matcher(texts, pairs), 1) / ours,
            ">=",
            10,
        )


def novels():
    names = "war-and-peace", "copperfield", "moby", "pride", "great-expectations"
    books = [textropy.read(data() / "books" / "en" / f"{name}.txt") for name in names]
    aligner = Aligner(Corpus(tuple(books)))
    found = sum(len(aligner.align(*pair)) for pair in combinations(range(len(books)), 2))
    show("passages between unrelated novels", found, "<=", 0)

    def took(part):
        cut = Aligner(
            Corpus.from_dict({b.name: b.source[: len(b.source) // part] for b in books[:2]})
        )
        return seconds(lambda: cut.align(0, 1))

    show("two novels, against a quarter of each", took(1) / took(4), "<=", 6)


if __name__ == "__main__":
    novels()
    pan()
