"""The word rules, one character and one word at a time."""

from collections import Counter, defaultdict
from itertools import groupby
from unicodedata import category, normalize

import regex
from icu4py.breakers import WordBreaker

BROKEN = r".*[\pL\pM]([-‐¬\xad])[ \t]*(\r\n|\r|\n)[ \t]*[^\S\x00- ]*"


def divides(source, i, apostrophes):
    sign = source[i]
    if sign in ".:":
        return source[i + 1 : i + 2].isalpha()
    return sign.isspace() or sign == "_" or (sign in "'’" and apostrophes == "split")


def unmended_spans(source, apostrophes):
    start = 0
    for divider, run in groupby(range(len(source)), lambda i: divides(source, i, apostrophes)):
        stretch = "".join(source[i] for i in run)
        for piece in [stretch] if divider else WordBreaker(stretch, "en"):
            if any(category(sign)[0] in "LN" for sign in piece):
                yield start, start + len(piece)
            start += len(piece)


def plain(spelling):
    visible = [s for s in spelling if not regex.match(r"\p{Default_Ignorable_Code_Point}", s)]
    return normalize("NFKC", "".join(visible)).replace("’", "'")


def key(spelling):
    return normalize("NFKC", plain(spelling).casefold())


def spellings(source, apostrophes):
    """Each word's spelling, start and end, with line-end hyphens mended."""
    waiting = [(source[a:b], a, b) for a, b in unmended_spans(source, apostrophes)]
    known = {key(spelling) for spelling, _, _ in waiting}
    while waiting:
        head, start, end = waiting.pop(0)
        if waiting:
            tail, tail_start, tail_end = waiting[0]
            gap = regex.fullmatch(BROKEN, source[start:tail_start])
            if (
                gap
                and gap.start(1) <= len(head)
                and (gap[1] == "\xad" or key(head + tail) in known)
            ):
                head, end = head + tail, tail_end
                waiting.pop(0)
        yield head, start, end


def words(source, apostrophes="keep"):
    """Each word's shown form, start and end."""
    found = list(spellings(source, apostrophes))
    uses = defaultdict(Counter)
    for spelling, _, _ in found:
        uses[key(spelling)][normalize("NFKC", plain(spelling).lower())] += 1
    shown = {k: min(forms, key=lambda form: (-forms[form], form)) for k, forms in uses.items()}
    return [(shown[key(spelling)], start, end) for spelling, start, end in found]
