from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c


@c.chart
def growth(curve: pd.DataFrame, table: pd.DataFrame, tokens: int, length: int) -> c.Spec:
    """Solid lines are random samples of the text, and dashed lines the forecast. The band is the
    90% interval for types, and the dot marks the length asked for."""
    x = c.number("tokens", "tokens", axis={"format": "~s", "tickCount": 8}, scale={"nice": False})
    lines = curve.melt("tokens", ["types", "hapaxes"], "measure", "count")
    axes = {"x": x, "y": c.number("count", "words"), "color": c.category("measure")}
    band = {"y": c.number("types_low", "words"), "y2": {"field": "types_high"}}
    dot = {"type": "circle", "size": 90, "opacity": 1}
    return {
        "title": "The vocabulary to expect",
        "layer": [
            c.plot(curve, {"type": "area", "opacity": 0.18}, x=x, **band),
            c.plot(lines[lines.tokens <= tokens], "line", **axes),
            c.plot(lines[lines.tokens >= tokens], {"type": "line", "strokeDash": [6, 4]}, **axes),
            c.plot(table[table.tokens == length], dot, x=x, y=c.number("types", "words")),
        ],
    }
