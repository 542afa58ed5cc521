"""Word documents: their paragraphs and tables, with tracked changes accepted."""

import re
from dataclasses import replace
from functools import partial

from textropy.errors import InputError
from textropy.readers.archives import opened
from textropy.readers.markup import Element, Role, member, parse_xml, tag_of, text_of, walk
from textropy.readers.sources import Source
from textropy.readers.transcript import Transcript
from textropy.text import Reading, Text

ROLES: dict[str, Role | str] = {
    "br": Role.LINE,
    "cr": Role.LINE,
    "tab": Role.WORD,
    "ptab": Role.WORD,
    "del": "tracked deletions",
    "moveFrom": "tracked deletions",
    "instrText": "field codes",
    "rt": "ruby glosses",
}
SIGNS = {"noBreakHyphen": "-", "softHyphen": "\xad"}
OTHER_PARTS = {
    "page headers and footers": re.compile(r"word/(?:header|footer)\d*\.xml"),
    "notes": re.compile(r"word/(?:foot|end)notes\.xml"),
    "comments": re.compile(r"word/comments\.xml"),
}
HEADING_STYLE = re.compile(r"heading ?\d|title", re.I)


def read_docx(source: Source, reading: Reading) -> Text:
    transcript = Transcript(source.name)
    with opened(source) as archive:
        names = archive.namelist()

        def part(name: str) -> Element:
            return parse_xml(member(archive, name, source), source.place)

        main = (name for name in names if re.fullmatch(r"word/document\d*\.xml", name))
        document = part(next(main, "word/document.xml"))
        headings = heading_styles(part("word/styles.xml")) if "word/styles.xml" in names else set()
        properties = part("docProps/core.xml") if "docProps/core.xml" in names else ()
        for what, pattern in OTHER_PARTS.items():
            for name in filter(pattern.fullmatch, names):
                transcript.leave_out(what, text_of(part(name)))
    if document.find(".//{*}altChunk") is not None:
        raise InputError(
            f"{source.place} embeds its text in another format. Open it in Word and save it again."
        )
    keep_only_text(document)
    walk(document, partial(role_of, headings), transcript)
    stated = {tag_of(element): element.text for element in properties}
    origin = replace(source.origin, format="DOCX")
    return transcript.text(reading, origin, title=stated.get("title"), author=stated.get("creator"))


def keep_only_text(document: Element) -> None:
    """Drop layout, the numbers that place pictures, and the second copy of each text box."""
    for copy in list(document.iter("{*}Fallback")):
        copy.clear()
    for element in document.iter():
        tag, element.tail = tag_of(element), None
        if tag not in ("t", "delText", "instrText"):
            element.text = SIGNS.get(tag)


def role_of(headings: set[str], element: Element) -> Role | str:
    tag = tag_of(element)
    if tag == "p":
        style = attribute(element.find("{*}pPr/{*}pStyle"), "val")
        is_heading = style in headings or HEADING_STYLE.fullmatch(style) or is_outlined(element)
        return Role.HEADING if is_heading else Role.BLOCK
    if tag == "r" and (hidden := element.find("{*}rPr/{*}vanish")) is not None:
        return Role.INLINE if attribute(hidden, "val") in ("0", "false", "off") else "hidden text"
    if tag in ("pPr", "rPr"):
        return "formatting"
    return ROLES.get(tag, Role.INLINE)


def heading_styles(styles: Element) -> set[str]:
    """Ids are translated ("berschrift1"), but the names of built-in styles are not."""
    return {
        attribute(style, "styleId")
        for style in styles.iterfind("{*}style")
        if is_outlined(style) or HEADING_STYLE.fullmatch(attribute(style.find("{*}name"), "val"))
    }


def is_outlined(element: Element) -> bool:
    """Level 9 is body text."""
    return attribute(element.find("{*}pPr/{*}outlineLvl"), "val") not in ("", "9")


def attribute(element: Element | None, name: str) -> str:
    return "" if element is None else element.get(element.tag.rpartition("}")[0] + "}" + name, "")
