"""Passages as sequences of characters or of bytes."""

from collections.abc import Sequence
from unicodedata import category, normalize

import numpy as np

from textropy.numerics.arrays import Bools, Ints, bounds_of
from textropy.text.pieces import Pieces
from textropy.text.tokens import Spans

# Editions of one book differ in these, so they would tell editions apart, not authors.
FOLDED = {
    **dict.fromkeys("‘’‚‛‹›`´", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
}


def characters_of(passages: Sequence[str]) -> Pieces:
    """Characters with their case, quotation marks folded and each run of white space as one."""
    codes = np.frombuffer("".join(passages).encode("utf-32-le", "replace"), np.int32)
    passage_bounds = bounds_of([len(passage) for passage in passages])
    present = np.zeros(codes.max(initial=0) + 1, bool)
    present[codes] = True
    alphabet = [chr(code) for code in np.flatnonzero(present)]
    ids = (np.cumsum(present, dtype=np.int32) - 1)[codes]
    spellings = [" " if sign.isspace() else FOLDED.get(sign, sign) for sign in alphabet]
    blank = np.array([sign == " " for sign in spellings], bool)[ids]
    opening = np.zeros(len(ids) + 1, bool)
    opening[passage_bounds] = True
    dropped = blank & (opening[:-1] | np.roll(blank, 1))
    widths = compose_accents(ids, spellings, dropped, opening)
    gone = np.flatnonzero(dropped)

    def locate() -> Spans:
        starts = np.flatnonzero(~dropped)
        return starts, starts + widths[ids[starts]]

    return Pieces(
        ids=ids[~dropped],
        spellings=spellings,
        is_word=np.ones(len(spellings), bool),
        bounds=passage_bounds - np.searchsorted(gone, passage_bounds),
        locate=locate,
    )


def compose_accents(ids: Ints, spellings: list[str], dropped: Bools, opening: Bools) -> Ints:
    """Make one symbol, in place, of a letter and the marks that NFC joins to it.

    Args:
        opening: Whether a passage begins at each place; true after the last place too.

    Returns:
        The number of source characters in each spelling.
    """
    widths = [1] * len(spellings)
    joining = np.array([category(s) == "Mn" or "\u1161" <= s <= "\u11c2" for s in spellings], bool)
    marks = np.flatnonzero(joining[ids] & ~opening[:-1])
    bases = marks - 1
    while len(marks):
        pairs, pair_of = np.unique(
            ids[bases].astype(np.int64) << 32 | ids[marks], return_inverse=True
        )
        composed = np.full(len(pairs), -1)
        for i, (base, mark) in enumerate(divmod(int(pair), 1 << 32) for pair in pairs):
            if len(whole := normalize("NFC", spellings[base] + spellings[mark])) == 1:
                composed[i] = len(spellings)
                spellings.append(whole)
                widths.append(widths[base] + 1)
        joins = composed[pair_of] >= 0
        ids[bases[joins]] = composed[pair_of[joins]]
        dropped[marks[joins]] = True
        more = joins & ~opening[marks + 1]
        bases, marks = bases[more], marks[more] + 1
    return np.array(widths)


def bytes_of(passages: Sequence[str], raw: bool) -> Pieces:
    """The bytes of raw passages, which hold one in each character, or else their UTF-8."""
    encoded = [passage.encode("latin-1" if raw else "utf-8", "replace") for passage in passages]
    data = np.frombuffer(b"".join(encoded), np.uint8)

    def locate() -> Spans:
        starts = np.arange(len(data)) if raw else np.cumsum(data & 0xC0 != 0x80) - 1
        return starts, starts + 1

    return Pieces(
        ids=data.astype(np.int32),
        spellings=[f"{byte:02x}" for byte in range(256)],
        is_word=np.ones(256, bool),
        bounds=bounds_of([len(passage) for passage in encoded]),
        locate=locate,
    )
