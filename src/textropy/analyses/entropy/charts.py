from __future__ import annotations

import numpy as np

from textropy.analyses.entropy.extrapolation import REACH, SHORTEST_OPENING, Trend
from textropy.lazy import pd
from textropy.render import charts as c


@c.chart
def curve(points: pd.DataFrame, trend: Trend | None, symbol: str) -> c.Spec:
    """The estimate from ever longer openings of the text. While it still falls, a longer text
    would give a lower figure. A dashed line, if there is one, carries the trend on."""
    several = points.method.nunique() > 1
    axes = {
        "x": c.logarithmic("length", f"{symbol}s read"),
        "y": c.number("bits_per_symbol", f"bits a {symbol}"),
    }
    colour = c.category("method", legend={"columns": 6} if several else None)
    layers = [c.plot(points, {"type": "line", "point": {"size": 12}}, color=colour, **axes)]
    if trend:
        lengths = np.geomspace(SHORTEST_OPENING, REACH * points.length.max(), 60)
        line = pd.DataFrame({"length": lengths, "bits_per_symbol": trend(lengths)})
        dashed = {"type": "line", "strokeDash": [5, 4], "color": c.GREY}
        layers.insert(0, c.plot(line, dashed, **axes))
    return {"title": "Entropy against length", "layer": layers}


@c.chart
def conditional(table: pd.DataFrame, symbol: str) -> c.Spec:
    """What the last symbol of a block adds to those before it. Grey bars are too low, because the
    text is too short to show most blocks of that length."""
    labels = ["reliable", "text too short"]
    layer = c.plot(
        table.assign(estimate=np.where(table.reliable, *labels)),
        "bar",
        x=c.category("length", f"{symbol}s in a block", axis={"labelAngle": 0}),
        y=c.number("conditional_entropy", f"bits a {symbol}"),
        color=c.category("estimate", scale={"domain": labels, "range": [c.BLUE, c.GREY]}),
    )
    return {"title": "Conditional entropy", "height": 220, **layer}
