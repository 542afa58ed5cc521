from __future__ import annotations

import numpy as np

from textropy.analyses.vocabulary.richness import Richness
from textropy.lazy import pd
from textropy.numerics.arrays import Ints
from textropy.render import charts as c

MOST_BARS = 40
MOST_STEPS = 200
MOST_POINTS = 2000


@c.chart
def along_the_text(ids: Ints, window: int, unit: str) -> c.Spec:
    """The share of different words in a sliding window, averaged over short stretches. Dips are
    repetitive passages. The dashed line is the mean of the whole text, MATTR."""
    ratios = Richness(ids).window_ratios(window)
    stretches = np.array_split(ratios, min(MOST_STEPS, len(ratios)))
    sizes = np.array([len(stretch) for stretch in stretches])
    table = pd.DataFrame(
        {
            "position": sizes.cumsum() + (window - sizes) // 2,
            "ratio": [stretch.mean() for stretch in stretches],
        }
    )
    x = c.number(
        "position",
        f"{unit} from the start",
        scale={"domain": [0, len(ids)], "nice": False},
        axis={"format": "~s", "tickCount": 8},
    )
    y = c.number("ratio", f"type-token ratio in {window:,} {unit}", scale={"zero": False})
    mean = pd.DataFrame({"ratio": [ratios.mean()]})
    return {
        "title": "Variety along the text",
        "height": 220,
        "layer": [
            c.plot(table, {"type": "line", "strokeWidth": 1.5}, x=x, y=y),
            c.plot(mean, {"type": "rule", "color": c.RED, "strokeDash": [5, 4]}, y=y),
        ],
    }


@c.chart
def ranking(ranked: pd.DataFrame, length: int, unit: str) -> c.Spec:
    """The different words to expect in a random sample of the same size from each text."""
    bars = c.bars(ranked, "text", c.number("types_at_equal_length", "types"))
    return {"title": f"Types in {length:,} {unit}", **bars}


@c.chart
def against_length(ranked: pd.DataFrame, length: int, unit: str) -> c.Spec:
    """Each dot is a text: the higher, the more varied its vocabulary. The extremes are named. Of
    more than 2,000 texts, that many are drawn, evenly through the ranking."""
    crowd = ranked.iloc[np.linspace(0, len(ranked) - 1, min(len(ranked), MOST_POINTS)).astype(int)]
    axes = {
        "x": c.logarithmic("tokens", f"{unit} in the whole text"),
        "y": c.number("types_at_equal_length", "types", scale={"zero": False, "padding": 16}),
    }
    extremes = ranked.iloc[[0, -1]]
    return {
        "title": f"Types in {length:,} {unit}",
        "layer": [
            c.plot(crowd, {"type": "circle", "size": 22, "opacity": 0.45}, **axes),
            c.plot(extremes, {"type": "circle", "color": c.RED, "size": 44, "opacity": 1}, **axes),
            c.plot(extremes, {"type": "text", "dy": -9}, text={"field": "text"}, **axes),
        ],
    }
