"""Treebanks in CoNLL-U, the format of Universal Dependencies."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from textropy.errors import InputError
from textropy.lazy import pa, pc
from textropy.numerics.arrays import Bools, Ints, Strings, bounds_of, run_bounds
from textropy.readers.plain import decode
from textropy.readers.sources import Source
from textropy.taggers.layers import Layers
from textropy.taggers.treebank import Treebank
from textropy.text import Reading, Section, Text

FORM, LEMMA, TAG = 1, 2, 3
WORD_ID = r"^[0-9]+\t"
RANGE_ID = r"^[0-9]{1,9}-[0-9]{1,9}\t"
LONGEST_CONTRACTION = 20  # words
WELL_FORMED = r"^[0-9]+([-.][0-9]+)?\t[^\t]*[^\t ][^\t]*(\t[^\t]*){8}\t*$"
NEW_DOCUMENT = r"^#\s*newdoc\b"


def parsed(characters: str, source: Source) -> tuple[pa.Array, Ints, Ints]:
    """The lines, which of them are words, and the word at which each sentence begins."""
    whole = pa.array([characters.replace("\r\n", "\n").replace("\r", "\n")], pa.large_string())
    lines = pc.split_pattern(whole, "\n").flatten()
    blank, comment = matching(lines, r"^\s*$"), matching(lines, "^#")
    if len(bad := np.flatnonzero(~(blank | comment | matching(lines, WELL_FORMED)))):
        raise InputError(
            f"Line {bad[0] + 1:,} of {source.place} is not CoNLL-U: it should have ten fields "
            "with tabs between them, the first a number and the second a word."
        )
    rows = np.flatnonzero(matching(lines, WORD_ID))
    if not len(rows):
        raise InputError(f"{source.place} holds no word lines. Check that it is whole.")
    return lines, rows, run_bounds(np.diff(np.cumsum(blank | comment)[rows]) > 0)


def read_treebank(source: Source) -> Treebank:
    lines, rows, bounds = parsed(decode(source, None)[0], source)
    fields = pc.split_pattern(lines.take(rows), "\t", max_splits=TAG + 1)
    forms, contractions = column(fields, FORM), []
    heads = np.flatnonzero(matching(lines, RANGE_ID))
    for line, at in zip(lines.take(heads).to_pylist(), np.searchsorted(rows, heads), strict=True):
        numbers, token, _ = line.split("\t", 2)
        first, last = map(int, numbers.split("-"))
        if 1 < (size := last - first + 1) <= min(LONGEST_CONTRACTION, len(forms) - at):
            contractions.append((token, tuple(forms[at : at + size])))
    return Treebank(forms, column(fields, LEMMA), column(fields, TAG), bounds, contractions)


def read_conllu(source: Source, reading: Reading) -> Text:
    characters, origin = decode(source, reading.encoding)
    lines, rows, sentence_bounds = parsed(characters, source)
    fields = pc.split_pattern(lines.take(rows), "\t", max_splits=TAG + 1)
    # The no-break space keeps a token such as "10 000" whole.
    forms = pc.replace_substring(pc.list_element(fields, FORM), " ", "\xa0")
    sentences = pc.binary_join(pa.LargeListArray.from_arrays(sentence_bounds, forms), large(" "))
    offsets = bounds_of(pc.utf8_length(forms).to_numpy() + 1)
    return Text(
        source.name,
        "\n".join([*sentences.to_pylist(), ""]),
        documents(lines, rows, offsets, source.name),
        reading,
        origins=(replace(origin, format="CoNLL-U"),),
        pretokenised=True,
        layers=Layers(
            starts=offsets[:-1],
            ends=offsets[1:] - 1,
            lemmas=column(fields, LEMMA),
            tags=column(fields, TAG),
            sentence_bounds=sentence_bounds,
        ),
    )


def large(string: str) -> pa.Scalar:
    return pa.scalar(string, pa.large_string())


def matching(lines: pa.Array, pattern: str) -> Bools:
    return pc.match_substring_regex(lines, pattern).to_numpy(zero_copy_only=False)


def column(fields: pa.Array, index: int) -> Strings:
    """One field of every line. Equal values share one string."""
    coded = pc.dictionary_encode(pc.list_element(fields, index))
    return np.array(coded.dictionary.to_pylist(), object)[coded.indices.to_numpy()]


def documents(lines: pa.Array, rows: Ints, offsets: Ints, name: str) -> tuple[Section, ...]:
    """A section for each `# newdoc`, and one for whatever comes before the first."""
    heads = np.flatnonzero(matching(lines, NEW_DOCUMENT))
    ids = (re.sub(r"^[^=]*=?", "", head).strip() for head in lines.take(heads).to_pylist())
    names = [name, *(given or f"document {number}" for number, given in enumerate(ids, 1))]
    edges = [0, *offsets[np.searchsorted(rows, heads)].tolist(), int(offsets[-1])]
    sections = map(Section, names, edges, edges[1:])
    return tuple(section for section in sections if section.start < section.end)
