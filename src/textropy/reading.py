"""`read` and `read_corpus`: a reader, then the options that apply to every format."""

import os
from collections import Counter
from dataclasses import replace
from typing import Any

from textropy.errors import InputError
from textropy.readers.gutenberg import unwrapped
from textropy.readers.plain import read_plain
from textropy.readers.sample import read_sample
from textropy.readers.sources import source_at
from textropy.text import Corpus, Reading, Text
from textropy.text.sections import divided

Place = str | os.PathLike[str]


def read(place: Place, **options: Any) -> Text:
    """Read one text: a file, `-` for standard input, `sample:python` or `gutenberg:2701`.

    The options are those of `Reading`.
    """
    place, reading = os.fspath(place), Reading.of(options)
    if place.startswith("sample:"):
        text = read_sample(place.partition(":")[2], reading)
    else:
        text = read_plain(source_at(place), reading)
    if not text.source:
        raise InputError(f"{place} is empty. Check that it was saved.")
    text = text if reading.tokens == "bytes" else unwrapped(text)
    return replace(text, sections=divided(text.source, text.sections, reading))


def read_corpus(*places: Place, **options: Any) -> Corpus:
    """Read several files as a corpus. The options are those of `Reading`."""
    texts = [read(place, **options) for place in places]
    uses = Counter(text.name for text in texts)
    return Corpus(
        tuple(
            text if uses[text.name] == 1 else replace(text, name=os.fspath(place))
            for text, place in zip(texts, places, strict=True)
        )
    )
