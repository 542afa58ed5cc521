"""ABC notation (standard 2.1): each tune is a text, of its first voice as it is written."""

import re
from copy import copy
from dataclasses import dataclass, field, replace

from textropy.errors import InputError
from textropy.readers.melody import Note, melody_text
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.readers.symbols import as_records
from textropy.text import Reading, Text

FIELD = re.compile(r"([A-Za-z+]):(?![|:])(.*)")
LENGTH = r"(?:[1-9]\d{0,3})?(?:/{1,6}(?:[1-9]\d{0,3})?)?"
NOTE = re.compile(rf"(\^{{1,2}}|_{{1,2}}|=)?([A-Ga-g])([,']*)({LENGTH})")
ELEMENT = re.compile(
    r'"[^"]*"|![^!\s|]*!|\+[^+\s|]*\+|\{[^{}]*\}'  # chord names, decorations and grace notes
    r"|\[(?P<field>[A-Za-z]:[^\[\]]*)\]"
    r"|\((?P<tuplet>[2-9](?::\d?){0,2})"
    rf"|(?P<chord>\[[\^_=A-Ga-g][^\[\]|]*\]{LENGTH})"
    rf"|(?P<note>{NOTE.pattern})|(?P<rest>[zxZX]{LENGTH})"
    r"|(?P<broken>>{1,3}|<{1,3})|(?P<tie>-)|(?P<bar>\||::)|(?P<overlay>&[^|]*)"
)
KEY = re.compile(r"([A-G])([#b]?)\s*((?i:maj|min|ion|dor|phr|lyd|mix|aeo|loc|exp|m\b))?")
FIFTHS = "FCGDAEB"
MODES = {"lyd": 1, "mix": -1, "dor": -2, "m": -3, "min": -3, "aeo": -3, "phr": -4, "loc": -5}
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
DESCRIPTIONS = {"T": "title", "C": "author", "R": "rhythm", "M": "metre", "K": "key"}


def read_abc(source: Source, reading: Reading) -> list[Text]:
    characters, origin = decode(source, reading.encoding)
    origin = replace(origin, format="ABC")
    lines = [line.strip() for line in characters.splitlines()]
    starts = [i for i, line in enumerate(lines) if line.startswith("X:")] or [0]
    shared = Tune()
    shared.read([line for line in lines[: starts[0]] if FIELD.match(line)])
    texts = []
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        tune = Tune(**{name: copy(value) for name, value in vars(shared).items()})
        tune.read(lines[start:end])
        name = tune.metadata.get("title") or f"{source.name} {number}"
        text = melody_text(name, tune.notes, reading, origin)
        texts.append(replace(text, metadata=tune.metadata))
    if not any(text.source for text in texts):
        raise InputError(f"{source.place} holds no ABC tune. Its notes must follow a K: line.")
    return as_records(texts, source.name)


@dataclass
class Tune:
    """A tune as far as it has been read. Times are in quarter notes."""

    notes: list[Note] = field(default_factory=list)
    metadata: dict[str, str] = field(default_factory=dict)
    signature: dict[str, int] = field(default_factory=dict)
    accidentals: dict[str, int] = field(default_factory=dict)
    first_voice: str | None = None
    begun: bool = False
    silent: bool = False
    tied: bool = False
    compound: bool = False
    bar: float = 4
    unit: float = 0
    time: float = 0
    last_length: float = 0
    last_degree: int | None = None
    next_share: float = 1
    tuplet: list[float] = field(default_factory=list)

    def read(self, lines: list[str]) -> None:
        for i, line in enumerate(lines):
            music = line.partition("%")[0]
            if found := FIELD.match(music):
                self.set(found[1], found[2].strip())
            elif self.begun:
                # An empty line ends the tune, and prose may follow. Some files are double-spaced.
                if self.notes and not lines[i - 1] and "|" not in music and music:
                    return
                for element in ELEMENT.finditer(music):
                    self.take(element.lastgroup, element[element.lastgroup or 0])

    def set(self, letter: str, value: str) -> None:
        if letter in DESCRIPTIONS and value and not self.begun:
            self.metadata.setdefault(DESCRIPTIONS[letter], value)
        ratio = re.search(r"([1-9]\d{0,3})/([1-9]\d{0,3})", value)
        if letter == "V" and value:
            self.first_voice = self.first_voice or value.split()[0]
            self.silent = self.begun and value.split()[0] != self.first_voice
        elif self.silent:
            return
        elif letter == "L" and (ratio or value == "1"):
            self.unit = 4 * length_of(ratio[0] if ratio else value)
        elif letter == "M":
            self.bar = 4 * length_of(ratio[0]) if ratio else 4
            self.compound = ratio is not None and int(ratio[1]) in (6, 9, 12)
        elif letter == "K":
            self.signature, self.begun = signature_of(value, self.signature), True
            self.unit = self.unit or (0.25 if self.bar < 3 else 0.5)

    def take(self, kind: str | None, written: str) -> None:
        if kind == "field":
            self.set(written[0], written[2:].strip())
        elif self.silent:
            return
        elif kind in ("note", "chord"):
            self.sound(written)
        elif kind == "rest":
            self.advance(length_of(written[1:]) * (self.bar if written[0] in "ZX" else self.unit))
            self.tied = False
        elif kind == "bar":
            self.accidentals.clear()
        elif kind == "tie":
            self.tied = True
        elif kind == "broken":
            moved = (1 - 0.5 ** len(written)) * (1 if written[0] == ">" else -1)
            self.time += moved * self.last_length
            self.next_share = 1 - moved
        elif kind == "tuplet":
            notes, span, count = (int(n or 0) for n in f"{written}::".split(":")[:3])
            usual = 3 if notes in (2, 4, 8) or (self.compound and notes in (5, 7, 9)) else 2
            self.tuplet = [(span or usual) / notes] * (count or notes)

    def sound(self, written: str) -> None:
        """A note, or a chord, which lasts as long as its first note."""
        inside, _, outside = written.partition("]")
        if not (notes := NOTE.findall(inside)):
            return
        pitch, degree = max(self.pitch_of(*note[:3]) for note in notes)
        if not (self.tied and degree == self.last_degree):
            self.notes.append((self.time, pitch))
        self.tied, self.last_degree = "-" in inside, degree
        self.advance(self.unit * length_of(notes[0][3]) * length_of(outside))

    def pitch_of(self, accidental: str, letter: str, octaves: str) -> tuple[int, int]:
        """The pitch as it sounds, and without its sharp or flat."""
        name = letter.upper()
        if accidental:
            self.accidentals[name] = shift_of(accidental)
        octave = letter.islower() + octaves.count("'") - octaves.count(",")
        natural = 60 + 12 * octave + SEMITONES[name]
        return natural + self.accidentals.get(name, self.signature.get(name, 0)), natural

    def advance(self, length: float) -> None:
        self.last_length = length * self.next_share * (self.tuplet.pop() if self.tuplet else 1)
        self.time += self.last_length
        self.next_share = 1


def length_of(written: str) -> float:
    above, _, below = written.partition("/")
    return int(above or 1) / (int(below.strip("/") or 0) or 2 ** written.count("/"))


def shift_of(accidental: str) -> int:
    return accidental.count("^") - accidental.count("_")


def signature_of(key: str, before: dict[str, int]) -> dict[str, int]:
    """The semitones that a K: field adds to each letter. One that names only a clef adds none."""
    signature = {} if key.startswith("none") else before
    if key.startswith(("HP", "Hp")):
        signature = {"F": 1, "C": 1}
    elif found := KEY.match(key):
        mode = (found[3] or "").lower()
        sharps = FIFTHS.index(found[1]) - 1 + {"#": 7, "b": -7, "": 0}[found[2]]
        sharps = 0 if mode == "exp" else sharps + MODES.get(mode, 0)
        signature = {letter: (sharps - i + 6) // 7 for i, letter in enumerate(FIFTHS)}
    added = re.findall(r"(?<![a-z]{3})([\^_=]{1,2})([A-Ga-g])", key)
    return signature | {letter.upper(): shift_of(sign) for sign, letter in added}
