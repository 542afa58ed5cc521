"""Numbers and lists as people read them."""

from __future__ import annotations

from collections.abc import Iterable
from math import floor, log10
from statistics import median
from typing import Any

from textropy.lazy import pd
from textropy.render.data import cells, plain

SMALLEST_FIXED = 1e-4
LONGEST_CELL, LONGEST_QUOTATION = 2000, 120


def clipped(words: str, most: int = LONGEST_CELL) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def shown(value: Any) -> str:
    value = plain(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    if isinstance(value, int) or (isinstance(value, float) and 1000 <= abs(value) < 1e15):
        return f"{value:,.0f}"
    return f"{value:.4g}" if isinstance(value, float) else clipped(str(value))


def shown_column(column: pd.Series) -> list[str]:
    """Fractions share their number of decimals, unless their sizes differ too much."""
    values = cells(column)
    sizes = [abs(value) for value in values if value] if column.dtype.kind == "f" else []
    if not sizes or max(sizes) >= 1e15:
        return [shown(value) for value in values]
    if min(sizes) < SMALLEST_FIXED:
        return [shown(value) if value is None or value >= 1 else f"{value:.3g}" for value in values]
    decimals = max(3 - floor(log10(max(median(sizes), max(sizes) / 100))), 0)
    return ["" if value is None else f"{value:,.{decimals}f}" for value in values]


def is_flush_right(column: pd.Series) -> bool:
    return column.dtype.kind in "iuf" or column.name == "left"


def listed(items: Iterable[object], most: int = 12) -> str:
    """a, b and c."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def quoted(items: Iterable[object], most: int = 12) -> str:
    return listed((f"“{clipped(str(item), LONGEST_QUOTATION)}”" for item in items), most)


def counted(count: float, noun: str, plural: str | None = None) -> str:
    return f"{count:,.0f} {noun if count == 1 else plural or noun + 's'}"
