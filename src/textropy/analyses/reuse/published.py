"""The two published selections. Each measures every suspect's distance from every source."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from textropy.analyses.distance.ngram import Ngram
from textropy.numerics.arrays import Floats
from textropy.text import Corpus

LONGEST_WORD = 9
LENGTHS = 8
OWN_WEIGHT = 0.5
ROWS = 64


def word_lengths(texts: Corpus, suspects: range, sources: range) -> Iterator[Floats]:
    """The n-gram distance between the texts, with each word written as its length."""
    words = texts.words
    lengths = np.minimum([len(key) for key in words.keys], LONGEST_WORD).astype(np.int32)
    measure = Ngram(np.split(lengths[words.ids], words.text_bounds[1:-1]), LENGTHS)
    for first in range(0, len(suspects), ROWS):
        yield from measure.between(np.array(suspects[first : first + ROWS]), np.array(sources))


def kullback_leibler(texts: Corpus, suspects: range, sources: range) -> Iterator[Floats]:
    """Σ (P - Q) log₂(P / Q), where each text's frequencies are mixed with the collection's.

    The collection's part cancels in P - Q, so only the words of the two texts need be summed.
    """
    counts, among = texts.counts, slice(sources.start, sources.stop)
    totals = counts[among].sum(axis=0)
    background = (1 - OWN_WEIGHT) * np.maximum(totals, 1) / max(totals.sum(), 1)
    own, lift = counts.astype(float), counts.astype(float)
    own.data *= OWN_WEIGHT / np.repeat(counts.sum(axis=1), np.diff(own.indptr))
    lift.data = np.log2(1 + own.data / background[own.indices])
    alone = own.multiply(lift).sum(axis=1)
    their_own, their_lift = own[among].T.tocsr(), lift[among].T.tocsr()
    for first in range(suspects.start, suspects.stop, ROWS):
        rows = slice(first, min(first + ROWS, suspects.stop))
        shared = (own[rows] @ their_lift + lift[rows] @ their_own).toarray()
        yield from np.maximum(alone[rows, None] + alone[among] - shared, 0)
