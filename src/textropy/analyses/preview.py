"""`preview`: how the files were read, before any number is trusted."""

from __future__ import annotations

import numpy as np

from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Ints
from textropy.options import Positive
from textropy.render.wording import clipped, counted, listed
from textropy.result import Result
from textropy.text import Body, Corpus, Text
from textropy.text.body import one_line

OPENING_WORDS = 8


@analysis
def preview(text: Text | Corpus, *, length: Positive = 40) -> Result:
    """Show how a file or a folder was read and cut into words.

    Check that it begins and ends where the work does, and that the words are whole. --start and
    --end cut off front and back matter, and --split finds chapters.

    Args:
        length: How many words to show from each end.
    """
    words, unit = text.require(1, "a preview"), text.unit("words").removesuffix("s")
    first, last = (int(end) for end in np.flatnonzero(np.diff(words.text_bounds))[[0, -1]])
    opening = np.arange(min(length, words.text_bounds[first + 1]))
    closing = np.arange(max(len(words) - length, words.text_bounds[last]), len(words))
    formats = dict.fromkeys(
        origin.format + (f" in {origin.encoding}" if origin.encoding else "")
        for origin in text.origins
    )
    texts = overview(text, "text", [t.name for t in text.texts], words.text_bounds)
    sections = [(t, section) for t in text.texts for section in t.sections]
    parts = overview(text, "section", [s.name for _, s in sections], words.section_bounds)
    if len(text.texts) > 1:
        parts.insert(0, "text", [t.name for t, _ in sections])
    tables = {
        "texts": with_fields(texts, [dict(t.metadata) for t in text.texts]),
        "sections": with_fields(parts, [dict(section.metadata) for _, section in sections]),
        "words": text.in_context(words, opening, opening, 0)
        .drop(columns=["left", "right"])
        .rename(columns={"match": "written"})
        .assign(word=words.vocabulary[words.ids[opening]]),
    }
    return Result(
        findings=[
            f"“{text.name}” was read as {listed(formats)}: {counted(len(words), unit)} in "
            f"{counted(len(text.texts), 'text')} and {counted(len(sections), 'section')}.",
            f"It begins: “{as_written(text, first, opening)}”",
            f"That is cut into: “{clipped(' | '.join(words.vocabulary[words.ids[opening]]))}”",
            f"It ends: “{as_written(text, last, closing)}”",
        ],
        summary={"texts": len(text.texts), "sections": len(sections), "tokens": len(words)},
        tables=tables if len(text.texts) > 1 else {"sections": tables["sections"], **tables},
    )


def as_written(body: Body, text: int, positions: Ints) -> str:
    starts, ends = body.words.spans
    return clipped(one_line(body.texts[text].source[starts[positions[0]] : ends[positions[-1]]]))


def overview(body: Body, kind: str, names: list[str], bounds: Ints) -> pd.DataFrame:
    words, stops = body.words, np.minimum(bounds[:-1] + OPENING_WORDS, bounds[1:])
    spans = zip(bounds.tolist(), stops.tolist(), strict=False)
    openings = [" ".join(words.vocabulary[words.ids[start:stop]]) for start, stop in spans]
    return pd.DataFrame({kind: names, "tokens": np.diff(bounds), "opening": openings})


def with_fields(table: pd.DataFrame, fields: list[dict[str, str]]) -> pd.DataFrame:
    more = pd.DataFrame(fields).rename(columns={name: f"{name} (field)" for name in table})
    return pd.concat([table, more], axis=1)
