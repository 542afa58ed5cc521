"""How predictable a text is, and text that is just as predictable."""

from textropy.analyses.entropy.generation import generate
from textropy.analyses.entropy.rate import entropy

__all__ = ["entropy", "generate"]
