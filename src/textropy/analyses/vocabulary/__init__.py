"""How a vocabulary grows."""

from textropy.analyses.vocabulary.forecast import forecast
from textropy.analyses.vocabulary.laws import vocabulary
from textropy.analyses.vocabulary.lexical_diversity import diversity
from textropy.analyses.vocabulary.runs import hapax_runs

__all__ = ["diversity", "forecast", "hapax_runs", "vocabulary"]
