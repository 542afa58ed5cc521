"""Tables for programs: strict JSON, and CSV that a spreadsheet cannot take for formulas."""

from __future__ import annotations

from collections.abc import Mapping
from math import isfinite
from typing import Any

import numpy as np

from textropy.lazy import pd

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


def plain(value: Any) -> Any:
    """The value in JSON's own types. What is missing or infinite becomes None."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and not isfinite(value) else value


def cells(column: pd.Series) -> list[Any]:
    values = column.to_numpy(object, copy=True)
    values[~np.isfinite(column) if column.dtype.kind == "f" else column.isna()] = None
    return values.tolist()


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    names = list(table)
    rows = zip(*(cells(column) for _, column in table.items()), strict=True)
    return [dict(zip(names, row, strict=True)) for row in rows]


def inert(value: Any) -> Any:
    """An apostrophe in front makes a spreadsheet keep a cell as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_SIGNS) else value


def to_csv(table: pd.DataFrame) -> str:
    safe = table.copy(deep=False)
    for place, (_, column) in enumerate(table.items()):
        if column.dtype.kind == "O":
            safe.isetitem(place, [inert(cell) for cell in column.tolist()])
    return safe.to_csv(index=False, header=[inert(name) for name in table], lineterminator="\r\n")


def csv_file(table: pd.DataFrame) -> bytes:
    """Excel reads a CSV file as UTF-8 only if it has a byte-order mark."""
    return to_csv(table).encode("utf-8-sig")
