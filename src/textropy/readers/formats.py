"""Which reader a file needs: told by its content where that is plain, else by its extension."""

import re
from importlib import import_module

from textropy.errors import InputError
from textropy.readers.archives import ZIP_MAGIC, opened
from textropy.readers.plain import read_plain
from textropy.readers.sources import Source
from textropy.text import Reading, Text

HEAD = 4096
OLE_MAGIC = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
LEADING = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"

EXTENSIONS = {
    ".abc": "abc",
    ".conllu": "conllu",
    ".docx": "docx",
    ".epub": "epub",
    **dict.fromkeys((".fa", ".faa", ".fas", ".fasta", ".ffn", ".fna"), "fasta"),
    ".htm": "html",
    ".html": "html",
    ".mid": "midi",
    ".midi": "midi",
    ".pdf": "pdf",
    ".tei": "tei",
    ".xhtml": "html",
    ".xml": "tei",
}
PACKAGES = {"docx", "epub"}
SEQUENCES = {"abc", "fasta", "midi", "series"}
UNREAD = {
    "doc": "an old Word or Office file",
    "odt": "an OpenDocument file",
    "rtf": "an RTF file",
}
PROLOG = rb"(?:<\?[^>]*+>\s*+|<!--.*?-->\s*+)*+"
SIGNATURE = re.compile(
    rb"(?P<pdf>%PDF-\d)|(?P<rtf>\{\\rtf)|(?P<ivtff>\#=IVTFF)"
    rb"|(?P<midi>MThd\x06)|(?P<abc>%abc\b|(?:%[^\n]*+\n\s*+)*+X:\ *+\d++\s++[A-Z]:)"
    rb"|(?P<fasta>>[^\r\n]*+[\r\n]++(?:[ACGTUNacgtun-]{20}|[A-Z-]{40}))"
    rb"|(?P<html>" + PROLOG + rb"<(?i:(?:!doctype\s+)?html)[\s>])"
    rb"|(?P<tei><\?xml\s|" + PROLOG + rb"<(?:!DOCTYPE\s+)?(?:\w+:)?(?:TEI|teiCorpus)\b)"
    rb"|(?P<conllu>\#\ (?:sent_id|newdoc|global\.columns)\b"
    rb"|(?:\#[^\n]*+\n)*+1(?:-\d+)?(?:\t[^\t\n]++){2}\t(?:[A-Z]++|_)(?:\t[^\t\n]++){6}\n)",
    re.DOTALL,
)


def read_document(source: Source, reading: Reading) -> list[Text]:
    """The texts of a file. Only files of sequences hold more than one."""
    kind = "series" if reading.tokens == "series" else None
    if reading.tokens not in ("series", "bytes"):
        kind = format_of(source)
    if kind is None:
        return [read_plain(source, reading)]
    if kind in UNREAD:
        raise InputError(
            f"{source.place} is {UNREAD[kind]}, which textropy does not read. "
            "Open it and save it as .docx or as plain text."
        )
    if kind == "locked":
        raise InputError(f"{source.place} is encrypted. Save a copy without the password.")
    # Imported on demand, so that plain text never waits for lxml or PDFium.
    reader = getattr(import_module(f"textropy.readers.{kind}"), f"read_{kind}")
    return reader(source, reading) if kind in SEQUENCES else [reader(source, reading)]


def is_document(source: Source) -> bool:
    """Whether a zip archive is one document, such as an EPUB, and not a bundle of texts."""
    return source.data.startswith(ZIP_MAGIC) and package_format(source) is not None


def format_of(source: Source) -> str | None:
    """The name of the format, or None for plain text."""
    if source.data.startswith(ZIP_MAGIC):
        return package_format(source)
    if source.data.startswith(OLE_MAGIC):
        return "locked" if "EncryptedPackage".encode("utf-16-le") in source.data else "doc"
    # Without its zero bytes, the markup of a UTF-16 file reads as ASCII.
    signature = SIGNATURE.match(source.data[:HEAD].replace(b"\0", b"").lstrip(LEADING))
    named = EXTENSIONS.get(source.extension)
    if signature is None or (signature.lastgroup, named) == ("tei", "html"):
        # A file in Persian may end in .fa too.
        return None if source.extension == ".fa" and b">" not in source.data[:HEAD] else named
    return signature.lastgroup


def package_format(source: Source) -> str | None:
    with opened(source) as archive:
        names = set(archive.namelist())
    if "META-INF/container.xml" in names:
        return "epub"
    if "[Content_Types].xml" in names and any(name.startswith("word/") for name in names):
        return "docx"
    if {"mimetype", "content.xml"} <= names:
        return "odt"
    named = EXTENSIONS.get(source.extension)
    return named if named in PACKAGES else None
