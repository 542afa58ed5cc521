"""Points in groups, by any of the methods that `themes` and `sections` share."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import numpy as np

from textropy.analyses.structure.profiles import cosine_distances
from textropy.analyses.structure.scores import adjusted_rand, silhouettes
from textropy.analyses.structure.stretches import best_cuts
from textropy.errors import InputError, TooManyError
from textropy.lazy import scipy
from textropy.numerics.arrays import Floats, Ints
from textropy.numerics.trees import Tree, from_linkage
from textropy.options import Range
from textropy.progress import track
from textropy.render.wording import counted

Method = Literal["kmeans", "mixture", "average", "single"]
MethodOrCut = Literal[Method, "contiguous"]
ClusterCount = Annotated[int, Range(1, 100)]
Seed = Annotated[int, Range(0, 2**31)]

MOST_CHOSEN = 10
MOST_FITTED = 5000
MOST_FOR_SILHOUETTE = 1000
STARTS, STARTS_IN_SEARCH, ROUNDS = 20, 4, 15
OTHER_SEEDS = 4
# Without a floor, a component shrinks onto a few points and claims certainty.
LEAST_VARIANCE = 1e-3


@dataclass(frozen=True)
class Grouping:
    """Groups are numbered from 1, in the order of their first members.

    Attributes:
        memberships: For a mixture, each point's probability of each group.
    """

    groups: Ints
    memberships: Floats | None = None

    @classmethod
    def of(cls, found: Ints, memberships: Floats | None = None) -> Grouping:
        used, firsts, groups = np.unique(found, return_index=True, return_inverse=True)
        order = np.argsort(firsts)
        shares = None if memberships is None else memberships[:, used[order]]
        return cls(np.argsort(order)[groups] + 1, shares)

    @property
    def count(self) -> int:
        return int(self.groups.max())

    @property
    def membership_columns(self) -> dict[str, Floats]:
        shares = () if self.memberships is None else self.memberships.round(4).T
        return {f"in_{group}": column for group, column in enumerate(shares, 1)}


@dataclass
class Clustering:
    """`noun` is what a point stands for, and `clusters` is None if it is to be chosen."""

    points: Floats
    noun: str
    method: MethodOrCut
    clusters: int | None
    seed: int

    def __post_init__(self) -> None:
        if not self.is_seeded and len(self.points) > MOST_FITTED:
            raise TooManyError(
                f"--method {self.method} takes up to {MOST_FITTED:,} {self.noun}s, and here are "
                f"{len(self.points):,}. Give --method kmeans, or a longer --window."
            )
        if self.clusters and self.clusters > self.distinct:
            raise InputError(
                f"{self.clusters:,} clusters cannot be made of "
                f"{counted(self.distinct, f'distinct {self.noun} profile')}. "
                f"Give --clusters {self.distinct:,} or less, or leave it out."
            )

    @property
    def is_seeded(self) -> bool:
        return self.method in ("kmeans", "mixture")

    @cached_property
    def distinct(self) -> int:
        return count_distinct(self.points)

    @cached_property
    def count(self) -> int:
        """The fewest groups whose mean silhouette is within a standard error of the best."""
        counts = range(2, min(MOST_CHOSEN, self.distinct, len(self.points) - 1) + 1)
        if self.clusters or not counts:
            return self.clusters or 1
        tried = track(counts, "Choosing the number of groups")
        widths = np.array([self._widths(self._fit(n, self.seed, STARTS_IN_SEARCH)) for n in tried])
        means = widths.mean(axis=1)
        error = widths[means.argmax()].std() / np.sqrt(widths.shape[1])
        return counts[int((means >= means.max() - error).argmax())]

    @cached_property
    def grouping(self) -> Grouping:
        return self._fit(self.count, self.seed, STARTS)

    @cached_property
    def silhouette(self) -> float | None:
        return float(self._widths(self.grouping).mean()) if self.grouping.count > 1 else None

    @cached_property
    def stability(self) -> float | None:
        """The mean adjusted Rand index between this seed's groups and those of the next seeds."""
        if not self.is_seeded or self.grouping.count == 1:
            return None
        seeds = track(range(self.seed + 1, self.seed + 1 + OTHER_SEEDS), "Trying other seeds")
        others = (self._fit(self.count, seed, STARTS).groups for seed in seeds)
        return float(np.mean([adjusted_rand(self.grouping.groups, other) for other in others]))

    @property
    def summary(self) -> dict[str, float | None]:
        return {
            "clusters": self.grouping.count,
            "silhouette": self.silhouette,
            "stability": self.stability,
        }

    @property
    def findings(self) -> list[str]:
        if self.silhouette is None:
            return []
        sentence = f"The groups have a silhouette of {self.silhouette:.2f}"
        if self.stability is not None:
            sentence += f", and a stability of {self.stability:.2f} across {OTHER_SEEDS + 1} seeds"
        return [sentence + "."]

    @property
    def notes(self) -> list[str]:
        if self.grouping.count == self.count:
            return []
        return [f"Of {self.count} clusters, only {self.grouping.count} found members."]

    def tree(self) -> Tree:
        return from_linkage(self._merges)

    @cached_property
    def _merges(self) -> Floats:
        return merges_of(self.points, self.method)

    @cached_property
    def _cuts(self) -> list[Ints]:
        return best_cuts(self.points, self.clusters or min(MOST_CHOSEN, len(self.points)))

    @cached_property
    def _sample(self) -> tuple[Ints, Floats]:
        rows = sampled(len(self.points), MOST_FOR_SILHOUETTE, self.seed)
        return rows, scipy.spatial.distance.squareform(cosine_distances(self.points[rows]))

    def _widths(self, grouping: Grouping) -> Floats:
        rows, distances = self._sample
        return silhouettes(
            distances, grouping.groups[rows], in_sequence=self.method == "contiguous"
        )

    def _fit(self, count: int, seed: int, starts: int) -> Grouping:
        if count == 1:
            return Grouping(np.ones(len(self.points), int))
        if self.method == "contiguous":
            return Grouping.of(self._cuts[count - 1])
        if not self.is_seeded:
            return Grouping.of(scipy.cluster.hierarchy.fcluster(self._merges, count, "maxclust"))
        fitted = self.points[sampled(len(self.points), MOST_FITTED, seed)]
        if len(fitted) < len(self.points) and count_distinct(fitted) < count:
            fitted = self.points
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", UserWarning)  # a poor start loses to the others
            if self.method == "mixture":
                shares = mixture(fitted, self.points, count, seed, starts)
                return Grouping.of(shares.argmax(axis=1), shares)
            centres = k_means(fitted, count, seed, starts)
        return Grouping.of(scipy.cluster.vq.vq(self.points, centres)[0])


def merges_of(points: Floats, method: MethodOrCut) -> Floats:
    linkage = "single" if method == "single" else "average"
    return scipy.cluster.hierarchy.linkage(cosine_distances(points), linkage)


def count_distinct(points: Floats) -> int:
    return len({row.tobytes() for row in points + 0.0})  # adding 0 makes -0 into 0


def sampled(size: int, most: int, seed: int) -> Ints:
    return np.arange(size) if size <= most else np.random.default_rng(seed).permutation(size)[:most]


def k_means(points: Floats, count: int, seed: int, starts: int) -> Floats:
    """The centres of the best start."""
    rng = np.random.default_rng(seed)
    fits = (
        scipy.cluster.vq.kmeans2(points, count, ROUNDS, minit="++", check_finite=False, rng=rng)
        for _ in range(starts)
    )
    return min(fits, key=lambda fit: ((points - fit[0][fit[1]]) ** 2).sum())[0]


def mixture(fitted: Floats, points: Floats, count: int, seed: int, starts: int) -> Floats:
    from sklearn.mixture import GaussianMixture

    centres = k_means(fitted, count, seed, starts)
    model = GaussianMixture(
        count,
        covariance_type="diag",
        reg_covar=LEAST_VARIANCE,
        weights_init=np.full(count, 1 / count),
        means_init=centres,
        precisions_init=np.tile(1 / (fitted.var(axis=0) + LEAST_VARIANCE), (count, 1)),
        init_params="random",
        random_state=seed,
    )
    return model.fit(fitted).predict_proba(points)
