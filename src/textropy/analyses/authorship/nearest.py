"""Attribution by any method of `distance`, whatever the amount of text known of each candidate."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.references import Passages, References
from textropy.analyses.distance.comparison import DELTAS, FEATURES, Choice, Method, measure_for
from textropy.analyses.distance.cross_parse import CrossParse
from textropy.numerics.arrays import Floats, Ints, bounds_of, ranges, spread
from textropy.numerics.sequences import Sequences
from textropy.text import Corpus

LONGEST_PIECE = 4500
SHORTEST_PIECE = 100
MOST_PIECES_EACH = 60
PROBE_LENGTH = 1000
PROBES = 200
# A compressor runs anew for every pair, so it is given fewer passages.
COMPRESSED_PASSAGES = 100


class Nearest(Judge):
    """A candidate's score is their pieces' mean distance, negated."""

    def __init__(self, references: References, method: Method) -> None:
        super().__init__(references)
        self.method = method
        self.view = references.corpus.view("words" if method in DELTAS else "characters")
        known = Corpus(references.corpus.texts[: references.known])
        self.ngram = Choice.of(known).ngram if method.startswith("ngram") else 0
        if method in ("bcl", "ncd"):
            self.most_trials = COMPRESSED_PASSAGES
        self._biases: dict[int | None, Floats] = {}

    def scores(self, passages: Passages, fold: int | None = None) -> Floats:
        distances, authors = self.distances(passages, fold)
        own = np.eye(len(self.references.candidates))[authors]
        return np.asarray(-distances @ (own / own.sum(axis=0)))

    def distances(self, passages: Passages, fold: int | None) -> tuple[Floats, Ints]:
        """From each passage to each piece of the references, and the pieces' authors.

        Some pieces are near to everything. So each row is standardised, and each piece loses its
        mean distance from passages by the other candidates.
        """
        pieces, authors = equal_pieces(self.references, np.flatnonzero(self.kept(fold)))
        if fold not in self._biases:
            self._biases[fold] = self._bias(pieces, authors, fold)
        return standardised(self._measured(passages, pieces)) - self._biases[fold], authors

    def _bias(self, pieces: Passages, authors: Ints, fold: int | None) -> Floats:
        probes, works = self.references.samples(PROBE_LENGTH, min(PROBES, self.most_trials))
        kept = self.kept(fold)[works]
        probes, works = probes[kept], works[kept]
        overlap = (probes.starts[:, None] < pieces.ends) & (probes.ends[:, None] > pieces.starts)
        distances = standardised(np.ma.array(self._measured(probes, pieces), mask=overlap))
        foreign = self.references.authors[works][:, None] != authors
        return np.asarray((distances * foreign).sum(axis=0) / np.maximum(foreign.sum(axis=0), 1))

    def _measured(self, passages: Passages, pieces: Passages) -> Floats:
        both = Passages(
            np.append(pieces.starts, passages.starts), np.append(pieces.ends, passages.ends)
        )
        spans = self.references.in_view(both, self.view)
        ids = self.view.ids[ranges(spans.starts, spans.lengths)]
        filled = np.flatnonzero(spans.lengths)
        sequences = Sequences(ids, bounds_of(spans.lengths[filled]), len(self.view.keys))
        measure = measure_for(self.method, sequences, self.ngram, FEATURES, len(pieces))
        compare = measure.directed if isinstance(measure, CrossParse) else measure.between
        columns, rows = np.split(np.arange(len(filled)), [len(pieces)])
        distances = np.zeros((len(passages), len(pieces)))
        distances[filled[rows] - len(pieces)] = compare(rows, columns)
        return distances


def equal_pieces(references: References, works: Ints) -> tuple[Passages, Ints]:
    """These works in pieces of one length, and their authors. A shorter work stays whole."""
    whole, authors = references.works[works], references.authors[works]
    own = [np.flatnonzero(authors == author) for author in range(len(references.candidates))]
    usual = np.array([np.median(whole.lengths[rows]) for rows in own])
    size = int(np.clip(np.quantile(usual, 0.25, method="lower"), SHORTEST_PIECE, LONGEST_PIECE))
    scraps = 2 * whole.lengths < np.minimum(size, usual)[authors]
    counts = np.maximum(whole.lengths // size, 1) * ~scraps
    owners = np.repeat(np.arange(len(whole)), counts)
    starts = whole.starts[owners] + size * ranges(np.zeros_like(counts), counts)
    pieces = Passages(starts, np.minimum(starts + size, whole.ends[owners]))
    each = (np.flatnonzero(np.isin(owners, rows)) for rows in own)
    chosen = np.sort(np.concatenate([spread(rows, MOST_PIECES_EACH) for rows in each]))
    return pieces[chosen], authors[owners[chosen]]


def standardised(rows: Floats) -> Floats:
    """Each row's z-scores. Masked cells and constant rows give 0."""
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(np.ma.filled(centred / (rows.std(axis=1, keepdims=True) + 1e-12), 0))
