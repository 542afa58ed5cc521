"""The options that change what is counted once words are cut: pos, stop words, lemmas and stems."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from textropy.morphs.cutter import Cutter
from textropy.text import annotation
from textropy.text.normalise import normalise
from textropy.text.tokens import Tokens

if TYPE_CHECKING:
    from textropy.text.body import Body


class Refined(NamedTuple):
    tokens: Tokens
    removed: dict[str, int]


def refined(body: Body, whole: Tokens) -> Refined:
    reading, removed = body.reading_used, {}
    tokens = replace(whole, written=whole.ids, locate=lambda: whole.spans)
    texts = annotation.tagged(body.texts) if reading.pos or reading.lemmas else body.texts
    if reading.pos and len(tokens):
        unwanted = ~annotation.of_wanted_tags(texts, tokens, reading.pos)
        tokens, removed["other parts of speech"] = tokens.dropping(unwanted), int(unwanted.sum())
    if body.stop_list:
        stops = set(body.cut_alike(body.stop_list.passage).keys)
        keys, _ = normalise(tokens.keys.tolist(), reading)
        unwanted = np.array([key in stops for key in keys], bool)[tokens.ids]
        tokens, removed["stop words"] = tokens.dropping(unwanted), int(unwanted.sum())
    if reading.lemmas and len(tokens):
        tokens = annotation.lemmatised(texts, tokens, reading)
    if reading.stems and len(tokens):
        tokens = stemmed(body, tokens)
    return Refined(tokens, removed)


def stemmed(body: Body, tokens: Tokens) -> Tokens:
    known = body.all_words
    cutter = Cutter.learn(known.vocabulary.tolist(), known.counts, body.proper_names)
    bases = [parse.base for parse in cutter.parse(tokens.vocabulary.tolist())]
    return tokens.relabelled(tokens.ids, tokens.vocabulary, np.array(bases, object))
