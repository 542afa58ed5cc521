"""Which texts hold which word trigrams, as one sorted array that can be searched on disk."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

import numpy as np

from textropy.numerics.arrays import Ints, ranges, row_numbers
from textropy.numerics.ngrams import ngram_hashes
from textropy.readers.sources import without_extensions
from textropy.text import Corpus, Reading, Text

WORDS = 3
MOST_TEXTS = 1 << 16
OWNER = np.uint64(MOST_TEXTS - 1)
BATCH_CHARACTERS = 32_000_000
WORD_RULES = (
    *("language", "tokens", "pattern", "keep_case", "apostrophes"),
    *("stop_words", "lemmas", "pos"),
)


@dataclass(frozen=True, eq=False)
class Segment:
    """A posting is 48 bits of a trigram's hash, then 16 that say which text holds it.

    Attributes:
        sources: For each of these texts, its number among all sources, or -1 if it was dropped.
    """

    postings: Ints
    sources: Ints

    def holders(self, trigrams: Ints) -> tuple[Ints, Ints]:
        """Pairs of a position in `trigrams` and a source that holds that trigram."""
        firsts = np.searchsorted(self.postings, trigrams)
        found = np.flatnonzero(self.postings.take(firsts, mode="clip") & ~OWNER == trigrams)
        firsts = firsts[found]
        counts = np.searchsorted(self.postings, trigrams[found] | OWNER, "right") - firsts
        owners = (self.postings[ranges(firsts, counts)] & OWNER).astype(np.int64)
        sources = self.sources.take(owners, mode="clip")
        return np.repeat(found, counts)[sources >= 0], sources[sources >= 0]


def read_alike(texts: Sequence[Text], model: Reading) -> list[Text]:
    """The texts, to be cut into words by the model's rules."""
    rules = {name: getattr(model, name) for name in WORD_RULES}
    readings = {own: replace(own, **rules) for own in {text.reading for text in texts}}
    return [replace(text, reading=readings[text.reading]) for text in texts]


def settled(reading: Reading) -> Reading:
    """Left to the texts, the rule for apostrophes would differ from one batch to the next."""
    return replace(reading, apostrophes="split") if reading.apostrophes == "auto" else reading


def postings_of(texts: Sequence[Text], reading: Reading) -> Ints:
    """Each text's distinct trigrams, sorted. There may be `MOST_TEXTS` texts."""
    alike = read_alike(texts, settled(reading))
    words = Corpus(tuple(replace(text, name=str(i)) for i, text in enumerate(alike))).words
    digests = (blake2b(key.encode(errors="replace"), digest_size=8).digest() for key in words.keys)
    hashes = np.frombuffer(b"".join(digests), "<u8")
    owners = row_numbers(words.text_bounds).astype(np.uint64)
    postings = ngram_hashes(hashes[words.ids], WORDS) & ~OWNER | owners[WORDS - 1 :]
    postings = postings[owners[: 1 - WORDS] == owners[WORDS - 1 :]]
    postings.sort()
    distinct = np.ones(len(postings), bool)
    distinct[1:] = postings[1:] != postings[:-1]
    return postings[distinct]


def batches(texts: Sequence[Text], characters: int, most: int) -> Iterator[slice]:
    first = size = 0
    for last, text in enumerate(texts, 1):
        size += len(text.source)
        if size >= characters or last - first == most or last == len(texts):
            yield slice(first, last)
            first, size = last, 0


def segments_of(texts: Sequence[Text], reading: Reading) -> Iterator[Segment]:
    for batch in batches(texts, BATCH_CHARACTERS, MOST_TEXTS):
        yield Segment(postings_of(texts[batch], reading), np.arange(batch.start, batch.stop))


def identity(text: Text) -> str:
    """The same for one text read twice, and not for a copy of it in another file or row."""
    path = text.origins[0].path if text.origins else None
    name = without_extensions(text.name.rpartition("/")[2])
    parts = (os.path.realpath(path) if path else "", name, text.source)
    return blake2b("\0".join(parts).encode(errors="replace"), digest_size=8).hexdigest()
