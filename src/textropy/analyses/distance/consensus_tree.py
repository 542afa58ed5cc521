"""`consensus`: what the trees of many numbers of commonest words agree on."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Literal

import numpy as np

from textropy.analyses.distance.comparison import Comparison
from textropy.analyses.distance.delta import Delta
from textropy.analyses.distance.tree import branch_table, group_findings, leaf_groups, leaf_table
from textropy.analysis import analysis
from textropy.errors import InputError, TooShortError
from textropy.lazy import pd
from textropy.numerics import trees
from textropy.numerics.arrays import Floats
from textropy.options import Positive, Range
from textropy.progress import track
from textropy.render import trees as drawing
from textropy.render.charts import Spec, chart
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus

LINK_WEIGHTS = (3, 2, 1)


@analysis
def consensus(
    corpus: Corpus,
    *,
    method: Literal["cosine-delta", "delta"] = "cosine-delta",
    fewest: Annotated[int, Range(2)] = 100,
    most: Annotated[int, Range(2)] = 1000,
    step: Positive = 50,
    joining: trees.Joining = "ward",
    colour: str | None = None,
) -> Result:
    """Draw the groups of texts that hold however many of the commonest words are counted.

    A tree is made for each number of words, and a branch is kept if most of those trees have it.
    Its support is their percentage.

    The majority-rule consensus of stylometry (Eder 2013), over Delta distances. The table "edges"
    is Eder's (2017) network, ready for Gephi: at each number of words, a text gives weights 3, 2
    and 1 to its three nearest.

    Args:
        method: Which Delta to use.
        fewest: The smallest number of commonest words.
        most: The greatest number of commonest words.
        step: How many words to add for each tree.
        joining: Neighbour joining, or average, single or Ward linkage.
        colour: The metadata field that colours the leaves. By default the author, if known.
    """
    if fewest > most:
        raise InputError(f"--fewest {fewest} is more than --most {most}.")
    compared = Comparison.of(corpus, method, features=most)
    delta, names = compared.measure, compared.corpus.names
    assert isinstance(delta, Delta)
    if not delta.scores.any():
        raise TooShortError(f"The texts of {corpus.name} do not differ in their commonest words.")
    available = len(delta.profiles.types)
    counts = range(min(fewest, available), available + 1, step)
    grown, links = [], Counter[tuple[int, int]]()
    for count in track(counts, "Growing trees"):
        matrix = compared.matrix(delta.with_columns(np.arange(count))).values
        grown.append(trees.joined(matrix, joining))
        link_nearest(links, matrix)
    agreed = trees.consensus(grown)
    colour, groups = leaf_groups(compared.corpus, colour)
    branches = branch_table(agreed, names).drop(columns="length")
    edges = [(names[a], names[b], weight, "Undirected") for (a, b), weight in sorted(links.items())]
    short = f"The corpus has only {available:,} different words, so no more were counted."
    return Result(
        findings=[
            *group_findings(agreed, groups, colour),
            agreement(counts, len(branches)),
        ],
        summary={"texts": len(names), "trees": len(counts), "branches": len(branches)},
        tables={
            "leaves": leaf_table(agreed, names, groups, colour),
            "branches": branches,
            "edges": pd.DataFrame(edges, columns=["Source", "Target", "Weight", "Type"]),
        },
        charts={"tree": figure(agreed, names, groups, colour)},
        notes=[*compared.notes, *([short] if available < most else [])],
        exports={".nwk": lambda: agreed.newick(names).encode(errors="replace")},
        settings={"colour": colour},
    )


def agreement(counts: range, groups: int) -> str:
    if len(counts) == 1:
        return "Only one tree was made, so its support means nothing. Lower --fewest or --step."
    return (
        f"From {counts[0]:,} to {counts[-1]:,} commonest words, most of {len(counts):,} trees "
        f"agree on {counted(groups, 'group')} of texts."
    )


def link_nearest(links: Counter[tuple[int, int]], matrix: Floats) -> None:
    others = np.where(np.eye(len(matrix), dtype=bool), np.inf, matrix)
    nearest = np.argsort(others, axis=1, kind="stable")[:, :-1][:, : len(LINK_WEIGHTS)]
    for text, row in enumerate(nearest.tolist()):
        for other, weight in zip(row, LINK_WEIGHTS, strict=False):
            links[min(text, other), max(text, other)] += weight


@chart
def figure(
    agreed: trees.Tree, names: list[str], groups: list[str | None], colour: str | None
) -> Spec:
    """Texts on one branch stay together in most trees. A number is the percentage that agree."""
    return drawing.figure(agreed, names, groups, colour, "mean distance")
