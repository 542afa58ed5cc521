"""`diversity`: how varied the vocabulary of each text is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

import numpy as np

from textropy.analyses.vocabulary import diversity_charts as charts
from textropy.analyses.vocabulary.richness import Richness
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Ints
from textropy.options import Positive, Range
from textropy.progress import track
from textropy.render.charts import Chart
from textropy.render.wording import counted, listed, shown
from textropy.result import Result
from textropy.text import Corpus, Text

# About one MTLD factor of ordinary prose. Below it the measure is all extrapolation.
FEWEST_WORDS = 100
TINY_SHARE = 0.1


@dataclass(frozen=True)
class Measure:
    column: str
    label: str
    least: int
    of: Callable[[Richness], float]


@analysis
def diversity(
    corpus: Text | Corpus,
    *,
    length: Positive | None = None,
    window: Positive = 100,
    draws: Annotated[int, Range(1, 10_000)] = 42,
) -> Result:
    """Measure how varied the vocabulary of each text is.

    Longer texts have more types (different words), so compare types_at_equal_length: the types to
    expect in a random sample of the same size from each. Higher MTLD, MATTR and HD-D mean more
    variety, and a higher Yule's K more repetition. Word entropy grows with length. Compare texts of
    one language only: inflection raises variety.

    MTLD is the mean length of a stretch whose type-token ratio falls to 0.72, and HD-D the
    expected ratio in a random draw of words (McCarthy and Jarvis 2010). MATTR is the mean ratio in
    a sliding window (Covington and McFall 2010). K follows Yule (1944). Word entropy is that of the
    observed frequencies, in bits. Types at equal length follow the urn model (Dębowski 2023).

    Args:
        length: Compare the texts at this many words. By default it is the length of the shortest
            text that has 100 words and a tenth of the median length.
        window: The words in MATTR's window.
        draws: The words in HD-D's draw.
    """
    words, unit = corpus.require(1, "diversity"), corpus.unit("words")
    equal = length or equal_length(np.diff(words.text_bounds))
    measures = [
        Measure(
            "types_at_equal_length",
            "types at equal length",
            equal,
            lambda text: float(text.spectrum.expected_types(equal)),
        ),
        Measure("mtld", "MTLD", FEWEST_WORDS, Richness.mtld),
        Measure("mattr", "MATTR", window, lambda text: float(text.window_ratios(window).mean())),
        Measure("hdd", "HD-D", draws, lambda text: text.hdd(draws)),
        Measure("yule_k", "Yule's K", 2, Richness.yule_k),
        Measure("word_entropy", "word entropy", 1, Richness.entropy),
    ]
    stretches = track(list(pairwise(words.text_bounds)), "Texts")
    rows = [measured(Richness(words.ids[first:last]), measures, unit) for first, last in stretches]
    table = pd.DataFrame(rows)
    table.insert(0, "text", [text.name for text in corpus.texts])
    incomplete = table[table.reason != ""]
    drawn: dict[str, Chart] = {}
    if len(table) == 1:
        findings = describe_one(rows[0], measures, window, unit)
        summary = table.drop(columns=["text", "reason"]).to_dict("records")[0]
        if len(words) > window:
            drawn["diversity"] = charts.along_the_text(words.ids, window, unit)
    else:
        ranked = table.dropna(subset="types_at_equal_length").sort_values(
            "types_at_equal_length", ascending=False, kind="stable"
        )
        findings = [describe_many(ranked, equal, unit)]
        summary = {"texts": len(table), "tokens": len(words), "equal_length": equal}
        if len(ranked):
            draw = charts.ranking if len(ranked) <= charts.MOST_BARS else charts.against_length
            drawn["diversity"] = draw(
                ranked[["text", "tokens", "types_at_equal_length"]], equal, unit
            )
    gaps = f"Some cells are empty for {listed(incomplete.text, 5)}: the column “reason” says why."
    return Result(
        findings=findings,
        summary={str(name): value for name, value in summary.items()},
        tables={"diversity": table if len(incomplete) else table.drop(columns="reason")},
        charts=drawn,
        notes=[gaps] if len(incomplete) else [],
        settings={"length": equal},
    )


def equal_length(lengths: Ints) -> int:
    """The shortest length that is not tiny, so that one stray note does not set it for all."""
    median = float(np.median(lengths[lengths > 0]))
    least = max(min(FEWEST_WORDS, median), TINY_SHARE * median)
    return int(lengths[lengths >= least].min())


def measured(text: Richness, measures: list[Measure], unit: str) -> dict[str, Any]:
    row: dict[str, Any] = {"tokens": text.length, "types": text.spectrum.size}
    reasons = []
    for measure in measures:
        row[measure.column] = np.nan
        if text.length < measure.least:
            reasons.append(f"{measure.label}: under {counted(measure.least, unit[:-1])}")
        elif measure.column == "mtld" and row["types"] == text.length:
            reasons.append("MTLD: nothing recurs")
        else:
            row[measure.column] = measure.of(text)
    return {**row, "reason": "; ".join(reasons) if text.length else f"no {unit}"}


def describe_one(row: dict[str, Any], measures: list[Measure], window: int, unit: str) -> list[str]:
    if np.isnan(row["mattr"]):
        stretch, different = f"its {counted(row['tokens'], unit[:-1])}", row["types"]
    else:
        stretch, different = (
            f"an average stretch of {counted(window, unit[:-1])}",
            round(row["mattr"] * window),
        )
    known = [m for m in measures[1:] if not np.isnan(row[m.column])]
    figures = listed(f"{m.label} {shown(row[m.column])}" for m in known)
    return [
        f"In {stretch}, it uses {counted(different, 'different one')}.",
        f"By the usual measures of variety, it has {figures}.",
    ]


def describe_many(ranked: pd.DataFrame, length: int, unit: str) -> str:
    size = counted(length, unit[:-1])
    if len(ranked) < 2:
        return f"Fewer than two texts have {size} to compare. Give a smaller --length."
    most, fewest = (counted(round(n), "type") for n in ranked.types_at_equal_length.iloc[[0, -1]])
    if most == fewest:
        return f"In {size}, each text that long has {most}."
    return (
        f"In {size}, “{ranked.text.iloc[0]}” has the most varied vocabulary ({most}) and "
        f"“{ranked.text.iloc[-1]}” the least ({fewest})."
    )
