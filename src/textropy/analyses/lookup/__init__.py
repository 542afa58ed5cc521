"""Counting words, and finding them in their context."""

from textropy.analyses.lookup.concordance import concordance
from textropy.analyses.lookup.dispersion import dispersion
from textropy.analyses.lookup.frequencies import frequencies

__all__ = ["concordance", "dispersion", "frequencies"]
