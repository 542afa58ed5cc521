"""The default alignment: chain shared words into fragments, and gather these into passages."""

import numpy as np

from textropy.analyses.reuse import chaining
from textropy.analyses.reuse.match import Kind, Match
from textropy.analyses.reuse.seeds import MOST_PLACES, seeds, shared_numbers
from textropy.lazy import pa, pc
from textropy.numerics.arrays import Floats, Ints, best_first
from textropy.text.corpus import Corpus

STEM = 5
WORD_BITS = 10.0
FRAGMENT_BITS = 2.0
PASSAGE_BITS = 70.0
GAP = 30
SPREAD = 1000
MINOR = 0.15
CONDENSED = 2.0
VERBATIM = 0.9


class Aligner:
    """Finds the passages that two texts of a corpus share. Threads may share one."""

    def __init__(self, corpus: Corpus) -> None:
        self.words = corpus.words
        stems = pc.utf8_slice_codeunits(pa.array(self.words.keys, pa.large_string()), 0, STEM)
        self.stems = pc.dictionary_encode(stems).indices.to_numpy()[self.words.ids]

    def align(self, suspect: int, source: int) -> list[Match]:
        """Passages in the suspect's order, none overlapping another there."""
        a, b = self.words.text_bounds[suspect : suspect + 2].tolist()
        c, d = self.words.text_bounds[source : source + 2].tolist()
        if a == b or c == d:
            return []
        fragments = _fragments(self.stems[a:b], self.stems[c:d])
        matches = []
        for group in _gathered(fragments):
            if group[:, 4].sum() < PASSAGE_BITS:
                continue
            i, j = a + int(group[0, 0]), a + int(group[-1, 1])
            k, m = c + int(group[:, 2].min()), c + int(group[:, 3].max())
            matches.append(Match(i, j, k, m, _kind(self.words.ids[i:j], self.words.ids[k:m])))
        return matches


def _fragments(suspect: Ints, source: Ints) -> Floats:
    both, split = shared_numbers(suspect, source), len(suspect)
    suspect, source = both[:split], both[split:]
    bits = np.minimum(np.log2(len(both) / np.bincount(both)[suspect]), WORD_BITS)
    links, scores = chaining.linked(suspect, source, bits, *seeds(both, split), 2 * MOST_PLACES, chaining.STEP_BITS, chaining.JUMP_BITS, chaining.SKIP_BITS)
    least = np.log2(len(source)) + FRAGMENT_BITS
    ends = np.flatnonzero(scores >= least)
    found = chaining.chains(suspect, source, links, scores, ends[best_first(scores[ends])])
    found = found[found[:, 4] >= least]
    return found[np.argsort(found[:, 0])]


def _gathered(fragments):
    groups = []
    for f in fragments.tolist():
        for g in groups[-3:][::-1]:
            if f[0] - g[-1][1] <= GAP and max(f[2] - g[-1][3], g[-1][2] - f[3]) <= SPREAD:
                g.append(f)
                break
        else:
            groups.append([f])
    out = []
    for g in map(np.array, groups):
        best = g[g[:, 4].argmax()]
        near = (g[:, 2] < best[3] + GAP) & (g[:, 3] > best[2] - GAP)
        if g[~near, 4].sum() < MINOR * g[:, 4].sum():
            g = g[near]
        out.append(g)
    return out


def _kind(suspect: Ints, source: Ints) -> Kind:
    if len(source) >= CONDENSED * len(suspect):
        return "condensed"
    return "verbatim" if np.array_equal(suspect, source) else "reworded"
