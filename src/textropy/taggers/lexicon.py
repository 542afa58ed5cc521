"""The chance of each tag for a form alone, known or not (after Brants 2000)."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints, run_bounds
from textropy.storage import Arrays
from textropy.taggers.spelling import ENDING, EXACT, KIND, LONGEST_ENDING, LOWER

RARE = 10  # unknown words end as words this rare do
# How many cases the estimate so far is worth, against the counts of the next clue.
ENDING_DOUBT, BEGINNING_DOUBT, WORD_DOUBT = 8.0, 2.0, 0.6
POWER = 0.65  # beginnings and endings are not independent witnesses


def clues(spelling: Ints) -> Ints:
    """The kind of form, its endings and beginnings within that kind, its lower case, and itself."""
    kind, affixes = spelling[:, [KIND]], spelling[:, ENDING:]
    columns = [kind, np.where(affixes, affixes + kind, 0), spelling[:, [LOWER, EXACT]]]
    return np.ascontiguousarray(np.hstack(columns))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Clue `keys[k]` was seen with `tags[bounds[k]:bounds[k + 1]]`, so many `counts` each."""

    keys: Ints
    bounds: Ints
    tags: Ints
    counts: Ints
    totals: Ints

    @classmethod
    def learn(cls, spelling: Ints, ids: Ints, tags: Ints, tag_count: int) -> Self:
        pairs, counts = np.unique(ids.astype(np.int64) * tag_count + tags, return_counts=True)
        forms, pair_tags = np.divmod(pairs, tag_count)
        keys = clues(spelling[forms])
        weights = np.zeros(keys.shape, np.int32)
        weights[np.bincount(ids)[forms] <= RARE] = 1
        weights[:, -2:] = counts[:, None]
        rows, columns = np.nonzero((keys != 0) & (weights > 0))
        distinct, places = np.unique(keys[rows, columns], return_inverse=True)
        entries, entry = np.unique(places * tag_count + pair_tags[rows], return_inverse=True)
        return cls(
            distinct,
            run_bounds(np.diff(entries // tag_count) > 0).astype(np.int32),
            (entries % tag_count).astype(np.int32),
            np.bincount(entry, weights[rows, columns]).astype(np.int32),
            np.bincount(tags, minlength=tag_count).astype(np.int64),
        )

    @property
    def shares(self) -> Floats:
        return np.asarray((self.totals + 0.01) / (self.totals + 0.01).sum())

    def chances(self, spelling: Ints) -> tuple[Floats, Ints]:
        """P(tag | form), and how often each form was seen in any case of letters."""
        keys = clues(spelling)
        slots = np.full(2 << len(self.keys).bit_length(), -1, np.int32)
        _index(self.keys, slots)
        seen = np.zeros(len(spelling), np.int64)

        def refined(chances: Floats, first: int, last: int, doubt: float) -> Floats:
            entries = self.keys, self.bounds, self.tags, self.counts
            _refine(*entries, slots, keys, first, last, doubt, chances, seen)
            return chances

        stems, words = 1 + LONGEST_ENDING, keys.shape[1] - 2
        prior = refined(np.tile(self.shares, (len(keys), 1)), 0, 1, 1.0)
        chances = refined(prior.copy(), 1, stems, ENDING_DOUBT)
        chances *= (refined(prior.copy(), stems, words, BEGINNING_DOUBT) / prior) ** POWER
        chances /= chances.sum(1, keepdims=True)
        refined(chances, words, words + 1, WORD_DOUBT)
        familiarity = seen.copy()
        return refined(chances, words + 1, words + 2, WORD_DOUBT), familiarity

    def stored(self) -> Arrays:
        return {f"lexicon_{name}": array for name, array in vars(self).items()}

    @classmethod
    def restored(cls, arrays: Arrays) -> Self:
        kinds = {"keys": "i8", "bounds": "i4", "tags": "i4", "counts": "i4", "totals": "i8"}
        it = cls(*(arrays[f"lexicon_{n}"].astype(k, casting="equiv") for n, k in kinds.items()))
        if not (
            all(array.ndim == 1 and len(array) for array in vars(it).values())
            and len(it.bounds) == len(it.keys) + 1
            and it.bounds[0] == it.bounds.min() == 0
            and it.bounds[-1] == len(it.tags) == len(it.counts)
            and (np.diff(it.bounds) > 0).all()
            and (it.keys[1:] > it.keys[:-1]).all()
            and 0 <= it.tags.min() <= it.tags.max() < len(it.totals)
            and it.counts.min() > 0
            and it.totals.min() >= 0
        ):
            raise ValueError("the parts of the lexicon do not fit together")
        return it


@kernel
def _index(keys: Ints, slots: Ints) -> None:
    mask = len(slots) - 1
    for place in range(len(keys)):
        slot = (keys[place] >> 32) & mask
        while slots[slot] >= 0:
            slot = (slot + 1) & mask
        slots[slot] = place


@kernel
def _refine(
    keys: Ints,
    bounds: Ints,
    tags: Ints,
    counts: Ints,
    slots: Ints,
    asked: Ints,
    first: int,
    last: int,
    doubt: float,
    chances: Floats,
    seen: Ints,
) -> None:
    """Blend in the counts of a chain of clues, up to the first that was never seen."""
    mask = len(slots) - 1
    for form in range(len(asked)):
        seen[form] = 0
        for clue in range(first, last):
            key = asked[form, clue]
            slot = (key >> 32) & mask
            while slots[slot] >= 0 and keys[slots[slot]] != key:
                slot = (slot + 1) & mask
            place = slots[slot]
            if place < 0:
                break
            total = 0
            for entry in range(bounds[place], bounds[place + 1]):
                total += counts[entry]
            share = 1 / (total + doubt)
            for tag in range(chances.shape[1]):
                chances[form, tag] *= doubt * share
            for entry in range(bounds[place], bounds[place + 1]):
                chances[form, tags[entry]] += counts[entry] * share
            seen[form] = total
