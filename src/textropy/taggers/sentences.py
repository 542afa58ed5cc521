"""Where sentences begin and end, in any script and with no model."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from textropy.lazy import regex
from textropy.numerics.arrays import Ints

Spans = Sequence[tuple[int, int]]

STOP = (
    r"(?P<stop>[。！？｡]++)[\p{Pe}\p{Pf}]*+"
    r"|(?<![\p{STerm}…])(?P<stop>[\p{STerm}…\u037e]++)"
    r"""(?:[\p{Pe}\p{Pf}\p{Pi}"'_]|[ \xa0\u202f]»(?!\w))*+"""
    r"(?=\s)(?=(?P<small>[^\p{L}\p{N}]{0,12}+[\p{Ll}--\p{Georgian}])?)"
)
BLANK_LINE, LINE_END = r"\n[^\S\n]*\n|\u2029", r"\n"
LAST_WORD = r"(?r)[\p{L}\p{M}\p{N}.'’]*"
AFTER_LONG_WORD = r"\.(?<=\p{Ll}{5}\.)\s+(?:(\p{Ll})|\p{Lu})"
INITIALS = r"\p{Lu}\.|(?:\p{L}{1,2}\.){2,}"
SHORT_WORD = re.compile(r"\W*([^\W\d_]{1,4})(\.?)\W*")
LONGEST_WORD, WIDEST_WRAP, CHARACTERS_A_STOP = 30, 200, 2000
NEGLECT, SAMPLE = 0.02, 1_000_000


def find_sentences(
    source: str, spans: Spans, abbreviations: Collection[str] = ()
) -> tuple[Ints, Ints]:
    """The start and end of each sentence within the spans, without white space around it.

    A sentence ends with its span or paragraph, or at a stop that no small letter follows.
    Before a small letter, a full stop ends one if its word is as often found without it.
    In a text that neglects capitals, so does any stop but an ellipsis or one within quotes.
    Initials do not end one, nor do the text's own abbreviations or those given, such as "mr.".
    """
    read = "\n".join(source[start:end] for start, end in spans)
    chunks = Counter(read.split())
    shortened, cased = {*abbreviations, *abbreviations_in(chunks)}, not read.islower()
    careless = neglects_capitals(read)
    breaks = regex.compile(f"{STOP}|{LINE_END if lines_are_whole(read) else BLANK_LINE}", regex.V1)
    last_word, initials = regex.compile(LAST_WORD), regex.compile(INITIALS)

    def ends(start: int, end: int) -> Iterator[int]:
        for found in breaks.finditer(source, start, end):
            runs_on = cased and found["small"]
            if found[0] == ".":
                at = found.end()
                word = last_word.findall(source, max(start, at - LONGEST_WORD), at)[0].lstrip("'’")
                if word.lower() in shortened or (initials.fullmatch(word) and word != "I."):
                    continue
                runs_on = runs_on and chunks[word[:-1]] < max(chunks[word], 1)
            if runs_on and not (careless and found[0] == found["stop"] and found[0][-2:] != ".."):
                continue
            yield found.end()
        yield end

    rows = []
    for start, limit in spans:
        at = start
        for end in ends(start, limit):
            if rest := source[at:end].lstrip():
                rows.append((end - len(rest), end - len(rest) + len(rest.rstrip())))
            at = end
    table = np.array(rows, np.int64).reshape(-1, 2)
    return table[:, 0], table[:, 1]


def neglects_capitals(text: str) -> bool:
    """Whether small letters often follow the full stops of words too long to be abbreviations."""
    letters = regex.findall(AFTER_LONG_WORD, text[:SAMPLE])
    return sum(map(bool, letters)) > 2 + NEGLECT * len(letters)


def lines_are_whole(text: str) -> bool:
    """Whether a line is a paragraph or an unpunctuated verse, and not wrapped to a width."""
    unwrapped = sum(size for size in map(len, text.split("\n")) if size > WIDEST_WRAP)
    needed = len(text) // CHARACTERS_A_STOP
    stops = zip(range(needed), regex.finditer(r"\p{STerm}", text), strict=False)
    return 2 * unwrapped > len(text) or len(list(stops)) < needed


def abbreviations_in(chunks: Counter[str]) -> set[str]:
    """Short capitalised words that recur, nearly always with a full stop."""
    dotted: Counter[str] = Counter()
    bare: Counter[str] = Counter()
    for chunk, count in chunks.items():
        if found := SHORT_WORD.fullmatch(chunk):
            if not found[2]:
                bare[found[1].lower()] += count
            elif found[1].istitle():
                dotted[found[1].lower()] += count
    return {f"{word}." for word, count in dotted.items() if count >= 2 + 5 * bare[word]}
