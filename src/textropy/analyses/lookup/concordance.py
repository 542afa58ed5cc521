"""`concordance`: every occurrence, between its neighbours."""

from __future__ import annotations

from typing import Annotated, Literal

import numpy as np

from textropy.analyses.lookup import charts
from textropy.analyses.lookup.queries import find_all
from textropy.analysis import analysis
from textropy.errors import TooManyError
from textropy.numerics.arrays import Ints, row_of
from textropy.options import Range
from textropy.render.wording import counted, listed
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens

MOST_WORDS_ON_A_SIDE = 30_000_000


@analysis
def concordance(
    text: Text | Corpus,
    *queries: str,
    width: Annotated[int, Range(1, 200)] = 6,
    sort: Literal["position", "left", "right"] = "position",
) -> Result:
    """Show each occurrence of a word or phrase in its context.

    The lines are spelt as in the source, and the offset counts its characters. Sorting by either
    side brings the word's habits together.

    A query is a word or a phrase, compared as the text's words are. In it * stands for any letters,
    and ? for one. At the usual width, up to five million hits are listed.

    Args:
        width: How many words to show on either side.
        sort: Keep the order of the text, or sort by the words to the left or to the right.
    """
    found, words = find_all(text, queries), text.words
    firsts = np.concatenate([hits.starts for hits in found])
    if len(firsts) * width > MOST_WORDS_ON_A_SIDE:
        raise TooManyError(
            f"There are {len(firsts):,} hits, and {MOST_WORDS_ON_A_SIDE // width:,} can be listed "
            "at this --width. Narrow the query, or use `dispersion` to count them."
        )
    lasts = np.concatenate([hits.starts + hits.length - 1 for hits in found])
    steps = range(width, 0, -1) if sort != "position" else ()
    sides = [neighbours(words, *((firsts, -n) if sort == "left" else (lasts, n))) for n in steps]
    order = np.lexsort([firsts, *sides])
    tallies = (f"“{hits.query}” occurs {counted(len(hits.starts), 'time')}" for hits in found)
    return Result(
        findings=[f"{listed(tallies)}."],
        summary={"hits": len(firsts)},
        tables={"lines": text.in_context(words, firsts[order], lasts[order], width)},
        charts={"positions": charts.positions(text, found)},
        settings={"queries": queries},
    )


def neighbours(words: Tokens, positions: Ints, step: int) -> Ints:
    """The type `step` places on, or -1 past the edge of the section."""
    bounds = words.section_bounds
    inside = row_of(bounds, positions + step) == row_of(bounds, positions)
    return np.where(inside, words.ids.take(positions + step, mode="clip"), -1)
