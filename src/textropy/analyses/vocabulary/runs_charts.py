from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c

MOST_BARS = 40
LEAST_EXPECTED = 1e-3


@c.chart
def lengths(distribution: pd.DataFrame) -> c.Spec:
    """Dots count the runs of each length. The line is what shuffling the words would give, down
    to one run in a thousand shuffles: dots far above it are no accident."""
    observed = distribution[distribution.observed > 0]
    expected = distribution[distribution.expected >= LEAST_EXPECTED]
    ticks = {"tickMinStep": 1, "tickCount": min(len(distribution), 12), "format": "d"}
    x = c.number("length", "hapaxes in a row", axis=ticks, scale={"zero": False, "padding": 12})
    axis = {"format": ",~r", "tickCount": 5}
    return {
        "title": "Runs of hapaxes against chance",
        "layer": [
            c.plot(
                expected,
                {"type": "line", "color": c.GREY},
                x=x,
                y=c.logarithmic("expected", "runs", axis=axis),
            ),
            c.plot(
                observed,
                {"type": "circle", "size": 60, "opacity": 1},
                x=x,
                y=c.logarithmic("observed", "runs", axis=axis),
            ),
        ],
    }


@c.chart
def shares(table: pd.DataFrame, overall: float, kind: str) -> c.Spec:
    """The share of each part's words that occur nowhere else. The dashed line is the share in the
    whole."""
    share = c.number("share", "hapaxes among the words", axis={"format": "~%", "tickCount": 6})
    whole = pd.DataFrame({"share": [overall]})
    rule = {"type": "rule", "color": c.RED, "strokeDash": [5, 4]}
    title = f"Hapax share by {kind}"
    if len(table) <= MOST_BARS:
        bars = c.bars(table, "section", share)
        height = bars.pop("height")
        return {"title": title, "height": height, "layer": [bars, c.plot(whole, rule, x=share)]}
    dots = c.plot(
        table.assign(number=range(1, len(table) + 1)),
        {"type": "circle", "size": 24},
        x=c.number("number", f"{kind}s in order", scale={"nice": False}),
        y=share,
    )
    return {"title": title, "layer": [dots, c.plot(whole, rule, y=share)]}
