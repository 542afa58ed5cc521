"""Transliterations of the Voynich manuscript, in Zandbergen's IVTFF."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from textropy.errors import InputError, unknown
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.text import Reading, Text
from textropy.text.sections import assembled

VARIABLES = {
    "I": "illustration",
    "L": "language",
    "Q": "quire",
    "H": "hand",
    "C": "currier_hand",
    "P": "page_in_quire",
    "F": "folio_in_quire",
    "B": "bifolio",
    "X": "extraneous_writing",
}
ILLUSTRATIONS = {
    "A": "astronomical",
    "B": "biological",
    "C": "cosmological",
    "H": "herbal",
    "P": "pharmaceutical",
    "S": "recipes",
    "T": "text",
    "Z": "zodiac",
}
USUAL_TRANSCRIBER = "H"
# Among the Latin-1 characters of the same numbers are spaces, and some that normalisation changes.
PRIVATE_USE = 0xE000

PAGE = re.compile(r"<(\w+)>")
LOCUS = re.compile(r"<(\w+)\.\w+,.([A-Z])\w?(?:;(\w))?>")
PAGE_VARIABLE = re.compile(r"\$([A-Z])=([^\s>@]+)")
LINE_VARIABLE = re.compile(r"<@([A-Z])=(\w)>")
COMMENT = re.compile(r"<![^>\n]*>?")
MARK = re.compile(r"<[^<>\n]*>")
READINGS = re.compile(r"\[([^][:\n]*)(?::[^][\n]*)?\]")
RARE_SIGN = re.compile(r"@(\d{3});")


class Line(NamedTuple):
    page: str
    kind: str
    transcriber: str | None
    pieces: list[str]

    @property
    def content(self) -> str:
        *continued, last = self.pieces
        return "".join(piece.removesuffix("/") for piece in continued) + last


@dataclass
class Transliteration:
    lines: list[Line] = field(default_factory=list)
    variables: dict[str, dict[str, str]] = field(default_factory=dict)


def read_ivtff(source: Source, reading: Reading) -> Text:
    characters, origin = decode(source, reading.encoding)
    parsed = parse(characters, source.place)
    transcriber, kinds = transcriber_of(parsed.lines, reading), kinds_of(parsed.lines, reading)
    signs = sign_table(reading, padded="v101" not in characters[:20])
    pages: dict[str, list[str]] = {}
    left_out = Counter[str]()
    for line in parsed.lines:
        if line.transcriber not in (None, transcriber):
            left_out["other transcribers' lines"] += len(line.content)
        elif line.kind not in kinds:
            left_out["lines of other kinds"] += len(line.content)
        else:
            pages.setdefault(line.page, []).append(line.content)

    def parts() -> Iterator[tuple[str, str, dict[str, str]]]:
        for name, lines in pages.items():
            marked = "\n".join(lines)
            bare = COMMENT.sub("", marked)
            left_out["comments within lines"] += len(marked) - len(bare)
            yield name, written(bare, signs), metadata(parsed.variables.get(name, {}), bare)

    body, sections = assembled(parts())
    if not body:
        raise InputError(
            f"Transcriber {transcriber} has no lines of these kinds in {source.place}. "
            "Change --transcriber or --line-kinds."
        )
    unit = reading.tokens or (None if reading.pattern else "whitespace")
    return Text(
        source.name,
        body,
        sections,
        replace(reading, tokens=unit, keep_case=True, transcriber=transcriber),
        origins=(replace(origin, format="IVTFF"),),
        left_out=+left_out,
    )


def parse(characters: str, place: str) -> Transliteration:
    parsed = Transliteration()
    # Not splitlines: comments hold stray bytes that it would take for line ends.
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", characters)), 1):
        if not line or line.startswith("#"):
            continue
        if locus := LOCUS.match(line):
            parsed.lines.append(Line(locus[1], locus[2], locus[3], [line[locus.end() :].lstrip()]))
        elif page := PAGE.match(line):
            parsed.variables[page[1]] = dict(PAGE_VARIABLE.findall(line))
        elif line.startswith("/") and parsed.lines:
            parsed.lines[-1].pieces.append(line[1:])
        else:
            raise InputError(
                f"Line {number:,} of {place} is not IVTFF: it should begin with a page such as "
                "<f1r>, a locus such as <f1r.3,+P0>, or # for a comment."
            )
    if not parsed.lines:
        raise InputError(f"{place} has an IVTFF header but no lines of text. Fetch it again.")
    return parsed


def transcriber_of(lines: list[Line], reading: Reading) -> str | None:
    present = sorted({line.transcriber for line in lines if line.transcriber})
    if reading.transcriber is None and len(present) <= 1:
        return next(iter(present), None)
    if not present:
        raise InputError("This file names no transcribers. Leave out --transcriber.")
    wanted = reading.transcriber or USUAL_TRANSCRIBER
    for code in (wanted, wanted.upper()):
        if code in present:
            return code
    raise unknown("--transcriber", wanted, present)


def kinds_of(lines: list[Line], reading: Reading) -> set[str]:
    present = {line.kind for line in lines}
    wanted = set(re.findall(r"[^\s,]", (reading.line_kinds or "").upper()))
    if wanted - present:
        raise unknown("--line-kinds", min(wanted - present), sorted(present))
    return wanted or present


def sign_table(reading: Reading, padded: bool) -> dict[int, str]:
    """What becomes of spaces and other signs that are not letters. In v101, ! and % are letters."""
    signs = {
        ".": " ",
        ",": " " if reading.doubtful_spaces == "split" else "",
        "?": " " if reading.illegible == "split" else "?",
    }
    return str.maketrans(signs | dict.fromkeys(" \t{}!%" if padded else " \t{}", ""))


def written(marked: str, signs: dict[int, str]) -> str:
    """The words alone, line for line, with an empty line after each paragraph."""
    marked = marked.replace("<->", ".").replace("<~>", ".").replace("<$>", "\n")
    letters = READINGS.sub(r"\1", MARK.sub("", marked))
    letters = RARE_SIGN.sub(lambda sign: chr(PRIVATE_USE + int(sign[1])), letters)
    lines = letters.translate(signs).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def metadata(variables: dict[str, str], marked: str) -> dict[str, str]:
    """A page's variables. One that changes within the page has all its values, as in 2+3."""
    values = dict(variables)
    for letter, value in dict.fromkeys(LINE_VARIABLE.findall(marked)):
        if values.setdefault(letter, value) != value:
            values[letter] += f"+{value}"
    if "I" in values:
        values["I"] = ILLUSTRATIONS.get(values["I"], values["I"])
    return {VARIABLES.get(letter, letter): value for letter, value in values.items()}
