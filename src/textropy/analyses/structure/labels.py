"""What the user already knows of the sections, and how far groups agree with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from textropy.analyses.structure.scores import accuracy, adjusted_rand
from textropy.errors import InputError, TooManyError
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, tally
from textropy.progress import track
from textropy.readers.sources import source_at
from textropy.readers.tables import read_table
from textropy.text import Text
from textropy.text.division import Division
from textropy.text.patterns import Pattern
from textropy.text.selection import comparable, field_values

MOST_LABELS = 300
SHUFFLES = 199


@dataclass(frozen=True)
class Labels:
    """`codes` has each part's place in `names`, or -1 if it has no label."""

    names: list[str]
    codes: Ints
    notes: list[str]

    @property
    def column(self) -> list[str | None]:
        return [self.names[code] if code >= 0 else None for code in self.codes.tolist()]

    def agreement(self, groups: Ints, controls: Sequence[Ints], seed: int) -> pd.DataFrame:
        """A row each for the keywords' groups, those of random words, and shuffled groups."""
        known = self.codes >= 0
        codes, found, rng = self.codes[known], groups[known], np.random.default_rng(seed)

        def scored(groups: Ints) -> tuple[float, float]:
            return accuracy(groups, codes), adjusted_rand(groups, codes)

        shuffles = track(range(SHUFFLES), "Shuffling the groups")
        trials = {
            "keywords": np.array([scored(found)]),
            "random words": np.array([scored(control[known]) for control in controls]),
            "chance": np.array([scored(rng.permutation(found)) for _ in shuffles]),
        }
        return pd.DataFrame(
            [
                (name, len(scores), scores[:, 0].mean(), scores[:, 0].max(), scores[:, 1].mean())
                for name, scores in trials.items()
            ],
            columns=["grouped_by", "trials", "accuracy", "best_accuracy", "adjusted_rand"],
        )


def labels_of(
    text: Text, parts: Division, field: str | None, pattern: str | None, table: Path | str | None
) -> Labels | None:
    """A window has the commonest label of its words; of tied ones, the first in the text."""
    if pattern and (field or table):
        raise InputError("--label-pattern cannot go with --label or --label-table. Give one.")
    own = text.divided(None, len(parts))
    notes: list[str] = []
    if table:
        values, notes = from_table(own.names, str(table), field or "label")
    elif pattern:
        matches = map(Pattern("label_pattern", pattern).search, own.names)
        values = [match[0] if match else "" for match in matches]
    elif field:
        of_sections = field_values([text], field)[0]
        values = [of_sections[i] for i in own.members] if own.kind == "section" else []
    else:
        return None
    spellings = {comparable(value): value for value in values}
    places = {key: place for place, key in enumerate(spellings)}
    if not 2 <= (count := len(places.keys() - {""})) <= MOST_LABELS:
        raise (InputError if count < 2 else TooManyError)(
            f"Agreement needs from 2 to {MOST_LABELS} different labels, and the sections of "
            f"{text.name} have {count:,}. Check the labels against the table of sections."
        )
    of_words = np.repeat([places[comparable(value)] for value in values], np.diff(own.bounds))
    commonest = tally(of_words, parts.bounds, len(places)).argmax(axis=1)
    shown = np.array([value if key else None for key, value in spellings.items()], object)
    codes, names = pd.factorize(shown[commonest])
    if len(names) < 2:
        raise InputError("The windows are too long to differ in label. Give a shorter --window.")
    return Labels(list(names), codes, notes)


def from_table(names: list[str], path: str, column: str) -> tuple[list[str], list[str]]:
    table = read_table(source_at(path))
    given: dict[str, str] = {}
    for section, label in zip(table.column("section"), table.column(column), strict=True):
        if comparable(given.setdefault(comparable(section), label)) != comparable(label):
            raise InputError(f'{table.place} gives "{section}" two labels. Keep one.')
    keys = list(map(comparable, names))
    strays = given.keys() - set(keys)
    note = f"Rows of {Path(path).name} that name no section: {len(strays):,}."
    return [given.get(key, "") for key in keys], [note] if strays else []
