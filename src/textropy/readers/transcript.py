"""A text under construction: what the readers of structured documents write into."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from textropy.text import Origin, Reading, Text
from textropy.text.sections import assembled, title

SPACE, LINE, PARAGRAPH = " ", "\n", "\n\n"
GAPS = ("", SPACE, LINE, PARAGRAPH)
LAYOUT = " \t\r\n"
LAYOUT_RUN = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")
HYPHENS = "-\xad\u2010\u2e17¬"


@dataclass
class Part:
    label: str
    metadata: Mapping[str, str]
    pieces: list[str] = field(default_factory=list)
    heading: list[str] = field(default_factory=list)
    has_body: bool = False


class Transcript:
    """Gaps wait for the next characters, so that the widest wins and a join can undo them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.part = Part(name, {})
        self.left_out: Counter[str] = Counter()
        self.notes: list[str] = []
        self.open_headings = 0
        self._finished: list[Part] = []
        self._gap = ""
        self._joining = False

    def begin(self, label: str, metadata: Mapping[str, str]) -> None:
        """Start a section, called `label` if it has no heading. Bare headings run on into it."""
        self.gap(PARAGRAPH)
        if self.part.has_body:
            self._finished.append(self.part)
            self.part = Part(label, metadata)
        else:
            self.part.label, self.part.metadata = label, metadata

    def write(self, characters: str | None) -> None:
        """Add running text, in which any run of spaces and line ends is one space."""
        if not characters:
            return
        if characters[0] in LAYOUT:
            self.gap(SPACE)
        if words := characters.strip(LAYOUT):
            self.write_verbatim(LAYOUT_RUN.sub(" ", words))
            if characters[-1] in LAYOUT:
                self.gap(SPACE)

    def write_verbatim(self, characters: str | None) -> None:
        if not characters:
            return
        part = self.part
        piece = self._gap + characters if part.pieces else characters
        part.pieces.append(piece)
        if not part.has_body:
            if self.open_headings:
                part.heading.append(piece)
            else:
                part.has_body = not characters.isspace()
        self._gap, self._joining = "", False

    def gap(self, gap: str) -> None:
        if gap == PARAGRAPH or not self._joining:
            self._gap = max(self._gap, gap, key=GAPS.index)

    def join(self) -> None:
        """Mend a word that the end of a line broke."""
        if self.part.pieces and self._gap != PARAGRAPH:
            self.part.pieces[-1] = self.part.pieces[-1].rstrip(HYPHENS)
            self._gap, self._joining = "", True

    def leave_out(self, what: str, characters: str) -> None:
        self.left_out[what] += len(" ".join(characters.split()))

    def text(self, reading: Reading, origin: Origin, **metadata: str | None) -> Text:
        source, sections = assembled(self._named_parts())
        stated = {key: " ".join((value or "").split()) for key, value in metadata.items()}
        return Text(
            self.name,
            source,
            sections,
            reading,
            metadata={key: value for key, value in stated.items() if value},
            origins=(origin,),
            left_out=dict(+self.left_out),
            notes=tuple(self.notes),
        )

    def _named_parts(self) -> Iterator[tuple[str, str, Mapping[str, str]]]:
        uses: Counter[str] = Counter()
        for part in [*self._finished, self.part]:
            if body := "".join(part.pieces).strip():
                name = title("".join(part.heading)) or title(part.label)
                uses[name] += 1
                yield name if uses[name] == 1 else f"{name} ({uses[name]})", body, part.metadata
