"""A matrix of distances computed by several workers, a strip of rows at a time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from textropy.analyses.distance.indexed import COMPARING
from textropy.analyses.distance.measure import DirectedMeasure, Measure
from textropy.errors import InputError
from textropy.executors import Workers
from textropy.numerics.arrays import Floats, Ints
from textropy.progress import announce

STRIPS_PER_WORKER = 16

Strip = tuple[slice, Ints, Ints]


@dataclass(frozen=True)
class Strips:
    """`measure` is shared with the workers, so that each receives and indexes the texts once."""

    workers: Workers
    measure: Any

    def between(self, rows: Ints, columns: Ints) -> Floats:
        mirrored = np.array_equal(rows, columns)
        values = self._filled(symmetric_strips, rows, columns, mirrored)
        return np.triu(values) + np.triu(values, 1).T if mirrored else values

    def directed(self, rows: Ints, columns: Ints) -> Floats:
        return self._filled(directed_strips, rows, columns, mirrored=False)

    def _filled(
        self, work: Callable[..., list[Floats]], rows: Ints, columns: Ints, mirrored: bool
    ) -> Floats:
        height = -(-len(rows) // (STRIPS_PER_WORKER * self.workers.count))
        spans = [slice(top, top + height) for top in range(0, len(rows), height)]
        parcels = ([(span, rows[span], columns[span.start * mirrored :])] for span in spans)
        values = np.zeros((len(rows), len(columns)))
        outcomes = self.workers.outcomes(work, self.measure, parcels)
        for done, ((span, _, _), strip) in enumerate(outcomes, 1):
            if strip is None:
                raise InputError("Workers keep dying on these texts. Give them more memory.")
            values[span, span.start * mirrored :] = strip
            announce(COMPARING, done, len(spans))
        return values


def symmetric_strips(measure: Measure, strips: list[Strip]) -> list[Floats]:
    return [measure.between(rows, columns) for _, rows, columns in strips]


def directed_strips(measure: DirectedMeasure, strips: list[Strip]) -> list[Floats]:
    return [measure.directed(rows, columns) for _, rows, columns in strips]
