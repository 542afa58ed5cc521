"""Mending words that a printer broke at the end of a line."""

from dataclasses import replace
from itertools import repeat

import numpy as np

from textropy.numerics.arrays import Ints, row_of
from textropy.text.normalise import normalise
from textropy.text.pieces import Pieces
from textropy.text.reading import Reading
from textropy.text.tokens import Spans

SOFT_HYPHEN = "\xad"


def mended(pieces: Pieces, first_passages: Ints, reading: Reading) -> Pieces:
    """Join the halves where the whole word occurs in the same text, or the hyphen is soft.

    Args:
        first_passages: The passage at which each text begins, then the number of passages.
    """
    ids, spellings = pieces.ids, pieces.spellings
    tails = pieces.after_hyphen[~np.isin(pieces.after_hyphen, pieces.bounds)]
    tails = tails[pieces.is_word[ids[tails]]]
    if not len(tails):
        return pieces
    soft = np.array([spellings[i].endswith(SOFT_HYPHEN) for i in ids[tails - 1]])
    heads = tails - np.where(soft, 1, 2)
    wholes = [spellings[a] + spellings[b] for a, b in zip(ids[heads], ids[tails], strict=True)]

    numbers: dict[str, int] = {}
    wanted = [numbers.setdefault(key, len(numbers)) for key in normalise(wholes, reading)[0]]
    number_of = np.fromiter(map(numbers.get, normalise(spellings, reading)[0], repeat(-1)), int)
    seen = np.flatnonzero((number_of >= 0).take(ids))
    text_bounds = pieces.bounds[first_passages]
    joins = soft | np.isin(
        row_of(text_bounds, tails) * len(numbers) + wanted,
        row_of(text_bounds, seen) * len(numbers) + number_of[ids[seen]],
    )
    joins &= pieces.is_word[ids[heads]]
    for i in np.flatnonzero(heads[1:] == tails[:-1]):  # no half belongs to two words
        joins[i + 1] &= ~joins[i]
    if not joins.any():
        return pieces
    heads, tails = heads[joins], tails[joins]
    gone = np.union1d(heads + 1, tails)
    new_ids = ids.copy()
    new_ids[heads] = len(spellings) + np.flatnonzero(joins)

    def locate() -> Spans:
        starts, ends = pieces.locate()
        ends[heads] = ends[tails]
        return np.delete(starts, gone), np.delete(ends, gone)

    return replace(
        pieces,
        ids=np.delete(new_ids, gone),
        spellings=spellings + wholes,
        is_word=np.append(pieces.is_word, joins),
        bounds=pieces.bounds - np.searchsorted(gone, pieces.bounds),
        locate=locate,
    )
