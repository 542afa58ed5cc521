from __future__ import annotations

import numpy as np

from textropy.analyses.network.graph import WordGraph
from textropy.lazy import pd
from textropy.numerics.arrays import best_first, spread
from textropy.render import charts as c

MOST_DRAWN = 60
MOST_POINTS = 1500
AXES = {
    "x": c.number("x", axis=None, scale={"domain": [-1.5, 1.5], "nice": False}),
    "y": c.number("y", axis=None, scale={"domain": [-1.05, 1.05], "nice": False}),
}


@c.chart
def ego(word: str, neighbours: pd.DataFrame, shared_letter: bool) -> c.Spec:
    """The word in the middle, and around it the words one letter away. Those of one colour differ
    from it in the same place, marked _."""
    ring = _ring(neighbours)
    middle = pd.DataFrame({"word": [word], "x": 0.0, "y": 0.0})
    name = {"type": "text", "fontSize": 17, "fontWeight": "bold", "limit": 160}
    halo = {**name, "stroke": "white", "strokeWidth": 9, "strokeJoin": "round"}
    title = _title(f"The neighbours of “{word}”", len(neighbours))
    drawing = {"title": title, **_drawing(ring, middle, shared_letter)}
    drawing["layer"] += [c.plot(middle, m, text={"field": "word"}, **AXES) for m in (halo, name)]
    return drawing


@c.chart
def clique(root: str, words: list[str]) -> c.Spec:
    """Each of these words is one letter away from every other. They differ in the place
    marked _."""
    ring = _ring(pd.DataFrame({"word": words, "root": root}))
    return {"title": _title(f"The clique of “{root}”", len(words)), **_drawing(ring)}


def _title(subject: str, words: int) -> c.Spec:
    part = f" ({MOST_DRAWN} of {words:,})" if words > MOST_DRAWN else ""
    return {"text": subject + part, "limit": c.WIDTH}


def _ring(words: pd.DataFrame) -> pd.DataFrame:
    """Down the left of a circle and up the right, at even heights, so that labels cannot meet."""
    words = words.iloc[spread(np.arange(len(words)), MOST_DRAWN)]
    left = (len(words) + 1) // 2
    down, up = ((2 * np.arange(n) + 1) / n - 1 for n in (left, len(words) - left))
    y = np.concatenate([-down, up])
    return words.assign(x=np.sqrt(1 - y**2) * np.where(np.arange(len(y)) < left, -1, 1), y=y)


def _drawing(
    ring: pd.DataFrame, middle: pd.DataFrame | None = None, shared_letter: bool = False
) -> c.Spec:
    nodes = pd.concat([ring, middle])
    edges = WordGraph.of(nodes.word.tolist(), shared_letter).edges()
    one, other = (nodes.iloc[ends] for ends in edges.T)
    lines = one[["x", "y", "root"]].assign(x2=other.x.to_numpy(), y2=other.y.to_numpy())
    alike = one.root.to_numpy() == other.root.to_numpy()
    legend = {"columns": 8, "symbolOpacity": 1, "symbolType": "circle"}
    colour = c.category("root", scale={"domain": ring.root.unique().tolist()}, legend=legend)
    ends = {**AXES, "x2": {"field": "x2"}, "y2": {"field": "y2"}}
    grey = {"type": "rule", "color": c.GREY, "opacity": 0.45, "strokeWidth": 0.7}
    tinted = {"type": "rule", "opacity": 0.55 if alike.sum() < 300 else 0.15}
    layers = [
        {"data": c.data(lines[~alike]), "mark": grey, "encoding": ends},
        {"data": c.data(lines[alike]), "mark": tinted, "encoding": {**ends, "color": colour}},
        c.plot(ring, {"type": "circle", "size": 70, "opacity": 1}, color=colour, **AXES),
    ]
    for side, align, shift in ((ring.x < 0, "right", -9), (ring.x > 0, "left", 9)):
        label = {"type": "text", "align": align, "dx": shift, "fontSize": 13, "limit": 110}
        layers.append(c.plot(ring[side], label, text={"field": "word"}, **AXES))
    return {"height": 450, "layer": layers}


@c.chart
def degrees(table: pd.DataFrame) -> c.Spec:
    """How many words have each number of neighbours."""
    y = c.logarithmic("words", "words", scale={"type": "log", "nice": False, "padding": 8})
    return {"title": "Degrees", **_distribution(table, "degree", "neighbours", y)}


@c.chart
def lengths(table: pd.DataFrame) -> c.Spec:
    """Each different word counts once. Short words have more neighbours, so compare these curves
    before comparing networks."""
    y = c.number("words", "words")
    return {"title": "Word lengths", **_distribution(table, "length", "letters", y)}


def _distribution(table: pd.DataFrame, field: str, title: str, y: c.Spec) -> c.Spec:
    x = c.number(field, title, axis={"tickMinStep": 1, "format": ",d"})
    colour = {"color": c.category("text")} if "text" in table else {}
    mark = {"type": "line", "point": {"size": 20}, "strokeWidth": 1.5}
    return {"height": 220, **c.plot(table, mark, x=x, y=y, **colour)}


@c.chart
def information(name: str, words: pd.DataFrame, correlation: float) -> c.Spec:
    """The commonest words, with the most informative in red. Common words tend to have both more
    neighbours and more information, which alone can make the two correlate."""
    table = words[["word", "degree", "information", "count"]]
    leading = table.iloc[best_first(table.information.to_numpy())[:30]]
    crowd = table.iloc[best_first(table["count"].to_numpy())[:MOST_POINTS]]
    axes = {
        "x": c.number("degree", "neighbours", axis={"tickMinStep": 1, "format": ",d"}),
        "y": c.number("information", "information, bits a word"),
    }
    # The extremes give `apart` the true size of the chart.
    spanned = pd.concat([leading, crowd.loc[[crowd.degree.idxmin(), crowd.degree.idxmax()]]])
    named = c.apart(spanned, spanned.degree, spanned.information)
    named = named[named.index.isin(leading.index)]
    label = {"type": "text", "dy": -9, "limit": 110}
    return {
        "title": f"Information against degree in {name} (r = {correlation:.2f})",
        "layer": [
            c.plot(crowd, {"type": "circle", "color": c.GREY, "size": 16, "opacity": 0.4}, **axes),
            c.plot(leading, {"type": "circle", "color": c.RED, "size": 40, "opacity": 1}, **axes),
            c.plot(named, label, text={"field": "word"}, **axes),
        ],
    }
