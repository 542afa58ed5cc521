"""Boundary F1 of the published methods, on each language in the data's morphology folder."""

from itertools import accumulate

import numpy as np
from timing import data, show

from textropy.morphs.bigram import Bigram
from textropy.morphs.goldsmith import Goldsmith
from textropy.morphs.harris import Harris

UNSUPERVISED = [(Goldsmith, "endings"), (Goldsmith, "weighted"), (Harris, "peak"), (Harris, "rise")]


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


def cuts(morphs):
    return set(accumulate(map(len, morphs[:-1])))


def agreement(right, found):
    return 2 * len(right & found) / (len(right) + len(found)) if right or found else 1


def boundary_f1(model, gold):
    """Over all cuts. A word with several right answers is judged by the nearest."""
    words, shared, total = sorted(gold), 0, 0
    for word, parse in zip(words, model.parse(words), strict=True):
        found = cuts(parse.morphs)
        right = max(map(cuts, gold[word]), key=lambda c: (agreement(c, found), -len(c ^ found)))
        shared += len(right & found)
        total += len(right) + len(found)
    return 200 * shared / total


def measure(folder):
    words = sorted({row[0] for row in rows(folder / "words.tsv")})
    gold = {w: [cut.split() for cut in cut.split(", ")] for w, cut in rows(folder / "gold.tsv")}
    for method, option in UNSUPERVISED:
        model = method.learn(words, np.ones(len(words), int), option)
        show(f"{folder.name}, {method.__name__}, {option}", boundary_f1(model, gold))
    judged = sorted(gold)
    np.random.default_rng(0).shuffle(judged)
    for rule in ("threshold", "peak"):
        model = Bigram.learn([gold[word][0] for word in judged[::2]], rule)
        held_out = {word: gold[word] for word in judged[1::2]}
        show(f"{folder.name}, Bigram, {rule}", boundary_f1(model, held_out))


if __name__ == "__main__":
    for language in sorted((data() / "morphology").iterdir()):
        measure(language)
