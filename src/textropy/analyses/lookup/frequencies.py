"""`frequencies`: words and n-grams by their counts."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.lookup import charts
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, best_first, tally
from textropy.numerics.ngrams import ngram_codes
from textropy.options import Positive, Range
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens


@analysis
def frequencies(
    text: Text | Corpus, *, ngram: Annotated[int, Range(1, 20)] = 1, min_count: Positive = 1
) -> Result:
    """Count the words, or the runs of words, of a text or a corpus.

    Tokens are running words, types are different words, and hapaxes are types seen once.

    Words are cut at Unicode word boundaries and compared after normalisation and case folding.
    No n-gram spans two texts or a removed word. Ties go by code point.

    Args:
        ngram: Count runs of this many words.
        min_count: List only what occurs this often. The totals count everything.
    """
    words = text.require(ngram, "these counts")
    starts, types, firsts = (None, words.ids, None) if ngram == 1 else runs(words, ngram)
    counts = np.bincount(types)
    order = best_first(counts)[: (counts >= min_count).sum()]
    table = pd.DataFrame(
        {
            "word": words.vocabulary[order]
            if firsts is None
            else spelt(words, firsts[order], ngram),
            "count": counts[order],
            "per_million": counts[order] / max(len(types), 1) * 1e6,
        }
    )
    if len(text.texts) > 1:
        bounds = words.text_bounds if starts is None else np.searchsorted(starts, words.text_bounds)
        table["texts"] = np.bincount(tally(types, bounds, len(counts)).indices)[order]
    hapaxes = int((counts == 1).sum())
    noun = text.unit("words").removesuffix("s") if ngram == 1 else f"{ngram}-gram"
    return Result(
        findings=[
            f"“{text.name}” has {counted(len(types), noun)}, {len(counts):,} of them different "
            f"and {hapaxes:,} used only once."
        ],
        summary={"tokens": len(types), "types": len(counts), "hapaxes": hapaxes},
        tables={"words": table},
        charts={"commonest": charts.commonest(table)},
    )


def runs(words: Tokens, length: int) -> tuple[Ints, Ints, Ints]:
    """Where each unbroken run starts, its type, and where each type first occurs."""
    codes = ngram_codes(words.ids, length)
    starts = np.flatnonzero(words.unbroken(np.arange(len(codes)), length))
    _, firsts, types = np.unique(codes[starts], return_index=True, return_inverse=True)
    return starts, types, starts[firsts]


def spelt(words: Tokens, starts: Ints, length: int) -> list[str]:
    columns = (words.vocabulary[words.ids[starts + step]].tolist() for step in range(length))
    return list(map(" ".join, zip(*columns, strict=True)))
