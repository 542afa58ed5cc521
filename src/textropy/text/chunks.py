"""Numbering the stretches between white space, so that word rules run once on each distinct one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textropy.lazy import ArrowArray, pa, pc
from textropy.numerics.arrays import Ints, bounds_of
from textropy.progress import track
from textropy.threads import in_threads

BLANKS = "".join(map(chr, range(ord(" ") + 1)))
CHUNK_START = re.compile(rb"[\0- ](?=[^\0- ])")


@dataclass(frozen=True)
class Chunks:
    """Passages as chunks, each with the blanks that follow it, so that they tile the passages.

    Attributes:
        ids: Each chunk's place in `distinct`.
        bounds: The chunk at which each passage begins, then the number of chunks.
    """

    ids: Ints
    distinct: ArrowArray
    bounds: Ints


def chunks_of(passages: Sequence[str]) -> Chunks:
    encoded = [passage.encode(errors="replace") for passage in track(passages, "Finding words")]
    data, edges = b"".join(encoded), bounds_of([len(passage) for passage in encoded])
    del encoded
    gap = CHUNK_START.search(data, len(data) // 2)
    middle = gap.end() if gap else len(data)
    halves = (0, middle), (middle, len(data))
    (first, first_bounds), (second, second_bounds) = in_threads(
        lambda half: numbered(memoryview(data)[slice(*half)], edges.clip(*half) - half[0]), halves
    )
    both = pa.concat_arrays([first, second])
    return Chunks(both.indices.to_numpy(), both.dictionary, first_bounds + second_bounds)


def numbered(data: memoryview, edges: Ints) -> tuple[pa.Array, Ints]:
    """The chunks of these bytes, dictionary-encoded, and the chunk at each edge of a passage."""
    blank = np.frombuffer(data, np.uint8) <= ord(" ")
    begins = np.empty(len(data) + 1, bool)
    np.greater(blank[:-1], blank[1:], out=begins[1:-1])
    begins[edges] = True
    offsets = np.flatnonzero(begins)
    tiles = pa.LargeStringArray.from_buffers(
        len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data)
    )
    return pc.dictionary_encode(tiles), np.searchsorted(offsets, edges)


def halved(chunks: pa.Array, signs: str) -> pa.Array:
    """Each chunk as two strings, of which the second is the signs and blanks that end it."""
    stems = pc.binary_length(pc.ascii_rtrim(chunks, signs + BLANKS)).to_numpy()
    offsets = np.repeat(bounds_of(pc.binary_length(chunks).to_numpy()), 2)[:-1]
    offsets[1::2] += stems
    return pa.LargeStringArray.from_buffers(
        2 * len(chunks), pa.py_buffer(offsets), chunks.buffers()[2]
    )
