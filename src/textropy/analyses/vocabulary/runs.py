"""`hapax-runs`: stretches of words that occur only once."""

from __future__ import annotations

import numpy as np

from textropy.analyses.vocabulary import runs_charts as charts
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Bools, Floats, Ints, best_first, row_of, run_bounds
from textropy.options import Positive
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens
from textropy.text.division import Division

CONTEXT_WORDS = 6
QUOTED_WORDS = 15
PARTS = 10


@analysis
def hapax_runs(text: Text | Corpus, *, min_length: Positive = 5) -> Result:
    """Find runs of consecutive hapaxes, the words that occur only once.

    A long run is usually a list, a quotation in another language or damaged text. The table
    "lengths" sets the runs of each length beside the number expected if the words were shuffled.
    The table "sections" gives the share of each part's words that occur nowhere else.

    The method is Bosi's (2015, section 2.4). A run is counted once, at its full length, and never
    spans two texts or anything left out between its words. The expected numbers are the exact mean
    over all orders of the words. Runs are listed longest first, then in order of appearance.

    Args:
        min_length: List the runs of at least this many words.
    """
    words = text.require(1, "hapax runs")
    is_hapax = (words.counts == 1)[words.ids]
    hapaxes = int(is_hapax.sum())
    starts, lengths = find_runs(is_hapax, words.breaks)
    longest = int(lengths.max(initial=0))
    expected = expected_at_least(
        hapaxes, np.diff(np.union1d(words.breaks, [0, len(words)])), longest + 1
    )
    distribution = pd.DataFrame(
        {
            "length": np.arange(1, longest + 1),
            "observed": np.bincount(lengths, minlength=1)[1:],
            "expected": np.maximum(expected[:-1] - expected[1:], 0),
        }
    )
    ranked = best_first(lengths)
    chosen = ranked[lengths[ranked] >= min_length]
    parts = text.divided(None, PARTS)
    shares = shares_by_part(is_hapax, parts)
    drawn = {}
    findings = ["No word occurs only once, so there are no runs of hapaxes."]
    if hapaxes:
        first = starts[ranked[0]]
        opening = spelled(words, first, min(longest, QUOTED_WORDS))
        chance = expected[longest - 1]
        findings = [
            f"Its longest run of hapaxes has {counted(longest, 'word')}: "
            f"{quoted([opening + ' …' * (longest > QUOTED_WORDS)])}.",
            f"It has {counted((lengths == longest).sum(), 'run')} that long, where shuffling would "
            f"give {'under 0.001' if chance < 0.001 else f'{chance:,.3f}'} on average.",
            describe_shares(shares, hapaxes / len(words)),
        ]
        drawn = {
            "lengths": charts.lengths(distribution),
            "sections": charts.shares(shares, hapaxes / len(words), parts.kind),
        }
    none_listed = f"No run has {min_length:,} words. Give --min-length {longest:,} or less."
    return Result(
        findings=findings,
        summary={
            "tokens": len(words),
            "hapaxes": hapaxes,
            "hapax_share": hapaxes / len(words),
            "runs": len(chosen),
            "longest": longest,
        },
        tables={
            "runs": list_runs(text, starts[chosen], lengths[chosen]),
            "lengths": distribution,
            "sections": shares,
        },
        charts=drawn,
        notes=[none_listed] if 0 < longest < min_length else [],
    )


def find_runs(marked: Bools, breaks: Ints) -> tuple[Ints, Ints]:
    """The start and length of each maximal run of marked tokens that crosses no break."""
    begins = np.ones(len(marked) + 1, bool)
    begins[1:-1] = marked[1:] != marked[:-1]
    begins[breaks] = True
    bounds = run_bounds(begins[1:-1])
    kept = marked[bounds[:-1]]
    return bounds[:-1][kept], np.diff(bounds)[kept]


def expected_at_least(marked: int, stretches: Ints, longest: int) -> Floats:
    """The mean number of runs of at least 1, 2, … `longest` marked tokens, over all shuffles.

    A run of k or more holds one more fully marked window of k tokens than of k + 1.
    """
    before = np.arange(longest + 1)
    all_marked = np.cumprod(
        np.maximum(marked - before, 0) / np.maximum(stretches.sum() - before, 1)
    )
    reaching = np.cumsum(np.bincount(stretches, minlength=longest + 2)[::-1])
    windows = np.cumsum(reaching)[::-1][1 : longest + 2]
    return -np.diff(windows * all_marked)


def spelled(words: Tokens, start: int, length: int) -> str:
    return " ".join(words.vocabulary[words.ids[start : start + length]])


def list_runs(text: Text | Corpus, starts: Ints, lengths: Ints) -> pd.DataFrame:
    words = text.words
    table = text.in_context(words, starts, starts + lengths - 1, CONTEXT_WORDS)
    if "section" not in table:
        names = np.array([section.name for one in text.texts for section in one.sections], object)
        table.insert(0, "section", names[row_of(words.section_bounds, starts)])
    table.insert(0, "words", [spelled(words, *run) for run in zip(starts, lengths, strict=True)])
    table.insert(0, "length", lengths)
    return table


def shares_by_part(is_hapax: Bools, parts: Division) -> pd.DataFrame:
    tokens = np.diff(parts.bounds)
    hapaxes = np.diff(np.searchsorted(np.flatnonzero(is_hapax), parts.bounds))
    return pd.DataFrame(
        {"section": parts.names, "tokens": tokens, "hapaxes": hapaxes, "share": hapaxes / tokens}
    )


def describe_shares(shares: pd.DataFrame, overall: float) -> str:
    """Parts under a tenth of the median length, such as a title, are extreme by chance alone."""
    solid = shares[shares.tokens >= shares.tokens.median() / 10]
    low, high = solid.iloc[solid.share.argmin()], solid.iloc[solid.share.argmax()]
    extremes = f", from {low.share:.1%} in “{low.section}” to {high.share:.1%} in “{high.section}”"
    return f"Hapaxes are {overall:.1%} of its words{extremes if low.share < high.share else ''}."
