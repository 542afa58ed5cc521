"""The judge for each value of --method."""

from typing import Literal

from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.references import References
from textropy.analyses.authorship.ridge import Ridge

Method = Literal["auto"]


def judge_for(method: Method, references: References) -> Judge:
    return Ridge(references)
