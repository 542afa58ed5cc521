"""Numbering the stretches between white space, so that word rules run once on each distinct one."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from textropy.lazy import pa, pc
from textropy.numerics.arrays import Ints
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
    tiles, bounds = tiled(passages)
    halves = tiles[: len(tiles) // 2], tiles[len(tiles) // 2 :]
    with ThreadPoolExecutor(len(halves)) as pool:  # Arrow releases the GIL
        encoded = pa.concat_arrays(pool.map(pc.dictionary_encode, halves))
    return Chunks(encoded.indices.to_numpy(), encoded.dictionary, bounds)


def tiled(passages: Sequence[str]) -> tuple[pa.Array, Ints]:
    """All chunks as one Arrow array over the passages' bytes, and each passage's bounds in it."""
    data, edges = bytearray(), [0]
    for passage in track(passages, "Finding words"):
        data += passage.encode(errors="replace")
        edges.append(len(data))
    blank = np.frombuffer(data, np.uint8) <= ord(" ")
    begins = np.empty(len(data) + 1, bool)
    np.greater(blank[:-1], blank[1:], out=begins[1:-1])
    begins[edges] = True
    offsets = np.flatnonzero(begins)
    tiles = pa.LargeStringArray.from_buffers(
        len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data)
    )
    return tiles, np.searchsorted(offsets, edges)
