"""A tree as a figure, and as lines of text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from textropy.lazy import pd
from textropy.numerics.trees import Tree
from textropy.render import charts as c

ROW = 15
TALLEST = 9000
OTHER = "(other)"
LEAST_SHOWN_SUPPORT = 0.5


def figure(
    tree: Tree,
    labels: Sequence[str],
    groups: Sequence[str | None] | None = None,
    legend: str | None = None,
    scale: str = "distance",
) -> c.Spec:
    """The root is at the left. `labels` and `groups` have an entry for each leaf."""
    rows = np.zeros(tree.root + 1)
    rows[tree.leaf_order] = range(tree.leaves)
    for node in range(tree.leaves, tree.root + 1):
        rows[node] = (rows[tree.children[node][0]] + rows[tree.children[node][-1]]) / 2
    palette = palette_of(groups or [])
    shades = [group if group in palette else OTHER for group in groups or [None] * tree.leaves]
    for node in range(tree.leaves, tree.root + 1):
        below = {shades[child] for child in tree.children[node]}
        shades.append(below.pop() if len(below) == 1 else OTHER)
    reach = tree.depths.max() or 1.0
    # A dendrogram is read by the height of its joins, which runs from the leaves.
    level = tree.rooted and np.allclose(tree.depths[: tree.leaves], reach)
    places = (reach - tree.depths).clip(0) if level else tree.depths
    nodes = pd.DataFrame({"x": places, "y": rows, "group": shades})
    above = tree.parents[:-1]
    branches = nodes[:-1].assign(x0=places[above], y0=rows[above])
    leaves = nodes[: tree.leaves].assign(label=list(labels))

    row = min(ROW, TALLEST / tree.leaves)
    x_scale = {"domain": [0, reach], "nice": False, "reverse": bool(level)}
    x = c.number("x", scale, scale=x_scale, axis={"grid": False, "tickCount": 6, "offset": 6})
    y = c.number("y", scale={"domain": [tree.leaves - 0.5, -0.5], "nice": False}, axis=None)
    key = {"values": list(palette), "symbolType": "circle", "symbolOpacity": 1}
    colour = c.category(
        "group",
        legend,
        scale={"domain": [*palette, OTHER], "range": [*palette.values(), c.INK]},
        legend=key if palette else None,
    )

    def layer(table: pd.DataFrame, mark: c.Spec, **encoding: c.Spec) -> c.Spec:
        return {"data": c.data(table), "mark": mark, "encoding": {"x": x, "y": y, **encoding}}

    line = {"type": "rule", "strokeWidth": min(1.2, row / 6), "strokeCap": "square"}
    name = {"type": "text", "align": "left", "dx": 6, "fontSize": row * 0.75, "limit": 320}
    layers = [
        layer(branches.assign(x=branches.x0), line, y2={"field": "y0"}, color=colour),
        layer(branches, line, x2={"field": "x0"}, color=colour),
        layer(leaves, name, text={"field": "label"}, color=colour),
    ]
    if tree.support is not None:
        shown = nodes.assign(support=(100 * tree.support).round())[
            tree.support >= LEAST_SHOWN_SUPPORT
        ]
        figures = {"type": "text", "align": "right", "baseline": "bottom", "dx": -2, "dy": -1}
        figures |= {"fontSize": row * 0.55, "color": "#555555"}
        halo = figures | {"stroke": "white", "strokeWidth": row / 6, "strokeJoin": "round"}
        layers += [layer(shown, mark, text={"field": "support"}) for mark in (halo, figures)]
    return {"width": 520, "height": max(row * tree.leaves, 60), "layer": layers}


def palette_of(groups: Sequence[str | None]) -> dict[str, str]:
    """A colour for each group. If colours run short, the largest groups of several get them."""
    sizes = Counter(group for group in groups if group)
    colours = [colour for colour in c.COLOURS if colour != "#555555"]  # too like the ink
    if len(sizes) > len(colours):
        sizes = Counter({group: size for group, size in sizes.items() if size > 1})
    largest = [group for group, _ in sizes.most_common(len(colours))]
    return dict(sorted(zip(largest, colours, strict=False)))


def outline(tree: Tree, widest: int = 40) -> list[str]:
    """The branches to the left of each leaf, in `leaf_order`. Deep trees lose their left side."""
    lines, waiting = [], [(tree.root, "", "")]
    while waiting:
        node, drawn, under = waiting.pop()
        if node < tree.leaves:
            lines.append(drawn if len(drawn) <= widest else "…" + drawn[1 - widest :])
            continue
        first, *middle, last = tree.children[node]
        waiting.append((last, under + "└", under + "\xa0"))
        waiting += [(child, under + "├", under + "│") for child in reversed(middle)]
        waiting.append((first, drawn + "┬", under + "│"))
    width = max(map(len, lines)) + 1
    return [line.ljust(width, "─") for line in lines]
