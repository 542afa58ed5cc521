"""Words that the user has cut: to learn from, or to be scored against."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import accumulate

from textropy.errors import InputError
from textropy.lazy import pd
from textropy.morphs.cutter import Cutter
from textropy.readers.sources import source_at
from textropy.readers.tables import header_place, read_rows
from textropy.text import Reading
from textropy.text.normalise import normalise

Cuts = dict[str, list[list[str]]]


def read_cuts(path: str | os.PathLike[str], reading: Reading) -> Cuts:
    """Each word's right cuts. A row is its morphs, or the word and then one or more cuts."""
    place, cuts = os.fspath(path), Cuts()
    rows, _ = read_rows(source_at(place))
    for number, (line, cells) in enumerate(rows[header_place(rows) :]):
        first, *others = normalise([" ".join(c.split()) for c in cells if c.strip()], reading)[1]
        word = first if others else re.sub("[ +-]", "", first)
        written = [cut for cell in others or [first] for cut in cell.split(",")]
        options = [re.findall(r"[^ +]+" if "-" in word else r"[^ +-]+", cut) for cut in written]
        if wrong := [morphs for morphs in options if not word or "".join(morphs) != word]:
            if number == 0 and len(rows) > 1:
                continue  # a header
            raise InputError(
                f'Line {line} of {place}: "{" ".join(wrong[0])}" does not spell "{word}". Cut the '
                'word as it is written, as in "lov ing".'
            )
        cuts.setdefault(word, []).extend(options)
    if not cuts:
        raise InputError(f'{place} holds no cut words. Write one on each line, as in "walk ed".')
    return cuts


def boundaries(morphs: Sequence[str]) -> set[int]:
    return set(accumulate(map(len, morphs[:-1])))


def scored(cutter: Cutter, gold: Cuts) -> tuple[dict[str, float], pd.DataFrame]:
    """The boundaries against those of each word's nearest right cut, and the words that differ."""
    right = made = wanted = 0
    errors = []
    for (word, options), parse in zip(gold.items(), cutter.parse(list(gold)), strict=True):
        found = boundaries(parse.morphs)
        nearest = min(options, key=lambda morphs: len(boundaries(morphs) ^ found))
        right += len(boundaries(nearest) & found)
        made, wanted = made + len(found), wanted + len(nearest) - 1
        if boundaries(nearest) != found:
            errors.append((word, " ".join(parse.morphs), " ".join(nearest)))
    figures = {
        "precision": right / made if made else 1.0,
        "recall": right / wanted if wanted else 1.0,
        "f1": 2 * right / (made + wanted) if made + wanted else 1.0,
    }
    return figures, pd.DataFrame(errors, columns=["word", "morphs", "gold"])
