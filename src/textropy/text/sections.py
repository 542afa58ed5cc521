"""Sections: the stretches of a source that are read."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from textropy.errors import InputError
from textropy.options import compile_pattern
from textropy.text.reading import Reading

LINE = re.compile(r"[^\r\n]+")
LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    start: int
    end: int
    metadata: Mapping[str, str] = field(default_factory=dict)


def assembled(
    parts: Iterable[tuple[str, str, Mapping[str, str]]],
) -> tuple[str, tuple[Section, ...]]:
    """A source and its sections, from each part's name, body and metadata."""
    bodies, sections, offset = [], [], 0
    for name, body, metadata in parts:
        bodies.append(body + "\n\n")
        sections.append(Section(name, offset, offset := offset + len(bodies[-1]), metadata))
    return "".join(bodies), tuple(sections) or (Section("", 0, 0),)


def clipped(sections: tuple[Section, ...], start: int, end: int) -> tuple[Section, ...]:
    """What lies between two offsets. A text always keeps one section, even an empty one."""
    inside = tuple(
        replace(section, start=max(section.start, start), end=min(section.end, end))
        for section in sections
        if max(section.start, start) < min(section.end, end)
    )
    return inside or (replace(sections[0], start=start, end=start),)


def divided(source: str, sections: tuple[Section, ...], reading: Reading) -> tuple[Section, ...]:
    """The sections, cut again at each line that the `split` option matches."""
    if not reading.split:
        return sections
    cut = tuple(part for section in sections for part in split(source, section, reading.split))
    if cut == sections:
        raise InputError(f'No line matches --split "{reading.split}". Check its case and spaces.')
    return cut


def split(source: str, section: Section, pattern: str) -> Iterator[Section]:
    heading = compile_pattern("split", pattern)
    for line in LINE.finditer(source, section.start, section.end):
        if heading.search(line[0]):
            if source[section.start : line.start()].strip():
                yield replace(section, end=line.start())
            section = replace(section, name=title(line[0]), start=line.start())
    yield section


def title(heading: str) -> str:
    return " ".join(heading.split())[:LONGEST_NAME]
