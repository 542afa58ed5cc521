from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c

MEASURED = {"urn": c.INK, "observed": c.GREY}
MODELS = ("logistic", "linear", "davis", "mixture", "constant", "heaps", "zipf-mandelbrot")
COLOURS = MEASURED | dict(zip(MODELS, c.COLOURS, strict=False))
LARGEST_ERROR = 0.25
LENGTH = c.logarithmic("length", "words read")
FREQUENCY = c.logarithmic("frequency", "frequency")


def laws(rates: pd.DataFrame, growth: pd.DataFrame, ranks: pd.DataFrame) -> dict[str, c.Chart]:
    return {
        "hapax_rate": hapax_rate(rates),
        "growth": type_growth(growth),
        "ranks": rank_function(ranks),
        "hapax_rate_error": errors(rates, "urn", LENGTH, "the hapax rate"),
        "growth_error": errors(growth, "urn", LENGTH, "the types"),
        "ranks_error": errors(ranks, "observed", FREQUENCY, "the ranks"),
    }


def lines(table: pd.DataFrame, x: c.Spec, y: c.Spec, least: float | None = None) -> c.Spec:
    """A line for each model, and dots for what was measured."""
    long = c.thinned(table, x["field"]).melt(x["field"], var_name="curve")
    long = long if least is None else long[long.value >= least]
    names = [name for name in COLOURS if name in table]
    colour = c.category("curve", scale={"domain": names, "range": [COLOURS[n] for n in names]})
    measured, axes = long.curve.isin(MEASURED), {"x": x, "y": y, "color": colour}
    # The mixture often lies exactly on Davis's curve.
    dashes = {"condition": {"test": "datum.curve == 'mixture'", "value": [5, 5]}, "value": [1, 0]}
    line = {"type": "line", "strokeWidth": 1.5, "clip": True}
    dots = c.plot(long[measured], {"type": "circle", "size": 12, "opacity": 1}, **axes)
    return {
        "layer": [c.plot(long[~measured], line, strokeDash=dashes, **axes), dots][
            : 1 + measured.any()
        ]
    }


@c.chart
def hapax_rate(rates: pd.DataFrame) -> c.Spec:
    """The share of words seen only once falls as the text goes on. Grey dots follow the text as it
    is read, black ones its words in random order, and lines the models."""
    y = c.number("value", "hapax rate", scale={"zero": False})
    return {"title": "Hapax rate", **lines(rates, LENGTH, y)}


@c.chart
def type_growth(growth: pd.DataFrame) -> c.Spec:
    """Heaps's law would be a straight line here. Real vocabularies bend away from it."""
    y = c.logarithmic("value", "different words")
    return {"title": "Growth of the vocabulary", **lines(growth, LENGTH, y, least=0.5)}


@c.chart
def rank_function(ranks: pd.DataFrame) -> c.Spec:
    """Zipf's plot with its axes swapped: how many words occur at least so often."""
    y = c.logarithmic("value", "rank")
    return {"title": "Rank against frequency", **lines(ranks, FREQUENCY, y, least=1)}


@c.chart
def errors(table: pd.DataFrame, truth: str, x: c.Spec, what: str) -> c.Spec:
    """How far each model lies above or below what was measured. Errors past a quarter are cut
    off."""
    table = table[table[truth] > 0]
    shares = table[[name for name in MODELS if name in table]].div(table[truth], axis=0) - 1
    scale = {"domain": [-LARGEST_ERROR, LARGEST_ERROR], "nice": False}
    y = c.number("value", "relative error", scale=scale, axis={"format": "+%"})
    drawn = lines(shares.assign(**{x["field"]: table[x["field"]]}), x, y)
    return {"title": f"Error in {what}", "height": 200, **drawn}
