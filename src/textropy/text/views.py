"""From texts that share their rules to each view of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import numpy as np

from textropy.numerics.arrays import Bools, Ints, bounds_of
from textropy.text.boundaries import apostrophe_rule
from textropy.text.characters import bytes_of, characters_of
from textropy.text.chunks import chunks_of
from textropy.text.hyphens import mended
from textropy.text.normalise import normalise
from textropy.text.pieces import Pieces, pieces_of
from textropy.text.reading import Apostrophes, Reading
from textropy.text.tokens import Spans, Tokens, merged
from textropy.text.typography import Typography

if TYPE_CHECKING:
    from textropy.text.text import Text

View = Literal["words", "words and punctuation", "characters", "bytes"]


@dataclass(frozen=True, eq=False)
class Views:
    texts: Sequence[Text]

    @property
    def reading(self) -> Reading:
        return self.texts[0].reading

    def make(self, view: View) -> Tokens:
        if view == "words":
            return self.numbered(self.pieces, *self.forms)
        if view == "words and punctuation":
            keys, _ = normalise(self.pieces.spellings, replace(self.reading, keep_case=True))
            return self.numbered(self.pieces, keys, keys, np.array(keys, object) != "")
        raw = self.reading.tokens == "bytes"
        pieces = (
            bytes_of(self.passages(), raw) if view == "bytes" else characters_of(self.passages())
        )
        return self.numbered(pieces, pieces.spellings, pieces.spellings, pieces.is_word)

    @cached_property
    def forms(self) -> tuple[list[str], list[str], Bools]:
        """For each spelling: its key, its shown form, and whether it counts as a word."""
        keys, shown = normalise(self.pieces.spellings, self.reading)
        return keys, shown, self.pieces.is_word & (np.array(keys, object) != "")

    def typography(self) -> Typography:
        is_word = self.forms[2].take(self.pieces.ids)
        capitals = np.array([spelling[:1].isupper() for spelling in self.pieces.spellings], bool)
        return Typography(
            capitalised=capitals.take(self.pieces.ids[is_word]),
            before_punctuation=np.append(~is_word[1:], True)[is_word],
        )

    def passages(self) -> list[str]:
        return [text.source[s.start : s.end] for text in self.texts for s in text.sections]

    @cached_property
    def first_sections(self) -> Ints:
        return bounds_of([len(text.sections) for text in self.texts])

    @cached_property
    def pieces(self) -> Pieces:
        found = pieces_of(self.passages(), self.reading, self.texts[0].pretokenised)
        return mended(found, self.first_sections, self.reading)

    @cached_property
    def apostrophes(self) -> Apostrophes:
        if "pieces" in vars(self):
            return self.pieces.apostrophes
        if self.reading.apostrophes != "auto" or self.reading.tokens or self.reading.pattern:
            return self.reading.apostrophes
        return apostrophe_rule(chunks_of(self.passages()).distinct, self.reading.language)

    def numbered(self, pieces: Pieces, keys: list[str], shown: list[str], counted: Bools) -> Tokens:
        """The pieces whose spellings are counted, as tokens."""
        kept = counted.take(pieces.ids)
        bounds = pieces.bounds - np.searchsorted(np.flatnonzero(~kept), pieces.bounds)
        starts, ends = np.array([(s.start, s.end) for t in self.texts for s in t.sections]).T
        detached = np.append(True, starts[1:] != ends[:-1])
        detached[self.first_sections[:-1]] = True

        def locate() -> Spans:
            shifts = np.repeat(starts - bounds_of(ends - starts)[:-1], np.diff(bounds))
            begins, finishes = ((side[kept] + shifts).astype(np.int32) for side in pieces.locate())
            return begins, finishes

        return merged(
            Tokens(
                ids=pieces.ids[kept],
                vocabulary=np.array(shown, object),
                keys=np.array(keys, object),
                section_bounds=bounds,
                text_bounds=bounds[self.first_sections],
                breaks=np.unique(bounds[:-1][detached]),
                locate=locate,
            )
        )
