"""The default: cuts start at peaks of branching, and sweeps of a word model improve them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from textropy.analyses.segmentation.branching import branching, since
from textropy.analyses.segmentation.description import code_length
from textropy.analyses.segmentation.word_model import (
    Model,
    count_in,
    cut_anew,
    empty_model,
    workspace,
)
from textropy.numerics.arrays import Bools, Floats, Ints, ranges, spread
from textropy.progress import track
from textropy.threads import in_threads

LONGEST_WORD = 20
PIECE = 60
FEWEST_SWEEPS, MOST_SWEEPS, LETTERS_SWEPT = 6, 30, 4_000_000
GREEDY_SWEEPS = 2
LENGTH_PENALTY = 0.003
CLEAR_PEAK, BRANCHING_WEIGHT, CUT_PENALTY = 1.0, 0.25, 0.5
# Time and memory are bounded: passages from all over teach, and the text is cut a batch at a time.
MOST_TEACHING, PASSAGE, BATCH = 1_000_000, 1000, 500_000


def by_neighbours(ids: Ints, edges: Bools, seed: int) -> Bools:
    """Whether each gap parts two words."""
    symbols, rng = int(ids.max()) + 2, np.random.default_rng(seed)
    # Length is measured in bits, so that one penalty serves alphabets and Chinese alike.
    bits = np.arange(LONGEST_WORD + 1) * code_length(np.bincount(ids)) / len(ids)
    brevity = np.exp(-LENGTH_PENALTY * bits**2)
    brevity = brevity[brevity > 1e-10]
    if len(ids) <= MOST_TEACHING:
        whole = Draft.of(ids, edges, brevity)
        whole.teach(symbols, rng)
        return whole.cuts

    model = Draft.of(*_sample(ids, edges), brevity).teach(symbols, rng)

    def cut(batch: tuple[int, int]) -> Bools:
        start, end = batch
        draft = Draft.of(ids[start:end], np.r_[True, edges[start + 1 : end], True], brevity)
        draft.follow(model)
        return draft.cuts[:-1]

    batches = list(pairwise(_batch_bounds(edges)))
    return np.concatenate([*in_threads(cut, batches, "Cutting the text"), [True]])


def _sample(ids: Ints, edges: Bools) -> tuple[Ints, Bools]:
    starts = PASSAGE * spread(np.arange(len(ids) // PASSAGE), MOST_TEACHING // PASSAGE)
    places = ranges(starts, np.full(len(starts), PASSAGE))
    return ids[places], np.r_[True, edges[places[1:]] | (np.diff(places) > 1), True]


def _batch_bounds(edges: Bools) -> list[int]:
    """Equal batches, each moved to the next edge if there is one near."""
    size = len(edges) - 1
    even = np.linspace(0, size, -(-size // BATCH) + 1).astype(np.int64).tolist()
    return [at + int(edges[at : at + PASSAGE].argmax()) for at in even]


@dataclass(frozen=True)
class Draft:
    """Letters with their cuts so far.

    Attributes:
        depths: How far each gap lies from the last edge.
        odds: How much branching favours a cut at each gap.
        brevity: The weight of a word of each length.
    """

    ids: Ints
    cuts: Bools
    depths: Ints
    odds: Floats
    brevity: Floats

    @classmethod
    def of(cls, ids: Ints, edges: Bools, brevity: Floats) -> Draft:
        ids = ids.astype(np.int64)
        scores = branching(ids, edges)
        highest = (scores >= np.roll(scores, 1)) & (scores >= np.roll(scores, -1))
        cuts = edges | highest & (scores > CLEAR_PEAK)
        cuts |= since(cuts) % LONGEST_WORD == 0
        odds = np.exp(BRANCHING_WEIGHT * scores.clip(-12, 12) - CUT_PENALTY)
        return cls(ids + 1, cuts, since(edges), odds, brevity)

    def teach(self, symbols: int, rng: np.random.Generator) -> Model:
        model = empty_model(len(self.ids), symbols)
        sweeps = int(np.clip(LETTERS_SWEPT // len(self.ids), FEWEST_SWEEPS, MOST_SWEEPS))
        for sweep in track(range(sweeps), "Finding words"):
            for table in model:
                table.fill(0)
            draws = rng.random(len(self.cuts) if sweep < sweeps - GREEDY_SWEEPS else 0)
            pieces = self._pieces(int(rng.integers(PIECE)))
            count_in(pieces, self.ids, self.cuts, model)
            self._cut(pieces, draws, model, learning=True)
        return model

    def follow(self, model: Model) -> None:
        """Take the likeliest words. A second pass mends the places where stretches were broken."""
        self._cut(self._pieces(0), np.zeros(0), model, learning=False)
        pieces = self._pieces(PIECE // 2)
        ends = self.depths[pieces[:, 1]]
        reach = np.where(ends, ends, self.depths[pieces[:, 1] - 1])
        self._cut(pieces[reach >= PIECE], np.zeros(0), model, learning=False)

    def _cut(self, pieces: Ints, draws: Floats, model: Model, learning: bool) -> None:
        room = workspace(2 * PIECE + LONGEST_WORD, len(self.brevity))
        cut_anew(pieces, self.ids, self.cuts, self.odds, self.brevity, draws, model, learning, room)

    def _pieces(self, shift: int) -> Ints:
        """Rows of start and end. Long stretches are broken between words, `shift` letters late."""
        places = np.flatnonzero(self.cuts)
        piece = np.maximum(self.depths[places] - shift, 0) // PIECE
        bounds = places[(self.depths[places] == 0) | (np.diff(piece, prepend=0) > 0)]
        return np.column_stack([bounds[:-1], bounds[1:]])
