"""The sources that share most rare word trigrams with each suspect."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from textropy.analyses.reuse.postings import (
    OWNER,
    Segment,
    batches,
    identity,
    postings_of,
    segments_of,
)
from textropy.analyses.reuse.stored import Index
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Floats, Ints
from textropy.progress import track
from textropy.text import Corpus

QUERY_CHARACTERS = 2_000_000
QUERY_TEXTS = 256
DECIMALS = 12


def most_holders(sources: Ints | int) -> Ints:
    """A trigram held by more sources than this is boilerplate or a stock phrase."""
    return np.clip(np.floor_divide(sources, 2), 5, 100)


def likeliest(suspects: Corpus, sources: Corpus | Index | None, top: int) -> pd.DataFrame:
    """The `top` sources of each suspect, best first, among those that share anything with it."""
    pool = suspects if sources is None else sources
    if isinstance(pool, Index):
        reading, segments = pool.reading, pool.segments
    else:
        reading = pool.texts[0].reading
        segments = list(segments_of(pool.texts, reading))
    segments = [segment for segment in segments if len(segment.postings)]
    own, ranking = themselves(suspects, sources), Ranking(suspects.names, pool.names, top)
    queries = list(batches(suspects.texts, QUERY_CHARACTERS, QUERY_TEXTS)) if segments else []
    for batch in track(queries, "Searching the sources"):
        postings = postings_of(suspects.texts[batch], reading)
        scores = shares(postings, own[batch], segments, len(pool))
        for row, (low, high) in enumerate(zip(scores.indptr, scores.indptr[1:], strict=False)):
            ranking.add(batch.start + row, scores.indices[low:high], scores.data[low:high])
    return ranking.table()


def shares(
    postings: Ints, own: Ints, segments: Sequence[Segment], count: int
) -> scipy.sparse.csr_array:
    """The share of each suspect's trigrams in each source. Holders divide a trigram equally."""
    suspects = (postings & OWNER).astype(np.int64)
    trigrams, kinds = np.unique(postings & ~OWNER, return_inverse=True)
    found, holders = map(np.concatenate, zip(*(s.holders(trigrams) for s in segments), strict=True))
    spread = np.bincount(found, minlength=len(trigrams))
    rare = spread[found] <= most_holders(count) + 1
    held = scipy.sparse.csr_array(
        (np.ones(rare.sum()), (found[rare], holders[rare])), (len(trigrams), count)
    )
    others, inside = spread[kinds], np.flatnonzero(own[suspects] >= 0)
    if len(inside):
        others[inside] -= held[kinds[inside], own[suspects[inside]]].astype(np.int64)
    counts = (others > 0) & (others <= most_holders(count - (own >= 0).astype(int))[suspects])
    weights = 1 / (others * np.bincount(suspects)[suspects])[counts]
    asked = scipy.sparse.csr_array(
        (weights, (suspects[counts], kinds[counts])), (len(own), len(trigrams))
    )
    scores = asked @ held
    scores.data[scores.indices == np.repeat(own, np.diff(scores.indptr))] = 0
    scores.eliminate_zeros()
    return scores


def themselves(suspects: Corpus, sources: Corpus | Index | None) -> Ints:
    """Each suspect's own number among the sources, or -1."""
    if sources is None or sources is suspects:
        return np.arange(len(suspects))
    if isinstance(sources, Index):
        numbers = {entry.identity: i for i, (_, entry) in enumerate(sources.entries)}
    else:
        numbers = {identity(text): i for i, text in enumerate(sources)}
    return np.array([numbers.get(identity(text), -1) for text in suspects])


class Ranking:
    """The best sources of each suspect. Ties go to the name that sorts first."""

    def __init__(self, suspects: list[str], sources: list[str], top: int) -> None:
        self.suspects, self.sources, self.top = suspects, sources, top
        self.places = np.argsort(np.argsort(np.array(sources, object)))
        self.rows: list[tuple[str, str, float]] = []

    def add(self, suspect: int, sources: Ints, scores: Floats, rising: bool = False) -> None:
        scores = scores.round(DECIMALS)  # the order of a sum must not break a tie
        best = np.lexsort((self.places[sources], scores if rising else -scores))[: self.top]
        self.rows += [(self.suspects[suspect], self.sources[sources[i]], scores[i]) for i in best]

    def table(self) -> pd.DataFrame:
        kinds = {"suspect": "str", "source": "str", "score": "float64"}
        return pd.DataFrame(self.rows, columns=list(kinds)).astype(kinds)
