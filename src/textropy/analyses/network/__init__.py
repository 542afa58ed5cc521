"""Words joined when they differ in one letter."""

from textropy.analyses.network.statistics import network

__all__ = ["network"]
