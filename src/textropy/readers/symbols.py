"""What the readers of genomes, series and tunes share: texts whose tokens are ready-made."""

from collections.abc import Sequence
from dataclasses import replace

from textropy.text import Origin, Reading, Section, Text
from textropy.text.division import distinct_names
from textropy.text.reading import Unit

SEQUENCE_FORMATS = {"FASTA", "series", "MIDI", "ABC"}


def symbol_text(name: str, symbols: str, unit: Unit, reading: Reading, origin: Origin) -> Text:
    """A text that every analysis counts by `unit`, unless the user gave a pattern."""
    reading = reading if reading.pattern else replace(reading, tokens=unit)
    return Text(name, symbols, (Section(name, 0, len(symbols)),), reading, origins=(origin,))


def as_records(texts: Sequence[Text], file_name: str) -> list[Text]:
    """The texts of one file, under distinct names. A lone one takes the file's name."""
    names = distinct_names([text.name for text in texts]) if len(texts) > 1 else [file_name]
    return [
        replace(text, name=name, sections=(Section(name, 0, len(text.source)),))
        for text, name in zip(texts, names, strict=True)
    ]


def without_paperwork(texts: list[Text]) -> tuple[list[Text], list[str]]:
    """In a folder that is mostly sequences, a licence or a read-me is not one of them."""
    sequences = [text for text in texts if text.origins[0].format in SEQUENCE_FORMATS]
    others = [text.origins[0] for text in texts if text.origins[0].format not in SEQUENCE_FORMATS]
    if not 0 < len(others) < len(sequences):
        return texts, []
    names = ", ".join(dict.fromkeys(origin.name for origin in others))
    return sequences, [f"Skipped as prose among sequences: {names}."]
