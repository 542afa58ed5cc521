from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c


@c.chart
def measures(values: pd.DataFrame, kinds: list[str]) -> c.Spec:
    """The text is red, real texts are blue, and its meaningless twins are grey. The line carries
    the text's value down: see which dots it passes through."""
    points = values.melt(["kind", "text"], var_name="measure").dropna()
    colours = {"domain": kinds, "range": [c.RED, c.BLUE, *[c.GREY] * (len(kinds) - 2)]}
    x = c.number("value", scale={"zero": False, "padding": 8}, axis={"tickCount": 4, "grid": False})
    dots = {
        "mark": {"type": "point", "filled": True, "size": 45},
        "encoding": {
            "x": x,
            "y": c.category("kind", axis={"ticks": False, "domain": False, "grid": True}),
            "color": c.category("kind", scale=colours, legend=None),
            "tooltip": [{"field": "text"}, {"field": "value"}],
        },
    }
    line = {
        "transform": [{"filter": {"field": "kind", "equal": kinds[0]}}],
        "mark": {"type": "rule", "color": c.RED},
        "encoding": {"x": x},
    }
    return {
        "title": "The text among real texts and its twins",
        "data": c.data(points),
        "facet": c.category(
            "measure", sort=list(values)[2:], header={"labelFontSize": 12, "labelPadding": 4}
        ),
        "columns": 3,
        "spec": {"width": 180, "height": 16 * points.kind.nunique(), "layer": [line, dots]},
        "resolve": {"scale": {"x": "independent"}},
    }
