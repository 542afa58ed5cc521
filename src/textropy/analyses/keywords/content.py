"""How much each word behaves like a content word, by signs that need no word list.

The weights were chosen on seven indexed English books, and checked against the stop lists of other
languages. docs/methods/keywords.md explains each sign.
"""

import numpy as np

from textropy.analyses.keywords.gaps import gap_variation
from textropy.lazy import pa, pc
from textropy.numerics.arrays import Bools, Floats, best_first
from textropy.text import Text, Tokens

GRAMMATICAL_SHARE = 0.35
# Where marks are rare, as in a text without punctuation, their absence says little.
PRIOR_TOKENS, PRIOR_MARKS = 3, 0.25


def content_likeness(text: Text) -> Floats:
    """From 0 for a word like "the" or "she" to 1 for a name or a term."""
    words = text.all_words
    spellings = pa.array(words.vocabulary, pa.large_string())
    lengths = pc.utf8_length(spellings).to_numpy()
    coverage = commoner_share(words)
    is_grammatical = (coverage < GRAMMATICAL_SHARE).take(words.ids)
    company = sum(log_lift(words, np.roll(is_grammatical, side)) for side in (1, -1)) / 2
    log_odds = (
        -1
        + 3 * np.minimum(np.log(lengths / np.average(lengths, weights=words.counts)), 0.2)
        + 0.5 * np.log(coverage)
        + 1.5 * company
        + 0.35 * np.log((gap_variation(words.by_type) ** 2 + 1) / words.counts)
    )
    if text.unit("words") == "words":
        typography = text.typography
        log_odds += 2 * np.minimum(log_lift(words, typography.before_punctuation), 0)
        log_odds += 3 * typography.name_shares(words)
    has_letter = pc.match_substring_regex(spellings, r"\pL").to_numpy(zero_copy_only=False)
    likeness = (has_letter if has_letter.any() else 1) / (1 + np.exp(-log_odds))
    counted = text.words
    if counted.written is None:
        return likeness
    return np.bincount(counted.ids, likeness[counted.written]) / counted.counts


def commoner_share(words: Tokens) -> Floats:
    """The share of the text taken by commoner words, and half the word's own."""
    order = best_first(words.counts)
    shares = np.empty(len(order))
    shares[order] = (np.cumsum(words.counts[order]) - words.counts[order] / 2) / len(words)
    return shares


def log_lift(words: Tokens, marked: Bools) -> Floats:
    """How much more often each word's tokens are marked than tokens at large."""
    rate = max(marked.mean(), 1 / len(words))
    hits = np.bincount(words.ids[marked], minlength=len(words.counts))
    prior = max(PRIOR_TOKENS, PRIOR_MARKS / rate)
    return np.log((hits / rate + prior) / (words.counts + prior))
