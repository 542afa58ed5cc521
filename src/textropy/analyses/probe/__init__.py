"""Whether an unknown text behaves like language."""

from textropy.analyses.probe.verdicts import probe

__all__ = ["probe"]
