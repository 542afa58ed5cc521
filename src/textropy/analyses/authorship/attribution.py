"""`attribute`: which of the candidates wrote each questioned text."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship.calibration import Calibration
from textropy.analyses.authorship.methods import Method, judge_for
from textropy.analyses.authorship.references import References
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.result import Result
from textropy.text import Corpus


@analysis
def attribute(known: Corpus, questioned: Corpus, *, method: Method = "auto") -> Result:
    """Name the likeliest author of each questioned text, and say how sure that is.

    The probability assumes that one of the candidates wrote the text.

    Scores are calibrated on works that were left out.

    Args:
        method: How to compare.
    """
    references = References.of(known, questioned)
    references.require_rivals()
    found = Calibration(judge_for(method, references)).opinions(references.questioned)
    authors = np.array(references.candidates, object)[found.ranking[:, 0]]
    table = {"text": questioned.names, "author": authors, "probability": found.probabilities.max(1)}
    return Result(
        tables={"verdicts": pd.DataFrame(table | {"outsider": found.outsider, "verdict": authors})}
    )
