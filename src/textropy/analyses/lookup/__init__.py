"""Counting words, and finding them in their context."""

from textropy.analyses.lookup.collocations import collocations
from textropy.analyses.lookup.concordance import concordance
from textropy.analyses.lookup.dispersion import dispersion
from textropy.analyses.lookup.frequencies import frequencies
from textropy.analyses.lookup.keyness import keyness

__all__ = ["collocations", "concordance", "dispersion", "frequencies", "keyness"]
