"""The features that pulled each verdict of `auto` one way or the other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from textropy.analyses.authorship import attribution_charts as charts
from textropy.analyses.authorship.features import OTHER, Features, Stems
from textropy.analyses.authorship.references import Passages
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints, best_first, spread
from textropy.render.html import Exhibit
from textropy.result import Result

FOR_AUTHOR, FOR_RUNNER_UP = 8, 4
SHORTLIST = 80
MOST_ILLUSTRATED = 50


class Pulls(NamedTuple):
    """For each passage and feature: its part of the lead, its count, and the usual count."""

    leads: Floats
    counts: Ints
    usual: Floats


def strongest(features: Features, leads: Floats, most: int) -> Iterator[int]:
    """One word feeds many features. Of those whose names hold one another, the first is kept."""
    shortlist = np.argpartition(-leads, min(SHORTLIST, len(leads) - 1))[:SHORTLIST]
    seen: list[str] = []
    for feature in shortlist[best_first(leads[shortlist])].tolist():
        name = features.names[feature].lower().replace("_", " ")
        name = name if features.kinds[feature] == "letters" else f" {name} "
        if features.kinds[feature] == Stems.KIND:
            name = name.removesuffix(f"{OTHER} ")
        if leads[feature] > 0 and not any(name in other or other in name for other in seen):
            seen.append(name)
            yield feature
        if len(seen) == most:
            return


def shown(
    features: Features, passages: Passages, names: list[str], ranking: Ints, blocks: Iterable[Pulls]
) -> Result:
    candidates, found = features.references.candidates, []
    rows = (row for block in blocks for row in zip(*block, strict=True))
    for row, (leads, counts, usual) in enumerate(rows):
        for place, sign, most in (0, 1, FOR_AUTHOR), (1, -1, FOR_RUNNER_UP):
            towards = candidates[ranking[row, place]]
            for f in strongest(features, sign * leads, most):
                what = names[row], features.names[f], features.kinds[f]
                found.append((row, f, *what, int(counts[f]), usual[f], towards, leads[f]))
    columns = ["row", "number", "text", "feature", "kind", "count", "usual", "towards", "pull"]
    table = pd.DataFrame(found, columns=columns)
    public = table.drop(columns=["row", "number"])
    if not table["count"].any():
        return Result()
    return Result(
        tables={"evidence": public},
        charts={"evidence": charts.evidence(public)},
        exhibits=[
            Exhibit(
                "The evidence in context",
                "evidence.html",
                lambda: examples(features, passages, table),
            )
        ],
    )


def examples(features: Features, passages: Passages, table: pd.DataFrame) -> pd.DataFrame:
    """A few lines of the questioned text for each feature that occurs in it."""
    table = table[table["count"] > 0]
    table = table[table.row.isin(table.row.unique()[:MOST_ILLUSTRATED])]
    found = [
        [spread(side, 3) for side in features.occurrences(passages[row : row + 1], number)]
        for row, number in zip(table.row, table.number, strict=True)
    ]
    firsts, lasts = (np.concatenate(side) for side in zip(*found, strict=True))
    lines = features.references.corpus.in_context(features.tokens, firsts, lasts, 10)
    repeated = table.iloc[np.repeat(np.arange(len(table)), [len(f) for f, _ in found])]
    return repeated.reset_index(drop=True).join(lines[["left", "match", "right"]])
