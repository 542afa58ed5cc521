"""Cuts raw text into words as a treebank does: "do n't", "de l'", "Mr."."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from textropy.lazy import regex
from textropy.numerics.arrays import Ints, bounds_of, ranges
from textropy.taggers.model import Sentences
from textropy.taggers.sentences import INITIALS, Spans, find_sentences
from textropy.taggers.treebank import Treebank, numbered

TYPEWRITER = str.maketrans("‘’ʼ“”„«»\xa0", '\'\'\'""""" ')
TYPED = {"—": "--", "–": "-", "…": "..."}
CHUNK = re.compile(r"\S+")
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
LETTERS = rf"[[\p{{L}}\p{{M}}\p{{N}}\xad\u200c\u200d]--{UNSPACED}]+"
ADDRESS = r"(?:https?://|www\.)\S*[\w/]|\w[\w.-]{0,63}@\w[\w.-]*\w"
LONGEST_UNSPACED, FEWEST_EXAMPLES, RELIABLE = 20, 3, 0.8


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
        words = [small[i] for i in ids.tolist()]
        counts = Counter(words)
        stopped = Counter(word for word, following in pairwise(words) if following == ".")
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

    def words(self, source: str, spans: Spans) -> Words:
        """Each distinct run of characters between spaces is cut once."""
        starts, ends = find_sentences(source, spans, [w for w in self.whole if w.endswith(".")])
        places: list[int] = []
        written: list[str] = []
        firsts = [0]
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            places.extend(map(re.Match.start, CHUNK.finditer(source, start, end)))
            written.extend(source[start:end].split())
            firsts.append(len(places))
        chunks, chunk_ids = numbered(written)
        cuts = [list(self.cut(chunk)) for chunk in chunks]
        forms, ids = numbered(form for form, _, _ in chain.from_iterable(cuts))
        edges = np.array([piece[1:] for cut in cuts for piece in cut], np.int64).reshape(-1, 2)
        sizes = np.array([len(cut) for cut in cuts], np.int64)
        lengths = sizes[chunk_ids]
        pieces = ranges(bounds_of(sizes)[chunk_ids], lengths)
        offsets = np.repeat(np.array(places, np.int64), lengths)
        sentences = Sentences(forms, ids[pieces], bounds_of(lengths)[firsts])
        return Words(sentences, offsets + edges[pieces, 0], offsets + edges[pieces, 1])

    def cut(self, chunk: str) -> Iterator[tuple[str, int, int]]:
        straight, at = chunk.translate(TYPEWRITER), 0
        for found in self.token.finditer(straight):
            cutter = {"word": self.parts, "unspaced": self.longest_known}.get(found.lastgroup or "")
            for token in cutter(found[0]) if cutter else [found[0]]:
                end = at + len(token)
                words = self.contractions.get(token.lower(), [token.lower()])
                if "".join(words) != token.lower() or len(token.lower()) != len(token):
                    first, *others = words if len(words) > 1 else [token]
                    yield first.capitalize() if others and token[0].isupper() else first, at, end
                    yield from ((word, end, end) for word in others)
                else:
                    for word in words:
                        yield chunk[at : at + len(word)], at, at + len(word)
                        at += len(word)
                at = end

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
        words, at = [], 0
        while at < len(run):
            tried = (run[at : at + size] for size in range(LONGEST_UNSPACED, 1, -1))
            words.append(next((word for word in tried if word in self.kept), run[at]))
            at += len(words[-1])
        return words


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
