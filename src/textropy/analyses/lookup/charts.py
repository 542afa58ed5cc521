from __future__ import annotations

from collections.abc import Sequence

from textropy.analyses.lookup.queries import Hits
from textropy.lazy import pd
from textropy.render import charts as c
from textropy.text import Body

MOST_LABELS = 40
SCORE_TITLES = {
    "log_likelihood": "log-likelihood",
    "log_ratio": "log ratio (doublings)",
    "zeta": "Zeta",
    "log_dice": "logDice",
    "pmi": "pointwise mutual information (bits)",
}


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


@c.chart
def contrast(table: pd.DataFrame, score: str, sides: list[str]) -> c.Spec:
    """Bars to the right are the target's words, and bars to the left the reference's."""
    ours, theirs = (table[table.favours == side].head(12) for side in sides)
    colour = c.category("favours", scale={"domain": sides})
    value = c.number(score, SCORE_TITLES[score], axis={"tickCount": 7})
    bars = c.bars(pd.concat([ours, theirs[::-1]]), "word", value, color=colour)
    return {"title": "What sets them apart", **bars}


@c.chart
def partners(table: pd.DataFrame, score: str) -> c.Spec:
    """The further to the right, the stronger the tie. Larger dots rest on more meetings."""
    label, colour = "pair" if "pair" in table else "word", {}
    if label == "word" and (queries := table["query"].nunique()) > 1:
        shown = table.groupby("query").head(max(24 // queries, 1))
        colour = {"color": c.category("query")}
    else:
        shown = table.head(20)
    dots = c.plot(
        shown,
        {"type": "circle", "opacity": 0.85},
        y=c.category(label, axis={"grid": True}),
        x=c.number(score, SCORE_TITLES[score], scale={"zero": False}, axis={"tickCount": 7}),
        size=c.number(
            "count",
            "meetings",
            scale={"range": [20, 260], "zero": False},
            legend={"tickCount": 3, "columns": 0},
        ),
        **colour,
    )
    return {"title": "The strongest ties", "height": c.rows_of(shown[label].nunique()), **dots}
