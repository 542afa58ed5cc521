"""Where a word may be cut without tearing a letter from its marks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import numpy as np
import regex

from textropy.lazy import pa, pc
from textropy.numerics.arrays import Bools, Ints, bounds_of, ranges, row_of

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
    allowed = cluster_starts(words, points, bounds)
    signs = _matching(_VOWEL_SIGN, points)
    allowed[1:] |= signs[1:] & ~signs[:-1]
    allowed[bounds[:-1][np.diff(bounds) > 0]] = False
    return allowed


def cluster_starts(words: Sequence[str], points: Ints, bounds: Ints) -> Bools:
    """Whether each of the words' `code_points` begins a grapheme cluster."""
    begins = np.ones(len(points), np.bool_)
    marked = np.unique(row_of(bounds, np.flatnonzero(_matching(_JOINING, points))))
    clusters = chain.from_iterable(_CLUSTER.findall(words[i]) for i in marked.tolist())
    starts = bounds_of(np.fromiter(map(len, clusters), np.int64))[:-1]
    places = ranges(bounds[marked], np.diff(bounds)[marked])
    begins[places] = False
    begins[places[starts]] = True
    return begins


def byte_rows(values: Ints, bounds: Ints) -> pa.Array:
    """Rows of numbers as byte strings, which Arrow can sort and tell apart."""
    buffers = [None, pa.py_buffer(bounds * 4), pa.py_buffer(np.ascontiguousarray(values, np.int32))]
    return pa.Array.from_buffers(pa.large_binary(), len(bounds) - 1, buffers)


def distinct_rows(points: Ints, bounds: Ints) -> tuple[Ints, list[str]]:
    """A number for each row of characters, in the order of first use, and what each spells."""
    encoded = pc.dictionary_encode(byte_rows(points, bounds))
    return encoded.indices.to_numpy(), list(map(spelt, encoded.dictionary.to_pylist()))


def spelt(points: bytes) -> str:
    return points.decode("utf-32-le", "surrogatepass")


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
