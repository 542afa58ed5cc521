"""How far texts and other sequences lie from one another."""

from textropy.analyses.distance.classification import classify
from textropy.analyses.distance.pairs import distance

__all__ = ["classify", "distance"]
