"""Inputs on which any method would be confidently wrong."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship.references import Passages, References
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.numerics.arrays import Bools, best_first, bounds_of, ranges, row_of, tally
from textropy.numerics.ngrams import ngram_hashes

COMMON_WORDS = 100
LEAST_FAMILIAR = 0.6
SHINGLE, ONE_SHINGLE_IN = 12, 8
COPIED, DUPLICATED = 0.3, 0.8


def foreign(references: References, passages: Passages) -> Bools:
    """Whether each passage has far fewer of the commonest words than known passages have."""
    words, (samples, _) = references.words, references.samples(500)
    counts = np.bincount(words.ids[ranges(samples.starts, samples.lengths)], None, len(words.keys))
    common = np.zeros(len(counts), bool)
    common[best_first(counts)[:COMMON_WORDS]] = True
    before = bounds_of((common & (counts > 0))[words.ids])
    known, asked = (
        (before[p.ends] - before[p.starts]) / np.maximum(p.lengths, 1) for p in (samples, passages)
    )
    return np.asarray(asked < min(LEAST_FAMILIAR * np.median(known), np.quantile(known, 0.02)))


def copies(references: References) -> list[str]:
    """For each questioned text, the known text that holds much of it, or "".

    A known text that repeats another is refused, as it would be tried against itself.
    """
    words, known, names = references.words, references.known, references.corpus.names
    hashes = ngram_hashes(pd.util.hash_array(words.keys)[words.ids], SHINGLE)
    starts = np.flatnonzero(hashes % ONE_SHINGLE_IN == 0)
    ends = words.text_bounds[row_of(words.text_bounds, starts) + 1]
    starts = starts[starts + SHINGLE <= ends]
    ids, distinct = pd.factorize(hashes[starts])
    holds = tally(ids, np.searchsorted(starts, words.text_bounds), len(distinct)).sign()
    # A formula that many texts share is no sign of a copy, and would make the product dense.
    sources = holds[:known].multiply(holds[:known].sum(axis=0) <= 10).tocsr()
    shared = (holds @ sources.T).tocoo()
    shares = shared.data / np.maximum(holds.sum(axis=1), 4)[shared.row]
    found = [""] * len(references.questioned)
    for pair in np.flatnonzero((shares >= COPIED) & (shared.row != shared.col)):
        text, source = shared.row[pair], shared.col[pair]
        if text >= known:
            found[text - known] = names[source]
        elif shares[pair] >= DUPLICATED:
            raise InputError(
                f"The known text “{names[text]}” is repeated in “{names[source]}”, which would "
                "make the verdicts look surer than they are. Keep one of them."
            )
    return found
