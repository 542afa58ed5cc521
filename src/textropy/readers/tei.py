"""TEI, and any other XML as the plain text of its elements."""

import re
from dataclasses import replace
from functools import partial

from textropy.errors import InputError
from textropy.readers.markup import Element, Role, decode_markup, parse_xml, tag_of, text_of, walk
from textropy.readers.sources import Source
from textropy.readers.transcript import Transcript
from textropy.text import Reading, Text

ROOTS = {"TEI", "TEI.2", "teiCorpus", "teiCorpus.2"}
DIVISION = re.compile(r"div[0-7]?")
KINDS: dict[Role | str, str] = {
    Role.BLOCK: "ab argument byline castList closer dateline epigraph figure lg list opener p "
    "postscript salute signed sp table trailer u",
    Role.LINE: "addrLine castItem item l row",
    Role.WORD: "cell label s space stage",
    Role.HEADING: "head",
    Role.DIVISION: "TEI TEI.2 body",
    "the TEI header": "teiHeader",
    "front and back matter": "front back",
    "notes": "note noteGrp witDetail",
    "running heads and page numbers": "fw",
    "speaker labels": "speaker",
    "deletions": "del surplus",
    "editorial descriptions": "desc facsimile figDesc interp interpGrp metamark sourceDoc standOff",
}
ROLES = {tag: role for role, tags in KINDS.items() for tag in tags.split()}
BREAKS = {"lb", "pb", "cb"}
ALTERNATIVES = {"choice", "app", "rdgGrp"}
EDITED = {"corr", "reg", "expan", "lem"}
# Between the children of these, white space is only the layout of the file.
WITHOUT_TEXT = ("{*}choice", "{*}app", "{*}rdgGrp", "{*}subst")


def read_tei(source: Source, reading: Reading) -> Text:
    characters, origin = decode_markup(source, reading.encoding)
    root = parse_xml(characters, source.place)
    transcript = Transcript(source.name)
    if tag_of(root) not in ROOTS:
        walk(root, generic_role, transcript)
        transcript.notes.append(
            f"{source.name} is XML but not TEI, so the text of all its elements was read."
        )
        return transcript.text(reading, replace(origin, format="XML"))
    if root.find(".//{*}body") is None:
        raise InputError(f"{source.place} is TEI without a <body>, which is the part that is read.")
    if (include := root.find(".//{*}text//{http://www.w3.org/2001/XInclude}include")) is not None:
        raise InputError(
            f"{source.place} includes {include.get('href')}, and other files are never loaded. "
            "Merge them first (xmllint --xinclude), or give the parts themselves."
        )
    for parent in root.iter(*WITHOUT_TEXT):
        parent.text = (parent.text or "").strip()
        for child in parent:
            child.tail = (child.tail or "").strip()
    kept = {chosen(parent) for parent in root.iter(*(f"{{*}}{tag}" for tag in ALTERNATIVES))}
    roles = partial(role_of, kept)
    walk(root, roles, transcript, lambda div: transcript.begin(*described(div, source.name)))
    return transcript.text(reading, replace(origin, format="TEI"), **header(root))


def role_of(kept: set[Element], element: Element) -> Role | str:
    tag, parent = tag_of(element), element.getparent()
    if tag in ROLES:
        return ROLES[tag]
    if tag in BREAKS:
        return Role.JOIN if element.get("break") == "no" else Role.LINE
    if parent is not None and tag_of(parent) in ALTERNATIVES and element not in kept:
        return "alternative readings"
    if tag == "w" and not element.get("join") and not element.get("part"):
        previous = element.getprevious()
        touches = previous is not None and tag_of(previous) == "w" and not previous.tail
        return Role.WORD if touches and not previous.get("join") else Role.INLINE
    if DIVISION.fullmatch(tag):
        return "notes" if element.get("type") in ("notes", "footnotes") else Role.DIVISION
    return Role.INLINE


def chosen(alternatives: Element) -> Element | None:
    """The editor's reading, or else the first."""
    readings = [child for child in alternatives if tag_of(child) not in ROLES]
    return next(
        (child for child in readings if tag_of(child) in EDITED), next(iter(readings), None)
    )


def generic_role(element: Element) -> Role:
    """With no schema to go by, an element is inline if text stands right beside it."""
    previous, parent = element.getprevious(), element.getparent()
    before = previous.tail if previous is not None else parent.text if parent is not None else ""
    return Role.INLINE if f"{before or ''}{element.tail or ''}".strip() else Role.BLOCK


def described(division: Element, fallback: str) -> tuple[str, dict[str, str]]:
    """A label such as "act 1, scene 2", and metadata to match."""
    labels = []
    metadata: dict[str, str] = {}
    for element in reversed([division, *division.iterancestors()]):
        if tag_of(element) in ROOTS and element.getparent() is not None:
            metadata |= {key: value for key, value in header(element).items() if value}
            fallback = metadata.get("title", fallback)
        elif DIVISION.fullmatch(tag_of(element)):
            kind, number = element.get("type", ""), element.get("n", "")
            labels.append(f"{kind} {number}".strip())
            if kind:
                metadata["type"] = kind
            if number:
                metadata[kind.lower() or "n"] = number
    return ", ".join(filter(None, labels)) or fallback, metadata


def header(root: Element) -> dict[str, str]:
    head = next(root.iterchildren("{*}teiHeader"), None)
    if head is None:
        return {}
    title, author = (head.find(f"*/{{*}}titleStmt/{{*}}{tag}") for tag in ("title", "author"))
    names = [] if author is None else author.xpath(".//text()[not(parent::*[local-name()='idno'])]")
    return {"title": " ".join(text_of(title).split()), "author": " ".join(" ".join(names).split())}
