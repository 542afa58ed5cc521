from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from textropy.analyses.structure.clustering import Clustering
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, Strings, row_of, spread
from textropy.numerics.trees import Tree
from textropy.render import charts as c
from textropy.render import trees
from textropy.text import Tokens

MOST_MARKS = 1500
SCALE = "cosine distance"


@c.chart
def theme_strips(words: Tokens, members: list[Ints], names: list[str], unit: str) -> c.Spec:
    """Each strip runs from the start of the text to its end, and is darker where the theme's words
    are more frequent."""
    places = [np.concatenate([words.occurrences(word) for word in types]) for types in members]
    strips = c.strips(names, places, len(words), unit)
    strips["encoding"]["y"]["axis"]["labelLimit"] = 240
    return {"title": "Where the themes occur", **strips, "height": 28 * len(names), "width": 560}


@c.chart
def keyword_tree(clustering: Clustering, words: Strings, themes: Strings) -> c.Spec:
    """Words that occur in the same places join near the right. Colours are the themes, which
    follow the branches exactly only if a linkage made them."""
    figure = trees.figure(clustering.tree(), list(words), themes.tolist(), "theme", SCALE)
    return {"title": "The tree of the keywords", **figure}


@c.chart
def section_tree(clustering: Clustering, names: Strings) -> c.Spec:
    """Sections with the same keywords join near the right. Colours are the clusters, which follow
    the branches exactly only if a linkage made them."""
    groups = list(map(str, clustering.grouping.groups))
    figure = trees.figure(clustering.tree(), list(names), groups, "cluster", SCALE)
    return {"title": f"The tree of the {clustering.noun}s", **figure}


@c.chart
def label_tree(tree: Tree, names: Sequence[str]) -> c.Spec:
    """All the sections with one label are counted together. Labels with the same keywords join
    near the right."""
    return {"title": "The tree of the labels", **trees.figure(tree, names, scale=SCALE)}


@c.chart
def groups_along(table: pd.DataFrame, bounds: Ints, typical: list[str], noun: str) -> c.Spec:
    """Each section stands in the row of its cluster, and is as wide as it is long. Rows are named
    by their typical words. Colours show the labels, if there are any."""
    length = int(bounds[-1])
    if len(table) > MOST_MARKS:
        starts = np.unique(spread(np.arange(length), MOST_MARKS))
        table, bounds = table.iloc[row_of(bounds, starts)], np.append(starts, length)
    rows = [f"{n}: {', '.join(words.split(', ')[:3])}" for n, words in enumerate(typical, 1)]
    marks = table.filter(["section", "cluster", "label"]).assign(start=bounds[:-1], end=bounds[1:])
    marks = marks.dropna(subset="cluster")
    marks["cluster"] = [rows[number - 1] for number in marks.cluster]
    colour: c.Spec = {"value": c.BLUE}
    if "label" in marks:
        palette = trees.palette_of(marks.label.dropna().tolist())
        scale = {"domain": [*palette, trees.OTHER], "range": [*palette.values(), c.GREY]}
        marks["shade"] = marks.label.where(marks.label.isin(list(palette)), trees.OTHER)
        colour = c.category("shade", "label", scale=scale, legend={"values": list(palette)})
    layer = c.plot(
        marks,
        "rect",
        x=c.number(
            "start",
            "words from the start",
            scale={"domain": [0, length], "nice": False},
            axis={"grid": False, "format": "~s", "tickCount": 8},
        ),
        x2={"field": "end"},
        y=c.category(
            "cluster",
            scale={"domain": rows, "paddingInner": 0.25},
            axis={"ticks": False, "labelLimit": 240},
        ),
        color=colour,
    )
    return {"title": f"The cluster of each {noun}", "height": 28 * len(rows), "width": 560, **layer}
