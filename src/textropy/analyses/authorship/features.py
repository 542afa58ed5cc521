"""Habits of writing that can be counted in any language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from textropy.analyses.authorship.references import Passages, References
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import (
    Bools,
    Ints,
    Strings,
    best_first,
    bounds_of,
    ranges,
    row_numbers,
    row_of,
    tally,
)
from textropy.numerics.ngrams import ngram_hashes
from textropy.threads import in_threads

PIECE = 500
MOST_OF_A_KIND = 2000
STEM, MOST_STEMS = 6, 6000
# The stems count for this many of the other families.
STEM_WEIGHT = 4
OTHER, CAPITALISED = "…", "Xx…"
LONGEST_WORD = 40
CHOOSING = "Choosing habits of writing"


@dataclass(frozen=True, eq=False)
class Stream:
    """The tokens of some passages, laid end to end."""

    ids: Ints
    bounds: Ints

    @cached_property
    def rows(self) -> Ints:
        return row_numbers(self.bounds)

    def __len__(self) -> int:
        return len(self.bounds) - 1


@dataclass(frozen=True, eq=False)
class Sample:
    """Known passages, as many for each candidate, from which the features are chosen."""

    stream: Stream
    authors: Ints

    def widespread(self, counts: scipy.sparse.csr_array) -> Ints:
        """The columns found in most passages. What few candidates use is mostly subject matter."""
        candidates = int(self.authors.max()) + 1
        owners = tally(self.authors, np.arange(len(self.authors) + 1), candidates)
        uses = owners.T @ (counts > 0)
        # Among few candidates the rule would let the one with least text choose the features.
        shared = (uses > 0).sum(axis=0) >= (3 if candidates >= 8 else 1)
        return leading(uses.sum(axis=0) * shared, MOST_OF_A_KIND)


def leading(counts: Ints, most: int) -> Ints:
    return best_first(counts)[: min(most, np.count_nonzero(counts))]


class Runs:
    """Runs of `size` tokens, each known only by its label."""

    weight = 1

    def __init__(self, kind: str, labels: Strings, size: int, sample: Sample) -> None:
        self.kind, self.size = kind, size
        classes, names = pd.factorize(labels, sort=True)
        stream, shape = sample.stream, (len(names),) * size
        whole = self.whole(stream)
        codes = self.codes(classes[stream.ids], len(names))[whole]
        ids, distinct = pd.factorize(codes)
        bounds = np.searchsorted(np.flatnonzero(whole), stream.bounds)
        chosen = distinct[self.chosen(tally(ids, bounds, len(distinct)), sample)]
        members = np.array(np.unravel_index(chosen, shape))
        self.names = [" ".join(run) for run in names[members.T]]
        # Renumbering the classes in use keeps the table of all their runs small.
        used = np.unique(members)
        self.base, small = len(used) + 1, np.zeros(len(names), np.int32)
        small[used] = np.arange(1, self.base)
        self.classes = small[classes]
        self.columns = np.full(self.base**size, len(chosen), np.int16)
        places = np.ravel_multi_index(tuple(small[members]), (self.base,) * size)
        self.columns[places] = np.arange(len(chosen))

    def chosen(self, counts: scipy.sparse.csr_array, sample: Sample) -> Ints:
        return sample.widespread(counts)

    def whole(self, stream: Stream) -> Bools:
        """Whether the run that starts at each token ends in the same passage."""
        ends = stream.rows[self.size - 1 :]
        return np.asarray(stream.rows[: len(ends)] == ends)

    def codes(self, classes: Ints, base: int) -> Ints:
        codes = classes
        for shift in range(1, self.size):
            codes = codes[:-1] * base + classes[shift:]
        return codes

    def found(self, stream: Stream) -> Ints:
        columns = self.columns.take(self.codes(self.classes.take(stream.ids), self.base))
        return np.where(self.whole(stream), columns, len(self.names))

    def counts(self, stream: Stream) -> Ints:
        columns, width = self.found(stream), len(self.names) + 1
        cells = stream.rows[: len(columns)] * width + columns
        return np.bincount(cells, minlength=len(stream) * width).reshape(-1, width)[:, :-1]

    def places(self, stream: Stream, column: int) -> Ints:
        return np.flatnonzero(self.found(stream) == column)


class Stems(Runs):
    """The vocabulary, rarer words included, with a word's forms roughly joined."""

    KIND, weight = "word, in any case", STEM_WEIGHT

    def __init__(self, keys: Strings, sample: Sample) -> None:
        stems = [key[:STEM].lower() + OTHER * (len(key) >= STEM) for key in keys]
        super().__init__(self.KIND, np.array(stems, object), 1, sample)

    def chosen(self, counts: scipy.sparse.csr_array, sample: Sample) -> Ints:
        return leading((counts > 0).sum(axis=0), MOST_STEMS)


class Letters:
    """Runs of characters within a token, whose two edges are marked."""

    kind, size, weight = "letters", 1, 1

    def __init__(self, keys: Strings, sizes: Sequence[int], sample: Sample) -> None:
        marked = [f"_{key}_" for key in keys]
        joined, owners = "".join(marked), row_numbers(bounds_of([len(key) for key in marked]))
        letters = np.frombuffer(joined.encode("utf-32-le", "replace"), np.int32)
        tokens = tally(sample.stream.ids, sample.stream.bounds, len(keys))
        sampled, names, tables = tokens.sum(axis=0) > 0, [], []
        for size in sizes:
            starts = np.flatnonzero(owners[: max(len(owners) + 1 - size, 0)] == owners[size - 1 :])
            ids, distinct = pd.factorize(ngram_hashes(letters, size)[starts])
            places = np.full(len(distinct), -1)
            met = sampled[owners[starts]]
            places[ids[met]] = starts[met]
            names += [joined[start : start + size] for start in places[places >= 0].tolist()]
            bounds = np.searchsorted(owners[starts], np.arange(len(keys) + 1))
            tables.append(tally(ids, bounds, len(distinct))[:, places >= 0])
        # In the order of their names, ties do not depend on the questioned texts.
        order, holds = np.argsort(names, kind="stable"), scipy.sparse.hstack(tables, "csr")
        chosen = order[sample.widespread(tokens @ holds[:, order])]
        self.names, self.holds = [names[gram] for gram in chosen], holds[:, chosen]

    def counts(self, stream: Stream) -> Ints:
        ones, shape = np.ones(len(stream.ids), np.int32), (len(stream), self.holds.shape[0])
        tokens = scipy.sparse.csr_array((ones, stream.ids, stream.bounds), shape=shape)
        return np.asarray((tokens @ self.holds).toarray())

    def places(self, stream: Stream, column: int) -> Ints:
        return np.flatnonzero(self.holds[:, [column]].toarray()[stream.ids, 0])


class Features:
    """Eight families of counts. Only the known texts choose them."""

    def __init__(self, references: References) -> None:
        self.references = references
        self.tokens = references.corpus.view("words and punctuation")
        self.sampled, works = references.samples(PIECE)
        self.sample = sample = Sample(self.stream(self.sampled), references.authors[works])
        keys = np.array([key[:LONGEST_WORD] for key in self.tokens.keys], object)
        counts = np.bincount(sample.stream.ids, minlength=len(keys))
        ranks = np.where(
            counts, np.argsort(np.lexsort((keys.astype(f"U{LONGEST_WORD}"), -counts))), np.inf
        )
        capital = np.array([key[0].isupper() for key in keys])
        endings = np.where(capital, CAPITALISED, np.array([OTHER + k[-2:] for k in keys], object))
        runs = [
            ("word", keys, 1),
            ("pair", keys, 2),
            ("pair", np.where(ranks < 150, keys, OTHER), 2),
            ("pair", np.where(ranks < 150, keys, endings), 2),
            ("triple", np.where(ranks < 60, keys, np.where(capital, CAPITALISED, OTHER)), 3),
        ]
        self.families: list[Runs | Letters] = [
            *in_threads(lambda run: Runs(*run, sample), runs, CHOOSING),
            Stems(keys, sample),
            *in_threads(lambda sizes: Letters(keys, sizes, sample), [(1, 2, 3), (5,)], CHOOSING),
        ]
        self.bounds = bounds_of([len(family.names) for family in self.families])
        self.names = np.array([name for f in self.families for name in f.names], object)
        self.kinds = np.array([f.kind for f in self.families for _ in f.names], object)

    def stream(self, passages: Passages) -> Stream:
        spans = self.references.in_view(passages, self.tokens)
        return Stream(
            self.tokens.ids[ranges(spans.starts, spans.lengths)], bounds_of(spans.lengths)
        )

    def counts(self, passages: Passages) -> Ints:
        stream = self.stream(passages)
        return np.hstack([family.counts(stream) for family in self.families], dtype=np.int32)

    def occurrences(self, passage: Passages, feature: int) -> tuple[Ints, Ints]:
        """The first and last token of each occurrence in one passage."""
        number = int(row_of(self.bounds, feature))
        family, start = self.families[number], self.references.in_view(passage, self.tokens).starts
        firsts = start + family.places(self.stream(passage), feature - self.bounds[number])
        return firsts, firsts + family.size - 1
