"""Code length under real compressors."""

import bz2
import gzip
import lzma
from collections.abc import Callable

import numpy as np

from textropy.numerics.arrays import Floats, Ints
from textropy.threads import in_threads

COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lzma.compress,
}


def compression_rates(ids: Ints, lengths: Ints, compressor: str) -> Floats:
    """Bits a symbol for each opening. Symbols are written as numbers of one width, so that the
    file's encoding plays no part."""
    written = ids.astype(np.min_scalar_type(int(ids.max())).newbyteorder(">"))

    def size(length: int) -> int:
        return len(COMPRESSORS[compressor](written[:length].tobytes()))

    sizes = in_threads(size, lengths[::-1].tolist(), f"Compressing with {compressor}")
    return 8 * np.array(sizes[::-1]) / lengths
