"""Where was it copied from? The likeliest sources, and then the passages."""

from textropy.analyses.reuse.indexing import index
from textropy.analyses.reuse.passages import reuse
from textropy.analyses.reuse.search import sources
from textropy.analyses.reuse.shelf import Shelf
from textropy.analyses.reuse.stored import Index, is_index

__all__ = ["Index", "Shelf", "index", "is_index", "reuse", "sources"]
