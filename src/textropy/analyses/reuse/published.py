"""The two published selections. Each measures every suspect's distance from every source."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

import numpy as np

from textropy.analyses.distance.ngram import Ngram
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, best_first, row_numbers
from textropy.numerics.sequences import Sequences
from textropy.text import Corpus

LONGEST_WORD = 9
LENGTHS = 8
KEPT_SHARE = 0.2
UNSEEN = 1e-6
ROWS = 64


def word_lengths(texts: Corpus, suspects: range, sources: range) -> Iterator[Floats]:
    """The n-gram distance between the texts, with each word written as its length."""
    words = texts.words
    lengths = np.minimum([len(key) for key in words.keys], LONGEST_WORD).astype(np.int32)
    measure = Ngram(Sequences(lengths[words.ids], words.text_bounds, LONGEST_WORD + 1), LENGTHS)
    for first in range(0, len(suspects), ROWS):
        yield from measure.between(np.array(suspects[first : first + ROWS]), np.array(sources))


def kullback_leibler(texts: Corpus, suspects: range, sources: range) -> Iterator[Floats]:
    """Σ (P - Q) log₂(P / Q) over each source's keywords, with P and Q summing to 1 over them."""
    counts, width = texts.counts, len(sources)
    keywords = keyword_shares(counts[sources.start : sources.stop])
    apart = np.bincount(row_numbers(keywords.indptr), terms(keywords.data, UNSEEN), width)
    by_word = keywords.T.tocsr()
    for row in suspects:
        own = slice(*counts.indptr[row : row + 2])
        shared = by_word[counts.indices[own]]
        uses = counts.data[own][row_numbers(shared.indptr)]
        shares = uses / np.bincount(shared.indices, uses, width)[shared.indices]
        gains = terms(shared.data, UNSEEN) - terms(shared.data, shares)
        yield np.maximum(apart - np.bincount(shared.indices, gains, width), 0)


def terms(first: Floats, second: Floats | float) -> Floats:
    return (first - second) * np.log2(first / second)


def keyword_shares(counts: scipy.sparse.csr_array) -> scipy.sparse.csr_array:
    """Each text's best fifth of its words by tf-idf, with their shares of those words' uses."""
    rarity = np.log((counts.shape[0] + 1) / np.bincount(counts.indices)[counts.indices])
    shares = counts.astype(float)
    for low, high in pairwise(counts.indptr):
        row = shares.data[low:high]
        row[best_first(row * rarity[low:high])[ceil(KEPT_SHARE * len(row)) :]] = 0
        row /= max(row.sum(), 1)
    shares.eliminate_zeros()
    return shares
