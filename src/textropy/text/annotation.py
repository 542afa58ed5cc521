"""Lemmas and parts of speech for tokens: from a file's columns, a tagger or a dictionary."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from textropy.errors import InputError, unknown
from textropy.lazy import pd
from textropy.numerics.arrays import Bools, Ints, Strings, row_of
from textropy.progress import track
from textropy.text.normalise import normalise
from textropy.text.reading import Reading
from textropy.text.tokens import Tokens

if TYPE_CHECKING:
    from textropy.text.text import Text

UNIVERSAL_TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
MISSING = "_"
HOW_TO_TAG = (
    "Read a tagged CoNLL-U file, or train a tagger on a treebank from universaldependencies.org "
    "(textropy train-tagger TREEBANK --model my.tagger) and give --tagger my.tagger."
)


def tagged(texts: Sequence[Text]) -> list[Text]:
    """The texts with layers from the reading's tagger, where they have no tags of their own."""
    reading = texts[0].reading
    if not reading.tagger:
        return list(texts)
    from textropy.taggers.tagger import Tagger

    tagger = Tagger.load(reading.tagger)

    def annotated(text: Text) -> Text:
        if has(text, "tags"):
            return text
        spans = sorted((section.start, section.end) for section in text.sections)
        return replace(text, layers=tagger.annotate(text.source, spans, reading.language))

    return [annotated(text) for text in track(texts, "Tagging")]


def has(text: Text, layer: str) -> bool:
    return text.layers is not None and bool((getattr(text.layers, layer) != MISSING).any())


def column(texts: Sequence[Text], tokens: Tokens, layer: str) -> Strings:
    """The layer's entry where each token starts.

    A tagger's words are not always ours: "don't" takes the entries of "do". The parts of its
    "sperm-whale" share its tag, but have no lemma.
    """
    found = []
    for text, first, last in zip(texts, tokens.text_bounds, tokens.text_bounds[1:], strict=False):
        assert text.layers is not None
        starts, ends = (side[first:last] for side in tokens.spans)
        rows = row_of(text.layers.starts, starts).clip(min=0)
        values = getattr(text.layers, layer)[rows]
        if layer == "lemmas":
            values[(text.layers.starts[rows] != starts) | (text.layers.ends[rows] > ends)] = MISSING
        found.append(values)
    return np.concatenate(found)


def of_wanted_tags(texts: Sequence[Text], tokens: Tokens, pos: str) -> Bools:
    for text, size in zip(texts, np.diff(tokens.text_bounds), strict=True):
        if size and not has(text, "tags"):
            raise InputError(f"--pos needs parts of speech, and {text.name} has none. {HOW_TO_TAG}")
    ids, present = pd.factorize(column(texts, tokens, "tags"))
    listed = pos.upper().removeprefix("NOT:").replace(",", " ").split()
    known = {*UNIVERSAL_TAGS, *(tag.upper() for tag in present)}
    for tag in sorted(set(listed) - known):
        raise unknown("part of speech", tag, sorted(known))
    chosen = np.array([tag.upper() in listed for tag in present], bool)
    return chosen[ids] != pos.upper().startswith("NOT:")


def lemmatised(texts: Sequence[Text], tokens: Tokens, reading: Reading) -> Tokens:
    """A word without a lemma stands for itself."""
    ids: Ints
    if all(has(text, "lemmas") for text in texts):
        ids, lemmas = pd.factorize(column(texts, tokens, "lemmas"))
    elif reading.language:
        from textropy.taggers.lemmas import dictionary_lemmas

        ids, lemmas = tokens.ids, dictionary_lemmas(tokens.vocabulary.tolist(), reading.language)
    else:
        raise InputError(f"--lemmas needs a --language, such as en, or else tags. {HOW_TO_TAG}")
    keys, shown = normalise([" ".join(lemma.split()) for lemma in lemmas], reading)
    lacking = np.array([key in ("", MISSING) for key in keys], bool)[ids]
    return tokens.relabelled(
        np.where(lacking, len(keys) + tokens.ids, ids).astype(np.int32),
        np.array([*shown, *tokens.vocabulary], object),
        np.array([*keys, *tokens.keys], object),
    )
