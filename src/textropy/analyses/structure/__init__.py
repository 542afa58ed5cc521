"""The shape of a text: its themes and its sections."""

from textropy.analyses.structure.keyword_groups import themes
from textropy.analyses.structure.section_groups import sections

__all__ = ["sections", "themes"]
