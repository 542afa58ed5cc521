"""Measure a text without knowing its language.

>>> import textropy
>>> book = textropy.read("sample:python")
>>> textropy.keywords(book).save("keywords.html")
"""

from textropy.analyses.authorship import attribute, rolling, verify
from textropy.analyses.distance import classify, components, consensus, distance, tree
from textropy.analyses.entropy import entropy, generate
from textropy.analyses.keywords import contents, information, keywords
from textropy.analyses.lookup import collocations, concordance, dispersion, frequencies, keyness
from textropy.analyses.meaning import similar_words, summarize
from textropy.analyses.morphology import inflect, morphology
from textropy.analyses.network import network
from textropy.analyses.preview import preview
from textropy.analyses.probe import probe
from textropy.analyses.report import report
from textropy.analyses.reuse import index, reuse, sources
from textropy.analyses.reuse.shelf import Shelf
from textropy.analyses.reuse.stored import Index
from textropy.analyses.segmentation import segment
from textropy.analyses.structure import sections, themes
from textropy.analyses.tagging import tag, train_tagger
from textropy.analyses.translation import round_trip, translations
from textropy.analyses.vocabulary import diversity, forecast, hapax_runs, vocabulary
from textropy.batches import batch
from textropy.errors import InputError, TooShortError
from textropy.reading import read, read_corpus
from textropy.result import Result
from textropy.text import Corpus, Reading, Text
from textropy.version import __version__

__all__ = [
    "Corpus",
    "Index",
    "InputError",
    "Reading",
    "Result",
    "Shelf",
    "Text",
    "TooShortError",
    "__version__",
    "attribute",
    "batch",
    "classify",
    "collocations",
    "components",
    "concordance",
    "consensus",
    "contents",
    "dispersion",
    "distance",
    "diversity",
    "entropy",
    "forecast",
    "frequencies",
    "generate",
    "hapax_runs",
    "index",
    "inflect",
    "information",
    "keyness",
    "keywords",
    "morphology",
    "network",
    "preview",
    "probe",
    "read",
    "read_corpus",
    "report",
    "reuse",
    "rolling",
    "round_trip",
    "sections",
    "segment",
    "similar_words",
    "sources",
    "summarize",
    "tag",
    "themes",
    "train_tagger",
    "translations",
    "tree",
    "verify",
    "vocabulary",
]
