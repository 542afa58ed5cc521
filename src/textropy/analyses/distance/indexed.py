"""What the measures of sequences share."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

from textropy.analyses.distance.measure import Measure

COMPARING = "Comparing texts"
INDEXING = "Indexing texts"


class Indexed(Measure):
    """A measure whose indexes are cached properties, which a pickle leaves behind."""

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}
