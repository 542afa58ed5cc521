"""Every analysis, under the question that it answers."""

from collections.abc import Callable

from textropy.analyses import (
    authorship,
    distance,
    entropy,
    keywords,
    lookup,
    meaning,
    morphology,
    network,
    probe,
    reuse,
    segmentation,
    structure,
    tagging,
    translation,
    vocabulary,
)
from textropy.analyses.preview import preview
from textropy.analyses.report import report
from textropy.result import Result

QUESTIONS: dict[str, tuple[Callable[..., Result], ...]] = {
    "Where do I start?": (preview, report),
    "What is it about?": (
        keywords.keywords,
        keywords.information,
        keywords.contents,
        meaning.summarize,
    ),
    "How is it organised?": (structure.themes, structure.sections),
    "Which words does it use, and where?": (
        lookup.frequencies,
        lookup.concordance,
        lookup.dispersion,
        lookup.collocations,
        lookup.keyness,
        meaning.similar_words,
    ),
    "How does its vocabulary grow?": (
        vocabulary.vocabulary,
        vocabulary.forecast,
        vocabulary.diversity,
        vocabulary.hapax_runs,
    ),
    "How are its words built?": (
        morphology.morphology,
        morphology.inflect,
        segmentation.segment,
        network.network,
    ),
    "What are its parts of speech?": (tagging.train_tagger, tagging.tag),
    "How predictable is it?": (entropy.entropy, entropy.generate),
    "Is it language at all?": (probe.probe,),
    "Which texts are alike?": (
        distance.distance,
        distance.tree,
        distance.consensus,
        distance.components,
        distance.classify,
    ),
    "Who wrote it?": (
        authorship.attribute,
        authorship.verify,
        authorship.rolling,
    ),
    "Where was it copied from?": (reuse.reuse, reuse.sources, reuse.index),
    "What does translation do to it?": (translation.translations, translation.round_trip),
}
ANALYSES = {
    function.__name__.replace("_", "-"): function
    for functions in QUESTIONS.values()
    for function in functions
}
