"""EPUB books, in the order of their spine."""

import posixpath
from dataclasses import replace
from urllib.parse import unquote
from zipfile import ZipFile

from textropy.errors import InputError
from textropy.readers.archives import opened
from textropy.readers.html import parse_html, role_of
from textropy.readers.markup import Element, member, parse_xml, text_of, walk
from textropy.readers.sources import Source
from textropy.readers.transcript import Transcript
from textropy.text import Reading, Text

ENCRYPTION = "META-INF/encryption.xml"


def read_epub(source: Source, reading: Reading) -> Text:
    transcript = Transcript(source.name)
    with opened(source) as archive:
        container = parse_xml(member(archive, "META-INF/container.xml", source), source.place)
        home = container.xpath("string(//*[local-name()='rootfile']/@full-path)")
        package = parse_xml(member(archive, home or "a package file", source), source.place)
        locked = encrypted_files(archive, source)
        for path, item, is_linear in spine(package, home, source):
            if path in locked:
                raise InputError(
                    f"{source.place} is encrypted against copying (DRM). Use a copy without DRM."
                )
            if item.get("media-type", "").startswith("image/"):
                continue
            page = parse_html(member(archive, path, source), source.place)
            if "nav" in item.get("properties", "").split():
                transcript.leave_out("navigation", text_of(page.find("body")))
            elif not is_linear:
                transcript.leave_out("pages outside the reading order", text_of(page.find("body")))
            else:
                file = posixpath.basename(path)
                transcript.begin(posixpath.splitext(file)[0], {"file": file})
                walk(page, role_of, transcript)
    return transcript.text(
        reading,
        replace(source.origin, format="EPUB"),
        title=text_of(package.find("{*}metadata//{*}title")),
        author=text_of(package.find("{*}metadata//{*}creator")),
    )


def spine(package: Element, home: str, source: Source) -> list[tuple[str, Element, bool]]:
    """Each file's path and manifest entry, and whether it is in the main reading order."""
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    entries = {entry.get("idref"): entry for entry in package.iterfind("{*}spine/{*}itemref")}
    if not entries or not entries.keys() <= items.keys():
        raise InputError(f"{source.place} is damaged (its spine is incomplete). Fetch it again.")
    folder = posixpath.dirname(home)
    return [
        (
            posixpath.normpath(posixpath.join(folder, unquote(items[key].get("href", "")))),
            items[key],
            entry.get("linear") != "no",
        )
        for key, entry in entries.items()
    ]


def encrypted_files(archive: ZipFile, source: Source) -> set[str]:
    """Often these are only fonts, which leave the book readable."""
    if ENCRYPTION not in archive.namelist():
        return set()
    listing = parse_xml(member(archive, ENCRYPTION, source), source.place)
    return {unquote(entry.get("URI", "")) for entry in listing.iter("{*}CipherReference")}
