"""A hidden Markov model of tag trigrams (Brants 2000)."""

from typing import Any, Self

import numpy as np

from textropy.numerics.arrays import Floats, Ints
from textropy.storage import Arrays
from textropy.taggers.lexicon import Lexicon
from textropy.taggers.model import Sentences
from textropy.taggers.spelling import spell
from textropy.taggers.trigrams import TrigramModel, count_trigrams

DOUBT = 5.0


def interpolated(trigrams: Ints) -> Floats:
    """Witten and Bell's smoothing: a context with many different followers is trusted less."""
    chances = np.full(len(trigrams), 1 / len(trigrams))
    for counts in (trigrams.sum((0, 1)), trigrams.sum(0), trigrams):
        doubt = DOUBT * np.maximum((counts > 0).sum(-1, keepdims=True), 1)
        chances = (counts + doubt * chances) / (counts.sum(-1, keepdims=True) + doubt)
    return np.asarray(np.log2(chances))


class Hmm(TrigramModel):
    @classmethod
    def learn(cls, sentences: Sentences, tags: Ints, tag_count: int) -> Self:
        return cls(
            Lexicon.learn(spell(sentences.forms), sentences.ids, tags, tag_count),
            interpolated(count_trigrams(tags, sentences.bounds, tag_count)),
        )

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        return cls(*cls.parts(arrays))
