"""`collocations`: the words that keep company."""

from __future__ import annotations

from typing import Annotated, Literal

import numpy as np

from textropy.analyses.lookup import charts
from textropy.analyses.lookup.contingency import log_likelihood
from textropy.analyses.lookup.queries import Hits, find_all
from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints, best_first, ranges
from textropy.options import Positive, Range
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens

Reach = Annotated[int, Range(0, 100)]
LOG_DICE_OF_INSEPARABLES = 14


@analysis
def collocations(
    text: Text | Corpus,
    *queries: str,
    left: Reach = 5,
    right: Reach = 5,
    measure: Literal["log-dice", "pmi", "log-likelihood"] = "log-dice",
    min_count: Positive = 5,
) -> Result:
    """Find the words that occur near a word or phrase, or with no query the strongest pairs.

    LogDice is 14 for words that are never apart, and falls by one each time their meetings halve;
    it can be compared between texts of any size. PMI, in bits, favours rare and exclusive
    partners, and log-likelihood frequent ones. Both are negative for words that avoid each other.

    LogDice follows Rychlý (2008), pointwise mutual information Church and Hanks (1990), and
    log-likelihood Dunning (1993). Windows are counted as by Evert (2008): a word in two windows
    counts once, and the hits themselves not at all. No window or pair spans two texts or a removed
    word. Ties go by code point.

    Args:
        left: How many words before each hit of a query to look at.
        right: How many words after it.
        measure: The score by which words are ranked. All three are given.
        min_count: List only words that meet this often.
    """
    words, column = text.require(2, "collocations"), measure.replace("-", "_")
    if queries and not left + right:
        raise InputError("--left and --right are both 0. Make one of them 1 or more.")

    def ranked(table: pd.DataFrame) -> pd.DataFrame:
        return table.iloc[best_first(table[column].to_numpy())]

    if queries:
        found = find_all(text, queries)
        tables = [ranked(collocates(words, hits, left, right, min_count)) for hits in found]
        findings = [company(*each, min_count) for each in zip(found, tables, strict=True)]
    else:
        tables = [ranked(adjacent_pairs(words, min_count))]
        findings = [strongest(tables[0], min_count)]
    table = pd.concat(tables, ignore_index=True)
    return Result(
        findings=findings,
        summary={"collocations": len(table)},
        tables={"collocations": table},
        charts={"strongest": charts.partners(table, column)} if len(table) else {},
        settings={"queries": queries},
    )


def collocates(words: Tokens, hits: Hits, left: int, right: int, min_count: int) -> pd.DataFrame:
    own = covered(hits.starts, hits.starts + hits.length)
    edges = np.concatenate(([0], words.breaks, [len(words)]))
    stretch = np.searchsorted(edges, hits.starts, side="right")
    windows = covered(
        np.maximum(hits.starts - left, edges[stretch - 1]),
        np.minimum(hits.starts + hits.length + right, edges[stretch]),
    )
    in_hits, in_windows = (
        np.bincount(words.ids[places], minlength=len(words.vocabulary)) for places in (own, windows)
    )
    types = np.flatnonzero(in_windows - in_hits >= min_count)
    met, overall = (in_windows - in_hits)[types], (words.counts - in_hits)[types]
    return pd.DataFrame(
        {
            "query": hits.query,
            "word": words.vocabulary[types],
            "count": met,
            "word_count": words.counts[types],
            "log_dice": log_dice(met, len(hits.starts) + words.counts[types]),
            **against_chance(met, len(windows) - len(own), overall, len(words) - len(own)),
        }
    )


def covered(starts: Ints, ends: Ints) -> Ints:
    """Each position that lies in any of these stretches, once. Neither bound may ever fall."""
    starts = np.maximum(starts, np.append(0, ends)[:-1])
    return ranges(starts, ends - starts)


def adjacent_pairs(words: Tokens, min_count: int) -> pd.DataFrame:
    types = len(words.vocabulary)
    joined = np.ones(len(words) + 1, bool)
    joined[words.breaks] = False
    before, after = words.ids[:-1][joined[1:-1]], words.ids[1:][joined[1:-1]]
    codes, met = np.unique(before.astype(np.int64) * types + after, return_counts=True)
    firsts, seconds = np.divmod(codes[met >= min_count], types)
    met = met[met >= min_count]
    as_first, as_second = np.bincount(before)[firsts], np.bincount(after)[seconds]
    return pd.DataFrame(
        {
            "pair": words.vocabulary[firsts] + " " + words.vocabulary[seconds],
            "count": met,
            "first_count": words.counts[firsts],
            "second_count": words.counts[seconds],
            "log_dice": log_dice(met, words.counts[firsts] + words.counts[seconds]),
            **against_chance(met, as_first, as_second, len(before)),
        }
    )


def log_dice(met: Ints, summed_counts: Ints) -> Floats:
    return LOG_DICE_OF_INSEPARABLES + np.log2(2 * met / summed_counts)


def against_chance(met: Ints, size: Ints | int, overall: Ints, total: int) -> dict[str, Floats]:
    return {
        "pmi": np.log2(met * total / (size * overall)),
        "log_likelihood": log_likelihood(met, size, overall, total),
    }


def company(hits: Hits, table: pd.DataFrame, min_count: int) -> str:
    occurs = f"“{hits.query}” occurs {counted(len(hits.starts), 'time')}"
    if len(table):
        return f"{occurs}, and is most strongly tied to {quoted(table.word[:5])}."
    if len(hits.starts):
        return f"{occurs}, and no word is near it {counted(min_count, 'time')} (--min-count)."
    return f"{occurs}."


def strongest(table: pd.DataFrame, min_count: int) -> str:
    if len(table):
        return f"The strongest pairs are {quoted(table.pair[:5])}."
    return f"No pair of words occurs {counted(min_count, 'time')} (--min-count)."
