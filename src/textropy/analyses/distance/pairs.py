"""`distance`: how far each text lies from each other."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from textropy.analyses.distance import charts
from textropy.analyses.distance.comparison import Comparison, Method, Size
from textropy.analyses.distance.strips import Strips
from textropy.analysis import analysis
from textropy.distances import Distances
from textropy.errors import InputError
from textropy.executors import cluster
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints, Strings
from textropy.numerics.projection import principal_coordinates
from textropy.options import Positive, Role
from textropy.result import Result
from textropy.text import Corpus

MOST_IN_HEAT_MAP = 120
MOST_IN_MATRIX_TABLE = 500
IDENTICAL = "By this distance the texts are identical."


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DistanceResult(Result):
    matrix: Distances | None = None


@analysis
def distance(
    corpus: Corpus,
    *,
    method: Method = "auto",
    ngram: Size | None = None,
    features: Positive | None = None,
    directed: bool = False,
    nearest: Positive | None = None,
    colour: str | None = None,
    scheduler: Annotated[str, Role.RUNS] | None = None,
) -> DistanceResult:
    """Measure how far texts, or any sequences, lie from one another.

    The smaller the distance, the more alike the two. Compare distances within one result, since
    their scale depends on the method and on the corpus.

    "ngram" is the normalised n-gram distance of Basile et al. (2008), "cross-parse" the relative
    entropy of Ziv and Merhav (1993), "bcl" that of Benedetto, Caglioti and Loreto (2002), and "ncd"
    the normalised compression distance. "ngram-graph" compares which n-grams occur together.
    "delta" (Burrows 2002) and "cosine-delta" compare the z-scores of the commonest words. The map
    is by classical multidimensional scaling.

    Args:
        method: How to compare. By default the kind of input decides, and a note says how.
        ngram: The length of the n-grams.
        features: How many of the commonest words Delta uses. By default 500.
        directed: Give the relative entropy of a to b, in bits a symbol, for both orders.
        nearest: List only so many neighbours of each text. This needs no full matrix.
        colour: The field of metadata that colours the map. By default the author.
        scheduler: The address of a Dask scheduler, whose workers then share the comparing.
    """
    if directed and nearest:
        raise InputError("--nearest works on symmetric distances. Leave out --directed.")
    compared = Comparison.of(corpus, method, ngram, features)
    # Where the work ran does not bear on the result, and the address is nobody else's business.
    compared = replace(compared, settings={**compared.settings, "scheduler": None})
    if not scheduler:
        return measured(compared, directed, nearest, colour)
    with cluster(scheduler) as workers:
        strips = Strips(workers, workers.share(compared.measure))
        return measured(replace(compared, strips=strips), directed, nearest, colour)


def measured(
    compared: Comparison, directed: bool, nearest: int | None, colour: str | None
) -> DistanceResult:
    names = np.array(compared.corpus.names, object)
    if nearest:
        everything = np.arange(len(names))
        places, values = compared.nearest(everything, everything, nearest)
        table = pair_table(
            names, np.repeat(everything, places.shape[1]), places.ravel(), values.ravel()
        )
        return DistanceResult(
            findings=[closest(table)],
            summary={"texts": len(names)},
            tables={"distances": table},
            notes=compared.notes,
            settings=compared.settings,
        )
    matrix = compared.directed_matrix() if directed else compared.matrix()
    pairs = (
        np.nonzero(~np.eye(len(names), dtype=bool)) if directed else np.triu_indices(len(names), 1)
    )
    order = np.argsort(matrix.values[pairs], kind="stable")
    table = pair_table(names, pairs[0][order], pairs[1][order], matrix.values[pairs][order])
    points, shares = principal_coordinates(matrix.symmetric().values)
    layout = pd.DataFrame({"text": names, "x": points[:, 0], "y": points[:, 1]})
    tables = {"distances": table, "map": layout}
    drawn = {"map": charts.text_map(layout, shares, compared.corpus.colouring(colour))}
    if len(names) <= MOST_IN_MATRIX_TABLE:
        tables["matrix"] = matrix.to_frame().reset_index(names="")
    if len(names) <= MOST_IN_HEAT_MAP:
        drawn["heat_map"] = charts.heat_map(matrix)
    remotest = names[matrix.symmetric().values.sum(axis=1).argmax()]
    apart = f" “{remotest}” lies furthest from the rest." * (len(names) > 2)
    return DistanceResult(
        findings=[closest(table) + apart if matrix.values.any() else IDENTICAL],
        summary={"texts": len(names), "mean_distance": table.distance.mean()},
        tables=tables,
        charts=drawn,
        notes=compared.notes,
        settings=compared.settings,
        matrix=matrix,
    )


def pair_table(names: Strings, rows: Ints, columns: Ints, values: Floats) -> pd.DataFrame:
    labels = pd.array(names, "str")
    return pd.DataFrame({"a": labels.take(rows), "b": labels.take(columns), "distance": values})


def closest(table: pd.DataFrame) -> str:
    a, b, value = table.iloc[table.distance.argmin()]
    return f"The closest pair is “{a}” and “{b}”, at a distance of {value:.3g}."
