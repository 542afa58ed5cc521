"""Parts of speech and lemmas."""

from textropy.analyses.tagging.tokens import tag
from textropy.analyses.tagging.training import train_tagger

__all__ = ["tag", "train_tagger"]
