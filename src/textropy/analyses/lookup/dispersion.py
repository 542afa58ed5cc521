"""`dispersion`: how evenly words are spread."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.lookup import charts
from textropy.analyses.lookup.queries import find_all
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints
from textropy.options import Range
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text


@analysis
def dispersion(
    text: Text | Corpus, *queries: str, parts: Annotated[int, Range(2, 10_000)] | None = None
) -> Result:
    """Show where words occur, and measure how evenly they are spread.

    The deviation of proportions, dp, is 0 for a word spread in proportion to the parts and nears 1
    for one confined to a small part. Juilland's D runs the other way.

    DP follows Gries (2008). Juilland's D is one less the coefficient of variation of the word's
    relative frequencies, divided by the root of one less than the number of parts.

    Args:
        parts: Cut into this many equal parts. By default the parts are the texts of a corpus, or
            the sections of a text, or else twenty equal ones.
    """
    text.require(2, "dispersion")
    found = find_all(text, queries)
    division = text.divided(parts, default=20)
    sizes = np.diff(division.bounds)
    counts = np.array([np.diff(np.searchsorted(hits.starts, division.bounds)) for hits in found])
    spread = pd.DataFrame(
        {
            "query": [hits.query for hits in found],
            "count": counts.sum(axis=1),
            "per_million": counts.sum(axis=1) / sizes.sum() * 1e6,
            "parts": (counts > 0).sum(axis=1),
            "dp": [deviation_of_proportions(row, sizes) for row in counts],
            "juilland_d": [juilland(row / sizes) for row in counts],
        }
    )
    by_part = pd.DataFrame(
        {
            "query": np.repeat(spread["query"].to_numpy(), len(sizes)),
            "part": np.tile(np.array(division.names, object), len(found)),
            "count": counts.ravel(),
            "per_million": (counts / sizes * 1e6).ravel(),
        }
    )
    return Result(
        findings=[
            f"“{query}” occurs {counted(count, 'time')}, in {used:,} of {len(sizes):,} "
            f"{division.kind}s."
            for query, count, used in spread[["query", "count", "parts"]].itertuples(index=False)
        ],
        summary={"parts": len(sizes)},
        tables={"dispersion": spread, "parts": by_part},
        charts={"positions": charts.positions(text, found), "trends": charts.trends(by_part)},
        settings={"queries": queries},
    )


def deviation_of_proportions(counts: Ints, sizes: Ints) -> float:
    return np.abs(counts / counts.sum() - sizes / sizes.sum()).sum() / 2 if counts.any() else np.nan


def juilland(rates: Floats) -> float:
    return 1 - rates.std() / rates.mean() / np.sqrt(len(rates) - 1) if rates.any() else np.nan
