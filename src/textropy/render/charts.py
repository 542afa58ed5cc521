"""Charts as Vega-Lite specifications, drawn only when somebody looks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, ParamSpec

import numpy as np
from numpy.typing import ArrayLike

from textropy.lazy import pd
from textropy.numerics.arrays import Ints
from textropy.render.data import records
from textropy.render.wording import clipped

P = ParamSpec("P")
Spec = dict[str, Any]

VEGA_LITE = "6.4"
WIDTH = 640
INK, GREY = "#222222", "#9a9a9a"
# Okabe and Ito's colours come first: they differ to colour-blind eyes too.
COLOURS = [
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6a3d9a", "#8c564b"),
    *("#555555", "#a3a500", "#b2182b", "#17becf", "#1b5e20", "#f781bf", "#1a237e", "#bf9b7a"),
]
BLUE, RED = COLOURS[:2]
THEME = {
    "font": "Helvetica, Arial, Liberation Sans, Noto Sans, sans-serif",
    "view": {"stroke": None},
    "title": {"anchor": "start", "fontSize": 14, "offset": 12, "frame": "bounds"},
    "axis": {
        **{"gridColor": "#ececec", "domainColor": GREY, "tickColor": GREY},
        **{"labelFontSize": 11, "titleFontSize": 12, "titleFontWeight": "normal"},
    },
    "legend": {"orient": "bottom", "labelFontSize": 11, "titleFontWeight": "normal", "columns": 4},
    "mark": {"color": BLUE},
    "text": {"color": INK},
    "range": {"category": COLOURS},
}
STRIP_BINS = 160
SHAPES = ["circle", "square", "triangle-up"]


@dataclass(frozen=True, eq=False)
class Chart:
    caption: str
    make: Callable[[], Spec]

    @cached_property
    def spec(self) -> Spec:
        """The Vega-Lite specification, which Altair can also load and restyle."""
        made = self.make()
        size = {} if "facet" in made else {"width": WIDTH, "height": 300}
        return {**size, "config": THEME, **made}

    def image(self, extension: str) -> bytes:
        import vl_convert

        if extension == ".png":
            return vl_convert.vegalite_to_png(self.spec, VEGA_LITE, scale=3, ppi=72)
        if extension == ".pdf":
            return vl_convert.vegalite_to_pdf(self.spec, VEGA_LITE)
        return self._repr_svg_().encode()

    def _repr_svg_(self) -> str:
        import vl_convert

        return vl_convert.vegalite_to_svg(self.spec, VEGA_LITE)


def chart(draw: Callable[P, Spec]) -> Callable[P, Chart]:
    """Put the drawing off until it is needed. The docstring becomes the caption."""

    @wraps(draw)
    def deferred(*args: P.args, **kwargs: P.kwargs) -> Chart:
        return Chart(" ".join((draw.__doc__ or "").split()), lambda: draw(*args, **kwargs))

    return deferred


def data(table: pd.DataFrame) -> Spec:
    """Inline data, with no more digits or letters than a screen can show."""

    def short(value: Any) -> Any:
        if isinstance(value, float):
            return float(f"{value:.5g}")
        return clipped(value) if isinstance(value, str) else value

    return {"values": [{name: short(v) for name, v in row.items()} for row in records(table)]}


def number(field: str, title: str | None = None, **more: Any) -> Spec:
    return {"field": field, "type": "quantitative", "title": title, **more}


def logarithmic(field: str, title: str | None = None, **more: Any) -> Spec:
    axis = {"format": "~s", "tickCount": 6}
    return number(field, title, **{"scale": {"type": "log", "nice": False}, "axis": axis, **more})


def category(field: str, title: str | None = None, **more: Any) -> Spec:
    """Labels in the order of the data."""
    return {"field": field, "type": "nominal", "title": title, "sort": None, **more}


def plot(table: pd.DataFrame, mark: str | Spec, **encoding: Spec) -> Spec:
    """One layer, whose tooltips show each row whole."""
    tooltip = [{"field": name, "title": name.replace("_", " ")} for name in table]
    return {"data": data(table), "mark": mark, "encoding": {"tooltip": tooltip, **encoding}}


def rows_of(count: int) -> int:
    """The height of a chart with a line for each of `count` labels."""
    return max(18 * count, 36)


def bars(table: pd.DataFrame, label: str, value: Spec, **encoding: Spec) -> Spec:
    layer = plot(table, "bar", y=category(label), x=value, **encoding)
    return {"height": rows_of(len(table)), **layer}


def strips(labels: Sequence[str], positions: Sequence[Ints], length: int, unit: str) -> Spec:
    """A strip for each label, darker where its positions crowd."""
    edges = np.unique(np.linspace(0, length, STRIP_BINS + 1).round().astype(int))
    counts = np.array([np.histogram(row, edges)[0] for row in positions])
    shown = counts > 0
    shown[:, 0] = True  # a label with no position keeps its row
    rows, bins = np.nonzero(shown)
    cells = pd.DataFrame(
        {
            "label": np.array(labels, object)[rows],
            "from": edges[bins],
            "to": edges[bins + 1],
            "count": counts[rows, bins],
            "shade": counts[rows, bins] / np.maximum(counts.max(axis=1), 1)[rows],
        }
    )
    shades = {"domain": [0, 1e-9, 1], "range": ["#ffffff", "#c3dcec", "#003b5c"]}
    return {
        "height": rows_of(len(labels)),
        "data": data(cells),
        "mark": "rect",
        "encoding": {
            "y": category("label", scale={"paddingInner": 0.25}, axis={"ticks": False}),
            "x": number(
                "from",
                f"{unit} from the start",
                scale={"domain": [0, length], "nice": False},
                axis={"grid": False, "format": "~s", "tickCount": 8},
            ),
            "x2": {"field": "to"},
            "color": number("shade", scale=shades, legend=None),
            "tooltip": [{"field": name} for name in ("label", "from", "to", "count")],
        },
    }


def apart(table: pd.DataFrame, x: ArrayLike, y: ArrayLike) -> pd.DataFrame:
    """The rows whose labels, in the first column, would not cover those of earlier rows."""
    points = np.column_stack([x, y]).astype(float)
    if not len(points):
        return table
    letters = min(table.iloc[:, 0].str.len().quantile(0.8), 18)
    label_share = np.array([0.02 + 0.011 * letters, 0.05])
    points /= np.maximum(np.ptp(points, axis=0), 1e-300) * label_share
    kept: list[int] = []
    for row, point in enumerate(points):
        if not (np.abs(points[kept] - point) < 1).all(axis=1).any():
            kept.append(row)
    return table.iloc[kept]


def thinned(table: pd.DataFrame, field: str, most: int = 80) -> pd.DataFrame:
    """Rows evenly spaced in the logarithm of a rising, positive field."""
    values = table[field].to_numpy()
    if len(values) <= most:
        return table
    rows = np.searchsorted(values, np.geomspace(values[0], values[-1], most))
    return table.iloc[np.unique(rows.clip(max=len(values) - 1))]


def labelled_points(
    table: pd.DataFrame, titles: Sequence[str], colouring: tuple[str, Sequence[str]] | None = None
) -> Spec:
    """Points at columns x and y, named by the first column wherever there is room."""
    axes = {
        axis: number(axis, title, scale={"zero": False, "padding": 40, "nice": False})
        for axis, title in zip("xy", titles, strict=True)
    }
    marks = {}
    if colouring:
        table = table.assign(group=colouring[1])
        marks["color"] = category("group", colouring[0])
        if len(COLOURS) < table.group.nunique() <= len(COLOURS) * 3:
            marks["shape"] = category("group", colouring[0], scale={"range": SHAPES})
    dots = {"type": "point", "filled": True, "size": 70 if len(table) < 300 else 15}
    names, label = apart(table, table.x, table.y), {"field": table.columns[0]}
    words = {"type": "text", "dy": -10, "fontSize": 10, "limit": 110}
    return {
        "height": 440,
        "layer": [plot(table, dots, **axes, **marks), plot(names, words, text=label, **axes)],
    }


def grid(
    cells: pd.DataFrame,
    rows: tuple[str, Sequence[str]],
    columns: tuple[str, Sequence[str]],
    colour: Spec,
) -> Spec:
    """A heat map. Each side is a field, and its labels in order."""
    step = float(np.clip(540 / len(columns[1]), 5, 40))
    axis = {"labelFontSize": min(step, 11), "labelOverlap": False, "ticks": False, "domain": False}
    y, x = (category(field, scale={"domain": names}, axis=axis) for field, names in (rows, columns))
    size = {"width": step * len(columns[1]), "height": step * len(rows[1])}
    return {**size, **plot(cells, "rect", x=x, y=y, color=colour)}
