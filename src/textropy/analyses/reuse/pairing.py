"""Which texts to align: the likeliest sources of each suspect, or the user's own pairs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from textropy.analyses.reuse.postings import read_alike
from textropy.analyses.reuse.selection import likeliest
from textropy.analyses.reuse.stored import Index
from textropy.errors import TooShortError, unknown
from textropy.readers.sources import source_at, without_extensions
from textropy.readers.tables import read_table
from textropy.text import Corpus
from textropy.text.corpus import together


@dataclass(frozen=True)
class Pairing:
    """The suspects, then the sources in use, as one corpus; `names` are those the user knows."""

    corpus: Corpus
    names: list[str]
    suspects: int
    pairs: list[tuple[int, int]]

    @classmethod
    def of(
        cls, suspects: Corpus, sources: Corpus | Index | None, listing: str | None, top: int
    ) -> Self:
        if sources is None and len(suspects) < 2:
            raise TooShortError(f"{suspects.name} is one text. Name its possible sources too.")
        if listing:
            named = listed_pairs(listing, suspects.names, (sources or suspects).names)
        else:
            found = likeliest(suspects, sources, top)
            named = list(zip(found.suspect, found.source, strict=True))
        place = {name: number for number, name in enumerate(suspects.names)}
        if sources is None:
            pairs = [(place[a], place[b]) for a, b in named if a != b]
            once = pairs if listing else sorted((max(pair), min(pair)) for pair in pairs)
            return cls(suspects, suspects.names, len(suspects), list(dict.fromkeys(once)))
        if not named:
            return cls(suspects, suspects.names, len(suspects), [])
        if isinstance(sources, Index):
            suspects = replace(suspects, texts=tuple(read_alike(suspects.texts, sources.reading)))
        used = texts_named(sources, {source for _, source in named})
        source_place = {name: number for number, name in enumerate(used.names, len(suspects))}
        pairs = list(dict.fromkeys((place[a], source_place[b]) for a, b in named))
        return cls(together(suspects, used), [*suspects.names, *used.names], len(suspects), pairs)


def texts_named(sources: Corpus | Index, names: set[str]) -> Corpus:
    if isinstance(sources, Index):
        return sources.texts(sorted(names))
    return replace(sources, texts=tuple(text for text in sources if text.name in names))


def listed_pairs(path: str, suspects: list[str], sources: list[str]) -> list[tuple[str, str]]:
    table = read_table(source_at(path))

    def resolved(column: str, names: list[str]) -> list[str]:
        known, cells = set(names), [cell.strip() for cell in table.column(column)]
        found = [cell if cell in known else without_extensions(cell) for cell in cells]
        for line, name in zip(table.lines, found, strict=True):
            if name not in known:
                raise unknown(f"{column} (row {line} of {path}) named", name, names)
        return found

    return list(zip(resolved("suspect", suspects), resolved("source", sources), strict=True))
