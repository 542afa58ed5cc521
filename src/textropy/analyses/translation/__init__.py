"""What translation does to a text."""

from textropy.analyses.translation.round_trips import round_trip
from textropy.analyses.translation.side_by_side import translations

__all__ = ["round_trip", "translations"]
