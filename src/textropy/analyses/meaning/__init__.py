"""What its words and sentences have in common."""

from textropy.analyses.meaning.summary import summarize
from textropy.analyses.meaning.word_spaces import similar_words

__all__ = ["similar_words", "summarize"]
