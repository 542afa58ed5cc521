"""FASTA: each record is a text of bases or amino acids."""

import re
from dataclasses import replace

from textropy.errors import InputError
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.readers.symbols import as_records, symbol_text
from textropy.text import Reading, Text

# White space, position numbers, the gaps of an alignment and the stop sign are no residues.
FILLER = b" \t\n0123456789-.*"
STRAY = re.compile(r"[^A-Za-z \t\n0-9.*-]")
COMMENT = re.compile(r"^[;#].*", re.MULTILINE)


def read_fasta(source: Source, reading: Reading) -> list[Text]:
    characters, origin = decode(source, reading.encoding)
    origin = replace(origin, format="FASTA")
    lines = characters.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    lines = COMMENT.sub("", lines) if ";" in lines or "#" in lines else lines
    before, *records = re.split(r"\n[ \t]*>", "\n" + lines)
    if records and before.strip():
        raise InputError(f'{source.place} has text before its first ">" line. Remove it.')
    line = before.count("\n") + 1 if records else 0
    texts = []
    for number, record in enumerate(records or ["\n" + lines], 1):
        header, _, body = record.partition("\n")
        residues = body.encode(errors="replace").translate(None, FILLER).upper()
        if not residues.isalpha() and (stray := STRAY.search(body)):
            line += 1 + body.count("\n", 0, stray.start())
            raise InputError(
                f"Line {line} of {source.place} holds “{stray[0]}”, which is no base or amino "
                'acid. Remove it, or begin the line with ">" if it names a record.'
            )
        name, *description = header.strip().split(maxsplit=1) or [f"{source.name} {number}"]
        text = symbol_text(name, residues.decode(), "characters", reading, origin)
        texts.append(replace(text, metadata={"title": description[0]} if description else {}))
        line += record.count("\n") + 1
    if not any(text.source for text in texts):
        raise InputError(f"{source.place} names a record but holds no sequence. Fetch it again.")
    return as_records(texts, source.name)
