"""Numbering the stretches between white space, so that word rules run once on each distinct one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textropy.lazy import pa, pc
from textropy.numerics.arrays import Ints, bounds_of
from textropy.progress import track

BLANKS = "".join(map(chr, range(ord(" ") + 1)))


@dataclass(frozen=True)
class Chunks:
    """Passages as chunks, each with the blanks that follow it, so that they tile the passages.

    Attributes:
        ids: Each chunk's place in `distinct`.
        bounds: The chunk at which each passage begins, then the number of chunks.
    """

    ids: Ints
    distinct: pa.Array
    bounds: Ints


def chunks_of(passages: Sequence[str]) -> Chunks:
    tiles = [tiled(passage) for passage in track(passages, "Finding words")]
    encoded = pc.dictionary_encode(pa.chunked_array(tiles, pa.large_string())).combine_chunks()
    return Chunks(
        encoded.indices.to_numpy(), encoded.dictionary, bounds_of([len(tile) for tile in tiles])
    )


def tiled(passage: str) -> pa.Array:
    """The passage's chunks, as one Arrow array over its own bytes."""
    data = passage.encode(errors="replace")
    blank = np.frombuffer(data, np.uint8) <= ord(" ")
    begins = np.ones(len(data) + 1, bool)
    np.greater(blank[:-1], blank[1:], out=begins[1:-1])
    offsets = np.flatnonzero(begins)
    return pa.LargeStringArray.from_buffers(
        len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data)
    )
