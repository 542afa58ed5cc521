"""How words are built."""

from textropy.analyses.morphology.forms import inflect
from textropy.analyses.morphology.structure import morphology

__all__ = ["inflect", "morphology"]
