"""From a corpus and the user's options to a measure, and from that to distances."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

import numpy as np

from textropy.analyses.distance.compression import Bcl, Ncd
from textropy.analyses.distance.cross_parse import CrossParse
from textropy.analyses.distance.delta import Delta
from textropy.analyses.distance.measure import DirectedMeasure, Measure
from textropy.analyses.distance.ngram import Ngram
from textropy.analyses.distance.ngram_graph import NgramGraph
from textropy.analyses.distance.strips import Strips
from textropy.distances import Distances
from textropy.errors import InputError, TooManyError, TooShortError
from textropy.numerics.arrays import Floats, Ints, tally
from textropy.numerics.sequences import Sequences
from textropy.options import Range
from textropy.progress import track
from textropy.render.wording import quoted
from textropy.text import Corpus, Tokens
from textropy.text.views import View

Method = Literal[
    "auto", "ngram", "ngram-graph", "cross-parse", "bcl", "ncd", "delta", "cosine-delta"
]
Size = Annotated[int, Range(1, 32)]

DELTAS = ("delta", "cosine-delta")
FEATURES = 500
FEWEST_FOR_DELTA = 3
MOST_FOR_ALL_PAIRS = 4000
CELLS_AT_ONCE = 1 << 24
UNEQUAL = 20
SHARED_IN_ONE_LANGUAGE = 0.12
SEQUENCE_NGRAMS = {"FASTA": 8, "series": 6, "MIDI": 4, "ABC": 4}


@dataclass(frozen=True)
class Choice:
    """What `auto` would do with a corpus."""

    kind: str
    method: Method
    ngram: int

    @classmethod
    def of(cls, corpus: Corpus) -> Self:
        form, unit = corpus.origins[0].format if corpus.origins else "", corpus.unit("characters")
        if form in SEQUENCE_NGRAMS:
            return cls(f"{form} files", "ngram", SEQUENCE_NGRAMS[form])
        if unit == "bytes":
            return cls("bytes", "ngram", 4)
        if unit == "characters" and corpus.unit("words") == unit:
            return cls("characters", "ngram", 3)
        words = corpus.words
        if not share_a_language(words):
            return cls("texts that share few words", "ngram", 3 if unit == "characters" else 1)
        ngram = 8 if unit == "characters" else 2
        if len(corpus) >= 5 and np.median(np.diff(words.text_bounds)) >= 500:
            return cls("texts in one language", "cosine-delta", ngram)
        return cls("few or short texts in one language", "ngram", ngram)


def share_a_language(words: Tokens) -> bool:
    """In one language, the words that most texts have make up a good part of nearly all."""
    counts, lengths = (
        tally(words.ids, words.text_bounds, len(words.keys)),
        np.diff(words.text_bounds),
    )
    common = 2 * np.bincount(counts.indices, minlength=len(words.keys)) > len(lengths)
    telling = lengths >= min(200, np.median(lengths))
    return bool(((counts @ common) >= SHARED_IN_ONE_LANGUAGE * lengths)[telling].mean() >= 0.9)


@dataclass(frozen=True)
class Comparison:
    """A measure over the texts of a corpus that are not empty."""

    corpus: Corpus
    tokens: Tokens
    measure: Measure
    settings: dict[str, Any]
    notes: list[str]
    strips: Strips | None = None

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        method: Method = "auto",
        ngram: int | None = None,
        features: int | None = None,
        known: int | None = None,
    ) -> Self:
        """With `known`, only that many of the first texts decide the method and its scaling."""
        notes, size = [], ngram or 0
        if method == "auto" and (ngram or features):
            method = "ngram" if ngram else "cosine-delta"
        if method == "auto" or (method.startswith("ngram") and not ngram):
            choice = Choice.of(replace(corpus, texts=corpus.texts[:known]) if known else corpus)
            size = choice.ngram
            if method == "auto":
                method = choice.method
                how = f"{size}-grams" if method == "ngram" else "Cosine Delta"
                notes.append(f"These are {choice.kind}, so they were compared by {how}.")
        if (ngram and not method.startswith("ngram")) or (features and method not in DELTAS):
            raise InputError("--ngram is for the n-gram methods, and --features for the Deltas.")
        view: View = "words" if method in DELTAS else "characters"
        tokens = corpus.require(1, "a comparison", view)
        filled = np.diff(tokens.text_bounds) > 0
        if not filled.all():
            notes.append(f"Left out as empty: {quoted(np.array(corpus.names)[~filled])}.")
            corpus = replace(corpus, texts=tuple(corpus[int(i)] for i in np.flatnonzero(filled)))
            known = known and int(filled[:known].sum())
        least = FEWEST_FOR_DELTA if method in DELTAS else 2 - bool(known)
        if (len(corpus) if known is None else known) < least:
            raise TooShortError(
                f"The method {method} needs {least} texts to compare, and {corpus.name} has "
                f"{known or len(corpus)}. Add texts, or make several of one with --group-by."
            )
        sequences = Sequences(tokens.ids, np.unique(tokens.text_bounds), len(tokens.keys))
        if method != "cosine-delta" and sequences.lengths.max() > UNEQUAL * sequences.lengths.min():
            notes.append(
                f"The longest text is over {UNEQUAL} times the shortest. Short texts tend to look "
                "far from everything."
            )
        settings: dict[str, Any] = {"method": method}
        settings |= {"ngram": size} if method.startswith("ngram") else {}
        settings |= {"features": features or FEATURES} if method in DELTAS else {}
        measure = measure_for(method, sequences, size, features or FEATURES, known)
        return cls(corpus, tokens, measure, settings, notes)

    def matrix(self, measure: Measure | None = None) -> Distances:
        everything = self._everything()
        upper = np.triu((measure or self.strips or self.measure).between(everything, everything), 1)
        return Distances(tuple(self.corpus.names), upper + upper.T)

    def directed_matrix(self) -> Distances:
        if not isinstance(self.measure, DirectedMeasure):
            raise InputError("--directed needs --method cross-parse or bcl.")
        everything = self._everything()
        values = (self.strips or self.measure).directed(everything, everything)
        np.fill_diagonal(values, 0)
        return Distances(tuple(self.corpus.names), values, directed=True)

    def _everything(self) -> Ints:
        if (count := len(self.corpus)) > MOST_FOR_ALL_PAIRS:
            raise TooManyError(
                f"{count:,} texts make {count * (count - 1) // 2:,} pairs, too many to hold in "
                f"memory; the limit is {MOST_FOR_ALL_PAIRS:,} texts. Use distance --nearest 10, or "
                "make fewer texts with --group-by."
            )
        return np.arange(len(self.corpus))

    def nearest(self, rows: Ints, columns: Ints, count: int) -> tuple[Ints, Floats]:
        """For each row its nearest columns, itself apart. Ties go by the order of the corpus."""
        count = min(count, len(columns) - bool(np.isin(rows, columns).any()))
        blocks = np.array_split(rows, min(len(rows) * len(columns) // CELLS_AT_ONCE + 1, len(rows)))
        places, distances = [], []
        for block in track(blocks, "Finding neighbours"):
            values = np.where(
                block[:, None] == columns,
                np.inf,
                (self.strips or self.measure).between(block, columns),
            )
            reach = np.partition(values, count - 1, axis=1)[:, count - 1]
            for row, limit in zip(values, reach, strict=True):
                near = np.flatnonzero(row <= limit)
                near = near[np.argsort(row[near], kind="stable")[:count]]
                places.append(columns[near])
                distances.append(row[near])
        return np.array(places), np.array(distances)


def measure_for(
    method: Method, sequences: Sequences, size: int, features: int, known: int | None
) -> Measure:
    match method:
        case "ngram":
            return Ngram(sequences, size)
        case "ngram-graph":
            return NgramGraph(sequences, size)
        case "cross-parse":
            return CrossParse(sequences)
        case "bcl":
            return Bcl(sequences)
        case "ncd":
            return Ncd(sequences)
    return Delta(sequences, features, method == "cosine-delta", known)
