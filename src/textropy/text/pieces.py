"""Cutting passages into pieces: words and punctuation, spelt as in the source."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from textropy.lazy import pa, pc
from textropy.numerics.arrays import Bools, Ints, bounds_of, ranges
from textropy.progress import track
from textropy.text import boundaries
from textropy.text.chunks import BLANKS, chunks_of, halved
from textropy.text.patterns import Pattern
from textropy.text.reading import Apostrophes, Reading
from textropy.text.tokens import Spans
from textropy.threads import concurrently

LINE_END_HYPHEN = r"[\pL\pM][-‐¬\x{AD}][ \t]*(\r\n?|\n)[ \t]*$"
# Cutting these apart from their word leaves half as many distinct strings for ICU.
CLOSING_SIGNS = ',.;:!?")'
CHUNKS_IN_CACHE = 1 << 15


@dataclass(frozen=True)
class Pieces:
    """Piece i is `spellings[ids[i]]`.

    Attributes:
        is_word: For each spelling, whether it is a word rather than punctuation.
        bounds: The piece at which each passage begins, then the number of pieces.
        locate: Finds each piece's span in the passages laid end to end.
        after_hyphen: The pieces that begin a line after one that ends in a hyphen.
        apostrophes: The rule that was applied, or "auto" where none was needed.
    """

    ids: Ints
    spellings: list[str]
    is_word: Bools
    bounds: Ints
    locate: Callable[[], Spans]
    after_hyphen: Ints = field(default_factory=lambda: np.zeros(0, int))
    apostrophes: Apostrophes = "auto"


def pieces_of(passages: Sequence[str], reading: Reading, pretokenised: bool) -> Pieces:
    if reading.pattern:
        return matches_of(passages, reading.pattern)
    chunks = chunks_of(passages)
    by_unicode = not (pretokenised or reading.tokens == "whitespace")
    halves = halved(chunks.distinct, CLOSING_SIGNS if by_unicode else "")
    trimmed = pc.dictionary_encode(pc.ascii_rtrim(halves, BLANKS))
    apostrophes: Apostrophes = "auto"
    cutter: boundaries.Cutter
    if pretokenised:
        cutter = boundaries.at_chunk_ends
    elif reading.tokens == "whitespace":
        cutter = boundaries.at_spaces
    else:
        apostrophes = reading.apostrophes
        if apostrophes == "auto":
            apostrophes = boundaries.apostrophe_rule(trimmed.dictionary, reading.language)
        cutter = boundaries.at_word_boundaries(apostrophes)
    cuts, hyphenated = concurrently(
        lambda: boundaries.cut(trimmed.dictionary, cutter),
        lambda: np.flatnonzero(matching(chunks.distinct, LINE_END_HYPHEN).take(chunks.ids[:-1])),
    )

    cuts = cuts.paired(trimmed.indices.to_numpy(), pc.utf8_length(halves).to_numpy()[::2])
    first_cuts, cut_counts = cuts.bounds[:-1], np.diff(cuts.bounds).astype(np.int32)

    def expanded(column: Ints) -> Ints:
        """A value for each cut, laid out for each piece of the passages."""
        blocks = np.array_split(chunks.ids, len(chunks.ids) // CHUNKS_IN_CACHE + 1)
        return np.concatenate(
            [column.take(ranges(first_cuts.take(b), cut_counts.take(b))) for b in blocks]
        )

    def locate() -> Spans:
        widths = pc.utf8_length(chunks.distinct).to_numpy()
        starts = np.repeat(bounds_of(widths[chunks.ids])[:-1], cut_counts[chunks.ids])
        starts += expanded(cuts.offsets.astype(np.int32))
        return starts, starts + pc.utf8_length(cuts.spellings).to_numpy()[ids]

    ids, first_pieces = concurrently(
        lambda: expanded(cuts.ids), lambda: bounds_of(cut_counts.take(chunks.ids))
    )
    next_lines = hyphenated + 1
    next_lines = next_lines[(cut_counts[chunks.ids[next_lines]] > 0) & by_unicode]
    return Pieces(
        ids=ids,
        spellings=cuts.spellings.to_pylist(),
        is_word=matching(cuts.spellings, r"[\pL\pN]") | (reading.tokens == "whitespace"),
        bounds=first_pieces[chunks.bounds],
        locate=locate,
        after_hyphen=first_pieces[next_lines],
        apostrophes=apostrophes,
    )


def matching(strings: pa.Array, pattern: str) -> Bools:
    return pc.match_substring_regex(strings, pattern).to_numpy(zero_copy_only=False)


def matches_of(passages: Sequence[str], pattern: str) -> Pieces:
    """The pieces are the matches of the user's own pattern."""
    word = Pattern("pattern", pattern)
    numbers: dict[str, int] = {}
    found, offset = [], 0
    for passage in track(passages, "Finding words"):
        rows = (
            (numbers.setdefault(match[0], len(numbers)), *match.span())
            for match in word.finditer(passage)
        )
        found.append(np.fromiter(rows, (np.int64, 3)) + np.array([0, offset, offset]))
        offset += len(passage)
    ids, starts, ends = np.concatenate(found).T
    spellings = [" ".join(spelling.split()) for spelling in numbers]
    return Pieces(
        ids=ids.astype(np.int32),
        spellings=spellings,
        is_word=np.ones(len(spellings), bool),
        bounds=bounds_of([len(rows) for rows in found]),
        locate=lambda: (starts, ends),
    )
