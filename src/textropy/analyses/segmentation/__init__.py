"""Finding the words of a text that is written without spaces."""

from textropy.analyses.segmentation.words import segment

__all__ = ["segment"]
