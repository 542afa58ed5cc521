from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c

MOST_QUERIES, MOST_WORDS = 8, 8


@c.chart
def likeness(table: pd.DataFrame) -> c.Spec:
    """For each word that was asked for, the most similar ones. Darker is more similar."""
    table = table[table["query"].isin(table["query"].unique()[:MOST_QUERIES])]
    table = table.assign(
        row=table["query"] + ", by " + table.space,
        rank=table.groupby(["query", "space"]).cumcount() + 1,
    )
    table = table[table["rank"] <= MOST_WORDS]
    y = c.category("row", axis={"ticks": False, "domain": False})
    x = {"field": "rank", "type": "ordinal", "axis": None}
    shade = c.number("similarity", "similarity", scale={"range": ["#f4f8fb", "#79b4d9"]})
    words = {"type": "text", "limit": 62, "fontSize": 10}
    return {
        "title": "The nearest words",
        "height": 24 * table.row.nunique(),
        "layer": [
            c.plot(table, {"type": "rect", "stroke": "white"}, x=x, y=y, color=shade),
            c.plot(table, words, x=x, y=y, text={"field": "word"}),
        ],
    }


@c.chart
def places(table: pd.DataFrame, length: int) -> c.Spec:
    """Where each chosen sentence stands in the text. Point at one to read it."""
    points = table[["rank", "sentence"]].assign(place=100 * table.offset / length)
    x = c.number("place", "place in the text, %", scale={"domain": [0, 100]}, axis={"grid": False})
    layer = c.plot(points, {"type": "tick", "thickness": 4, "size": 24}, x=x)
    return {"title": "Where the sentences come from", "height": 36, **layer}
