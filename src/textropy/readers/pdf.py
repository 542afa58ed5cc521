"""The text layer of a PDF, without running heads and page numbers."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import pypdfium2 as pdfium

from textropy.errors import InputError
from textropy.progress import track
from textropy.readers.sources import Source
from textropy.readers.transcript import LINE, Transcript
from textropy.text import Reading, Text

LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
BROKEN_WORD = re.compile(r"\b(\w++)[\ufffe\x02]\s*+(\w+)")
HYPHEN_MARK = re.compile(r"[\ufffe\x02]\s*")
PAGE_NUMBER = re.compile(r"^\W*(\d{1,5})\b|\b(\d{1,5})(?: ?(?:/|of) ?\d+)?\W*$")
ROMAN_NUMBER = re.compile(r"(?=.)x{0,3}(?:ix|iv|v?i{0,3})")
LONGEST_HEAD = 100
PAGES_NAMED = 10


def read_pdf(source: Source, reading: Reading) -> Text:
    try:
        with closing(pdfium.PdfDocument(source.data)) as document:
            extracted = [lines_of(document[i]) for i in track(range(len(document)), "Reading PDF")]
            chapters, stated = outline(document), document.get_metadata_dict()
    except pdfium.PdfiumError as error:
        if error.err_code in LOCKED:
            raise InputError(
                f"{source.place} is encrypted. Save a copy without the password."
            ) from error
        raise InputError(f"{source.place} is a damaged PDF. Fetch or save it again.") from error
    pages = [lines for lines, _ in extracted]
    transcript = Transcript(source.name)
    for _ in range(2):  # a head and a page number may have a line each
        for number, edge in furniture(pages):
            if pages[number]:
                transcript.leave_out("running heads and page numbers", pages[number].pop(edge))
    if not any(pages):
        raise InputError(
            f"{source.place} has no text: it is blank or a scan. "
            "Run it through text recognition (OCR) first."
        )
    if scans := [n for n, (lines, pictured) in enumerate(extracted, 1) if pictured and not lines]:
        listing = ", ".join(map(str, scans[:PAGES_NAMED])) + ", …" * (len(scans) > PAGES_NAMED)
        transcript.notes.append(
            f"{source.name} has only a picture or a scan, and no text, on {len(scans):,} of its "
            f"{len(pages):,} pages ({listing}). Text recognition (OCR) would recover any words."
        )
    for number, body in enumerate(unhyphenated(pages)):
        if not chapters or number in chapters:
            transcript.begin(
                chapters.get(number) or f"page {number + 1}", {"page": str(number + 1)}
            )
        transcript.gap(LINE)
        transcript.write_verbatim(body)
    origin = replace(source.origin, format="PDF")
    return transcript.text(reading, origin, title=stated["Title"], author=stated["Author"])


def lines_of(page: pdfium.PdfPage) -> tuple[list[str], bool]:
    """A page's lines, and whether it has a picture."""
    with closing(page):
        lines = page.get_textpage().get_text_range().splitlines()
        pictured = any(True for _ in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    return [line.strip() for line in lines if line.strip()], pictured


def outline(document: pdfium.PdfDocument) -> dict[int, str]:
    """The titles by first page, at the highest level of bookmarks that divides the document."""
    levels: dict[int, dict[int, str]] = {}
    for bookmark in document.get_toc():
        if (target := bookmark.get_dest()) and (page := target.get_index()) is not None:
            levels.setdefault(bookmark.level, {}).setdefault(page, bookmark.get_title())
    return next((titles for _, titles in sorted(levels.items()) if len(titles) > 1), {})


def furniture(pages: list[list[str]]) -> list[tuple[int, int]]:
    """The page and edge of each first or last line that counts the pages or keeps recurring."""
    edges = {
        (number, edge): lines[edge]
        for number, lines in enumerate(pages)
        for edge in (0, -1)[: len(lines)]
        if len(lines[edge]) <= LONGEST_HEAD
    }
    offsets = {
        (number, edge): {int(a or b) - number for a, b in PAGE_NUMBER.findall(line)}
        for (number, edge), line in edges.items()
    }
    votes = Counter(offset for found in offsets.values() for offset in found)
    counting = {offset for offset, count in votes.items() if count >= max(2, len(pages) / 4)}
    found = {
        (number, edge)
        for (number, edge), line in edges.items()
        if offsets[number, edge] & counting or ROMAN_NUMBER.fullmatch(line)
    }
    for (number, edge), line in edges.items():
        for step in (1, 2):  # left and right pages often have different heads
            run = [(number + i * step, edge) for i in range(3)]
            if all(edges.get(place) == line and len(pages[place[0]]) > 1 for place in run):
                found.update(run)
    return sorted(found)


def unhyphenated(pages: list[list[str]]) -> list[str]:
    """Join broken words. Where both halves are words too, the usual rule for line ends decides."""
    for page, following in pairwise(pages):
        if page and following and re.search(r"\w[-\ufffe\x02]$", page[-1]):
            tail, _, following[0] = following[0].partition(" ")
            page[-1] = f"{page[-1][:-1]}\ufffe{tail}"
    bodies = ["\n".join(lines).strip() for lines in pages]
    words = set(re.findall(r"\w+", BROKEN_WORD.sub(" ", "\n".join(bodies)).lower()))

    def mend(halves: re.Match[str]) -> str:
        is_compound = {halves[1].lower(), halves[2].lower()} <= words
        return ("-\n" if is_compound else "").join(halves.groups())

    return [HYPHEN_MARK.sub("-\n", BROKEN_WORD.sub(mend, body)) for body in bodies]
