"""`summarize`: the few sentences that hold most of a text's keywords."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.keywords.ranking import Ranking
from textropy.analyses.meaning import charts
from textropy.analysis import analysis
from textropy.errors import TooShortError
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Bools, Floats, Ints, best_first, bounds_of, ranges, tally
from textropy.options import Range
from textropy.render.html import Exhibit
from textropy.render.wording import counted
from textropy.result import Result
from textropy.taggers.sentences import find_sentences
from textropy.text import Text, Tokens

SHORTEST, LONGEST = 8, 60
COMMON_WORDS = 50
QUOTES = '"“”«»'
# What is left of a keyword's weight once a chosen sentence has it.
FADING = 0.2
# Between 0, which favours the longest sentences, and 1, which favours the shortest.
LENGTH_COST = 0.5


@analysis
def summarize(
    text: Text,
    *,
    sentences: Annotated[int, Range(1, 1000)] = 10,
    keywords: Annotated[int, Range(1, 10_000)] = 100,
) -> Result:
    """Pick the sentences that say most of what a text is about.

    These are the text's own sentences, in its order. They show its subjects, not its plot or its
    argument. Rank 1 was chosen first.

    Each keyword weighs the square root of its score in `keywords`. Sentences are taken greedily by
    the weight that they add, over the square root of their length (Lin and Bilmes 2010), and a
    keyword that has been used keeps a fifth of its weight. Sentences of 8 to 60 words are
    considered, unless their lack of common words marks them as headings or lists.

    Args:
        sentences: How many sentences to pick.
        keywords: How many keywords to cover.
    """
    ranking = Ranking(text)
    words, best = ranking.words, ranking.best("auto", keywords)
    starts, ends = find_sentences(text.source, sorted((s.start, s.end) for s in text.sections))
    written = counts_within(text.all_words, starts, ends)
    lengths = written.sum(axis=1)
    usable = is_prose(text.all_words, written, lengths)
    starts, ends, lengths = starts[usable], ends[usable], lengths[usable]
    held = counts_within(words, starts, ends)[:, best].sign()
    weights = np.sqrt(ranking.scores("auto")[best])
    chosen = greedy_cover(held, weights, lengths**LENGTH_COST, sentences)
    if not chosen:
        raise TooShortError(
            f"{text.name} has no sentence of {SHORTEST} to {LONGEST} words with a keyword in it. "
            "A summary needs running text, with punctuation or line ends."
        )
    used = held[chosen].toarray() > 0
    table = pd.DataFrame(
        {
            "rank": np.arange(len(chosen)) + 1,
            "offset": starts[chosen],
            "sentence": [" ".join(text.source[starts[i] : ends[i]].split()) for i in chosen],
            "keywords": [", ".join(words.vocabulary[best[row]]) for row in used],
            "coverage": np.maximum.accumulate(used) @ weights / weights.sum(),
        }
    )
    coverage, lead = table.coverage.iloc[-1], table.sentence[0].strip(QUOTES)
    table = table.sort_values("offset", ignore_index=True)
    return Result(
        findings=[
            f"Its most telling sentence is “{lead}”",
            f"{counted(len(chosen), 'sentence')} can cover {used.any(axis=0).sum():,} of its "
            f"{counted(len(best), 'leading keyword')}, with {coverage:.0%} of their weight.",
        ],
        summary={"sentences": len(chosen), "coverage": coverage},
        tables={"sentences": table[["rank", "sentence", "keywords", "offset", "coverage"]]},
        charts={"places": charts.places(table, len(text.source))},
        exhibits=[Exhibit("The summary", "sentences.html", lambda: table.sentence)],
        exports={".txt": lambda: "\n\n".join(table.sentence).encode(errors="replace") + b"\n"},
    )


def counts_within(words: Tokens, starts: Ints, ends: Ints) -> scipy.sparse.csr_array:
    """A row for each stretch of the source, a column for each type."""
    order = np.argsort(words.spans[0], kind="stable")
    firsts, lasts = np.searchsorted(words.spans[0][order], [starts, ends])
    ids = words.ids[order][ranges(firsts, lasts - firsts)]
    return tally(ids, bounds_of(lasts - firsts), len(words.keys))


def is_prose(words: Tokens, counts: scipy.sparse.csr_array, lengths: Ints) -> Bools:
    common = best_first(words.counts)[:COMMON_WORDS]
    usual = words.counts[common].sum() / len(words)
    found = counts[:, common].sum(axis=1)
    return (lengths >= SHORTEST) & (lengths <= LONGEST) & (found >= 0.6 * usual * lengths)


def greedy_cover(
    held: scipy.sparse.csr_array, weights: Floats, costs: Floats, most: int
) -> list[int]:
    """The rows that add most weight for their cost. None is contained in an earlier one."""
    left, chosen = weights.copy(), list[int]()
    free, sizes = np.ones(len(costs), bool), held.sum(axis=1)
    while len(chosen) < most and (gains := held @ left / costs * free).any():
        chosen.append(int(gains.argmax()))
        own = held[chosen[-1:]].toarray()[0]
        left[own > 0] *= FADING
        free &= held @ own < sizes
    return chosen
