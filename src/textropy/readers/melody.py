"""A melody as symbols that do not change with its key or its tempo."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise

from textropy.files import Origin
from textropy.readers.symbols import symbol_text
from textropy.text import Reading, Text

# A note is its onset in quarter notes, and its pitch in semitones.
Note = tuple[float, int]
# The grid holds both thirty-second notes and triplets of them.
GRID = 24


def melody_text(name: str, notes: Sequence[Note], reading: Reading, origin: Origin) -> Text:
    """A symbol for each move from one note to the next. Of a chord, the top note counts."""
    tops = dict(sorted((round(onset * GRID), pitch) for onset, pitch in notes))
    form = {"rhythm": "{0}", "pitch": "{1:+}", "both": "{0}:{1:+}"}[reading.melody]
    symbols = (
        form.format(in_quarters(end - start), following - pitch)
        for (start, pitch), (end, following) in pairwise(tops.items())
    )
    return symbol_text(name, " ".join(symbols), "whitespace", reading, origin)


@cache
def in_quarters(steps: int) -> str:
    return str(Fraction(steps, GRID))
