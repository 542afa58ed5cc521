"""A result as plain text. Columns are padded here, since rich takes a millisecond a row."""

from __future__ import annotations

from textwrap import fill
from typing import TYPE_CHECKING

from textropy.lazy import pd
from textropy.render.wording import is_flush_right, listed, shown, shown_column

if TYPE_CHECKING:
    from textropy.result import Result

ROWS = 40
PROSE_WIDTH = 88
WIDEST_CELL = 100
# A text must not drive the terminal.
HARMLESS = dict.fromkeys([*range(32), *range(127, 160)], "\ufffd") | dict.fromkeys(b"\t\n\r", " ")


def to_text(result: Result, table: str | None = None, rows: int | None = None) -> str:
    """The findings and one table. With `rows` at 0, every row is shown."""
    blocks = [prose(finding) for finding in result.findings]
    if table or (result.tables and not result.parts):
        name = table or next(iter(result.tables))
        whole = result[name]
        limit = max(result.settings.get("top") or 0, ROWS) if rows is None else rows or len(whole)
        if len(whole):
            blocks.append(aligned(whole.head(limit)))
        if len(whole) > limit:
            blocks.append(f"… and {len(whole) - limit:,} more rows: --rows 0 shows them all.")
    elif result.summary and not result.parts:
        figures = {"measure": list(result.summary), "value": map(shown, result.summary.values())}
        blocks.append(aligned(pd.DataFrame(figures)))
    blocks.append(prose(result.about.guide))
    if len(result.tables) > 1 and not result.parts:
        blocks.append(prose(f"Tables (--table): {listed(result.tables, 30)}."))
    return "\n\n".join(filter(None, blocks))


def prose(paragraph: str) -> str:
    return fill(paragraph.translate(HARMLESS), PROSE_WIDTH, break_on_hyphens=False)


def aligned(table: pd.DataFrame) -> str:
    columns = [padded(column) for _, column in table.items()]
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def padded(column: pd.Series) -> list[str]:
    from rich.cells import cell_len

    texts = [text.translate(HARMLESS) for text in (str(column.name), *shown_column(column))]
    widths = [len(text) if text.isascii() else cell_len(text) for text in texts]
    widest = min(max(widths), WIDEST_CELL)
    gaps = [" " * (widest - width) for width in widths]
    sides = (gaps, texts) if is_flush_right(column) else (texts, gaps)
    header, *body = map(str.__add__, *sides)
    return [header, "─" * widest, *body]
