"""How far texts and other sequences lie from one another."""

from textropy.analyses.distance.classification import classify
from textropy.analyses.distance.consensus_tree import consensus
from textropy.analyses.distance.pairs import distance
from textropy.analyses.distance.principal_components import components
from textropy.analyses.distance.tree import tree

__all__ = ["classify", "components", "consensus", "distance", "tree"]
