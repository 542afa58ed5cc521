"""Where words end: Unicode's rules, by ICU, and our additions to them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np
from icu4py.breakers import WordBreaker

from textropy.lazy import ArrowArray, pa, pc, regex
from textropy.numerics.arrays import Ints, bounds_of, ranges
from textropy.text.reading import Apostrophes

# No chunk holds either, and ICU breaks on both sides of both.
CHUNK_END, FORCED_BREAK = "\n", "\v"
SPACES = "\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
ELIDING_LANGUAGES = ("ca", "co", "fr", "it", "oc", "rm", "sc", "wa")
BATCH = 1 << 20

Cutter = Callable[[str], Iterable[str]]


@dataclass(frozen=True)
class Cuts:
    """The pieces, words and punctuation alike, of each chunk in a list.

    Attributes:
        ids: Each piece's place in `spellings`.
        offsets: Where each piece begins in its chunk.
        bounds: The piece at which each chunk begins, then the number of pieces.
    """

    ids: Ints
    spellings: ArrowArray
    offsets: Ints
    bounds: Ints

    def paired(self, halves: Ints, widths: Ints) -> Cuts:
        """The cuts of new chunks, each made of two of these, of which the first is so wide."""
        counts = np.diff(self.bounds)[halves]
        taken = ranges(self.bounds[halves], counts)
        shifts = np.repeat(np.outer(widths, [0, 1]).ravel(), counts)
        bounds = bounds_of(counts)[::2]
        return Cuts(self.ids[taken], self.spellings, self.offsets[taken] + shifts, bounds)


def at_word_boundaries(apostrophes: Apostrophes) -> Cutter:
    always = SPACES + "_" + ("'’" if apostrophes == "split" else "")
    # A full stop or a colon divides letters, but not the digits of 3.14.
    divider = re.compile(rf"([{always}.:](?:(?<![.:])|(?=[^\W\d])))")
    return lambda chunks: WordBreaker(FORCED_BREAK.join(divider.split(chunks)), "en")


def at_spaces(chunks: str) -> Iterable[str]:
    return filter(None, re.split(f"([{CHUNK_END}{SPACES}])", chunks))


def at_chunk_ends(chunks: str) -> Iterable[str]:
    return filter(None, re.split(f"({CHUNK_END})", chunks))


def cut(chunks: pa.Array, cutter: Cutter) -> Cuts:
    """Run the cutter once over all chunks, and sort its pieces back to their chunks."""
    # A breaker starts again at each call of iter, so chain holds its place.
    listed = pa.LargeListArray.from_arrays([0, len(chunks)], chunks)
    joined = pc.binary_join(listed, pa.scalar(CHUNK_END, pa.large_string()))[0].as_py()
    pieces = chain(cutter(joined + CHUNK_END * (len(chunks) > 0)))
    batches = [pa.array([CHUNK_END, FORCED_BREAK], pa.large_string())]
    while batch := list(islice(pieces, BATCH)):
        batches.append(pa.array(batch, pa.large_string()))
    encoded = pc.dictionary_encode(pa.concat_arrays(batches))
    ids, spellings = encoded.indices.to_numpy()[2:], encoded.dictionary

    widths = pc.utf8_length(spellings).to_numpy().copy()
    widths[:2] = 0
    starts = bounds_of(widths[ids])
    chunk_firsts = np.append(0, np.flatnonzero(ids == 0) + 1)
    is_blank = pc.utf8_is_space(spellings).to_numpy(zero_copy_only=False)
    kept = np.flatnonzero(~is_blank[ids])
    bounds = np.searchsorted(kept, chunk_firsts)
    offsets = starts[kept] - np.repeat(starts[chunk_firsts[:-1]], np.diff(bounds))
    return Cuts(ids[kept] - 2, spellings[2:], offsets, bounds)


def apostrophe_rule(chunks: pa.Array, language: str | None) -> Apostrophes:
    """Split where most words with an apostrophe are longer after it, like l'eau, unlike don't."""
    if language:
        return "split" if language in ELIDING_LANGUAGES else "keep"
    marked = " ".join(chunks.filter(pc.match_substring_regex(chunks, r"['’]\pL")).to_pylist())
    words = set(regex.findall(r"\b([\pL\pM]++)['’]([\pL\pM]+)", marked.lower()))
    elided = sum(len(after) > len(before) for before, after in words)
    return "split" if 2 * elided > len(words) else "keep"
