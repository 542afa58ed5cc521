"""Cuts raw text into words as a treebank does: "do n't", "de l'", "Mr."."""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, pairwise

import numpy as np

from textropy.lazy import regex
from textropy.numerics.arrays import Ints, bounds_of
from textropy.progress import track
from textropy.taggers.model import Sentences
from textropy.taggers.sentences import INITIALS, Spans, find_sentences
from textropy.taggers.treebank import Treebank, expanded, numbered

TYPEWRITER = str.maketrans("‘’ʼ“”„«»\xa0", '\'\'\'""""" ')
TYPED = {"—": "--", "–": "-", "…": "..."}
CHUNK = re.compile(r"\S+")
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
LETTERS = rf"[[\p{{L}}\p{{M}}\p{{N}}\xad\u200c\u200d]--{UNSPACED}]+"
ADDRESS = r"(?:https?://|www\.)\S*[\w/]|\w[\w.-]{0,63}@\w[\w.-]*\w"
LONGEST_UNSPACED, FEWEST_EXAMPLES, RELIABLE = 20, 3, 0.8
LONGEST_WORD = 1000


def plain(form: str) -> str:
    """A form as the tagger knows it: composed, and with a typewriter's punctuation."""
    if form.isascii():
        return form
    return TYPED.get(form) or unicodedata.normalize("NFC", form).translate(TYPEWRITER)


@dataclass(frozen=True, eq=False)
class Words:
    """Words and their places. In "dal" for "da il", the first has the span and the next none."""

    sentences: Sentences
    starts: Ints
    ends: Ints


@dataclass(frozen=True)
class Splitter:
    """All in small letters.

    Attributes:
        whole: Words that keep their full stop, hyphen or apostrophe, and those of unspaced scripts.
        contractions: The words that a token stands for.
        clitics: Endings that are words of their own, longest first.
        elides: Whether a word ends at an apostrophe.
        splits_hyphens: Whether a hyphen is a word.
    """

    whole: Collection[str]
    contractions: dict[str, list[str]]
    clitics: list[str]
    elides: bool
    splits_hyphens: bool

    @classmethod
    def learn(cls, treebank: Treebank) -> Splitter:
        forms, ids = numbered(treebank.forms)
        small = [plain(form).lower() for form in forms]
        stops = np.array([word == "." for word in small])[ids[1:]]
        counts, stopped = tallied(small, ids), tallied(small, ids[:-1][stops])
        seen = Counter(
            (plain(token).lower(), tuple(plain(part).lower() for part in parts))
            for token, parts in treebank.contractions
        )
        contractions = {
            token: list(parts)
            for (token, parts), count in reversed(seen.most_common())
            if count > counts[token]
        }
        marked = regex.compile(rf"\p{{L}}[-'.]|'\p{{L}}|{UNSPACED}")
        whole = {w for w in counts if marked.search(w) and counts[w] > stopped[w.rstrip(".")]}
        clitics = clitics_of(counts, contractions)
        whole |= {word for word in counts if word.endswith(tuple(clitics))}
        elided = sum(n for word, n in counts.items() if word[-1] == "'" and word[:-1].isalpha())
        inner = sum(n for word, n in counts.items() if "'" in word[:-1])
        hyphenated = sum(n for word, n in counts.items() if "-" in word.strip("-"))
        return cls(sorted(whole), contractions, clitics, elided > inner, counts["-"] > hyphenated)

    @cached_property
    def kept(self) -> frozenset[str]:
        return frozenset(self.whole)

    @cached_property
    def token(self) -> regex.Pattern[str]:
        word = rf"'?{LETTERS}(?:(?:[-']|(?<=\d)[.,:/](?=\d)){LETTERS})*(?:'|\.(?!\.))?"
        return regex.compile(
            rf"(?P<fixed>{ADDRESS}|(?:{INITIALS})(?!\p{{L}})(?<!\bI\.))|(?P<word>{word})"
            rf"|(?P<unspaced>{UNSPACED}+)|[.!?]+|-+|\X",
            regex.V1,
        )

    @cached_property
    def sizes(self) -> dict[str, list[int]]:
        """The lengths of the known words that begin with each two characters, longest first."""
        sizes: dict[str, set[int]] = {}
        for word in self.whole:
            if 1 < len(word) <= LONGEST_UNSPACED:
                sizes.setdefault(word[:2], set()).add(len(word))
        return {start: sorted(found, reverse=True) for start, found in sizes.items()}

    def words(self, source: str, spans: Spans) -> Words:
        """Chunks between spaces are cut into tokens, and those into words: each kind only once."""
        starts, ends = find_sentences(source, spans, [w for w in self.whole if w.endswith(".")])
        places, firsts = array("q"), [0]

        def written(start: int, end: int) -> list[str]:
            places.extend(map(re.Match.start, CHUNK.finditer(source, start, end)))
            firsts.append(len(places))
            return source[start:end].split()

        chunks, ids = numbered(chain.from_iterable(map(written, starts.tolist(), ends.tolist())))
        tokens, ids, chunk_bounds = expanded(map(self.tokens, track(chunks, "Cutting words")), ids)
        words, ids, token_bounds = expanded(map(self.words_of, tokens), ids)
        forms, form_ids = numbered(form for form, _ in words)
        widths = np.array([width for _, width in words], np.int64)[ids]
        bounds, visible = token_bounds[chunk_bounds], bounds_of(widths)
        spaces = np.array(places, np.int64) - visible[bounds[:-1]]
        offsets = visible[:-1] + np.repeat(spaces, np.diff(bounds))
        return Words(Sentences(forms, form_ids[ids], bounds[firsts]), offsets, offsets + widths)

    def tokens(self, chunk: str) -> list[str]:
        """Pieces that make up the whole chunk."""
        straight, tokens = chunk.translate(TYPEWRITER), []
        for found in self.token.finditer(straight):
            kind, token = found.lastgroup, found[0]
            if kind == "unspaced":
                tokens += self.longest_known(token)
            elif len(token) > LONGEST_WORD:
                tokens += (token[i : i + LONGEST_WORD] for i in range(0, len(token), LONGEST_WORD))
            else:
                tokens += self.parts(token) if kind == "word" else [token]
        return tokens if straight == chunk else cut_like(chunk, tokens)

    def words_of(self, token: str) -> list[tuple[str, int]]:
        """The words that a token stands for, and how many of its characters each takes up."""
        straight = token.translate(TYPEWRITER)
        small = straight.lower()
        first, *others = words = self.contractions.get(small, [small])
        if not others:
            return [(token, len(token))]
        if "".join(words) == small and len(small) == len(token):
            return [(word, len(word)) for word in cut_like(token, words)]
        first = first.capitalize() if token[0].isupper() else first
        return [(first, len(token)), *((word, 0) for word in others)]

    def parts(self, word: str) -> list[str]:
        small = word.lower()
        if len(word) == 1 or small in self.kept or small in self.contractions:
            return [word]
        if word[-1] in ".'":
            return [*self.parts(word[:-1]), word[-1]]
        if word[0] == "'":
            return ["'", *self.parts(word[1:])]
        if self.splits_hyphens and "-" in word:
            return [part for piece in re.split("(-)", word) for part in self.parts(piece)]
        if self.elides and "'" in word:
            *elided, last = word.split("'")
            return [*(f"{piece}'" for piece in elided), *self.parts(last)]
        for clitic in self.clitics:
            if small.endswith(clitic) and len(word) > len(clitic):
                return [word[: -len(clitic)], word[-len(clitic) :]]
        return [word]

    def longest_known(self, run: str) -> list[str]:
        words, at, sizes, kept = [], 0, self.sizes, self.kept
        while at < len(run):
            for size in sizes.get(run[at : at + 2], ()):
                if (word := run[at : at + size]) in kept:
                    break
            else:
                word = run[at]
            words.append(word)
            at += len(word)
        return words


def cut_like(written: str, pieces: list[str]) -> list[str]:
    return [written[a:b] for a, b in pairwise(accumulate(map(len, pieces), initial=0))]


def tallied(words: list[str], ids: Ints) -> Counter[str]:
    counts = Counter[str]()
    for word, count in zip(words, np.bincount(ids, minlength=len(words)).tolist(), strict=True):
        counts[word] += count
    return counts


def clitics_of(words: Collection[str], contractions: dict[str, list[str]]) -> list[str]:
    """The endings that are split from nearly every word that has them."""
    split = Counter(parts[-1] for token, parts in contractions.items() if token == "".join(parts))
    clitics = {word for word in ("n't", "'s") if word in words and not contractions}
    for ending, count in split.items():
        if count >= FEWEST_EXAMPLES and ending != "'":
            unsplit = sum(word.endswith(ending) and word != ending for word in words)
            if count >= RELIABLE * (count + unsplit):
                clitics.add(ending)
    return sorted(clitics, key=lambda clitic: (-len(clitic), clitic))
