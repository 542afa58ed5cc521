"""Sets of words that are all joined to one another, read off the groups without a search."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from textropy.analyses.network.graph import MASK, WordGraph
from textropy.numerics.arrays import Ints

# From this size up, every maximal clique is a group, with its root if that is a word and the mask
# is at an end. A triangle need not be: "aab", "aaab" and "aabb" share no pattern.
SMALLEST_CLIQUE = 4


@dataclass(frozen=True, eq=False)
class Cliques:
    """The maximal cliques, largest first; ties go by first word, then by masked position."""

    graph: WordGraph
    groups: Ints
    bare_roots: Ints
    sizes: Ints

    @classmethod
    def of(cls, graph: WordGraph) -> Cliques:
        firsts = np.minimum.reduceat(graph.members, graph.group_bounds[:-1])
        at_an_end = [graph.masked == 0, graph.masked == graph.spellings.lengths[firsts] - 1]
        roots = np.select(at_an_end, list(graph.trimmed[:, firsts]), -1)
        sizes = graph.group_sizes + (roots >= 0)
        large = np.flatnonzero(sizes >= SMALLEST_CLIQUE)
        groups = large[np.lexsort((graph.masked[large], firsts[large], -sizes[large]))]
        return cls(graph, groups, roots[groups], sizes[groups])

    def __len__(self) -> int:
        return len(self.groups)

    def root(self, clique: int) -> str:
        return self.graph.pattern(self.groups[clique])

    def words(self, clique: int) -> list[str]:
        members = [self.bare_roots[clique], *self.graph.group(self.groups[clique])]
        return [self.graph.words[word] for word in members if word >= 0]

    def find(self, root: str) -> int | None:
        """The largest clique with this root, which may be given without its mask."""
        for clique in range(len(self)):
            pattern = self.root(clique)
            if root in (pattern, pattern.replace(MASK, "", 1)):
                return clique
        return None
