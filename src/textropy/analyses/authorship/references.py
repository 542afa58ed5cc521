"""The candidates' works and the questioned texts, as ranges of words under one vocabulary."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from textropy.errors import InputError, TooShortError
from textropy.numerics.arrays import Bools, Ints, ranges, row_of, spread
from textropy.render.wording import quoted
from textropy.text import Corpus, Tokens
from textropy.text.corpus import together

FEWEST_WORDS = 200
MOST_FOLDS = 5
MOST_TRIALS = 1000


@dataclass(frozen=True, eq=False)
class Passages:
    """Ranges of positions in `References.words`, each within one text."""

    starts: Ints
    ends: Ints

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: Ints | Bools | slice) -> Passages:
        return Passages(self.starts[rows], self.ends[rows])

    @property
    def lengths(self) -> Ints:
        return self.ends - self.starts

    def cut(self, length: int) -> tuple[Passages, Ints]:
        """Each passage in equal pieces of about this length, and the passage of each piece."""
        counts = np.maximum(np.rint(self.lengths / length), 1).astype(np.int64)
        owners = np.repeat(np.arange(len(self)), counts)
        places = ranges(np.zeros_like(counts), counts)
        starts, sizes, parts = self.starts[owners], self.lengths[owners], counts[owners]
        edges = (starts + (places + side) * sizes // parts for side in (0, 1))
        return Passages(*edges), owners


@dataclass(frozen=True, eq=False)
class References:
    """Who wrote what.

    Attributes:
        corpus: The known texts, then the questioned ones.
        known: How many of the texts are known.
        candidates: The authors' names, in code-point order, which breaks ties.
        works: The known texts. An author's only text is two works, so that half can be left out.
        authors: The candidate who wrote each work.
        questioned_names: As the user knows them, even where a known text has the same name.
    """

    corpus: Corpus
    known: int
    candidates: list[str]
    works: Passages
    authors: Ints
    questioned_names: list[str]
    notes: list[str]

    @classmethod
    def of(cls, known: Corpus, questioned: Corpus, label: str = "author") -> References:
        """`label` is the field that names the author. If no text has one, each is a candidate."""
        named = label != "author" or label in known.metadata
        labels = known.values_of(label) if named else known.names
        notes = []
        if unnamed := [name for name, value in zip(known.names, labels, strict=True) if not value]:
            notes.append(f"Left out for having no {label}: {quoted(unnamed)}.")
            texts = (text for text, value in zip(known, labels, strict=True) if value)
            known, labels = replace(known, texts=tuple(texts)), list(filter(None, labels))
        corpus = together(known, questioned, led=True)
        corpus.limit_types("authorship")
        bounds = corpus.words.text_bounds[: len(known) + 1].astype(np.int64)
        candidates, authors = np.unique(np.array(labels, object), return_inverse=True)
        sizes = np.diff(bounds)
        if len(thin := candidates[np.bincount(authors, sizes) < FEWEST_WORDS]):
            raise TooShortError(
                f"A candidate needs {FEWEST_WORDS} words of known text, and there are fewer for "
                f"{quoted(thin)}. Add texts, or leave the candidate out."
            )
        works, authors = Passages(bounds[:-1], bounds[1:])[sizes > 0], authors[sizes > 0]
        alone = np.bincount(authors)[authors] == 1
        middles = (works.starts + works.ends)[alone] // 2
        starts, ends = (np.sort(np.append(side, middles)) for side in (works.starts, works.ends))
        works, authors = Passages(starts, ends), np.repeat(authors, 1 + alone)
        return cls(corpus, len(known), list(candidates), works, authors, questioned.names, notes)

    def require_rivals(self) -> None:
        if len(self.candidates) < 2:
            raise InputError(
                f"{self.corpus.name} holds only one candidate, {quoted(self.candidates)}, who "
                "would win whatever the text. Add other authors, each in a subfolder or with "
                "files named Author_Title.txt, or use `verify` with impostors."
            )

    @property
    def words(self) -> Tokens:
        return self.corpus.words

    @cached_property
    def questioned(self) -> Passages:
        bounds = self.words.text_bounds[self.known :].astype(np.int64)
        return Passages(bounds[:-1], bounds[1:])

    def texts_of(self, passages: Passages) -> Ints:
        """The text of `corpus` that each passage lies in."""
        return row_of(self.words.text_bounds, passages.starts)

    @cached_property
    def with_one_text(self) -> list[str]:
        """The candidates who can only be tested on the other half of the same text."""
        pairs = np.unique(np.column_stack([self.authors, self.texts_of(self.works)]), axis=0)
        return [self.candidates[a] for a in np.flatnonzero(np.bincount(pairs[:, 0]) == 1)]

    @cached_property
    def folds(self) -> Ints:
        """The round of cross-validation that leaves each work out. Every author keeps a work."""
        counts = np.bincount(self.authors)
        places = np.empty(len(self.works), np.int64)
        places[np.argsort(self.authors, kind="stable")] = ranges(np.zeros_like(counts), counts)
        return places % min(MOST_FOLDS, int(np.ceil(np.median(counts))))

    def samples(self, length: int, most: int = MOST_TRIALS) -> tuple[Passages, Ints]:
        """Passages of about this length, spread over each candidate's works, and their works."""
        pieces, works = self.works.cut(length)
        each = max(most // len(self.candidates), 4)
        authors = self.authors[works]
        own = (np.flatnonzero(authors == author) for author in range(len(self.candidates)))
        chosen = np.sort(np.concatenate([spread(rows, each) for rows in own]))
        return pieces[chosen], works[chosen]

    def in_view(self, passages: Passages, view: Tokens) -> Passages:
        """The same passages as ranges of another view of `corpus`, such as its characters."""

        def offsets(tokens: Tokens) -> Ints:
            texts = np.arange(len(self.corpus), dtype=np.int64) << 32
            return np.repeat(texts, np.diff(tokens.text_bounds)) + tokens.spans[0]

        if id(view) not in self._places:
            firsts = np.searchsorted(offsets(view), offsets(self.words))
            self._places[id(view)] = np.append(firsts, len(view))
        places = self._places[id(view)]
        starts = places[passages.starts]
        limits = view.text_bounds[np.minimum(self.texts_of(passages) + 1, len(self.corpus))]
        return Passages(starts, np.maximum(np.minimum(places[passages.ends], limits), starts))

    @cached_property
    def _places(self) -> dict[int, Ints]:
        return {}
