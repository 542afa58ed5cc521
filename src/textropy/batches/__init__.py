"""One analysis over every text of a library."""

from textropy.batches.library import batch

__all__ = ["batch"]
