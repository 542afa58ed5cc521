"""What a text is about, from where its words stand."""

from textropy.analyses.keywords.contents import contents
from textropy.analyses.keywords.information import information
from textropy.analyses.keywords.ranking import keywords

__all__ = ["contents", "information", "keywords"]
