"""The traits by which a text is compared with languages and with its twins."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from textropy.analyses.entropy.blocks import block_entropies
from textropy.analyses.keywords import gaps
from textropy.analyses.keywords.scales import Curve
from textropy.analyses.morphology.signatures import signature_tables
from textropy.analyses.network.graph import WordGraph
from textropy.analyses.probe.twins import letters_of
from textropy.analyses.vocabulary.classical import Heaps, ZipfMandelbrot
from textropy.analyses.vocabulary.urn import Spectrum
from textropy.morphs.cutter import is_cuttable
from textropy.morphs.goldsmith import Goldsmith
from textropy.numerics.arrays import best_first
from textropy.text import Tokens

WORDS_FOR_SIGNATURES = 1000


def peak_information(words: Tokens) -> float:
    return float(Curve(words).peak.information.sum())


def burstiness(words: Tokens) -> float:
    frequent = words.counts >= gaps.FEWEST_FOR_BURSTINESS
    return float(gaps.burstiness(words.by_type)[frequent].mean()) if frequent.any() else np.nan


def word_order(words: Tokens) -> float:
    """How one-sided pairs are ("of the", "the of"): Bowker's chi-square over chance, a word."""
    first, second = words.ids[:-1].astype(np.int64), words.ids[1:]
    pairs = (np.minimum(first, second) << 32 | np.maximum(first, second))[first != second]
    _, pair, met = np.unique(pairs, return_inverse=True, return_counts=True)
    lead = np.bincount(pair, np.sign(first - second)[first != second])
    return float((lead**2 / met - 1).sum() / len(words))


def hapax_rate(words: Tokens) -> float:
    return float((words.counts == 1).mean())


def zipf_exponent(words: Tokens) -> float:
    return float(ZipfMandelbrot.fit(Spectrum.of(words.counts)).exponent)


def heaps_exponent(words: Tokens) -> float:
    lengths = np.geomspace(100, len(words), 30)
    debuts = np.sort(words.positions[words.type_bounds[:-1]])
    return float(Heaps.fit(lengths, np.searchsorted(debuts, lengths).astype(float)).exponent)


def letter_entropy(words: Tokens) -> float:
    return float(block_entropies(letters_of(words), 2).conditional_entropy.iloc[-1])


def network_degree(words: Tokens) -> float:
    return float(WordGraph.of(words.keys.tolist()).degrees.mean())


def signatures(words: Tokens) -> float:
    """The share of the commonest words whose stem has a set of endings that other stems have."""
    common = np.sort(best_first(words.counts)[:WORDS_FOR_SIGNATURES])
    common = common[[is_cuttable(word) for word in words.vocabulary[common]]]
    if not len(spelt := words.vocabulary[common].tolist()):
        return np.nan
    found = signature_tables(Goldsmith.learn(spelt, words.counts[common]).parse(spelt))["stems"]
    shared = found.signature[found.signature.duplicated(keep=False)]
    return sum(signature.count(".") + 1 for signature in shared) / len(spelt)


MEASURES: dict[str, Callable[[Tokens], float]] = {
    "peak information": peak_information,
    "burstiness": burstiness,
    "word order": word_order,
    "hapax rate": hapax_rate,
    "Zipf exponent": zipf_exponent,
    "Heaps exponent": heaps_exponent,
    "letter entropy": letter_entropy,
    "network degree": network_degree,
    "signatures": signatures,
}
