"""For methods that find cuts without knowing what kind of morph lies between them."""

from collections.abc import Sequence
from itertools import pairwise

from textropy.morphs.graphemes import may_cut
from textropy.morphs.segmenter import Parse
from textropy.numerics.arrays import Bools


def cut_at(words: Sequence[str], cuts: Bools) -> list[Parse]:
    """Cut before the marked characters. A word's first longest morph is called its stem."""
    marks = iter((cuts & may_cut(words)).tolist())
    parses = []
    for word in words:
        places = [place for place in range(len(word)) if next(marks)]
        morphs = tuple(word[start:end] for start, end in pairwise([0, *places, len(word)]))
        stem = max(morphs, key=len)
        at = morphs.index(stem)
        parses.append(Parse(morphs[:at], (stem,), morphs[at + 1 :], stem))
    return parses
