"""Where a word may be cut without tearing a letter from its marks."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import regex

from textropy.numerics.arrays import Bools, Ints, bounds_of, ranges

_CLUSTER = regex.compile(r"\X")
_JOINING = regex.compile(r"[^\p{GCB=Other}\p{GCB=LV}\p{GCB=LVT}]")
# Hindi and Tamil begin suffixes with a vowel sign; Thai, Khmer, Tibetan and their like do not.
_VOWEL_SIGN = regex.compile(r"(?V1)[\p{InSC=Vowel_Dependent}&&\p{M}--\p{lb=SA}--\p{Tibetan}]")


def code_points(words: Sequence[str]) -> tuple[Ints, Ints]:
    """The characters of the words laid end to end, and the bounds of the words."""
    points = np.frombuffer("".join(words).encode("utf-32-le", "surrogatepass"), np.int32)
    return points, bounds_of(np.fromiter(map(len, words), np.int64, len(words)))


def may_cut(words: Sequence[str]) -> Bools:
    """For each character of the words laid end to end, whether a cut may precede it.

    It is false at a word's first character and inside a grapheme cluster, except before the
    cluster's vowel sign in scripts that write suffixes so.
    """
    points, bounds = code_points(words)
    lengths = np.diff(bounds)
    allowed = np.ones(len(points), np.bool_)
    joining = bounds_of(_matching(_JOINING, points))[bounds]
    marked = np.flatnonzero(np.diff(joining))
    if len(marked):
        clusters = chain.from_iterable(_CLUSTER.findall(words[i]) for i in marked.tolist())
        starts = bounds_of(np.fromiter(map(len, clusters), np.int64))[:-1]
        places = ranges(bounds[marked], lengths[marked])
        allowed[places] = False
        allowed[places[starts]] = True
        signs = _matching(_VOWEL_SIGN, points)
        allowed[1:] |= signs[1:] & ~signs[:-1]
    allowed[bounds[:-1][lengths > 0]] = False
    return allowed


def _matching(pattern: regex.Pattern[str], points: Ints) -> Bools:
    table = np.bincount(points).astype(np.bool_)
    present = np.flatnonzero(table)
    table[present] = [pattern.match(chr(point)) is not None for point in present.tolist()]
    return table[points]


def cuttable(word: str, place: int) -> bool:
    """`may_cut` for one place inside one word."""
    if not _JOINING.search(word, place - 1, place + 1):
        return True
    if _VOWEL_SIGN.match(word, place) and not _VOWEL_SIGN.match(word, place - 1):
        return True
    return any(cluster.start() == place for cluster in _CLUSTER.finditer(word))
