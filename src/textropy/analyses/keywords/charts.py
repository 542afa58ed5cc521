from __future__ import annotations

import numpy as np

from textropy.analyses.keywords.gaps import FEWEST_FOR_BURSTINESS, burstiness
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, best_first, positions_by_value
from textropy.numerics.partition import EqualParts, Occurrences
from textropy.render import charts as c
from textropy.text import Tokens

MOST_POINTS = 1500
MOST_BARS = 30


@c.chart
def curves(points: pd.DataFrame, peaks: pd.DataFrame) -> c.Spec:
    """Information above chance, for parts of each length. The dot marks the peak."""
    axes = {
        "x": c.logarithmic("scale", "words in a part"),
        "y": c.number("bits_per_word", "bits a word"),
        "color": c.category("text", **({"legend": None} if len(peaks) == 1 else {})),
    }
    return {
        "title": "Information at each scale",
        "layer": [
            c.plot(points, {"type": "line", "point": {"size": 12}}, **axes),
            c.plot(peaks, {"type": "circle", "size": 110, "opacity": 1}, **axes),
        ],
    }


@c.chart
def positions(words: Tokens, best: Ints, unit: str) -> c.Spec:
    """Each strip runs from the start of the text to its end, and is darker where the word is
    more frequent."""
    places = [words.occurrences(word) for word in best[:30]]
    strips = c.strips(words.vocabulary[best[:30]].tolist(), places, len(words), unit)
    return {"title": "Where the keywords occur", **strips}


@c.chart
def burstiness_against_information(words: Tokens, cut: EqualParts, best: Ints) -> c.Spec:
    """Two views of clustering, for words seen ten times or more. Keywords are red: they tend to
    score well on both."""
    table = pd.DataFrame(
        {
            "word": words.vocabulary,
            "information": cut.information,
            "burstiness": burstiness(words.by_type),
        }
    )[words.counts >= FEWEST_FOR_BURSTINESS]
    varies = table.information.nunique() > 1 and table.burstiness.nunique() > 1
    correlation = f" (r = {table.information.corr(table.burstiness):.2f})" if varies else ""
    table = table[table.information > 0]
    leading = table.loc[best[np.isin(best, table.index)][:30]]
    axes = {
        "x": c.logarithmic("information", "information, bits a word", axis={"tickCount": 4}),
        "y": c.number("burstiness", "burstiness"),
    }
    crowd = table.iloc[best_first(words.counts[table.index])[:MOST_POINTS]]
    crowd = crowd[crowd.information > table.information.max() / 1000]
    named = c.apart(leading, np.log(leading.information), leading.burstiness)
    return {
        "title": f"Burstiness against information{correlation}",
        "layer": [
            c.plot(crowd, {"type": "circle", "color": c.GREY, "size": 16, "opacity": 0.4}, **axes),
            c.plot(leading, {"type": "circle", "color": c.RED, "size": 40, "opacity": 1}, **axes),
            c.plot(named, {"type": "text", "dy": -9}, text={"field": "word"}, **axes),
        ],
    }


@c.chart
def burstiness_against_shuffled(words: Tokens) -> c.Spec:
    """Burstiness is -1 for a word that recurs like clockwork, near 0 for chance, and nears 1 for
    a word that comes in bursts. Words seen ten times or more."""
    ids = np.random.default_rng(0).permutation(words.ids)
    shuffled = Occurrences(ids, positions_by_value(ids), words.type_bounds)
    edges = np.linspace(-1, 1, 81)
    frequent = words.counts >= FEWEST_FOR_BURSTINESS
    table = pd.concat(
        pd.DataFrame(
            {
                "order": order,
                "burstiness": (edges[1:] + edges[:-1]) / 2,
                "words": np.histogram(burstiness(occurrences)[frequent], edges)[0],
            }
        )
        for order, occurrences in (("as written", words.by_type), ("shuffled", shuffled))
    )
    layer = c.plot(
        table,
        {"type": "area", "interpolate": "step", "opacity": 0.6},
        x=c.number("burstiness", "burstiness"),
        y=c.number("words", "words", stack=None),
        color=c.category("order", scale={"range": [c.BLUE, c.GREY]}),
    )
    return {"title": "Burstiness, as written and shuffled", "height": 200, **layer}


@c.chart
def sizes(table: pd.DataFrame) -> c.Spec:
    """Most measures depend on length, so beware of comparing the longest with the shortest."""
    if len(table) <= MOST_BARS:
        return {"title": "Sizes", **c.bars(table, "text", c.number("tokens", "words"))}
    counts, edges = np.histogram(table.tokens, 30)
    bins = pd.DataFrame({"from": edges[:-1], "to": edges[1:], "texts": counts})
    x, y = c.number("from", "words", bin="binned"), c.number("texts", "texts")
    return {"title": "Sizes", "height": 200, **c.plot(bins, "bar", x=x, x2={"field": "to"}, y=y)}
