"""The options that cut a text: start, end and split."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from textropy.errors import InputError
from textropy.text.patterns import Pattern
from textropy.text.reading import Reading
from textropy.text.sections import Section, clipped, title

if TYPE_CHECKING:
    from textropy.text.text import Text

LINE = re.compile(r"[^\r\n]+")
Cut = Callable[["Text", str], "Text | None"]


def cut_as_asked(texts: Sequence[Text], reading: Reading) -> list[Text]:
    """A pattern must match in some text. The texts in which it does not say so."""
    for option, cut in CUTS.items():
        if pattern := getattr(reading, option):
            found = [cut(text, pattern) for text in texts]
            if not any(found):
                raise matching_nothing(option, pattern)
            texts = [new or uncut(old, option) for old, new in zip(texts, found, strict=True)]
    return list(texts)


def uncut(text: Text, option: str) -> Text:
    return text.noting(f"Nothing in {text.name} matches --{option}.")


def matching_nothing(option: str, pattern: str) -> InputError:
    return InputError(f'Nothing matches --{option} "{pattern}". Check its case and spaces.')


def matches(text: Text, option: str, pattern: str) -> list[int]:
    """Where the pattern matches, line by line."""
    marker = Pattern(option, pattern)
    return [
        line.start() + match.start()
        for section in text.sections
        for line in LINE.finditer(text.source, section.start, section.end)
        if (match := marker.search(line[0]))
    ]


def from_start(text: Text, pattern: str) -> Text | None:
    if not (places := matches(text, "start", pattern)):
        return None
    text = text.narrowed(clipped(text.sections, places[0], len(text.source)), "all before --start")
    return warned(text, "start", places)


def up_to_end(text: Text, pattern: str) -> Text | None:
    if not (places := [at for at in matches(text, "end", pattern) if at > text.sections[0].start]):
        return None
    return warned(
        text.narrowed(clipped(text.sections, 0, places[0]), "all from --end on"), "end", places
    )


def warned(text: Text, option: str, places: list[int]) -> Text:
    if len(places) == 1:
        return text
    return text.noting(
        f"--{option} matches {len(places):,} times in {text.name}. The first was taken: "
        "check with preview that it is not in a table of contents."
    )


def at_headings(text: Text, pattern: str) -> Text | None:
    sections = tuple(part for whole in text.sections for part in split(text.source, whole, pattern))
    return None if sections == text.sections else replace(text, sections=sections)


def split(source: str, section: Section, pattern: str) -> Iterator[Section]:
    heading = Pattern("split", pattern)
    for line in LINE.finditer(source, section.start, section.end):
        if heading.search(line[0]):
            if source[section.start : line.start()].strip():
                yield replace(section, end=line.start())
            section = replace(section, name=title(line[0]), start=line.start())
    yield section


CUTS: dict[str, Cut] = {"start": from_start, "end": up_to_end, "split": at_headings}
