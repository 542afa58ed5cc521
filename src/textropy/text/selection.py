"""Choosing, grouping and joining texts and sections by their metadata."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from textropy.errors import InputError, unknown
from textropy.taggers.layers import Layers
from textropy.text.sections import Section, assembled, size_of

if TYPE_CHECKING:
    from textropy.text.text import Text

CONDITION = re.compile(r"(?P<field>[^=!]+)(?P<negated>!?)==?(?P<values>.*)", re.S)


def comparable(value: str) -> str:
    return " ".join(value.split()).casefold()


def fields_of(text: Text, section: Section) -> dict[str, str]:
    return {"name": text.name, "section": section.name, **text.metadata, **section.metadata}


def field_values(texts: Sequence[Text], field: str) -> list[list[str]]:
    """The field's value for each section of each text; empty where it has none."""
    rows = [[fields_of(text, section) for section in text.sections] for text in texts]
    names = {comparable(name): name for row in rows for fields in row for name in fields}
    if comparable(field) not in names:
        raise unknown("field", field, names.values())
    return [[fields.get(names[comparable(field)], "") for fields in row] for row in rows]


def where(texts: Sequence[Text], condition: str) -> list[Text]:
    """The texts, with only the sections that meet the condition."""
    if not (parsed := CONDITION.fullmatch(condition)):
        raise InputError(f'--where "{condition}" is no condition. Write one as author=Austen.')
    values = field_values(texts, parsed["field"])
    present = {comparable(value): value for row in values for value in row}
    whole = comparable(parsed["values"])
    wanted = {whole} if whole in present else set(map(comparable, whole.split(",")))
    for value in sorted(wanted - present.keys()):
        raise unknown(parsed["field"].strip(), value, filter(None, present.values()))
    marks = [[(comparable(v) in wanted) != bool(parsed["negated"]) for v in row] for row in values]
    kept = [
        keeping(text, row, f"sections outside --where {condition}")
        for text, row in zip(texts, marks, strict=True)
        if any(row)
    ]
    if not kept:
        raise InputError(f'--where "{condition}" leaves nothing to read.')
    return kept


def keeping(text: Text, marks: Sequence[bool], rest: str) -> Text:
    sections = tuple(section for section, mark in zip(text.sections, marks, strict=True) if mark)
    return text.narrowed(sections, rest)


def grouped(texts: Sequence[Text], field: str) -> tuple[list[Text], list[str]]:
    """A text for each value of the field, in the order met, and a note on what has no value."""
    groups: dict[str, tuple[str, list[Text]]] = {}
    for text, values in zip(texts, field_values(texts, field), strict=True):
        shares: dict[str, list[Section]] = {}
        for section, value in zip(text.sections, values, strict=True):
            groups.setdefault(comparable(value), (value, []))
            shares.setdefault(comparable(value), []).append(section)
        for key, sections in shares.items():
            groups[key][1].append(replace(text, sections=tuple(sections), left_out={}))
    _, strays = groups.pop("", ("", []))
    if not groups:
        raise InputError(f'Nothing has a value for "{field}", so there are no groups.')
    size = sum(size_of(text.sections) for text in strays)
    notes = [f"Left out whatever has no {field}: {size:,} characters."] if strays else []
    made = [joined(members, name, {comparable(field): name}) for name, members in groups.values()]
    # The groups share their texts, so the first answers for what reading left out of them.
    return [replace(made[0], left_out=left_out_of(texts)), *made[1:]], notes


def joined(texts: Sequence[Text], name: str, metadata: Mapping[str, str] | None = None) -> Text:
    """One text, whose sections are those of all these. One source alone keeps its offsets."""
    first = texts[0]
    if len(texts) == 1 and first.name == name and not metadata:
        return first
    if len({(text.reading, text.pretokenised) for text in texts}) > 1:
        raise InputError(f"The files of {name} are cut by different rules, and cannot be joined.")
    shared = {k: v for k, v in first.metadata.items() if all(t.metadata.get(k) == v for t in texts)}
    whole = replace(
        first,
        name=name,
        metadata={**shared, **(metadata or {})},
        origins=tuple(dict.fromkeys(origin for text in texts for origin in text.origins)),
        left_out=left_out_of(texts),
        notes=tuple(note for text in texts for note in text.notes),
    )
    if len(texts) == 1:
        return whole
    if first.listed_counts is not None:
        raise InputError(f"{name} holds several frequency lists, which cannot be joined.")
    source, spans = assembled((text.name, text.source, text.metadata) for text in texts)
    sections = (
        Section(
            f"{span.name}: {section.name}" if len(text.sections) > 1 else span.name,
            span.start + section.start,
            span.start + section.end,
            {"name": span.name, **span.metadata, **section.metadata},
        )
        for text, span in zip(texts, spans, strict=True)
        for section in text.sections
    )
    layers = [
        (text.layers, span.start) for text, span in zip(texts, spans, strict=True) if text.layers
    ]
    annotated = Layers.joined(layers) if len(layers) == len(texts) else None
    return replace(whole, source=source, sections=tuple(sections), layers=annotated)


def left_out_of(texts: Iterable[Text]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for text in texts:
        for what, size in text.left_out.items():
            amounts[what] = amounts.get(what, 0) + size
    return amounts
