"""Project Gutenberg: fetching its books, and taking its wrapper off them in any format."""

import os
import re
from collections.abc import Iterator
from itertools import chain

from textropy.errors import InputError
from textropy.files import cached
from textropy.progress import announce
from textropy.text import Text
from textropy.text.sections import clipped

SITE = "https://www.gutenberg.org"
LARGEST_BOOK = 200 << 20

MARKER = r"\*\*\*\s?{}\sOF\sTH\w+\sPROJECT\sGUTENBERG"
START = re.compile(MARKER.format("START") + r"(?:[^*]{0,300}\*\*\*|[^\r\n]*)", re.I)
END = re.compile(MARKER.format("END"), re.I)
SMALL_PRINT_START = re.compile(r"\*\*\*START\*\* ?THE SMALL PRINT!")
SMALL_PRINT_END = re.compile(r"\*END\*? ?THE SMALL PRINT![^\r\n]*\s*")
CREDITS = re.compile(
    r"\s*+(?:Produced|E-?text prepared|This e-?(?:text|book) was (?:produced|prepared)) by\s"
    r"[\s\S]{0,600}?(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]",
    re.I,
)
FAREWELL = re.compile(r"End of (?:the |this )?Project Gutenberg", re.I)
FAREWELL_REACH = 600
STRIDE, LONGEST_MARKER = 2000, 100


def unwrapped(text: Text) -> Text:
    """The text without the licence, credits and closing line. Offsets do not change."""
    books = book_spans(text.source)
    if not books:
        return text
    parts = [part for book in books for part in clipped(text.sections, *book)]
    return text.narrowed(tuple(parts), "Project Gutenberg's header and licence")


def book_spans(source: str) -> list[tuple[int, int]]:
    """Where the books lie between the markers: several, if files were run together."""
    if "*" not in source:
        return []
    markers = list(found(START, source, 0, len(source)))
    # Small print that nothing follows is a footer, not a header.
    prints = found(SMALL_PRINT_END, source, 0, len(source))
    markers = markers or [marker for marker in prints if marker.end() < len(source)][:1]
    starts = [marker.end() for marker in markers] or [0]
    limits = [marker.start() for marker in markers[1:]] + [len(source)]
    spans = []
    for start, limit in zip(starts, limits, strict=True):
        ends = chain(*(found(end, source, start, limit) for end in (END, SMALL_PRINT_START)))
        marker = next(ends, None)
        if not (marker or markers):
            return []
        end = marker.start() if marker else limit
        credits = CREDITS.match(source, start, end)
        start = credits.end() if credits else start
        farewell = FAREWELL.search(source, max(start, end - FAREWELL_REACH), end)
        spans.append((start, farewell.start() if farewell else end))
    return spans


def found(marker: re.Pattern[str], source: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Every marker begins with a star, and str.find skips to one far faster than a search."""
    while (start := source.find("*", start, end)) >= 0:
        reach = min(start + STRIDE, end)
        match = marker.search(source, start, min(reach + LONGEST_MARKER, end))
        if match and match.start() < reach and (match := marker.match(source, match.start(), end)):
            yield match
            reach = match.end()
        start = reach


def download(number: str) -> bytes:
    """The book's plain text, fetched once and then kept in the cache."""
    if not re.fullmatch(r"[0-9]{1,9}", number):
        raise InputError(f'"{number}" is no book number. Moby Dick, say, is gutenberg:2701.')
    return cached(f"gutenberg/{int(number)}.txt", lambda: fetch(int(number)))


def fetch(number: int) -> bytes:
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    site = os.environ.get("TEXTROPY_GUTENBERG", SITE).rstrip("/")
    address = f"{site}/cache/epub/{number}/pg{number}.txt"
    cure = f"Check your connection, or save {address} from a browser and give that file."
    announce(f"Downloading book {number}")
    try:
        with urlopen(address, timeout=30) as response:
            data: bytes = response.read(LARGEST_BOOK)
            whole = not response.length and not response.read(1)
            is_text = response.headers.get_content_type() == "text/plain"
    except (OSError, HTTPException) as error:
        if isinstance(error, HTTPError) and error.code == 404:
            raise InputError(
                f"Project Gutenberg has no plain text of book {number}. Check the number."
            ) from error
        reason = getattr(error, "reason", error)
        raise InputError(f"Cannot reach Project Gutenberg ({reason}). {cure}") from error
    if not (whole and is_text):
        raise InputError(f"What arrived for book {number} is not the whole book. {cure}")
    return data
