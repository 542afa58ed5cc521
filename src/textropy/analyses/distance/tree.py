"""`tree`: the texts of a corpus as the leaves of a tree, with the support for its branches."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Annotated

import numpy as np

from textropy.analyses.distance.comparison import Comparison, Method, Size
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.trees import Joining, Tree, joined, members
from textropy.options import Natural, Positive, Range
from textropy.progress import track
from textropy.render import trees as drawing
from textropy.render.charts import Spec, chart
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Corpus

FIRM = 0.7
REPLICATES = (100, 50, 20)
# Rough nanoseconds that a replicate takes for each symbol: once, and again for each other text.
COSTS = {
    "delta": (15, 0),
    "cosine-delta": (15, 0),
    "ngram": (80, 0.5),
    "ngram-graph": (300, 3),
    "cross-parse": (100, 10),
    "bcl": (100, 20),
    "ncd": (50, 50),
}
BUDGET = 6e9


@analysis
def tree(
    corpus: Corpus,
    *,
    method: Method = "auto",
    ngram: Size | None = None,
    features: Positive | None = None,
    joining: Joining = "neighbour",
    bootstrap: Annotated[int, Range(0, 10_000)] | None = None,
    colour: str | None = None,
    seed: Natural = 0,
) -> Result:
    """Draw a family tree of the texts, and say how far to trust each branch.

    Texts on one branch are alike. A branch's support is the percentage of trees, each made from a
    random sample of the evidence, that have it too: do not lean on one below 70. A tree shows
    likeness, which need not be descent.

    Distances are those of `distance`. Neighbour joining (Saitou and Nei 1987) is rooted at the
    midpoint of its longest path; the other joinings are SciPy's linkages. Support follows
    Felsenstein (1985). Save the result as .nwk for FigTree, iTOL or R's ape.

    Args:
        method: The distance between two texts. By default it suits the kind of input.
        ngram: The length of the n-grams, for the n-gram methods.
        features: How many of the commonest words the Deltas use.
        joining: Neighbour joining, or average, single or Ward linkage.
        bootstrap: How many resampled trees to make; 0 for none. By default 100, or fewer for a
            large job.
        colour: The metadata field that colours the leaves. By default the author, if known.
        seed: Where the random resampling starts.
    """
    comparison = Comparison.of(corpus, method, ngram, features)
    names, notes = comparison.corpus.names, list(comparison.notes)
    colour, groups = leaf_groups(comparison.corpus, colour)
    grown = joined(comparison.matrix().values, joining)
    if not grown.splits:
        bootstrap = 0
    elif bootstrap is None and (bootstrap := affordable_replicates(comparison)) < REPLICATES[0]:
        done = f"rests on only {bootstrap} resampled trees" if bootstrap else "was not measured"
        notes.append(f"This is a large job, so support {done}. To publish, give --bootstrap 100.")
    if bootstrap:
        grown = grown.supported_by(replicates(comparison, joining, bootstrap, seed))
    branches = branch_table(grown, names)
    return Result(
        findings=[
            *group_findings(grown, groups, colour),
            *shape_findings(grown, names, branches, bootstrap or 0),
        ],
        summary={"texts": len(names), "branches": len(branches)}
        | ({"firm_branches": int((branches.support >= 100 * FIRM).sum())} if bootstrap else {}),
        tables={"leaves": leaf_table(grown, names, groups, colour), "branches": branches},
        charts={"tree": figure(grown, names, groups, colour, comparison.settings["method"])},
        notes=notes,
        exports={".nwk": lambda: grown.newick(names).encode(errors="replace")},
        settings={**comparison.settings, "bootstrap": bootstrap, "colour": colour},
    )


def leaf_groups(corpus: Corpus, wanted: str | None) -> tuple[str | None, list[str | None]]:
    """The field that colours the leaves, and each text's value if it has one."""
    if not (colouring := corpus.colouring(wanted)):
        return None, [None] * len(corpus)
    return colouring[0], [value or None for value in corpus.values_of(colouring[0])]


def affordable_replicates(comparison: Comparison) -> int:
    """Judged by size and never by the clock, so that a run can be repeated."""
    lengths = comparison.measure.sequences.lengths
    once, again = COSTS[comparison.settings["method"]]
    texts = len(lengths)
    cost = int(lengths.sum()) * (once + again * texts) + 100 * texts**2 + texts**3 / 10
    return next((count for count in REPLICATES if count * cost <= BUDGET), 0)


def replicates(comparison: Comparison, joining: Joining, count: int, seed: int) -> Iterator[Tree]:
    rng = np.random.default_rng(seed)
    for _ in track(range(count), "Resampling the tree"):
        yield joined(comparison.matrix(comparison.measure.resampled(rng)).values, joining)


def branch_table(grown: Tree, names: list[str]) -> pd.DataFrame:
    """A row for each branch that groups texts. One that the drawn root cuts in two counts once."""
    halves: dict[int, list[int]] = {}
    for node in grown.preorder:
        if node in grown.splits:
            halves.setdefault(grown.splits[node], []).append(node)
    nodes = [node for node, *_ in halves.values()]
    inside = [np.array(names, object)[members(grown.clades[node])] for node in nodes]
    table = pd.DataFrame(
        {
            "size": [len(texts) for texts in inside],
            "length": [grown.lengths[parts].sum() for parts in halves.values()],
            "texts": ["; ".join(texts) for texts in inside],
        }
    )
    if grown.support is not None:
        table.insert(0, "support", percent(grown, nodes))
    return table


def leaf_table(
    grown: Tree, names: list[str], groups: list[str | None], colour: str | None
) -> pd.DataFrame:
    order = grown.leaf_order
    table = pd.DataFrame({"tree": drawing.outline(grown), "text": [names[i] for i in order]})
    if colour:
        table["group" if colour in ("tree", "text") else colour] = [groups[i] for i in order]
    if grown.support is not None:
        table["fork_support"] = percent(grown, grown.parents[order].tolist())
    return table


def percent(grown: Tree, nodes: list[int]) -> pd.arrays.IntegerArray:
    assert grown.support is not None
    return pd.array((100 * grown.support[nodes]).round(), "Int64")


def group_findings(grown: Tree, groups: list[str | None], colour: str | None) -> list[str]:
    """Which groups have a branch to themselves. Texts of no group are not held against any."""
    bits: Counter[str] = Counter()
    for leaf, group in enumerate(groups):
        if group:
            bits[group] += 1 << leaf
    several = sorted(group for group in bits if bits[group].bit_count() > 1)
    if not several or len(bits) < 2 or not grown.splits:
        return []
    labelled = bits.total()
    sides = {grown.clades[node] & labelled for node in [*grown.splits, *range(grown.leaves)]}
    sides |= set() if grown.rooted else {side ^ labelled for side in sides}
    mixed = [group for group in several if bits[group] not in sides]
    if not mixed:
        return [f"By “{colour}”, every group of several texts has a branch to itself."]
    unmixed = [side for side in sides if side.bit_count() > 1]
    placed = sum(
        reduce(or_, (side for side in unmixed if not side & ~bits[group]), 0).bit_count()
        for group in several
    )
    return [
        f"Of the {sum(bits[group].bit_count() for group in several):,} texts that share their "
        f"“{colour}” with another, {placed:,} sit on a branch with their own kind alone.",
        f"{len(several) - len(mixed):,} of {counted(len(several), 'group')} "
        f"stay whole on one such branch. Split, or mixed with others: {quoted(mixed)}.",
    ]


def shape_findings(
    grown: Tree, names: list[str], branches: pd.DataFrame, bootstrap: int
) -> list[str]:
    if not grown.lengths.any():
        return ["By this distance the texts are identical, so the tree has no branches."]
    if branches.empty:
        return [f"These {len(names):,} texts are too few, or too evenly apart, to form groups."]
    twins = [pair for pair in grown.children if len(pair) == 2 and max(pair) < grown.leaves]
    closest = min(twins, key=lambda pair: grown.lengths[pair].sum())
    pair = listed(f"“{names[leaf]}”" for leaf in closest)
    findings = [f"Of the {len(names):,} texts, the closest pair on one fork is {pair}."]
    if bootstrap:
        firm = (branches.support >= 100 * FIRM).sum()
        findings.append(
            f"Firm branches, found in at least {FIRM:.0%} of {counted(bootstrap, 'resampled tree')}"
            f": {firm:,} of {len(branches):,}."
        )
    return findings


@chart
def figure(
    grown: Tree, names: list[str], groups: list[str | None], colour: str | None, method: str
) -> Spec:
    """Texts on one branch are alike, and only horizontal lengths count. A number is a branch's
    support in per cent, where that was measured and is 50 or more."""
    return drawing.figure(grown, names, groups, colour, f"{method} distance")
