from typing import Literal, NamedTuple

Kind = Literal["verbatim", "reworded", "condensed"]


class Match(NamedTuple):
    """A passage in two texts, as half-open ranges of their corpus's words."""

    suspect_start: int
    suspect_end: int
    source_start: int
    source_end: int
    kind: Kind
