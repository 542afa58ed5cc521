"""`components`: a map of texts by their commonest words, with the words that place them."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.distance import charts
from textropy.analyses.distance.comparison import Comparison
from textropy.analyses.distance.delta import Delta
from textropy.analysis import analysis
from textropy.errors import TooShortError
from textropy.lazy import pd
from textropy.numerics.projection import principal_components
from textropy.options import Range
from textropy.render.wording import quoted
from textropy.result import Result
from textropy.text import Corpus


@analysis
def components(
    corpus: Corpus, *, features: Annotated[int, Range(2, 20_000)] = 150, colour: str | None = None
) -> Result:
    """Map the texts by their commonest words, and show which words place them.

    Texts that lie close use common words alike. A word's loading is its correlation with an axis:
    texts towards that end use it more.

    Principal components of the words' relative frequencies, standardised (the correlation matrix).
    The table "frequencies" has them in per cent, a row for each text, as stylo keeps them.

    Args:
        features: How many of the commonest words to use.
        colour: The field of metadata that colours the map. By default the author.
    """
    compared = Comparison.of(corpus, "delta", features=features)
    assert isinstance(compared.measure, Delta)
    profiles, names = compared.measure.profiles, compared.corpus.names
    if len(profiles.types) < 2 or not profiles.z_scores.any():
        raise TooShortError(f"The texts of {corpus.name} do not differ in their commonest words.")
    words = compared.tokens.vocabulary[profiles.types]
    scores, axes, shares = principal_components(profiles.z_scores, 2)
    correlations = axes * scores.std(axis=0, ddof=1)
    layout = pd.DataFrame({"text": names, "x": scores[:, 0], "y": scores[:, 1]})
    loadings = pd.DataFrame({"word": words, "x": correlations[:, 0], "y": correlations[:, 1]})
    by_first = words[np.argsort(correlations[:, 0], kind="stable")]
    ends = min(5, len(words) // 2)
    return Result(
        findings=[
            f"The main contrast, {shares[0]:.0%} of the variation, runs from "
            f"“{names[scores[:, 0].argmin()]}”, with more of {quoted(by_first[:ends])}, to "
            f"“{names[scores[:, 0].argmax()]}”, with more of {quoted(by_first[::-1][:ends])}."
        ],
        summary={"texts": len(names), "first_share": shares[0], "second_share": shares[1]},
        tables={
            "map": layout,
            "loadings": loadings,
            "frequencies": pd.DataFrame(100 * profiles.rates, names, words).reset_index(names=""),
        },
        charts={
            "map": charts.text_map(layout, shares, compared.corpus.colouring(colour)),
            "loadings": charts.loadings(loadings),
        },
        notes=compared.notes,
        settings={"features": len(words)},
    )
