from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c

MOST_BARS = 25


@c.chart
def commonest(lexicon: pd.DataFrame) -> c.Spec:
    """The words found most often. If you know the language, they show how well the cuts fit."""
    bars = c.bars(lexicon[:MOST_BARS], "word", c.number("count", "occurrences"))
    return {"title": "The commonest words found", **bars}


@c.chart
def description(parts: pd.DataFrame) -> c.Spec:
    """A lexicon of words takes more bits than an alphabet, and pays if it shortens the whole."""
    rows = parts.melt("part", var_name="units", value_name="bits")
    bars = c.plot(rows, "bar", y=c.category("units"), x=c.number("bits"), color=c.category("part"))
    return {"title": "Description length, in words and in letters", "height": 70, **bars}
