"""Matches and squares: the alignment of Basile and her colleagues (2009)."""

from __future__ import annotations

import numpy as np

from textropy.analyses.reuse.match import Kind, Match
from textropy.analyses.reuse.overlap import in_shared_pairs
from textropy.jit import kernel
from textropy.lazy import scipy
from textropy.numerics.arrays import Ints, bounds_of, ranges, row_of
from textropy.numerics.suffixes import common_prefixes, suffix_array
from textropy.text import Corpus

KEYS = ("abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz")
KEYPAD = {letter: key for key, letters in enumerate(KEYS, 2) for letter in letters}
SPACE, DIVIDER = 0, 1
LONG_TEXT, SHORTEST_MATCH, SHORTEST_IN_LONG_TEXT = 500_000, 15, 25
DELTAS = (3, 0.5)
SHORTEST_PASSAGE = 150


class Squares:
    def __init__(self, corpus: Corpus) -> None:
        self.words = corpus.words
        dialled = [[*map(key_of, word), SPACE] for word in self.words.keys]
        self.digits = np.array([digit for word in dialled for digit in word], np.uint8)
        self.digit_bounds = bounds_of([len(word) for word in dialled])

    def dialled(self, text: int) -> tuple[Ints, Ints]:
        """The text's digits, and where each of its words begins among them."""
        ids = self.words.ids[slice(*self.words.text_bounds[text : text + 2])]
        lengths = np.diff(self.digit_bounds)[ids]
        return self.digits[ranges(self.digit_bounds[ids], lengths)], bounds_of(lengths)

    def align(self, suspect: int, source: int) -> list[Match]:
        (x, x_words), (y, y_words) = self.dialled(suspect), self.dialled(source)
        boxes = matches(x, y, SHORTEST_IN_LONG_TEXT if len(x) > LONG_TEXT else SHORTEST_MATCH)
        for delta in DELTAS:
            boxes = joined(boxes, delta)
            while len(fused := joined(boxes, 0)) < len(boxes):
                boxes = fused
        boxes = boxes[(boxes[:, 1::2] - boxes[:, ::2]).min(axis=1) >= SHORTEST_PASSAGE]
        suspect_first, source_first = self.words.text_bounds[[suspect, source]]
        sides = (
            suspect_first + whole_words(x_words, boxes[:, :2]),
            source_first + whole_words(y_words, boxes[:, 2:]),
        )
        rows = [(a, b, c, d) for a, b, c, d in np.hstack(sides).tolist() if a < b and c < d]
        return [Match(*row, self.kind(*row)) for row in sorted(rows)]

    def kind(self, start: int, end: int, source_start: int, source_end: int) -> Kind:
        suspect, source = self.words.ids[start:end], self.words.ids[source_start:source_end]
        if 2 * len(suspect) < len(source):
            return "condensed"
        return "verbatim" if in_shared_pairs(suspect, source).mean() >= 0.95 else "reworded"


def whole_words(word_bounds: Ints, spans: Ints) -> Ints:
    """A match often begins and ends inside a word, which is then left out."""
    starts, ends = spans[:, 0], spans[:, 1]
    return np.column_stack([np.searchsorted(word_bounds, starts), row_of(word_bounds, ends)])


def key_of(letter: str) -> int:
    """Letters that no telephone has are dealt to the same eight keys."""
    return KEYPAD.get(letter, 2 + ord(letter) % len(KEYS))


def matches(x: Ints, y: Ints, shortest: int) -> Ints:
    """Boxes (start and end in x, then in y) of the longest matches that lie in no earlier one."""
    both = np.concatenate([x, [DIVIDER], y]).astype(np.uint8)
    suffixes = suffix_array(both)
    lengths, places = longest_matches(suffixes, common_prefixes(both, suffixes), len(x))
    ends = np.arange(len(x)) + lengths
    starts = np.flatnonzero((lengths >= shortest) & (np.diff(ends, prepend=0) > 0))
    return np.column_stack([starts, ends[starts], places[starts], places[starts] + lengths[starts]])


@kernel
def longest_matches(suffixes: Ints, shared: Ints, size: int) -> tuple[Ints, Ints]:
    """A suffix of x matches best the nearest suffix of y before or after it in the array."""
    lengths, places = np.zeros(size, np.int64), np.zeros(size, np.int64)
    for backward in range(2):
        length, place = 0, 0
        for step in range(len(suffixes)):
            rank = len(suffixes) - 1 - step if backward else step
            if step:
                length = min(length, shared[rank + backward])
            start = suffixes[rank]
            if start > size:
                length, place = len(suffixes), start - size - 1
            elif start < size and length > lengths[start]:
                lengths[start], places[start] = length, place
    return lengths, places


def joined(boxes: Ints, delta: float) -> Ints:
    """Join boxes whose gap, on both axes, is at most `delta` times the longer one's length."""
    reach = delta * (boxes[:, 1] - boxes[:, 0])
    order = np.argsort(boxes[:, 0] - reach, kind="stable")
    boxes, reach, following = boxes[order], reach[order], np.arange(len(boxes)) + 1
    counts = np.searchsorted(boxes[:, 0] - reach, boxes[:, 1] + reach, "right") - following
    a, b = np.repeat(following - 1, counts), ranges(following, counts)
    gaps = np.maximum(boxes[a, ::2] - boxes[b, 1::2], boxes[b, ::2] - boxes[a, 1::2])
    near = gaps.max(axis=1) <= np.maximum(reach[a], reach[b])
    links = scipy.sparse.coo_array((near[near], (a[near], b[near])), shape=(len(boxes),) * 2)
    count, groups = scipy.sparse.csgraph.connected_components(links, directed=False)
    hulls = np.tile([np.iinfo(np.int64).max, 0], (count, 2))
    np.minimum.at(hulls[:, ::2], groups, boxes[:, ::2])
    np.maximum.at(hulls[:, 1::2], groups, boxes[:, 1::2])
    return hulls
