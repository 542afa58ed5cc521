"""`contents`: each text of a corpus, with its size and its keywords."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from textropy.analyses.keywords import charts
from textropy.analyses.keywords.ranking import Ranking
from textropy.analyses.keywords.scales import FEWEST_WORDS
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.options import Positive
from textropy.progress import track
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text


@analysis
def contents(corpus: Corpus, *, top: Positive = 8, most_texts: Positive = 200) -> Result:
    """List the texts of a corpus, each with its size and its keywords.

    Each text's keywords come from that text alone. To see what sets it apart from the others, use
    keyness.

    The keywords are those of `keywords`, by its default method.

    Args:
        top: How many keywords to give for each text.
        most_texts: Find keywords for no more than so many of the first texts.
    """
    sizes = np.diff(corpus.require(1, "a list of contents").text_bounds)
    ranked = [i for i in range(min(most_texts, len(corpus))) if sizes[i] >= FEWEST_WORDS]
    texts, found = corpus.settled(), [""] * len(corpus)
    for place in track(ranked, "Finding keywords"):
        found[place] = leading(texts[place], top)
    table = pd.DataFrame(
        {
            "text": corpus.names,
            "tokens": sizes,
            "types": np.diff(corpus.counts.indptr),
            "keywords": found,
        }
    )
    unranked = (
        f"No keywords are given for {counted(len(corpus) - len(ranked), 'text')}: those under "
        f"{FEWEST_WORDS} words, and those after the first {most_texts:,}."
    )
    return Result(
        findings=[
            f"“{corpus.name}” has {counted(len(corpus), 'text')}, of {sizes.min():,} to "
            f"{sizes.max():,} words."
        ],
        summary={"texts": len(corpus), "tokens": sizes.sum()},
        tables={"texts": table},
        charts={"sizes": charts.sizes(table[["text", "tokens"]])},
        notes=[unranked] if len(ranked) < len(corpus) else [],
    )


def leading(text: Text, top: int) -> str:
    ranking = Ranking(replace(text))  # a copy, so that its views are let go
    return ", ".join(ranking.words.vocabulary[ranking.best("auto", top)])
