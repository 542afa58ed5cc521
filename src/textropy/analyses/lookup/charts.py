from __future__ import annotations

from collections.abc import Sequence

from textropy.analyses.lookup.queries import Hits
from textropy.lazy import pd
from textropy.render import charts as c
from textropy.text import Body

MOST_LABELS = 40


@c.chart
def commonest(table: pd.DataFrame) -> c.Spec:
    """In nearly any text a few grammatical words lead, and the counts fall steeply."""
    bars = c.bars(table.head(15), "word", c.number("count", "occurrences"))
    return {"title": "The commonest", **bars}


@c.chart
def positions(body: Body, found: Sequence[Hits]) -> c.Spec:
    """Each strip runs from the start to the end, and is darker where the hits crowd."""
    labels, starts = [hits.query for hits in found], [hits.starts for hits in found]
    strips = c.strips(labels, starts, len(body.words), body.unit("words"))
    return {"title": "Where they occur", **strips}


@c.chart
def trends(by_part: pd.DataFrame) -> c.Spec:
    """The relative frequency in each part, in order."""
    few = by_part.part.nunique() <= MOST_LABELS
    layer = c.plot(
        by_part,
        {"type": "line", "point": few},
        x=c.category("part", axis={"labels": few, "ticks": few, "labelAngle": -40}),
        y=c.number("per_million", "in a million words"),
        color=c.category("query"),
    )
    return {"title": "From part to part", "height": 220, **layer}
