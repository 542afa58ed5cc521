"""`generate`: Markov text in the manner of a corpus."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analysis import analysis
from textropy.numerics.arrays import Ints, row_of
from textropy.numerics.markov import markov_positions
from textropy.options import Natural, Range
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens
from textropy.text.body import one_line

MOST_SHOWN = 10_000


@analysis
def generate(
    corpus: Text | Corpus,
    *,
    order: Annotated[int, Range(0, 1000)] | None = None,
    length: Annotated[int, Range(1, 10**7)] | None = None,
    seed: Natural = 0,
) -> Result:
    """Write random text in the manner of a text or a corpus.

    Each word is drawn from those that follow the last few words somewhere in the source. A higher
    --order reads better and copies more. Give --tokens characters to invent words too, another
    --seed for another text, and --out FILE.txt to save it.

    The text is a sample of the source's Markov chain (Shannon 1948). Where a context has no
    follower, the longest shorter one that has is used. A word keeps the spelling, and the
    punctuation before it, of the place that it was drawn from.

    Args:
        order: How many symbols before it a symbol depends on. By default 2 words or 4 characters.
        length: How many symbols to write. By default 200 words or 1,000 characters.
        seed: The same seed gives the same text.
    """
    unit = corpus.unit("words")
    usual_order, usual_length = (2, 200) if unit == "words" else (4, 1000)
    order, length = usual_order if order is None else order, length or usual_length
    tokens = corpus.require(order + 1, f"a chain of order {order}")
    positions = markov_positions(tokens.ids, order, length, np.random.default_rng(seed))
    if unit == "words":
        written = as_spelt(corpus, tokens, positions)
    else:
        written = "".join(tokens.vocabulary[tokens.ids[positions]])
    content = bytes.fromhex(written) if unit == "bytes" else f"{written}\n".encode(errors="replace")
    shown = content.decode(errors="replace").removesuffix("\n")
    jumps = np.flatnonzero(np.diff(positions) != 1)
    copied = int(np.diff(jumps, prepend=-1, append=length - 1).max())
    symbol = unit.removesuffix("s")
    notes = []
    if len(shown) > MOST_SHOWN:
        notes.append("Only the beginning is shown. Save as .txt for the whole text.")
    if copied > max(length / 2, 2 * order):
        notes.append("Most of this is one passage of the source. Give a lower --order.")
    return Result(
        findings=[
            f"{counted(length, symbol)} of random text in the manner of {corpus.name}:",
            shown[:MOST_SHOWN],
        ],
        summary={"order": order, "length": length, "longest_run_from_one_place": copied},
        notes=notes,
        exports={".txt": lambda: content},
        settings={"order": order, "length": length},
    )


def as_spelt(corpus: Text | Corpus, words: Tokens, positions: Ints) -> str:
    """Each word with what parts it from the word before, so that capitals follow full stops."""
    starts, ends = words.spans
    detached = np.isin(positions, words.breaks) | bool(corpus.texts[0].reading.pattern)
    detached[0] = True
    begins = np.where(detached, starts[positions], ends[positions - 1])
    sources = [text.source for text in corpus.texts]
    columns = (row_of(words.text_bounds, positions), begins, ends[positions], detached)
    pieces = (
        " " * apart + sources[text][begin:end]
        for text, begin, end, apart in zip(*(column.tolist() for column in columns), strict=True)
    )
    return one_line("".join(pieces)).strip()
