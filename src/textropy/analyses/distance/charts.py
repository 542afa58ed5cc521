from __future__ import annotations

import numpy as np

from textropy.distances import Distances
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Floats, best_first
from textropy.render import charts as c
from textropy.text.corpus import Colouring


@c.chart
def text_map(layout: pd.DataFrame, shares: Floats, colouring: Colouring | None) -> c.Spec:
    """Texts that are alike lie close. The map flattens the distances, and each axis says what
    share of them it keeps."""
    titles = [f"axis {number} ({share:.0%})" for number, share in enumerate(shares, 1)]
    return {"title": "Map of the texts", **c.labelled_points(layout, titles, colouring)}


@c.chart
def heat_map(matrix: Distances) -> c.Spec:
    """Darker means closer. Like texts are put next to each other, so that groups form blocks."""
    condensed = matrix.symmetric().values[np.triu_indices(len(matrix), 1)]
    hierarchy = scipy.cluster.hierarchy
    order = hierarchy.leaves_list(hierarchy.linkage(condensed, "average", optimal_ordering=True))
    names = [matrix.names[i] for i in order]
    cells = matrix.to_frame().iloc[order, order].stack().rename_axis(["a", "b"])
    cells = cells.reset_index(name="distance").query("a != b")
    colour = c.number("distance", "distance", scale={"scheme": "blues", "reverse": True})
    return {"title": "Distances", **c.grid(cells, ("a", names), ("b", names), colour)}


@c.chart
def confusion(cells: pd.DataFrame) -> c.Spec:
    """Each row is a true class, and each column what its texts were taken for. Right answers lie
    on the diagonal."""
    names = sorted({*cells.actual})
    colour = c.number("texts", "texts", scale={"scheme": "blues", "zero": True})
    return {"title": "Confusion", **c.grid(cells, ("actual", names), ("predicted", names), colour)}


@c.chart
def loadings(table: pd.DataFrame) -> c.Spec:
    """The words, on the same axes. A text lies in the direction of the words that it favours."""
    strongest = table.iloc[best_first(np.hypot(table.x, table.y).to_numpy())[:300]]
    titles = [f"correlation with axis {number}" for number in (1, 2)]
    return {"title": "Loadings", **c.labelled_points(strongest, titles)}
