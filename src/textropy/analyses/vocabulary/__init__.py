"""How a vocabulary grows."""

from textropy.analyses.vocabulary.laws import vocabulary

__all__ = ["vocabulary"]
