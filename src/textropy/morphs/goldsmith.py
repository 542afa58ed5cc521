"""Stems and suffixes by minimum description length (Goldsmith 2001)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from textropy.morphs import moves
from textropy.morphs.description import Description, Length
from textropy.morphs.first_split import Strategy, first_stems
from textropy.morphs.graphemes import cuttable
from textropy.morphs.segmenter import Parse, Segmenter
from textropy.numerics.arrays import Ints
from textropy.progress import track
from textropy.storage import Arrays

FIRST_SPLIT: Strategy = "endings"

_ROUND = (
    ("move letters to stems", moves.shift_letters),
    ("analyse stems again", moves.analyse_stems),
    ("split suffixes", moves.split_suffixes),
    ("dissolve signatures", moves.dissolve_signatures),
)
_SEARCH = (*_ROUND, *_ROUND, ("split signatures", moves.split_signatures))


@dataclass(frozen=True)
class Goldsmith(Segmenter):
    """The stem of each known word, and the description length after each step of the search."""

    stem_of: dict[str, str]
    steps: list[dict[str, Any]]

    @classmethod
    def learn(cls, words: Sequence[str], counts: Ints, first_split: Strategy = FIRST_SPLIT) -> Self:
        """Each word counts once, however often it occurs."""
        description = Description(words)
        steps = [_step("whole words", 0, description)]
        splits = moves.regular(first_stems(words, first_split), description.attested)
        description.apply(splits)
        steps.append(_step("first split", len(splits), description))
        for name, move in track(_SEARCH, "Shortening the description"):
            steps.append(_step(name, move(description), description))
        return cls(description.stem_of, steps)

    def parse(self, words: Sequence[str]) -> list[Parse]:
        return [self._parse(word) for word in words]

    def _parse(self, word: str) -> Parse:
        suffixes: tuple[str, ...] = ()
        stem = self.stem_of.get(word) or self._guessed_stem(word)
        while stem != word:
            suffixes = (word[len(stem) :], *suffixes)
            word, stem = stem, self.stem_of.get(stem, stem)
        return Parse((), (stem,), suffixes, stem)

    def _guessed_stem(self, word: str) -> str:
        """The longest known stem or word that leaves a known suffix."""
        stems, suffixes = self._morphs
        for place in range(len(word), moves.SHORTEST_STEM - 1, -1):
            if word[:place] in stems and word[place:] in suffixes and cuttable(word, place):
                return word[:place]
        return word

    @cached_property
    def _morphs(self) -> tuple[set[str], set[str]]:
        suffixes = {word[len(stem) :] for word, stem in self.stem_of.items()}
        return {*self.stem_of, *self.stem_of.values()}, suffixes - {""}

    def figures(self) -> dict[str, float]:
        first, last = self.steps[0], self.steps[-1]
        return {
            "description_bits": last["total_bits"],
            **{f"{part}_bits": last[f"{part}_bits"] for part in Length._fields},
            "whole_word_bits": first["total_bits"],
            "letters_saved": first["letters"] - last["letters"],
        }

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        start = self.steps[0]
        rows = [
            {
                **step,
                "bits_saved_by_step": round(before["total_bits"] - step["total_bits"], 3),
                "letters_saved": start["letters"] - step["letters"],
            }
            for before, step in zip([start, *self.steps], self.steps, strict=False)
        ]
        return {"description_length": rows}

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        return {"stem_of": self.stem_of, "steps": self.steps}, {}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        model = cls(fields["stem_of"], fields["steps"])
        if not all(stem and word.startswith(stem) for word, stem in model.stem_of.items()):
            raise ValueError("a stem does not begin its word")
        model.figures(), model.tables()  # they raise if a step is incomplete
        return model


def _step(name: str, changes: int, description: Description) -> dict[str, Any]:
    length = description.length()
    return {
        "step": name,
        "changes": changes,
        **{f"{part}_bits": round(bits, 3) for part, bits in length._asdict().items()},
        "total_bits": round(sum(length), 3),
        "letters": description.letters(),
    }
