"""The charts of the two votes, of `verify` and of `rolling`."""

from __future__ import annotations

import numpy as np

from textropy.lazy import pd
from textropy.render.charts import (
    BLUE,
    COLOURS,
    GREY,
    INK,
    RED,
    Spec,
    apart,
    category,
    chart,
    number,
    plot,
    rows_of,
)

MOST_LABELS = 30
OTHERS = "(others)"


@chart
def votes_for_winners(asked: pd.DataFrame, tried: pd.DataFrame) -> Spec:
    """The two votes for each text's best candidate. Diamonds are the questioned texts. Dots are
    passages of the references, each judged without its own work: trust a diamond as far as the
    dots around it were right."""
    return _votes(asked, tried, ("reference, right", "reference, wrong"), "the best candidate")


@chart
def votes_for_one(asked: pd.DataFrame, tried: pd.DataFrame) -> Spec:
    """One candidate against the rest: both votes favour the candidate at the top right, and
    neither at the bottom left. Diamonds are the questioned texts. Dots are passages of the
    references, each judged without its own work."""
    author = asked.author.iloc[0]
    return _votes(asked, tried, (f"by {author}", "by others"), author)


def _votes(asked: pd.DataFrame, tried: pd.DataFrame, kinds: tuple[str, str], whom: str) -> Spec:
    scale = {"domain": [-1.05, 1.05], "nice": False}
    colours = {"domain": [*kinds, "questioned"], "range": [BLUE, RED, INK]}
    axes = {
        "x": number("ngram_vote", f"n-gram vote for {whom}", scale=scale),
        "y": number("entropic_vote", f"entropic vote for {whom}", scale=scale),
    }
    colour = category("kind", scale=colours)
    tried = tried.assign(kind=np.where(tried.author == tried.written_by, *kinds))
    dots = {"type": "circle", "size": 35, "opacity": 0.5}
    diamonds = {"type": "point", "shape": "diamond", "filled": True, "size": 70, "opacity": 0.9}
    places = (np.append(asked[field], [-1, 1]) for field in ("ngram_vote", "entropic_vote"))
    named = apart(asked.reset_index(drop=True).reindex(range(len(asked) + 2)), *places).dropna()
    words = {"type": "text", "dy": -10, "fontSize": 10, "limit": 90}
    zero = pd.DataFrame({"zero": [0]})
    return {
        "width": 460,
        "height": 460,
        "layer": [
            *(plot(zero, {"type": "rule", "color": GREY}, **{axis: {"datum": 0}}) for axis in axes),
            plot(tried, dots, color=colour, **axes),
            plot(asked.assign(kind="questioned"), diamonds, color=colour, **axes),
            plot(named.head(MOST_LABELS), words, text={"field": "text"}, **axes),
        ],
    }


@chart
def verdicts(table: pd.DataFrame, author: str, no: float, yes: float) -> Spec:
    """The probability for each text (the likeliest 30, if there are more). Between the dashed
    lines the verdict is undecided."""
    shown = table.nlargest(MOST_LABELS, "probability")[["text", "probability", "verdict"]]
    title = f"probability that {author} wrote it"
    x = number("probability", title, scale={"domain": [0, 1]}, axis={"format": "%"})
    colours = {"domain": ["yes", "undecided", "no"], "range": [BLUE, GREY, RED]}
    limits = pd.DataFrame({"probability": [no, yes]})
    dots = {"type": "circle", "size": 90, "opacity": 1}
    return {
        "height": rows_of(len(shown)),
        "layer": [
            plot(limits, {"type": "rule", "color": GREY, "strokeDash": [4, 4]}, x=x),
            plot(shown, dots, x=x, y=category("text"), color=category("verdict", scale=colours)),
        ],
    }


@chart
def hands(windows: pd.DataFrame, stretches: pd.DataFrame, unit: str) -> Spec:
    """The band shows the hand that was found for each stretch, paler where it is undecided. Below
    it, each candidate's probability in a window that moves along the text. A brief peak is too
    little evidence for a change of hand."""
    names = list(windows.author.unique())
    palette = [GREY if name == OTHERS else COLOURS[i] for i, name in enumerate(names)]
    colour = category("author", scale={"domain": names, "range": palette})
    scale = {"domain": [0, int(stretches.last_word.max())], "nice": False}
    band = stretches.assign(author=stretches.author.where(stretches.author.isin(names), OTHERS))
    areas = plot(
        windows.assign(order=windows.author.map(names.index)),
        {"type": "area", "opacity": 0.8},
        x=number("word", f"{unit} from the start", scale=scale, axis={"tickCount": 8}),
        y=number("probability", "probability", scale={"domain": [0, 1]}, axis={"format": "%"}),
        color=colour,
        order={"field": "order"},
    )
    found = plot(
        band,
        {"type": "rect", "y": -26, "y2": -8, "stroke": "white"},
        x=number("first_word", f"{unit} from the start", scale=scale),
        x2={"field": "last_word"},
        color=colour,
        opacity={"condition": {"test": "datum.verdict == 'undecided'", "value": 0.35}, "value": 1},
    )
    return {"height": 220, "layer": [areas, found]}
