"""What XML and HTML share: decoding, safe parsing, and the walk over blocks and headings."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from html.entities import html5
from typing import Any, TypeAlias
from zipfile import ZipFile

from lxml import etree

from textropy.errors import InputError
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.readers.transcript import LINE, PARAGRAPH, SPACE, Transcript
from textropy.text import Origin

Element: TypeAlias = Any

DECLARED = re.compile(rb"<(?:\?xml[^>]*?encoding|meta[^>]*?charset)\s*=\s*[\"']?([\w-]+)", re.I)
DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>")
OWN_ENTITY = re.compile(r"<!ENTITY\s+(\w+)")
ENTITY = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w+);", re.DOTALL)
# Browsers read these as Windows-1252, and so files that declare them use its quotation marks.
WESTERN = {"iso-8859-1", "latin1", "latin-1", "us-ascii"}


class Role(Enum):
    """What an element does to the text. A string in its place names what is left out."""

    INLINE = auto()
    WORD = auto()
    LINE = auto()
    JOIN = auto()
    BLOCK = auto()
    VERBATIM = auto()
    HEADING = auto()
    DIVISION = auto()


GAP_AROUND = {
    Role.WORD: SPACE,
    Role.LINE: LINE,
    Role.BLOCK: PARAGRAPH,
    Role.VERBATIM: PARAGRAPH,
    Role.HEADING: PARAGRAPH,
    Role.DIVISION: PARAGRAPH,
}


def decode_markup(source: Source, encoding: str | None = None) -> tuple[str, Origin]:
    """Editors save as UTF-8 and leave the declaration, so it counts only if UTF-8 fails."""
    if not encoding and not re.search(rb"[\0\x1b]", source.data[:4096]):
        declared = DECLARED.search(source.data, 0, 4096)
        name = declared[1].decode().lower() if declared else "utf-8"
        for candidate in ("utf-8", "cp1252" if name in WESTERN else name):
            with suppress(InputError):
                if not candidate.startswith(("utf-16", "utf-32")):
                    return decode(source, candidate)
    return decode(source, encoding)


class NoOtherFiles(etree.Resolver):  # type: ignore[misc]
    """With `collect_ids` off, so that a repeated id is no error, libxml2 asks for the DTD."""

    def resolve(self, url: str, public_id: str, context: object) -> Any:
        return self.resolve_string("", context)


def parse_xml(characters: str, place: str) -> Element:
    """The root. Entities are the file's own or HTML's: no other file is ever loaded."""
    own = set(OWN_ENTITY.findall(characters))

    def spelled_out(entity: re.Match[str]) -> str:
        value = None if entity[1] in own else html5.get(f"{entity[1]};")
        return "".join(f"&#{ord(character)};" for character in value) if value else entity[0]

    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    parser.resolvers.add(NoOtherFiles())
    markup = ENTITY.sub(spelled_out, DECLARATION.sub("", characters))
    try:
        return etree.fromstring(markup.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        if entity := re.search(r"Entity '(.+?)' not defined", error.msg):
            raise InputError(
                f"{place} uses the entity &{entity[1]}; (line {error.lineno}), whose text is not "
                "in the file. External entities are never loaded: put the text in its place."
            ) from error
        if "depth" in error.msg:
            raise too_deep(place) from error
        raise InputError(
            f"{place} is damaged XML ({error.msg}). Mend or fetch it again."
        ) from error


def too_deep(place: str) -> InputError:
    return InputError(f"{place} nests its elements more than 2,048 deep. Save it as plain text.")


def member(archive: ZipFile, name: str, source: Source) -> str:
    """The characters of one file inside an EPUB or a DOCX."""
    try:
        data = archive.read(name)
    except KeyError:
        raise InputError(
            f"{source.place} is damaged (it lacks {name}). Fetch or save it again."
        ) from None
    return decode_markup(replace(source, data=data))[0]


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext())


def walk(
    root: Element,
    role_of: Callable[[Element], Role | str],
    transcript: Transcript,
    divide: Callable[[Element], None] | None = None,
) -> None:
    """Write out a tree, without recursion.

    Args:
        divide: Begins the section of a division. Without it, each heading begins one.
    """
    roles: list[Role | str] = []
    divisions = [root]
    verbatim = 0
    walker = etree.iterwalk(root, events=("start", "end"))
    for event, element in walker:
        if starts := event == "start":
            roles.append(role_of(element))
        role = roles[-1] if starts else roles.pop()
        characters = element.text if starts else element.tail if roles else None
        if isinstance(role, str):
            if starts:
                transcript.leave_out(role, text_of(element))
                walker.skip_subtree()
                continue
        elif role is Role.JOIN:
            transcript.join()
        elif role is not Role.INLINE:
            transcript.gap(GAP_AROUND[role])
            if role is Role.VERBATIM:
                verbatim += 1 if starts else -1
            elif role is Role.HEADING:
                transcript.open_headings += 1 if starts else -1
                if starts and not divide and text_of(element).strip():
                    transcript.begin(transcript.part.label, transcript.part.metadata)
            elif role is Role.DIVISION and divide:
                if starts:
                    divisions.append(element)
                else:
                    divisions.pop()
                    transcript.part.has_body = bool(transcript.part.pieces)
                divide(divisions[-1])
        (transcript.write_verbatim if verbatim else transcript.write)(characters)
