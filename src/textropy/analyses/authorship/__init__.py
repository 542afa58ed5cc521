"""Who wrote it?"""

from textropy.analyses.authorship.attribution import attribute
from textropy.analyses.authorship.rolling import rolling
from textropy.analyses.authorship.verification import verify

__all__ = ["attribute", "rolling", "verify"]
