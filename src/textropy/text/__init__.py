"""Texts, corpora, and the rules that turn them into numbered tokens."""

from textropy.files import Origin
from textropy.text.body import Body
from textropy.text.corpus import Corpus
from textropy.text.reading import Reading
from textropy.text.sections import Section
from textropy.text.text import Text
from textropy.text.tokens import Tokens

__all__ = ["Body", "Corpus", "Origin", "Reading", "Section", "Text", "Tokens"]
