"""Every way to read a word as prefixes, stems and suffixes, weighed by what the other words use.

Each role has its own Dirichlet-process lexicon, and a Markov chain orders the roles. A word is
judged with its own share taken out of the counts (Asuncion et al. 2009, "CVB0"), so a morph is
cheap only if other words need it, and no random numbers are drawn.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from textropy.jit import in_place
from textropy.lazy import pd
from textropy.morphs.graphemes import code_points

Array = NDArray[Any]

PREFIX, STEM, SUFFIX, EDGE = range(4)
LONGEST_MORPH = 20
LONGEST_AFFIX = 6
SWEEPS = 8
# Mean letters after the first in a new morph, and the lexicons' concentration per word.
STEM_LENGTH = 5.0
AFFIX_LENGTH = 2.0
NEW_STEMS = 0.25
NEW_AFFIXES = 0.005
# Taken off a morph's count, so that a few chance matches do not make a morph.
DISCOUNT = 1.5
# From a role (row) to the next: prefixes, then stems, then suffixes.
ORDER = np.array([[0.2, 0.8, 0, 0], [0, 0.02, 0.49, 0.49], [0, 0, 0.2, 0.8], [0.5, 0.5, 0, 0]])


class Letters:
    """Words end to end. Arrays about gaps describe the gap before each letter."""

    def __init__(self, words: Sequence[str]) -> None:
        points, self.starts = code_points(words)
        self.lengths = np.diff(self.starts)
        self.codes = (np.cumsum(np.bincount(points) > 0) - 1)[points]
        self.word = np.repeat(np.arange(len(words)), self.lengths)
        self.before = np.arange(len(points)) - self.starts[self.word]
        self.after = self.lengths[self.word] - self.before

    def near(self, *offsets: int) -> Array:
        """A number for the letters at these distances from each gap; 0 is the letter after it."""
        key, base = np.zeros(len(self.codes), np.int64), self.codes.max() + 2
        for offset in offsets:
            inside = (self.before + offset >= 0) & (self.after > offset)
            key = key * base + np.where(inside, np.roll(self.codes, -offset) + 1, 0)
        return numbered(key)


class Lattice:
    """The first `known` words teach; the others are only read."""

    def __init__(self, letters: Letters, known: int) -> None:
        self.letters, self.known = letters, known
        reach = np.minimum(letters.after, LONGEST_MORPH)
        self.first = np.concatenate([[0], np.cumsum(reach)])
        self.morph = np.empty(self.first[-1], np.int32)
        at, previous, distinct = np.arange(len(reach)), np.zeros(len(reach), np.int64), 0
        alphabet = letters.codes.max() + 1
        for extra in range(reach.max()):
            keep = reach[at] > extra
            at = at[keep]
            previous = numbered(previous[keep] * alphabet + letters.codes[at + extra])
            self.morph[self.first[at] + extra] = previous + distinct
            distinct += previous.max() + 1
        self.uses = np.zeros((distinct, 3), np.float32)
        self.shares = np.zeros((self.first[letters.starts[known]], 3), np.float32)
        seen = np.bincount(letters.codes[: letters.starts[known]], minlength=alphabet) + 0.5
        self.chance = (seen / seen.sum())[letters.codes]
        pair = letters.near(-1, 0)
        inside = (letters.before > 0) & (letters.word < known)
        # A new morph is spelt by letter pairs, or common pairs would pass for affixes.
        expected = np.roll(self.chance, 1) * self.chance * (inside.sum() + 1)
        self.bond = (np.bincount(pair, inside)[pair] + 1) / (expected + 1)
        self.steps = ORDER * known

    def cuts(self, odds: Array) -> Array:
        """For each gap, the chance of a cut between each pair of roles, given its prior odds."""
        cuts = np.zeros((len(odds), 3, 3), np.float32)
        for _ in range(SWEEPS - 1):
            self._sweep(self.letters.starts[: self.known + 1], odds, cuts)
        self._sweep(self.letters.starts, odds, cuts)
        return cuts

    def _sweep(self, starts: Array, odds: Array, cuts: Array) -> None:
        sizes = np.arange(LONGEST_MORPH)
        factorials = np.cumprod(np.maximum(sizes, 1.0))
        means = np.array([AFFIX_LENGTH, STEM_LENGTH, AFFIX_LENGTH])
        new = np.array([NEW_AFFIXES, NEW_STEMS, NEW_AFFIXES]) * self.known
        fresh = new * np.exp(-means) * means ** sizes[:, None] / factorials[:, None]
        steps = self.steps + ORDER
        moves = steps / steps.sum(axis=1, keepdims=True)
        scale = 1 / (self.steps.sum(axis=1)[:3] + new)
        self.steps = np.zeros((4, 4))
        room = self.letters.lengths.max() + 1
        workspace = np.zeros((room, LONGEST_MORPH, 3)), *np.zeros((3, room, 3)), np.zeros(3)
        _sweep(
            starts, self.first, self.morph, self.chance, self.bond, odds,
            fresh, scale, moves, self.uses, self.shares, cuts, self.steps, *workspace,
        )  # fmt: skip


def numbered(keys: Array) -> Array:
    """Equal keys get equal numbers, counted from 0."""
    return np.asarray(pd.factorize(keys)[0])


@in_place
def _sweep(
    starts: Array, first: Array, morph: Array, chance: Array, bond: Array, odds: Array,
    fresh: Array, scale: Array, moves: Array, uses: Array, shares: Array, cuts: Array, taken: Array,
    weight: Array, ended: Array, opened: Array, rest: Array, onward: Array,
) -> None:  # fmt: skip
    """Forward and backward through each word; one that teaches renews its share of counts."""
    for word in range(len(starts) - 1):
        start, size = starts[word], starts[word + 1] - starts[word]
        teaches = first[start] < len(shares)
        if teaches:
            for span in range(first[start], first[start + size]):
                for role in range(3):
                    uses[morph[span], role] -= shares[span, role]
        for i in range(size + 1):
            for role in range(3):
                ended[i, role] = 0.0
        for i in range(size):
            for role in range(3):
                arriving = 0.0
                for last in range(3):
                    arriving += ended[i, last] * moves[last, role]
                opened[i, role] = arriving * odds[start + i] if i else moves[EDGE, role]
            spelling = 1.0
            for k in range(first[start + i + 1] - first[start + i]):
                spelling *= chance[start + i + k] * (bond[start + i + k] if k else 1.0)
                piece = morph[first[start + i] + k]
                for role in range(3):
                    value = 0.0
                    if role == STEM or k < LONGEST_AFFIX:
                        used = uses[piece, role] * (1.0 if uses[piece, role] > 0 else 0.0)
                        used *= used / (used + DISCOUNT)
                        value = (used + fresh[k, role] * spelling) * scale[role]
                    weight[i, k, role] = value
                    ended[i + k + 1, role] += opened[i, role] * value
        total = 0.0
        for role in range(3):
            rest[size, role] = moves[role, EDGE]
            total += ended[size, role] * moves[role, EDGE]
        unit = 1 / total if total > 1e-300 else 0.0
        for role in range(3):
            taken[role, EDGE] += ended[size, role] * moves[role, EDGE] * unit
        for i in range(size - 1, -1, -1):
            for role in range(3):
                onward[role] = 0.0
            for k in range(first[start + i + 1] - first[start + i]):
                span = first[start + i] + k
                for role in range(3):
                    value = weight[i, k, role] * rest[i + k + 1, role] * unit
                    onward[role] += value
                    if teaches:
                        shares[span, role] = value * opened[i, role]
                        uses[morph[span], role] += shares[span, role]
            for last in range(3):
                rest[i, last] = 0.0
                if i == 0:
                    taken[EDGE, last] += opened[0, last] * onward[last]
                    continue
                for role in range(3):
                    value = moves[last, role] * odds[start + i] * onward[role]
                    rest[i, last] += value * total
                    cuts[start + i, last, role] = value * ended[i, last]
                    taken[last, role] += value * ended[i, last]
