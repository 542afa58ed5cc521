"""Reuse for the eye: dot plots, and passages side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np

from textropy.analyses.reuse.match import Match
from textropy.analyses.reuse.overlap import in_shared_pairs
from textropy.analyses.reuse.pairing import Pairing
from textropy.lazy import pd
from textropy.numerics.arrays import Bools, row_of, spread
from textropy.numerics.ngrams import ngram_hashes
from textropy.render import charts as c
from textropy.text.body import one_line

MOST_PLOTS, MOST_DOTS, MOST_SHOWN, MOST_WORDS = 3, 2500, 40, 500
KINDS = {"domain": ["verbatim", "reworded", "condensed"], "range": c.COLOURS[1:4]}


def pair_of(pairing: Pairing, match: Match) -> tuple[int, int]:
    bounds = pairing.corpus.words.text_bounds
    return int(row_of(bounds, match.suspect_start)), int(row_of(bounds, match.source_start))


def size(match: Match) -> int:
    return match.suspect_end - match.suspect_start


def charts(pairing: Pairing, matches: Sequence[Match], covered: pd.DataFrame) -> dict[str, c.Chart]:
    amounts = Counter[tuple[int, int]]()
    for match in matches:
        amounts[pair_of(pairing, match)] += size(match)
    drawn = {
        "dot_plot" + f"_{number}" * (number > 1): dot_plot(pairing, pair, matches)
        for number, (pair, _) in enumerate(amounts.most_common(MOST_PLOTS), 1)
    }
    return drawn | (
        {"coverage": coverage(covered)} if covered.reused.astype(bool).sum() > 1 else {}
    )


@c.chart
def coverage(covered: pd.DataFrame) -> c.Spec:
    """The share of each text's words that lie in reused passages, for the texts with most."""
    share = c.number("share", "reused", axis={"format": "%"})
    return {
        "title": "Share reused",
        **c.bars(covered[covered.reused > 0].head(25), "suspect", share),
    }


@c.chart
def dot_plot(pairing: Pairing, pair: tuple[int, int], matches: Sequence[Match]) -> c.Spec:
    """Each dot is a run of three words that both texts have. A diagonal is a copied stretch, and
    a box is a passage that was found."""
    words = pairing.corpus.words
    firsts, lengths = words.text_bounds[list(pair)], np.diff(words.text_bounds)[list(pair)]
    x, y = (ngram_hashes(words.ids[a : a + n], 3) for a, n in zip(firsts, lengths, strict=True))
    phrases, places, counts = np.unique(y, return_index=True, return_counts=True)
    hits = spread(np.flatnonzero(np.isin(x, phrases[counts == 1])), MOST_DOTS)
    dots = pd.DataFrame({"suspect": hits, "source": places[np.searchsorted(phrases, x[hits])]})
    boxes = pd.DataFrame([match for match in matches if pair_of(pairing, match) == pair])
    boxes.iloc[:, :4] -= np.repeat(firsts, 2)
    scales = [{"domain": [0, int(length)], "nice": False} for length in lengths]
    across, up = (f"words of {pairing.names[text]}" for text in pair)

    def axes(suffix: str) -> dict[str, c.Spec]:
        return {
            "x": c.number(f"suspect{suffix}", across, scale=scales[0]),
            "y": c.number(f"source{suffix}", up, scale=scales[1]),
        }

    frames = c.plot(
        boxes,
        {"type": "rect", "filled": False, "strokeWidth": 2},
        **axes("_start"),
        x2={"field": "suspect_end"},
        y2={"field": "source_end"},
        color=c.category("kind", scale=KINDS),
    )
    specks = c.plot(dots, {"type": "circle", "size": 7, "color": c.INK, "opacity": 0.5}, **axes(""))
    title = " against ".join(pairing.names[text] for text in pair)
    return {"title": title, "height": 400, "layer": [specks, frames]}


def sides(pairing: Pairing, matches: Sequence[Match]) -> dict[str, Any]:
    ids, shown = pairing.corpus.words.ids, []
    for match in sorted(matches, key=size, reverse=True)[:MOST_SHOWN]:
        suspect, source = ids[slice(*match[:2])], ids[slice(*match[2:4])]
        left = side(pairing, match.suspect_start, in_shared_pairs(suspect, source))
        right = side(pairing, match.source_start, in_shared_pairs(source, suspect))
        shown.append({"kind": match.kind, "words": size(match), "sides": (left, right)})
    return {"passages": shown, "total": len(matches)}


def side(pairing: Pairing, start: int, shared: Bools) -> dict[str, Any]:
    """The passage as written, in stretches that are shared or not."""
    words = pairing.corpus.words
    text, (starts, ends) = int(row_of(words.text_bounds, start)), words.spans
    source, stretches, position, offset = pairing.corpus[text].source, [], start, starts[start]
    for marked, run in groupby(shared[:MOST_WORDS].tolist()):
        begin, position = starts[position], position + len(list(run))
        gap, offset = source[offset:begin], ends[position - 1]
        stretches += [(one_line(gap), False), (one_line(source[begin:offset]), marked)]
    return {
        "name": pairing.names[text],
        "offset": int(starts[start]),
        "stretches": stretches,
        "cut": len(shared) > MOST_WORDS,
    }
