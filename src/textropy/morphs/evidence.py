"""The vote on each gap. Left and right share their weights, so no direction is favoured."""

from collections.abc import Iterator

import numpy as np

from textropy.morphs.branching import sides
from textropy.morphs.lattice import PREFIX, STEM, SUFFIX, Array, Lattice, Letters

# A logistic regression, fitted by `benchmarks/morphology.py --fit`; a cut needs a sum above 0.
BIAS = -2.296
WEIGHTS = {
    "chance": -0.318,
    "log odds": 0.082,
    "between stems": -0.225,
    "bond of the letters": 0.205,
    "chance between these letters": 2.614,
    "entropy": -0.164,
    "rise": 0.154,
    "fall": 0.097,
    "surprise": 0.042,
    "family": 0.086,
    "part is a word": -0.677,
    "part is a long word": 1.717,
    "one letter": -0.214,
    "two letters": -0.061,
    "log length": -0.145,
    "affix meets stem": 0.176,
    "affix meets affix": -0.27,
    "chance one gap away": 0.105,
    "chance two gaps away": -0.205,
    "part leaves words": -0.011,
    "part leaves entropy": 0.553,
    "chance beside this part": 1.191,
    "pair leaves words": -1.37,
    "pair leaves a rise": 0.473,
    "chance beside this pair": 2.102,
    "chance beside this letter": -1.067,
}


class Evidence:
    """The first `known` words teach; the others are only read."""

    def __init__(self, letters: Letters, known: int, allowed: Array) -> None:
        self.letters, self.allowed = letters, allowed
        self.teaches = allowed & (letters.word < known)
        self.left, self.right = left, right = sides(letters, known)
        odds = np.exp(left.rise + right.rise + (left.free + right.free) / 2, dtype=np.float64)
        lattice = Lattice(letters, known)
        self.cuts, self.bond = lattice.cuts(odds * allowed), lattice.bond

    def chosen(self) -> Array:
        """Whether each gap is cut."""
        total = np.full(len(self.allowed), BIAS)
        for name, values in self.signs():
            total += WEIGHTS[name] * values
        return self.allowed & (total > 0)

    def in_stem(self) -> Array:
        """The chance that each letter belongs to a stem."""
        letters = self.letters
        opened = np.cumsum(self.cuts[:, PREFIX, STEM], dtype=np.float64)
        closed = np.cumsum(self.cuts[:, STEM, SUFFIX], dtype=np.float64)
        in_prefix = opened[letters.starts[1:] - 1][letters.word] - opened
        in_suffix = closed - closed[letters.starts[:-1]][letters.word]
        return np.asarray(1 - in_prefix - in_suffix)

    def signs(self) -> Iterator[tuple[str, Array]]:
        """Each sign of a cut. One that has a direction comes twice, once for each."""
        letters, cuts = self.letters, self.cuts
        chance = np.minimum(np.einsum("ijk->i", cuts), 1)
        yield "chance", chance
        yield "log odds", np.log((chance + 1e-3) / (1.001 - chance))
        yield "between stems", cuts[:, STEM, STEM]
        yield "bond of the letters", np.log(self.bond)
        yield "chance between these letters", _Peers(letters.near(-1, 0), self.teaches)(chance)
        for side, other, size, step, affix, outer, nearest in (
            (self.left, self.right, letters.before, 1, PREFIX, cuts[:, PREFIX, STEM], (-1, -2)),
            (self.right, self.left, letters.after, -1, SUFFIX, cuts[:, STEM, SUFFIX], (0, 1)),
        ):
            yield "entropy", side.entropy
            yield "rise", side.rise
            yield "fall", side.fall
            yield "surprise", side.surprise
            yield "family", side.family
            yield "part is a word", side.free
            yield "part is a long word", side.free * np.minimum(size, 6) / 6
            yield "one letter", size == 1
            yield "two letters", size == 2
            yield "log length", np.log(np.maximum(size, 1))
            yield "affix meets stem", outer
            yield "affix meets affix", cuts[:, affix, affix]
            yield "chance one gap away", np.roll(chance, step)
            yield "chance two gaps away", np.roll(chance, 2 * step) * (size > 1)
            peers = _Peers(side.part, self.teaches)
            yield "part leaves words", peers(other.free)
            yield "part leaves entropy", peers(other.entropy)
            yield "chance beside this part", peers(chance)
            peers = _Peers(letters.near(*nearest), self.teaches)
            yield "pair leaves words", peers(other.free)
            yield "pair leaves a rise", peers(other.rise)
            yield "chance beside this pair", peers(chance)
            peers = _Peers(letters.near(nearest[0]), self.teaches)
            yield "chance beside this letter", peers(chance)


class _Peers:
    """Means over the other gaps with the same key, drawn a little towards the mean of all."""

    def __init__(self, keys: Array, teaches: Array) -> None:
        self.keys, self.teaches = keys, teaches
        self.others = np.bincount(keys, teaches)[keys] - teaches + 0.5

    def __call__(self, values: Array) -> Array:
        own = np.multiply(values, self.teaches, dtype=np.float64)
        usual = own.sum() / max(np.count_nonzero(self.teaches), 1)
        return np.asarray((np.bincount(self.keys, own)[self.keys] - own + usual / 2) / self.others)
