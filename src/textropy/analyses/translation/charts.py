from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c


@c.chart
def pairs(table: pd.DataFrame) -> c.Spec:
    """Each keyword of the first text, and its partner in each translation. Sure pairs are blue."""
    table = table.groupby("text", sort=False).head(40)
    table = table.assign(pair=table.sure.map({True: "sure", False: "unsure"}))
    side = {"ticks": False, "domain": False, "labelAngle": 0}
    x, y = c.category("text", axis={**side, "orient": "top"}), c.category("keyword", axis=side)
    shade = c.category(
        "pair", scale={"domain": ["sure", "unsure"], "range": ["#c3dcec", "#f3f3f3"]}
    )
    return {
        "title": "Keywords paired by where they occur",
        "height": c.rows_of(table.keyword.nunique()),
        "layer": [
            c.plot(table, {"type": "rect", "stroke": "white"}, x=x, y=y, color=shade),
            c.plot(table, "text", x=x, y=y, text={"field": "partner"}),
        ],
    }


@c.chart
def alignment(table: pd.DataFrame, names: list[str]) -> c.Spec:
    """A translation that keeps pace with the first text stays level. Its line climbs where it
    leaves something out, and falls where it adds something, such as a preface."""
    table = table.assign(lead=table.share_of_first - table.share)[::3]
    layer = c.plot(
        table,
        "line",
        x=c.number("share_of_first", f"place in {names[0]}, %", scale={"domain": [0, 100]}),
        y=c.number("lead", "reached earlier by, % of the book"),
        color=c.category("text", scale={"domain": names}, legend={"values": names[1:]}),
    )
    return {"title": "How the translations keep pace", **layer}


@c.chart
def steps(table: pd.DataFrame) -> c.Spec:
    """Solid lines show how much each trip changed the text, and dashed lines how far it has come
    from the original."""
    names = {"distance": "from the trip before", "from_original": "from the original"}
    points = table.rename(columns=names).melt(["route", "step"], var_name="measured")
    layer = c.plot(
        points,
        {"type": "line", "point": True},
        x={"field": "step", "type": "ordinal", "title": "round trips", "axis": {"labelAngle": 0}},
        y=c.number("value", "n-gram distance"),
        color=c.category("route"),
        strokeDash=c.category("measured", legend=None),
    )
    return {"title": "Distance at each round trip", **layer}
