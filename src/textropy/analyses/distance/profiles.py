"""Measures that sum over the features two sequences share, through an inverted index."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from textropy.analyses.distance.indexed import COMPARING, INDEXING, Indexed
from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints, bounds_of, row_numbers
from textropy.numerics.ngrams import ngram_hashes
from textropy.threads import in_threads


class Postings(NamedTuple):
    """A posting is one feature in one sequence. They are sorted by feature, then by sequence."""

    owners: Ints
    counts: Ints
    spans: Ints  # for each sequence's features in turn: the first posting, its own, and the end
    bounds: Ints  # of each sequence's spans
    totals: Floats  # what each sequence's counts are divided by


class Profiled(Indexed):
    # Whether shared features are compared as relative frequencies, or as counts.
    relative: ClassVar[bool]

    @abstractmethod
    def features(self, ids: Ints) -> Ints:
        """A hash for each occurrence of a feature; at least one."""

    @abstractmethod
    def distances(self, agreement: Floats, size: int, sizes: Ints) -> Floats:
        """From the summed agreement, 1 at most for each feature, and the numbers of features."""

    @cached_property
    def postings(self) -> Postings:
        def profile(row: int) -> tuple[Ints, Ints]:
            hashes, counts = np.unique(self.features(self.sequences[row]), return_counts=True)
            return hashes, counts.astype(np.int32)

        profiles = in_threads(profile, range(len(self.sequences)), INDEXING)
        bounds = bounds_of([len(hashes) for hashes, _ in profiles])
        hashes, counts = map(np.concatenate, zip(*profiles, strict=True))
        del profiles
        totals = np.add.reduceat(counts, bounds[:-1], dtype=float)
        order = np.argsort(hashes, kind="stable")
        spans = _spans(hashes, order)
        return Postings(row_numbers(bounds)[order], counts[order], spans, bounds, totals)

    def between(self, rows: Ints, columns: Ints) -> Floats:
        block = np.zeros((len(rows), len(columns)))
        if not block.size:
            return block
        postings = self.postings
        sizes = np.diff(postings.bounds)
        square = np.array_equal(rows, columns) and bool(np.all(np.diff(rows) > 0))
        lowest, highest = int(columns.min()), int(columns.max())

        def fill(i: int) -> None:
            row, start = int(rows[i]), i if square else 0
            first, others = row if square else lowest, columns[start:]
            agreement = _agreement(*postings, row, first, highest, self.relative)
            block[i, start:] = self.distances(agreement[others], sizes[row], sizes[others])
            if square:
                block[i:, i] = block[i, i:]

        in_threads(fill, range(len(rows)), COMPARING)
        return block


def whole(ids: Ints) -> Ints:
    """The one feature of a sequence too short for any other: itself."""
    return ngram_hashes(ids, len(ids)) if len(ids) else np.zeros(1, np.uint64)


@kernel
def _spans(hashes: Ints, order: Ints) -> Ints:
    spans = np.empty((len(order), 3), np.uint32)
    start = 0
    for end in range(1, len(order) + 1):
        if end == len(order) or hashes[order[end]] != hashes[order[start]]:
            for own in range(start, end):
                at = order[own]
                spans[at, 0], spans[at, 1], spans[at, 2] = start, own, end
            start = end
    return spans


@kernel
def _agreement(
    owners: Ints,
    counts: Ints,
    spans: Ints,
    bounds: Ints,
    totals: Floats,
    row: int,
    first: int,
    last: int,
    relative: bool,
) -> Floats:
    """The agreement of a row with the sequences from `first` to `last`, over shared features."""
    sums = np.zeros(len(totals))
    total = totals[row]
    for feature in range(bounds[row], bounds[row + 1]):
        start, own, end = spans[feature, 0], spans[feature, 1], spans[feature, 2]
        if end - start == 1:
            sums[row] += 1
            continue
        count = float(counts[own])
        for posting in range(own if first >= row else start, end):
            other = np.uint32(owners[posting])
            if other > last:
                break
            if relative:
                x, y = count * totals[other], counts[posting] * total
                sums[other] += 1 - 0.5 * ((x - y) / (x + y)) ** 2
            else:
                x, y = count, float(counts[posting])
                sums[other] += min(x, y) / max(x, y)
    return sums
