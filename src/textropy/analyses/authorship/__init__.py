"""Who wrote it?"""

from textropy.analyses.authorship.attribution import attribute

__all__ = ["attribute"]
