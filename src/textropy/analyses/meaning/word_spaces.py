"""`similar-words`: words that stand in the same company, or in the same parts."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np

from textropy.analyses.keywords.ranking import Ranking
from textropy.analyses.lookup.queries import searchable
from textropy.analyses.meaning import charts
from textropy.analysis import analysis
from textropy.errors import InputError, TooManyError, TooShortError
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Floats, Ints, best_first, tally
from textropy.options import Positive, Range
from textropy.progress import track
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Text, Tokens

Similarities = Callable[[int], Floats]

DEFAULT_QUERIES, MOST_QUERIES = 6, 1000
# Raising a context's count to this power keeps rare contexts from ruling (Levy et al. 2015).
SMOOTHING = 0.75


@analysis
def similar_words(
    text: Text,
    *queries: str,
    space: Literal["both", "neighbours", "parts"] = "both",
    window: Annotated[int, Range(1, 10)] = 2,
    top: Positive = 10,
    min_count: Positive = 5,
) -> Result:
    """Find the words that are used like a word, or like the text's keywords.

    Words with the same neighbours could take each other's place, as "you" and "we". Words that
    share parts belong to one subject, as "tree" and "forest". A similarity of 1 is the most, and
    0 means nothing in common. For rare words, read it as a hint.

    By neighbours, a word is a vector of its positive pointwise mutual information with each word
    at each place in the window (Levy et al. 2015), and vectors are compared by cosine. By parts, it
    is the square roots of its counts in the parts where the text's information peaks, and vectors
    are compared by correlation. Ties go by code point.

    Args:
        space: What similar words share.
        window: How many neighbours to look at on each side.
        top: How many words to list for each query.
        min_count: List only words that occur this often.
    """
    ranking = Ranking(text)
    words = ranking.words
    asked = types_of(text, queries) if queries else ranking.best("auto", DEFAULT_QUERIES)
    candidates = np.flatnonzero(words.counts >= min_count)
    if not len(asked) or len(candidates) < 2:
        raise TooShortError(
            f"Too few words of {text.name} occur {counted(min_count, 'time')}. "
            "Lower --min-count, or use a longer text."
        )
    spaces = {}
    if space != "parts":
        spaces["neighbours"] = by_neighbours(words, window)
    if space != "neighbours":
        spaces["parts"] = by_parts(words, ranking.cut.parts)
    tables, findings = [], []
    for own in track(asked, "Words"):
        clauses = []
        for name, similarities in spaces.items():
            scores = similarities(own).round(9)
            others = candidates[(candidates != own) & (scores[candidates] > 0)]
            best = others[best_first(scores[others])[:top]]
            found = {"word": words.vocabulary[best], "similarity": scores[best]}
            columns = {"query": words.vocabulary[own], "space": name, **found}
            tables.append(pd.DataFrame({**columns, "count": words.counts[best]}))
            clauses.append(f"its {name} with {quoted(words.vocabulary[best[:3]]) or 'no word'}")
        findings.append(f"“{words.vocabulary[own]}” shares {', and '.join(clauses)}.")
    table = pd.concat(tables, ignore_index=True)
    return Result(
        findings=findings[:12],
        summary={"queries": len(asked), "candidates": len(candidates)},
        tables={"similar_words": table},
        charts={"similar_words": charts.likeness(table)} if len(table) else {},
        settings={"queries": queries},
    )


def types_of(text: Text, queries: tuple[str, ...]) -> Ints:
    found: list[int] = []
    for query in queries:
        terms = searchable(text, text.words, query)
        if len(terms) != 1 or not len(terms[0]):
            raise InputError(f'"{query}" is not a word of {text.name}. Give single words of it.')
        found += terms[0].tolist()
    if len(found) > MOST_QUERIES:
        raise TooManyError(f"That is {len(found):,} words. Ask for {MOST_QUERIES:,} or fewer.")
    return pd.unique(np.array(found))


def by_neighbours(words: Tokens, window: int) -> Similarities:
    types, blocks = len(words.keys), []
    for gap in range(1, window + 1):
        starts = np.arange(len(words) - gap)
        starts = starts[words.unbroken(starts, gap + 1)]
        pairs = (words.ids[starts], words.ids[starts + gap])
        after = scipy.sparse.csr_array((np.ones(len(starts)), pairs), (types, types))
        blocks += [after, after.T.tocsr()]
    met = scipy.sparse.hstack(blocks, format="csr")
    contexts = met.sum(axis=0) ** SMOOTHING
    expected = np.repeat(met.sum(axis=1), np.diff(met.indptr)) * contexts[met.indices]
    met.data = np.log2(met.data * contexts.sum() / expected).clip(0)
    lengths = np.maximum(np.sqrt(met.power(2).sum(axis=1)), 1e-12)
    return lambda own: met @ met[[own]].toarray()[0] / (lengths * lengths[own])


def by_parts(words: Tokens, parts: int) -> Similarities:
    bounds = np.arange(parts + 1) * len(words) // parts
    roots = tally(words.ids, bounds, len(words.keys)).T.tocsr().sqrt().astype(float)
    sums = roots.sum(axis=1)
    variations = roots.power(2).sum(axis=1) - sums**2 / parts
    spreads = np.where(variations > 1e-6, np.sqrt(np.abs(variations)), np.inf)

    def correlations(own: int) -> Floats:
        products = roots @ roots[[own]].toarray()[0] - sums * sums[own] / parts
        return products / (spreads * spreads[own])

    return correlations
