"""`read` and `read_corpus`: a reader, then the options that apply to every format."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from textropy.errors import InputError
from textropy.readers import folders, metadata
from textropy.readers.archives import ZIP_MAGIC
from textropy.readers.formats import is_document, read_document
from textropy.readers.gutenberg import unwrapped
from textropy.readers.rows import read_documents
from textropy.readers.sample import read_sample
from textropy.readers.sources import Source, source_at
from textropy.readers.symbols import without_paperwork
from textropy.readers.tables import TABLES, read_table
from textropy.readers.word_list import is_word_list, read_word_list
from textropy.text import Corpus, Reading, Text
from textropy.text.cutting import cut_as_asked

Place = str | os.PathLike[str]


def read(place: Place, **options: Any) -> Text:
    """Read one text: a file, `-` for standard input, `sample:python` or `gutenberg:2701`.

    The files of a folder or a zip archive, or the rows of a table, become its sections. The
    options are those of `Reading`.
    """
    return read_corpus(place, **options).joined()


def read_corpus(*places: Place, **options: Any) -> Corpus:
    """Read folders, zip archives, tables of documents or single files as one corpus.

    The options are those of `Reading`.
    """
    if not places:
        raise InputError("Name a folder or some files to read.")
    reading = Reading.of(options)
    found = [corpus_at(os.fspath(place), reading) for place in places]
    texts = folders.uniquely_named([text for corpus in found for text in corpus])
    notes = [note for corpus in found for note in corpus.notes]
    if reading.metadata:
        texts, missing = metadata.with_table(texts, read_table(source_at(reading.metadata)))
        notes += missing
    name = found[0].name if len(found) == 1 else f"{len(texts):,} texts"
    corpus = Corpus(tuple(cut_as_asked(texts, reading)), name, tuple(notes)).selected(reading)
    return Corpus((corpus.joined(),), name) if reading.join else corpus


def corpus_at(place: str, reading: Reading) -> Corpus:
    if place.startswith("sample:"):
        sample = read_sample(place.partition(":")[2], reading)
        return Corpus((sample,), sample.name)
    if place and os.path.isdir(place):  # noqa: PTH112 - Path raises on a name that is too long
        members = folders.folder_members(place, reading.files.values())
        return collection(Path(place).resolve().name, members, reading)
    source = source_at(place)
    if is_archive(source):
        return collection(source.name, folders.archive_members(source), reading)
    return Corpus(tuple(texts_in(source, reading)), source.name)


def is_archive(source: Source) -> bool:
    zipped = source.data.startswith(ZIP_MAGIC)
    return zipped and not (source.extension in TABLES or is_document(source))


def collection(name: str, members: folders.Members, reading: Reading) -> Corpus:
    reader = partial(texts_in, reading=reading)
    texts, notes = folders.read_members(members, reader, raw=reading.tokens == "bytes")
    if not texts:
        raise InputError(" ".join([f"{name} holds no texts.", *notes[:3]]))
    texts, skipped = without_paperwork(texts)
    return Corpus(tuple(folders.uniquely_named(texts)), name, (*notes, *skipped))


def texts_in(source: Source, reading: Reading) -> list[Text]:
    if not source.data:
        raise InputError(f"{source.place} is empty. Check that it was saved.")
    if reading.word_list or (not (reading.tokens or reading.pattern) and is_word_list(source)):
        return [read_word_list(source, reading)]
    if source.extension in TABLES and reading.tokens not in ("bytes", "series"):
        return read_documents(read_table(source, reading.encoding), reading)
    text, *others = read_document(source, reading)
    if others:
        return [text, *others]
    if named := metadata.from_name(source.name):
        text = replace(text, metadata={**text.metadata, **named})
    return [text if reading.tokens == "bytes" else unwrapped(text)]
