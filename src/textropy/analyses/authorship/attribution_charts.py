from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c

MOST_TEXTS = 40
MOST_COLOURS = 6
PLACES = ["best candidate", "runner-up"]
SHARE = {"scale": {"domain": [0, 1]}, "axis": {"format": "%", "tickCount": 5}}


@c.chart
def probabilities(candidates: pd.DataFrame, verdicts: pd.DataFrame) -> c.Spec:
    """The chances of the leading candidates, if one of the candidates wrote the text. Pale bars
    are undecided. At most the first 40 texts are drawn."""
    table = candidates.merge(verdicts[["text", "verdict"]][:MOST_TEXTS])
    table["to"] = table.groupby("text").probability.cumsum()
    table["from"] = table.to - table.probability
    table = table[table.probability >= 0.01]
    y, x = c.category("text"), c.number("from", "probability", **SHARE)
    pale = {"condition": {"test": "datum.verdict == 'undecided'", "value": 0.25}, "value": 0.55}
    bars = {"type": "bar", "stroke": "white"}
    colour = c.category("author", legend=None)
    if table.author.nunique() > MOST_COLOURS:
        table["place"] = table.groupby("text").cumcount().clip(upper=1).map(dict(enumerate(PLACES)))
        colour = c.category("place", scale={"domain": PLACES, "range": [c.BLUE, c.GREY]})
    names = {"type": "text", "align": "left", "dx": 4, "fontSize": 10}
    names["limit"] = {"expr": "datum.probability * width - 8"}
    return {
        "title": "Who wrote each text",
        "height": c.rows_of(table.text.nunique()),
        "layer": [
            c.plot(table, bars, y=y, x=x, x2={"field": "to"}, color=colour, opacity=pale),
            c.plot(table[table.probability >= 0.08], names, y=y, x=x, text={"field": "author"}),
        ],
    }


@c.chart
def evidence(table: pd.DataFrame) -> c.Spec:
    """The strongest of thousands of small pulls, for the first text. A feature can pull by being
    rarer than usual. “…” is any less common word or any part of one, “Xx…” a capitalised word,
    and “_” the edge of a word."""
    first = table[table.text == table.text.iloc[0]].sort_values("pull", ascending=False)
    counts = zip(first.feature, first["count"], first.usual, strict=True)
    first["label"] = [f"{name}   ({count:,}, usually {usual:.1f})" for name, count, usual in counts]
    pull = c.number("pull", "pull on the score", axis={"tickCount": 5})
    bars = c.bars(first, "label", pull, color=c.category("towards", "points to"))
    bars["encoding"]["y"]["axis"] = {"labelLimit": 320}
    return {"title": {"text": f"The evidence in {table.text.iloc[0]}", "limit": c.WIDTH}, **bars}


@c.chart
def confusion(table: pd.DataFrame, candidates: list[str], words: int) -> c.Spec:
    """Each row shows who was given one candidate's passages when their work was left out. A dark
    diagonal means that the candidates can be told apart."""
    colour = c.number("share", "share", scale={"domain": [0, 1], "range": ["#f2f7fb", "#003b5c"]})
    cells = c.grid(table, ("author", candidates), ("taken_for", candidates), colour)
    return {"title": f"Trials on known passages of {words:,} words", **cells}
