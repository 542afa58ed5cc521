"""`reuse`: the passages that texts share."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Literal

import numpy as np

from textropy.analyses.reuse import display
from textropy.analyses.reuse.alignment import Aligner
from textropy.analyses.reuse.match import Match
from textropy.analyses.reuse.overlap import in_shared_pairs, texts_sharing, without_stock_phrases
from textropy.analyses.reuse.pairing import Pairing
from textropy.analyses.reuse.squares import Squares
from textropy.analyses.reuse.stored import Index
from textropy.analysis import analysis
from textropy.errors import TooManyError
from textropy.lazy import pd
from textropy.numerics.arrays import row_of
from textropy.options import InputFile, Positive, Range
from textropy.render.html import Exhibit
from textropy.render.wording import counted, listed
from textropy.result import Result
from textropy.text import Corpus
from textropy.text.body import one_line
from textropy.threads import in_threads

CLOSING = re.compile(r"[^\w\s]{0,3}")
OPENING_CHARACTERS = 60
MOST_WORDS = 5_000_000
COLUMNS = {
    **{"suspect": "str", "suspect_offset": int, "suspect_length": int},
    **{"source": "str", "source_offset": int, "source_length": int},
    **{"kind": "str", "similarity": float, "words": int, "opening": "str"},
}


@analysis
def reuse(
    suspects: Corpus,
    sources: Corpus | Index | None = None,
    *,
    method: Literal["auto", "squares"] = "auto",
    top: Positive = 10,
    pairs: InputFile | None = None,
    max_texts: Annotated[int, Range(2)] | None = None,
) -> Result:
    """Find the passages that texts have taken from their sources, or share with one another.

    Similarity is the share of the suspect's words that stand beside the same neighbour in the
    source. Reuse may be quotation, a common source or copying: the texts alone cannot say which,
    nor who came first.

    Each suspect is aligned with its likeliest sources, as chosen by `sources`. "auto" chains the
    phrases that two texts share. "squares" is the method of Basile et al. (2009), with a least
    length of 150 characters.

    Args:
        method: How to align two texts.
        top: How many sources to align each suspect with.
        pairs: A table with the columns suspect and source. Only these pairs are aligned.
        max_texts: A passage found in more texts than this is boilerplate, and is listed apart. By
            default 10, or half of a small corpus but at least 4.
    """
    pairing = Pairing.of(suspects, sources, os.fspath(pairs) if pairs else None, top)
    corpus = pairing.corpus
    words = corpus.require(1, "reuse")
    refuse_long_texts(pairing)
    aligner = Aligner(corpus) if method == "auto" else Squares(corpus)
    aligned = in_threads(lambda pair: aligner.align(*pair), pairing.pairs, "Aligning texts")
    found = without_stock_phrases(words, sorted(match for matches in aligned for match in matches))
    limit = max_texts or min(10, max(len(corpus) // 2, 4))
    uses = (
        texts_sharing(words, found) if found and len(corpus) > limit else np.ones(len(found), int)
    )
    matches = [match for match, count in zip(found, uses, strict=True) if count <= limit]
    everything = passage_table(pairing, found)
    table, covered = everything[uses <= limit].reset_index(drop=True), coverage(pairing, matches)
    tables = {"passages": table, "coverage": covered}
    notes, files = (sources.notes, sources.paths) if isinstance(sources, Index) else ([], [])
    if len(matches) < len(found):
        common = everything.assign(texts=uses)[uses > limit].drop_duplicates("opening")
        tables["boilerplate"] = common[["texts", "words", "opening", "source", "source_offset"]]
        notes.append(
            f"Set apart as boilerplate, for occurring in more than {limit} texts: "
            f"{counted(len(common), 'passage')}, such as “{common.opening.iloc[0]}”. "
            "See the table boilerplate, or raise --max-texts."
        )
    exhibit = Exhibit("Side by side", "side_by_side.html", lambda: display.sides(pairing, matches))
    return Result(
        findings=findings(table, covered, len(pairing.pairs)),
        summary={"pairs": len(pairing.pairs), "passages": len(table)},
        tables=tables,
        charts=display.charts(pairing, matches, covered),
        exhibits=[exhibit] if matches else [],
        notes=notes,
        settings={"max_texts": limit},
        inputs=files,
    )


def refuse_long_texts(pairing: Pairing) -> None:
    sizes = np.diff(pairing.corpus.words.text_bounds)
    for text in chain.from_iterable(pairing.pairs):
        if sizes[text] > MOST_WORDS:
            raise TooManyError(
                f"{pairing.names[text]} has {sizes[text]:,} words, and texts of up to "
                f"{MOST_WORDS:,} are aligned. Split it into several files."
            )


def passage_table(pairing: Pairing, matches: Sequence[Match]) -> pd.DataFrame:
    words = pairing.corpus.words

    def located(start: int, end: int) -> tuple[str, int, int, str]:
        text = int(row_of(words.text_bounds, start))
        source, offset = pairing.corpus[text].source, int(words.spans[0][start])
        closing = CLOSING.match(source, words.spans[1][end - 1])
        assert closing
        opening = one_line(source[offset : min(offset + 4 * OPENING_CHARACTERS, closing.end())])
        return pairing.names[text], offset, closing.end() - offset, opening[:OPENING_CHARACTERS]

    rows = []
    for start, end, source_start, source_end, kind in matches:
        *suspect, opening = located(start, end)
        shared = in_shared_pairs(words.ids[start:end], words.ids[source_start:source_end])
        source = located(source_start, source_end)[:3]
        rows.append((*suspect, *source, kind, shared.mean(), end - start, opening))
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)


def coverage(pairing: Pairing, matches: Sequence[Match]) -> pd.DataFrame:
    """The share of each suspect's words that lie in some passage, greatest first."""
    bounds = pairing.corpus.words.text_bounds[: pairing.suspects + 1]
    covered = np.zeros(bounds[-1], bool)
    for match in matches:
        covered[match.suspect_start : match.suspect_end] = True
    sizes, reused = np.diff(bounds), np.diff(np.searchsorted(np.flatnonzero(covered), bounds))
    names, shares = pairing.names[: pairing.suspects], reused / np.maximum(sizes, 1)
    table = pd.DataFrame({"suspect": names, "words": sizes, "reused": reused, "share": shares})
    return table.sort_values("share", ascending=False, kind="stable", ignore_index=True)


def findings(table: pd.DataFrame, covered: pd.DataFrame, pairs: int) -> list[str]:
    if not pairs:
        return ["No reused passage was found, as no text has a likely source to be aligned with."]
    if table.empty:
        return [f"No reused passage was found in {counted(pairs, 'pair')} of texts."]
    name, share = covered.suspect[0], covered.share[0]
    main = table[table.suspect == name].groupby("source").words.sum().idxmax()
    kinds = (f"{count:,} {kind}" for kind, count in table.kind.value_counts().items())
    return [
        f"There is reuse in {counted(table.suspect.nunique(), 'text')}. It covers {share:.1%} of "
        f"“{name}”, which shares most with “{main}”.",
        f"{counted(len(table), 'passage')} in all: {listed(kinds)}.",
    ]
