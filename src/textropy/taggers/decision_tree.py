"""Schmid's (1994) tagger: a decision tree over the last two tags predicts the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from textropy.numerics.arrays import Floats, Ints
from textropy.storage import Arrays
from textropy.taggers.lexicon import Lexicon
from textropy.taggers.model import Sentences
from textropy.taggers.spelling import spell
from textropy.taggers.trigrams import TrigramModel, count_trigrams

LEAST_GAIN = 20.0  # bits, over all the cases of a node
DOUBT = 20.0  # how many cases a parent's estimate is worth
PLACES = {1: "one back", 2: "two back"}
# A row of the tree. A leaf asks 0 places back; the root has parent -1.
PARENT, YES, BACK, ASKED, CASES, LIKELIEST, HITS = range(7)


def bits(counts: Ints) -> Floats:
    """Entropy times the number of cases, along the last axis."""
    totals = np.maximum(counts.sum(-1, keepdims=True), 1)
    return np.asarray(-(counts * np.log2(np.maximum(counts, 1) / totals)).sum(-1))


def best_test(counts: Ints) -> tuple[int, int]:
    """Places back and the tag's index, or (0, 0). Ties go to the nearer place, then lower tag."""
    whole, yes = counts.sum((0, 1)), np.stack([counts.sum(0), counts.sum(1)])
    gains = bits(whole) - bits(yes) - bits(whole - yes)
    place, tag = divmod(int(gains.argmax()), len(counts))
    return (place + 1, tag) if gains[place, tag] >= LEAST_GAIN else (0, 0)


def grow(trigrams: Ints) -> tuple[Floats, Ints]:
    """The table of transitions, and the nodes breadth first."""
    size = len(trigrams)
    transitions, rows = np.zeros(trigrams.shape), []
    queue = [(-1, 0, np.ones((size, size), bool), np.full(size, 1 / size))]
    for node, (parent, yes, contexts, inherited) in enumerate(queue):
        counts = trigrams * contexts[:, :, None]
        whole = counts.sum((0, 1))
        chances = (whole + DOUBT * inherited) / (whole.sum() + DOUBT)
        back, asked = best_test(counts)
        rows.append((parent, yes, back, asked, whole.sum(), whole.argmax(), whole.max()))
        if back:
            passes = np.indices((size, size))[2 - back] == asked
            queue += [(node, 1, contexts & passes, chances), (node, 0, contexts & ~passes, chances)]
        else:
            transitions[contexts] = np.log2(chances)
    return transitions, np.array(rows, np.int64)


@dataclass(frozen=True, eq=False)
class DecisionTree(TrigramModel):
    tree: Ints

    @classmethod
    def learn(cls, sentences: Sentences, tags: Ints, tag_count: int) -> Self:
        lexicon = Lexicon.learn(spell(sentences.forms), sentences.ids, tags, tag_count)
        return cls(lexicon, *grow(count_trigrams(tags, sentences.bounds, tag_count)))

    def nodes(self, tag_names: Sequence[str]) -> list[dict[str, Any]]:
        """Breadth first. The root has no parent and no answer, and a leaf has no test."""
        before, after = [*tag_names, "the start"], [*tag_names, "the end"]
        return [
            {
                "node": node,
                "parent": parent if node else None,
                "answer": ("yes" if yes else "no") if node else "",
                "test": f"{before[asked]} {PLACES[back]}?" if back else "",
                "cases": cases,
                "tag": after[likeliest],
                "share": hits / cases,
            }
            for node, (parent, yes, back, asked, cases, likeliest, hits) in enumerate(
                self.tree.tolist()
            )
        ]

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        fields, arrays = super().stored()
        return fields, {**arrays, "tree": self.tree}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        lexicon, transitions = cls.parts(arrays)
        tree = arrays["tree"].astype(np.int64, casting="equiv")
        if not (
            tree.shape[1:] == (HITS + 1,)
            and (tree[:, PARENT] < np.arange(len(tree))).all()
            and (tree[1:] >= 0).all()
            and tree[:, YES:].min() >= 0
            and tree[:, BACK].max() <= len(PLACES)
            and tree[:, [ASKED, LIKELIEST]].max() < len(transitions)
            and tree[:, CASES].min() > 0
        ):
            raise ValueError("the decision tree is damaged")
        return cls(lexicon, transitions, tree)
