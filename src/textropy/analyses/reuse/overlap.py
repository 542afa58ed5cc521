"""What passages share: with each other, and with many texts at once."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

import numpy as np

from textropy.analyses.reuse.match import Match
from textropy.numerics.arrays import Bools, Ints, row_of, spread
from textropy.numerics.ngrams import ngram_hashes
from textropy.text import Tokens

PHRASE, PROBES = 5, 15
FEW_TEXTS, STOCK_SHARE = 4, 0.02


def in_shared_pairs(ids: Ints, other: Ints) -> Bools:
    """Whether each word, with its neighbour on one side, also stands in the other passage."""
    own, others = (words[:-1].astype(np.int64) << 32 | words[1:] for words in (ids, other))
    found = np.isin(own, others)
    return np.append(found, False) | np.append(False, found)


def texts_sharing(words: Tokens, matches: Sequence[Match]) -> Ints:
    """For each passage, in how many texts its typical phrase occurs."""
    hashes = ngram_hashes(words.ids, PHRASE)
    starts = (np.arange(match.source_start, match.source_end - PHRASE + 1) for match in matches)
    probes = [hashes[spread(positions, PROBES)] for positions in starts]
    return typical_uses(words, hashes, probes)


def without_stock_phrases(words: Tokens, matches: Sequence[Match]) -> list[Match]:
    """Texts on one subject share scattered set phrases, which can pass for a summary."""
    texts = len(words.text_bounds) - 1
    doubtful = [match for match in matches if match.kind == "condensed"]
    if not doubtful or texts <= FEW_TEXTS:
        return list(matches)
    hashes = ngram_hashes(words.ids, 3)
    shared = [np.intersect1d(hashes[a : b - 2], hashes[c : d - 2]) for a, b, c, d, _ in doubtful]
    is_stock = typical_uses(words, hashes, shared) > max(FEW_TEXTS, STOCK_SHARE * texts)
    stock = set(compress(doubtful, is_stock))
    return [match for match in matches if match not in stock]


def typical_uses(words: Tokens, hashes: Ints, probes: Sequence[Ints]) -> Ints:
    """For each set of phrases, the median number of texts that have one."""
    wanted = np.unique(np.concatenate([hashes[:1], *probes]))
    places = np.searchsorted(wanted, hashes).clip(max=len(wanted) - 1)
    hits, width = np.flatnonzero(wanted[places] == hashes), len(words.text_bounds)
    uses = np.bincount(np.unique(places[hits] * width + row_of(words.text_bounds, hits)) // width)
    counts = (uses[np.searchsorted(wanted, phrases)] for phrases in probes)
    return np.array([np.sort(row)[len(row) // 2] if len(row) else 1 for row in counts], int)
