"""Measure a text without knowing its language.

>>> import textropy
>>> book = textropy.read("sample:python")
>>> textropy.keywords(book).save("keywords.html")
"""

from textropy.analyses.keywords import information, keywords
from textropy.analyses.lookup import concordance, dispersion, frequencies
from textropy.analyses.report import report
from textropy.errors import InputError, TooShortError
from textropy.reading import read, read_corpus
from textropy.result import Result
from textropy.text import Corpus, Reading, Text
from textropy.version import __version__

__all__ = [
    "Corpus",
    "InputError",
    "Reading",
    "Result",
    "Text",
    "TooShortError",
    "__version__",
    "concordance",
    "dispersion",
    "frequencies",
    "information",
    "keywords",
    "read",
    "read_corpus",
    "report",
]
