"""The judge for each value of --method."""

from typing import Literal

from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.nearest import Nearest
from textropy.analyses.authorship.references import References
from textropy.analyses.authorship.ridge import Ridge
from textropy.analyses.authorship.votes import Votes

Method = Literal[
    "auto", "votes", "ngram", "ngram-graph", "cross-parse", "bcl", "ncd", "delta", "cosine-delta"
]


def judge_for(method: Method, references: References) -> Judge:
    if method == "votes":
        return Votes(references)
    return Ridge(references) if method == "auto" else Nearest(references, method)
