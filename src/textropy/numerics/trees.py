"""Trees from distances, and what several trees agree on. Nothing here recurses."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from textropy.jit import kernel
from textropy.numerics.arrays import Floats, Ints

Joining = Literal["neighbour", "average", "single", "ward"]
# A branch shorter than this share of the longest is rounding error, and groups nothing.
NEGLIGIBLE = 1e-9


@dataclass(frozen=True, eq=False)
class Tree:
    """Leaves are the first nodes. Each node comes before its parent, and the root is last.

    Attributes:
        parents: Each node's parent; -1 for the root.
        lengths: The length of the branch above each node.
        rooted: Whether the root is a finding, as in linkage, or only a way to draw the tree.
        support: For each node, the share of other trees that have its branch, or NaN.
    """

    parents: Ints
    lengths: Floats
    rooted: bool = True
    support: Floats | None = None

    @property
    def root(self) -> int:
        return len(self.parents) - 1

    @cached_property
    def leaves(self) -> int:
        return int(self.parents[:-1].min(initial=len(self.parents)))

    @cached_property
    def clades(self) -> list[int]:
        """The leaves under each node, as the bits of a number."""
        clades = [1 << node if node < self.leaves else 0 for node in range(self.root + 1)]
        for node, parent in enumerate(self.parents[:-1].tolist()):
            clades[parent] |= clades[node]
        return clades

    @cached_property
    def children(self) -> list[list[int]]:
        """Smaller groups come first; of equal ones, that whose last leaf is earlier."""
        children: list[list[int]] = [[] for _ in self.parents]
        clades = self.clades
        for node in sorted(range(self.root), key=lambda n: (clades[n].bit_count(), clades[n])):
            children[self.parents[node]].append(node)
        return children

    @cached_property
    def preorder(self) -> list[int]:
        order, waiting = [], [self.root]
        while waiting:
            order.append(waiting.pop())
            waiting += reversed(self.children[order[-1]])
        return order

    @property
    def leaf_order(self) -> list[int]:
        return [node for node in self.preorder if node < self.leaves]

    @cached_property
    def depths(self) -> Floats:
        depths = np.zeros(self.root + 1)
        for node in reversed(range(self.root)):
            depths[node] = depths[self.parents[node]] + self.lengths[node]
        return depths

    @cached_property
    def splits(self) -> dict[int, int]:
        """For each branch that groups leaves, their bits: unrooted, of the side without leaf 0."""
        everything, shortest = self.clades[-1], NEGLIGIBLE * self.lengths.max()
        splits = {}
        for node in range(self.leaves, self.root):
            clade = self.clades[node]
            if self.lengths[node] > shortest and (
                self.rooted or clade.bit_count() < self.leaves - 1
            ):
                splits[node] = clade ^ everything if clade & 1 and not self.rooted else clade
        return splits

    def supported_by(self, trees: Iterable[Tree]) -> Tree:
        """With the share of these trees, one at least, that have each branch."""
        votes = dict.fromkeys(self.splits.values(), 0)
        voters = 0
        for tree in trees:
            voters += 1
            for split in votes.keys() & tree.splits.values():
                votes[split] += 1
        support = np.full(self.root + 1, np.nan)
        support[list(self.splits)] = [votes[split] / voters for split in self.splits.values()]
        return replace(self, support=support)

    def midpoint_rooted(self) -> Tree:
        """Rooted halfway between the two leaves that are farthest apart."""
        deepest = int(self.depths[: self.leaves].argmax())
        path = [deepest]
        while path[-1] != self.root:
            path.append(int(self.parents[path[-1]]))
        away = np.full(self.root + 1, -1.0)
        away[path] = self.depths[deepest] - self.depths[path]
        for node in reversed(range(self.root)):
            if away[node] < 0:
                away[node] = away[self.parents[node]] + self.lengths[node]
        half = away[: self.leaves].max() / 2
        step = min(int(np.searchsorted(away[path[1:]], half)), len(path) - 2)
        below, above = path[step : step + 2]
        parents, lengths = np.append(self.parents, -1), np.append(self.lengths, 0)
        # The branches between the new root and the old one turn round.
        turned = path[step + 1 :]
        parents[turned[1:]], lengths[turned[1:]] = turned[:-1], self.lengths[turned[:-1]]
        parents[[below, above]] = self.root + 1
        lengths[[below, above]] = half - away[below], max(away[above] - half, 0)
        if len(remaining := np.flatnonzero(parents == self.root)) == 1:
            parents[remaining] = parents[self.root]
            lengths[remaining] += lengths[self.root]
            turned.pop()
        on_path = set(path[step + 1 :])
        order = [*(n for n in range(self.root) if n not in on_path), *turned[::-1], self.root + 1]
        numbers = np.full(self.root + 3, -1)
        numbers[order] = range(len(order))
        return Tree(numbers[parents[order]], lengths[order], self.rooted)

    def newick(self, names: Sequence[str]) -> str:
        """With every name quoted, and support in per cent as the labels of inner nodes."""
        written = {n: "'" + name.replace("'", "''") + "'" for n, name in enumerate(names)}
        for node in range(self.leaves, self.root + 1):
            parts = (f"{written.pop(n)}:{self.lengths[n]:.10g}" for n in self.children[node])
            share = np.nan if self.support is None else self.support[node]
            written[node] = f"({','.join(parts)})" + (
                "" if np.isnan(share) else f"{100 * share:.0f}"
            )
        return written[self.root] + ";\n"


def joined(distances: Floats, joining: Joining) -> Tree:
    """The tree of a symmetric matrix with two rows or more."""
    if joining == "neighbour":
        return neighbour_joining(distances).midpoint_rooted()
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    return from_linkage(linkage(squareform(distances, checks=False), joining))


def from_linkage(merges: Floats) -> Tree:
    """A dendrogram from SciPy's matrix. A node stands as far above its leaves as it merged."""
    leaves = len(merges) + 1
    parents = np.full(2 * leaves - 1, -1)
    parents[merges[:, :2].astype(int)] = np.arange(leaves, 2 * leaves - 1)[:, None]
    heights = np.append(np.zeros(leaves), merges[:, 2])
    return Tree(parents, heights[parents] - heights)


def neighbour_joining(distances: Floats) -> Tree:
    """Saitou and Nei's tree. Negative lengths become zero; of tied pairs the first found joins."""
    parents, lengths = np.full(2 * len(distances) - 1, -1), np.zeros(2 * len(distances) - 1)
    join_neighbours(np.array(distances, float, order="C"), parents, lengths)
    return Tree(parents, np.maximum(lengths, 0), rooted=False)


@kernel
def join_neighbours(d: Floats, parents: Ints, lengths: Floats) -> None:
    leaves = len(d)
    nodes, sums, floors = np.arange(leaves), np.zeros(leaves), np.zeros(leaves)
    for i in range(leaves):
        for j in range(leaves):
            sums[i] += d[i, j]
    for size in range(leaves, 2, -1):
        for i in range(size):
            floors[i] = sums[i] / (size - 2)
        best, a, b = np.inf, 0, 1
        for i in range(1, size):
            # Counting has no branch, so it is vectorised; few rows then need a second look.
            row, bar, better = d[i], best + floors[i], 0
            for j in range(i):
                better += row[j] - floors[j] < bar
            for j in range(i if better else 0):
                if row[j] - floors[j] - floors[i] < best:
                    best, a, b = row[j] - floors[j] - floors[i], j, i
        gap, new, last = d[a, b], 2 * leaves - size, size - 1
        parents[nodes[a]] = parents[nodes[b]] = new
        lengths[nodes[a]] = (gap + floors[a] - floors[b]) / 2
        lengths[nodes[b]] = gap - lengths[nodes[a]]
        total = 0.0
        for j in range(size):
            if j != a and j != b:
                merged = (d[a, j] + d[b, j] - gap) / 2
                sums[j] += merged - d[a, j] - d[b, j]
                d[a, j] = d[j, a] = merged
                total += merged
        nodes[a], sums[a] = new, total
        nodes[b], sums[b] = nodes[last], sums[last]
        for j in range(last):
            d[b, j] = d[j, b] = d[last, j]
    for i in range(2):
        parents[nodes[i]], lengths[nodes[i]] = 2 * leaves - 2, d[0, 1] / 2


def consensus(trees: Sequence[Tree]) -> Tree:
    """The branches that more than half of the trees have, each with its mean length in those."""
    leaves, rooted = trees[0].leaves, trees[0].rooted
    votes = Counter(split for tree in trees for split in set(tree.splits.values()))
    totals: dict[int, float] = defaultdict(float)
    tips = np.mean([tree.lengths[:leaves] for tree in trees], axis=0)
    for tree in trees:
        for node, split in tree.splits.items():
            totals[split] += tree.lengths[node]
        top = tree.children[-1]
        if not rooted and len(top) == 2 and top[0] < leaves <= top[1]:
            tips[top[0]] += tree.lengths[top[1]] / len(trees)  # the root cut this leaf's branch
    kept = sorted((s for s in votes if 2 * votes[s] > len(trees)), key=lambda s: (s.bit_count(), s))
    parents = np.full(leaves + len(kept) + 1, -1)
    tops = np.arange(leaves)
    for node, clade in enumerate([*kept, (1 << leaves) - 1], leaves):
        inside = members(clade)
        parents[tops[inside]] = node
        tops[inside] = node
    lengths = np.concatenate([tips, [totals[split] / votes[split] for split in kept], [0]])
    tree = Tree(parents, lengths, rooted)
    return (tree if rooted else tree.midpoint_rooted()).supported_by(trees)


def members(clade: int) -> Ints:
    """The leaves whose bits are set."""
    packed = np.frombuffer(clade.to_bytes(clade.bit_length() // 8 + 1, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(packed, bitorder="little"))
