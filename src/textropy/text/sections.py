"""Sections: the stretches of a source that are read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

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


def size_of(sections: Iterable[Section]) -> int:
    return sum(section.end - section.start for section in sections)


def title(heading: str) -> str:
    return " ".join(heading.split())[:LONGEST_NAME]
