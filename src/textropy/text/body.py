"""What a text and a corpus have in common: views, and passages around their tokens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from textropy.errors import InputError, TooManyError, TooShortError
from textropy.files import Origin, read_file
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, Strings, bounds_of, row_of, spread
from textropy.text.division import Division
from textropy.text.reading import Apostrophes, Reading
from textropy.text.refining import Refined, refined
from textropy.text.sections import Section
from textropy.text.selection import left_out_of
from textropy.text.stop_words import StopList, stop_list
from textropy.text.tokens import Lexicon, Tokens, concatenate
from textropy.text.typography import Typography
from textropy.text.views import View, Views

if TYPE_CHECKING:
    from textropy.text.text import Text

LONGEST_CONTEXT_PER_WORD = 40
MOST_TYPES = 2_000_000


def one_line(passage: str) -> str:
    """Each run of white space as one space, at the ends too."""
    return " ".join(f"|{passage}|".split())[1:-1]


class Body:
    """One or more texts, counted under one vocabulary."""

    if TYPE_CHECKING:

        @property
        def name(self) -> str: ...
        @property
        def texts(self) -> Sequence[Text]: ...
        @property
        def notes(self) -> tuple[str, ...]: ...
        @property
        def origins(self) -> tuple[Origin, ...]: ...

    @property
    def words(self) -> Tokens:
        """The words, or whatever the user chose to count in their place."""
        return self.view("words")

    @property
    def all_words(self) -> Tokens:
        """The words before any were removed."""
        return self._whole(self.unit("words"))

    def view(self, preferred: View) -> Tokens:
        """The view that an analysis prefers, unless the user chose `tokens` or a `pattern`."""
        if self.is_word_list:
            raise InputError(
                f"{self.name} is a frequency list, and this needs running text. If it is running "
                "text after all, give --tokens words."
            )
        return self._refined(self.unit(preferred))

    @property
    def is_word_list(self) -> bool:
        return any(text.listed_counts is not None for text in self.texts)

    def lexicon(self, least: int, purpose: str) -> Lexicon:
        """The words with their counts, from running text or from frequency lists."""
        words = self._refined(self.unit("words"))
        counts = self._listed(words) if self.is_word_list else words.counts
        self._require(int(counts.sum()), least, purpose, self.unit("words"))
        return Lexicon(words.vocabulary, words.keys, counts)

    def _listed(self, words: Tokens) -> Ints:
        weights = []
        for text, first, last in zip(
            self.texts, words.text_bounds, words.text_bounds[1:], strict=False
        ):
            if text.listed_counts is None:
                raise InputError(f"{self.name} mixes texts with frequency lists. Read them apart.")
            entry_bounds = bounds_of([len(entry) + 1 for entry in text.source.split(" ")])
            weights.append(text.listed_counts[row_of(entry_bounds, words.spans[0][first:last])])
        return np.bincount(words.ids, np.concatenate(weights), len(words.keys)).astype(np.int64)

    def _refined(self, view: View) -> Tokens:
        if not (self.texts[0].reading.refines and view.startswith("words")):
            return self._whole(view)
        if view not in self._refinements:
            self._refinements[view] = refined(self, self._whole(view))
        return self._refinements[view].tokens

    def _whole(self, view: View) -> Tokens:
        if view not in self._made:
            self._made[view] = concatenate([group.make(view) for group in self._groups])
        return self._made[view]

    @property
    def typography(self) -> Typography:
        """Of each of `all_words`."""
        groups = (group.typography() for group in self._groups)
        return Typography(*map(np.concatenate, zip(*groups, strict=True)))

    @cached_property
    def proper_names(self) -> frozenset[str]:
        if self.is_word_list or self.unit("words") != "words":
            return frozenset()
        return frozenset(self.all_words.vocabulary[self.typography.names(self.all_words)])

    @cached_property
    def stop_list(self) -> StopList | None:
        name = self.texts[0].reading.stop_words
        return stop_list(name) if name else None

    @property
    def files_read(self) -> list[Origin]:
        files, tagger = list(self.origins), self.texts[0].reading.tagger
        if self.stop_list and self.stop_list.origin:
            files.append(self.stop_list.origin)
        if tagger:
            files.append(Origin.of(Path(tagger).name, read_file(tagger), tagger, format="tagger"))
        return files

    def unit(self, preferred: View) -> View:
        reading = self.texts[0].reading
        if reading.tokens == "characters" or reading.tokens == "bytes":
            return reading.tokens
        by_words = reading.refines and preferred != "words and punctuation"
        return "words" if reading.tokens or reading.pattern or by_words else preferred

    def require(self, least: int, purpose: str, preferred: View = "words") -> Tokens:
        """The view, if it is long enough for the purpose."""
        self._require(len(self.view(preferred)), least, purpose, self.unit(preferred))
        return self.view(preferred)

    def limit_types(self, purpose: str) -> None:
        """For work that is dear for each different word."""
        if (types := len(self._refined(self.unit("words")).keys)) > MOST_TYPES:
            raise TooManyError(
                f"{self.name} has {types:,} different words, and the limit for {purpose} is "
                f"{MOST_TYPES:,}. Use a part of it."
            )

    def _require(self, length: int, least: int, purpose: str, unit: str) -> None:
        if not length:
            raise TooShortError(f"{self.name} holds no {unit}. Check the file and its options.")
        if length < least:
            raise TooShortError(
                f"{self.name} is too short for {purpose}: it needs {least:,} {unit} "
                f"and has {length:,}. Use a longer text."
            )

    @property
    def reading_used(self) -> Reading:
        """The reading options, with the apostrophe rule that was decided, if words were cut."""
        reading, first = self.texts[0].reading, self._groups[0]
        return (
            replace(reading, apostrophes=self.apostrophes) if "pieces" in vars(first) else reading
        )

    @property
    def apostrophes(self) -> Apostrophes:
        """The rule that these texts decide on."""
        return self._groups[0].apostrophes

    @property
    def reading_notes(self) -> list[str]:
        """What was left out of these texts, and whatever else reading had to say."""
        amounts = left_out_of(self.texts).items()
        listing = [f"{what} ({size:,} characters)" for what, size in amounts if size]
        for refinement in list(self._refinements.values())[:1]:
            listing += [f"{what} ({count:,} tokens)" for what, count in refinement.removed.items()]
        notes = [f"Left out of {self.name}: {'; '.join(listing)}."] if listing else []
        return [*notes, *self.notes, *(note for text in self.texts for note in text.notes)]

    def cut_alike(self, passage: str) -> Tokens:
        """The words of another passage, by the rules that these texts were cut by."""
        whole = Section("", 0, len(passage))
        like = replace(self.texts[0], source=passage, sections=(whole,), reading=self.reading_used)
        return like.all_words

    def divided(self, parts: int | None, default: int) -> Division:
        """Equal parts if their number is given; else texts, or sections, or `default` parts."""
        words = self.words
        own = [
            Division.of("text", self._text_names, words.text_bounds),
            Division.of("section", self._section_names, words.section_bounds),
        ]
        usable = [division for division in own if len(division) > 1 and not parts]
        return usable[0] if usable else Division.equal(len(words), parts or default)

    def examples(self, types: Ints, each: int = 5) -> pd.DataFrame:
        """A few passages for each word, spread over its occurrences."""
        words = self.words
        picks = [spread(words.occurrences(word), each) for word in types]
        positions = np.concatenate(picks)
        table = self.in_context(words, positions, positions, 12)
        table.insert(0, "word", words.vocabulary[words.ids[positions]])
        return table

    def places(self, tokens: Tokens, positions: Ints) -> pd.DataFrame:
        """The text (in a corpus) and the section (where there are any) of each position."""
        columns = {}
        if len(self.texts) > 1:
            columns["text"] = self._text_names[row_of(tokens.text_bounds, positions)]
        if len(tokens.section_bounds) > len(tokens.text_bounds):
            columns["section"] = self._section_names[row_of(tokens.section_bounds, positions)]
        return pd.DataFrame(columns, index=range(len(positions)))

    def in_context(self, tokens: Tokens, firsts: Ints, lasts: Ints, width: int) -> pd.DataFrame:
        """Each stretch of tokens as the source spells it, with `width` tokens on either side."""
        starts, ends = tokens.spans
        sections = row_of(tokens.section_bounds, firsts)
        left_ends = starts[np.maximum(firsts - width, tokens.section_bounds[sections])]
        right_ends = ends[np.minimum(lasts + width, tokens.section_bounds[sections + 1] - 1)]
        begins, finishes = starts[firsts], ends[lasts]
        reach = width * LONGEST_CONTEXT_PER_WORD
        edges = {
            "left": (np.maximum(left_ends, begins - reach), begins),
            "match": (begins, finishes),
            "right": (finishes, np.minimum(right_ends, finishes + reach)),
        }
        sources = [self.texts[i].source for i in row_of(tokens.text_bounds, firsts).tolist()]
        table = self.places(tokens, firsts)
        table["offset"] = begins
        for column, (lows, highs) in edges.items():
            cuts = zip(sources, lows.tolist(), highs.tolist(), strict=True)
            table[column] = [one_line(source[low:high]) for source, low, high in cuts]
        return table

    @cached_property
    def _text_names(self) -> Strings:
        return np.array([text.name for text in self.texts], object)

    @cached_property
    def _section_names(self) -> Strings:
        return np.array([section.name for text in self.texts for section in text.sections], object)

    @cached_property
    def _made(self) -> dict[View, Tokens]:
        return {}

    @cached_property
    def _refinements(self) -> dict[View, Refined]:
        return {}

    @cached_property
    def _groups(self) -> list[Views]:
        """Runs of texts that share their rules. Usually there is one."""
        runs = groupby(self.texts, lambda text: (text.reading.word_rules, text.pretokenised))
        return [Views(list(texts)) for _, texts in runs]

    def __getstate__(self) -> dict[str, Any]:
        """Views are left out of a pickle: they are made again when needed."""
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]
