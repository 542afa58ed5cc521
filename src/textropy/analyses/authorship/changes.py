"""Windows along a passage, and the places where their scores shift."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship.judge import Trials
from textropy.analyses.authorship.references import Passages
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints

# How unlikely a shift must be by chance, in nats. Chosen on splices of left-out references.
STRICTNESS = 7.0
FEWEST_REPEATS = 20


def windows_along(start: int, end: int, window: int, step: int) -> Passages:
    """The last window ends with the passage, so that no word goes unread."""
    starts = np.append(np.arange(start, end - window, step), end - window)
    return Passages(starts, starts + window)


def wavering(trials: Trials, window: int) -> float:
    """The standard deviation of a window's score within a work, or, of short works, an author."""
    repeats = len(trials.works) - len(np.unique(trials.works))
    groups = trials.works if repeats >= FEWEST_REPEATS else trials.authors
    variance = np.nanmean(pd.DataFrame(trials.scores).groupby(groups).var())
    return float(np.sqrt(variance * np.median(trials.passages.lengths) / window)) or 1.0


def partition(rows: Floats, penalty: float) -> Ints:
    """The bounds of the runs with the least squared error, plus a penalty for each run."""
    sums = np.vstack([np.zeros_like(rows[:1]), rows.cumsum(axis=0)])
    squares = (sums**2).sum(axis=1)
    gains, origins = np.zeros(len(sums)), np.zeros(len(sums), np.int64)
    for end in range(1, len(sums)):
        explained = squares[:end] + squares[end] - 2 * (sums[:end] @ sums[end])
        totals = gains[:end] + explained / np.arange(end, 0, -1)
        origins[end], gains[end] = totals.argmax(), totals.max() - penalty
    bounds = [len(rows)]
    while bounds[-1]:
        bounds.append(int(origins[bounds[-1]]))
    return np.array(bounds[::-1])


def stretches_of(windows: Passages, scores: Floats, noise: float) -> tuple[Passages, Ints]:
    """The stretches by one hand, and their authors. A change lies between two windows' middles.

    One hand often wavers between two candidates, so a new leader is not enough for a change: the
    scores must also shift by more than their noise.
    """
    apart = (windows.ends[-1] - windows.starts[0]) / windows.lengths[0]
    overlap = len(windows) / max(apart - 1, 1)
    # Laurent and Massart's bound on a chi-square. A longer text has more chances to mislead.
    freedom, surprise = scores.shape[1] - 1, STRICTNESS + np.log(apart)
    penalty = freedom + 2 * np.sqrt(freedom * surprise) + 2 * surprise
    firsts = partition(scores / noise, penalty * overlap)[:-1]
    leaders = np.add.reduceat(scores, firsts).argmax(axis=1)
    changed = np.diff(leaders, prepend=-1) != 0
    middles, after = (windows.starts + windows.ends) // 2, firsts[changed][1:]
    changes = (middles[after - 1] + middles[after]) // 2
    edges = np.concatenate([windows.starts[:1], changes, windows.ends[-1:]])
    return Passages(edges[:-1], edges[1:]), leaders[changed]
