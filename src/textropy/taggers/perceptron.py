"""An averaged structured perceptron (Collins 2002) that corrects the Markov model."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, Self

import numpy as np

from textropy.jit import inlined, kernel
from textropy.numerics.arrays import Bools, Floats, Ints, bounds_of
from textropy.progress import track
from textropy.storage import Arrays
from textropy.taggers.evidence import TEMPLATES, evidence
from textropy.taggers.hmm import Hmm, interpolated
from textropy.taggers.lexicon import Lexicon
from textropy.taggers.model import Sentences, TagModel
from textropy.taggers.spelling import MIXER, spell
from textropy.taggers.trigrams import count_trigrams, finite
from textropy.taggers.viterbi import batches
from textropy.threads import in_threads

FOLDS, SEEDS = 8, (0, 1)
FEWEST_PASSES, MOST_PASSES, ENOUGH_WORDS = 3, 6, 3_000_000
STEP = 300_000  # words between reports of progress
MARGIN = 60.0  # by which the right tag must win in training
TRUST = 8.0  # the weight of a bit of the lexicon's opinion
FEWEST_ROWS, MOST_ROWS = 1 << 10, 1 << 19


@dataclass(frozen=True, eq=False)
class Perceptron(TagModel):
    """`weights` has a row for each hashed feature, then one for each previous tag and the start."""

    hmm: Hmm
    weights: Floats

    @property
    def tag_count(self) -> int:
        return self.hmm.tag_count

    @property
    def rows(self) -> int:
        return len(self.weights) - self.tag_count - 1

    @classmethod
    def learn(cls, sentences: Sentences, tags: Ints, tag_count: int) -> Self:
        hmm = Hmm.learn(sentences, tags, tag_count)
        rows = min(max(8 << len(tags).bit_length(), FEWEST_ROWS), MOST_ROWS)
        features, opinions = held_out_evidence(hmm, sentences, tags, rows)
        bounds, gold = sentences.bounds.astype(np.int64), tags.astype(np.int32)
        passes = min(max(ENOUGH_WORDS // len(tags), FEWEST_PASSES), MOST_PASSES)
        weights, averaged = np.zeros((2, len(SEEDS), rows + tag_count + 1, tag_count), np.float32)
        found = np.zeros((len(SEEDS), len(gold)), np.int32)
        orders = [
            np.concatenate([rng.permutation(len(bounds) - 1) for _ in range(passes)])
            for rng in map(np.random.default_rng, SEEDS)
        ]

        def train(first: int, last: int, run: int) -> None:
            own = weights[run], averaged[run], found[run]
            _sweep(features, opinions, bounds, orders[run], first, last, gold, *own)

        steps = np.linspace(0, len(orders[0]), 2 + passes * len(tags) // STEP).astype(int).tolist()
        for first, last in track(list(pairwise(steps)), "Training the tagger"):
            in_threads(partial(train, first, last), range(len(SEEDS)))
        weights = averaged.mean(axis=0)
        return cls(hmm, weights.astype(np.float16).astype(np.float32))  # as it will be stored

    def knows(self, forms: list[str]) -> Bools:
        return self.hmm.knows(forms)

    def tag(self, sentences: Sentences) -> Ints:
        spelling, nothing = spell(sentences.forms), np.zeros(0, np.int32)

        def decode(batch: Ints) -> Ints:
            features, opinions = part_evidence(self.hmm, spelling, sentences, batch, self.rows)
            found, order = np.zeros(len(features), np.int32), np.arange(len(batch) - 1)
            unlearning = nothing, self.weights, self.weights, found
            _sweep(features, opinions, batch - batch[0], order, 0, len(order), *unlearning)
            return found

        return np.concatenate([nothing, *in_threads(decode, batches(sentences.bounds), "Tagging")])

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        used = self.weights != 0
        weights = {"used": np.packbits(used), "weights": self.weights[used].astype(np.float16)}
        return {"rows": self.rows}, {**self.hmm.stored()[1], **weights}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        hmm, rows = Hmm.restored(fields, arrays), fields["rows"]
        size = (rows + hmm.tag_count + 1) * hmm.tag_count
        if rows < 1 or rows & (rows - 1) or arrays["used"].shape != ((size + 7) // 8,):
            raise ValueError("the weights do not fit the tags")
        used = np.flatnonzero(np.unpackbits(arrays["used"], count=size).view(bool))
        weights = np.zeros(size, np.float32)
        weights[used] = finite(arrays["weights"], used.shape)
        return cls(hmm, weights.reshape(-1, hmm.tag_count))


def part_evidence(
    hmm: Hmm, spelling: Ints, sentences: Sentences, part: Ints, rows: int
) -> tuple[Ints, Floats]:
    forms, ids = np.unique(sentences.ids[part[0] : part[-1]], return_inverse=True)
    features, opinions = evidence(hmm, spelling[forms], ids, part - part[0], rows)
    return features, opinions * np.float32(TRUST)


def held_out_evidence(hmm: Hmm, sentences: Sentences, tags: Ints, rows: int) -> tuple[Ints, Floats]:
    """Each part is judged by a model of the others, which errs as it will on new text."""
    spelling, bounds, count = spell(sentences.forms), sentences.bounds, hmm.tag_count
    features = np.empty((len(tags), len(TEMPLATES)), np.int32)
    opinions = np.empty((len(tags), count), np.float32)

    def judge(fold: tuple[int, int]) -> None:
        part = bounds[fold[0] : fold[1] + 1]
        span, model = slice(part[0], part[-1]), hmm
        if len(others := np.delete(tags, span)):
            rest = bounds_of(np.delete(np.diff(bounds), slice(*fold)))
            model = Hmm(
                Lexicon.learn(spelling, np.delete(sentences.ids, span), others, count),
                interpolated(count_trigrams(others, rest, count)),
            )
        features[span], opinions[span] = part_evidence(model, spelling, sentences, part, rows)

    edges = np.unique(np.arange(FOLDS + 1) * (len(bounds) - 1) // FOLDS)
    in_threads(judge, list(pairwise(edges)), "Reading the treebank")
    return features, opinions


@inlined
def _dropped(turn: int, at: int, column: int) -> bool:
    """Training hides a quarter of the features at random, so that none is relied on alone."""
    noise = ((turn * MIXER ^ at) * MIXER >> 8) ^ ((turn + at * MIXER) * MIXER >> 24)
    return (noise >> column) & 3 == 0


@kernel
def _sweep(
    features: Ints,
    opinions: Floats,
    bounds: Ints,
    order: Ints,
    first: int,
    last: int,
    gold: Ints,
    weights: Floats,
    averaged: Floats,
    found: Ints,
) -> None:
    """Tag the sentences `order[first:last]` by Viterbi's method, and learn from any `gold`."""
    count, longest = weights.shape[1], 0
    links = len(weights) - count - 1
    for turn in range(first, last):
        longest = max(longest, bounds[order[turn] + 1] - bounds[order[turn]])
    shown = np.empty(features.shape[1], np.int32)
    back = np.empty((longest, count), np.int32)
    paths, scores = np.empty(count, np.float32), np.empty(count, np.float32)
    for turn in range(first, last):
        start, end = bounds[order[turn]], bounds[order[turn] + 1]
        leader = count
        for at in range(start, end):
            for tag in range(count):
                scores[tag], back[at - start, tag] = weights[links + leader, tag], leader
            for before in range(count if at > start else 0):
                for tag in range(count):
                    score = paths[before] + weights[links + before, tag]
                    if score > scores[tag]:
                        scores[tag], back[at - start, tag] = score, before
            size = 0
            for column in range(features.shape[1]):  # a branch here would stall on each row
                shown[size] = features[at, column]
                size += (len(gold) == 0) | (not _dropped(turn, at, column))
            for column in range(size):
                row = shown[column]
                for tag in range(count):
                    scores[tag] += weights[row, tag]
            if len(gold):
                scores[gold[at]] -= MARGIN
            leader = 0
            for tag in range(count):
                scores[tag] += opinions[at, tag]
                if scores[tag] > scores[leader]:
                    leader = tag
            for tag in range(count):  # relative to the leader, so long sentences lose no precision
                paths[tag] = scores[tag] - scores[leader]
        for at in range(end - 1, start - 1, -1):
            found[at], leader = leader, back[at - start, leader]
        if not len(gold):
            continue
        lasting = 1 - turn / len(order)
        for at in range(start, end):
            wrong = found[at] != gold[at]
            if wrong or (at > start and found[at - 1] != gold[at - 1]):
                for path, sign in ((gold, 1), (found, -1)):
                    tag, row = path[at], links + (path[at - 1] if at > start else count)
                    weights[row, tag] += sign
                    averaged[row, tag] += sign * lasting
                    for column in range(features.shape[1] if wrong else 0):
                        if _dropped(turn, at, column):
                            continue
                        weights[features[at, column], tag] += sign
                        averaged[features[at, column], tag] += sign * lasting
