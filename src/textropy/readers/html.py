"""Web pages, and the chapters of an EPUB."""

import re
from dataclasses import replace

from lxml import etree

from textropy.errors import InputError
from textropy.readers.markup import Element, Role, decode_markup, text_of, too_deep, walk
from textropy.readers.sources import Source
from textropy.readers.transcript import Transcript
from textropy.text import Reading, Text

KINDS: dict[Role | str, str] = {
    Role.BLOCK: "address article aside blockquote body caption center details dialog div dl "
    "fieldset figcaption figure footer form header hr legend main ol p section summary table ul",
    Role.LINE: "br dd dt li option tr",
    Role.WORD: "button td th",
    Role.VERBATIM: "pre",
    Role.HEADING: "h1 h2 h3 h4 h5 h6",
    "scripts and styles": "iframe noscript script style svg template",
    "page titles": "title",
    "navigation": "nav",
    "ruby glosses": "rp rt",
}
ROLES = {tag: role for role, tags in KINDS.items() for tag in tags.split()}
MARKED = {
    **dict.fromkeys(("footnote", "footnotes", "endnote", "endnotes", "rearnote"), "notes"),
    **dict.fromkeys(("noteref", "fnanchor", "footnote-ref"), "notes"),
    "pagenum": "page numbers",
}
HIDDEN = re.compile(r"display\s*:\s*none", re.I)
# Browsers show what follows these tags, and libxml2 would drop it.
EARLY_END = re.compile(r"</(?:body|html)\s*>", re.I)


def read_html(source: Source, reading: Reading) -> Text:
    characters, origin = decode_markup(source, reading.encoding)
    root = parse_html(characters, source.place)
    transcript = Transcript(source.name)
    walk(root, role_of, transcript)
    return transcript.text(
        reading,
        replace(origin, format="HTML"),
        title=text_of(root.find("head/title")),
        author=root.xpath("string(head/meta[@name='author' or @name='dc.creator']/@content)"),
    )


def parse_html(characters: str, place: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(EARLY_END.sub("", characters).encode(errors="replace") or b" ", parser)
    for error in parser.error_log.filter_from_fatals():
        if "depth" in error.message:
            raise too_deep(place)
        raise InputError(f"{place} is damaged HTML ({error.message}). Save it again.")
    return etree.Element("html") if root is None else root


def role_of(element: Element) -> Role | str:
    if element.attrib and element.tag not in ("html", "body"):
        meanings = f"{element.get('epub:type', '')} {element.get('role', '')}".replace("doc-", "")
        if "pagebreak" in meanings:
            return "page numbers"
        for mark in f"{meanings} {element.get('class', '')}".split():
            if mark in MARKED:
                return MARKED[mark]
        if element.get("hidden") not in (None, "until-found") or HIDDEN.search(
            element.get("style", "")
        ):
            return "hidden text"
    return ROLES.get(element.tag, Role.INLINE)
