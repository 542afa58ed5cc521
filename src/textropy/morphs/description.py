"""Stems, suffixes and signatures, with their description length kept up to date."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import log2
from typing import NamedTuple

# A stem's suffixes, in order. NULL is the empty one.
Signature = tuple[str, ...]
# New stems for words. None removes a word that only served as a stem.
Change = Mapping[str, str | None]

_ROUNDING = 1e-6


class Length(NamedTuple):
    """The parts of a description length, in bits."""

    suffixes: float
    stems: float
    signatures: float
    corpus: float


class Description:
    """Every word is a stem and a suffix. A stem that is itself a cut word is complex.

    Each word counts once. So a signature of n stems and k suffixes has nk words, and the three
    pointers that name a word, log W/nk + log n + log k, always add up to log W.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.attested = frozenset(words)
        self.letter_bits = log2(max(len(set("".join(words))), 2))
        self.stem_of: dict[str, str] = {}
        self.suffixes_of: dict[str, Signature] = {}
        self.stems_in: dict[Signature, set[str]] = {}
        self.uses: Counter[str] = Counter()
        self.shared_out: dict[Signature, tuple[Signature, ...]] = {}
        self._suffix_letters = self._stem_letters = 0
        self._simple = self._complex_words = self._simple_pointers = self._complex_pointers = 0
        self._log_uses = self._log_sizes = self._log_pointed = self._suffix_pointers = 0.0
        self.apply({word: word for word in words})

    def length(self) -> Length:
        words = len(self.stem_of)
        pointer = _log(words)
        suffixes = (
            _log(len(self.uses))
            + self.letter_bits * self._suffix_letters
            + (len(self.uses) * pointer - self._log_uses)
        )
        stems = (
            _log(self._simple)
            + self.letter_bits * self._stem_letters
            + (self._simple * pointer - self._log_sizes)
        )
        simple_flag = pointer - _log(words - self._complex_words)
        complex_flag = pointer - _log(self._complex_words)
        signatures = (
            _log(len(self.stems_in))
            + len(self.stems_in) * pointer
            + (self._simple_pointers * (simple_flag + pointer) - self._log_pointed)
            + self._complex_pointers * (complex_flag + pointer)
            + self._suffix_pointers
        )
        return Length(suffixes, stems, signatures, len(self.attested) * pointer)

    def letters(self) -> int:
        """The letters that the lists of stems and suffixes hold."""
        return self._stem_letters + self._suffix_letters

    def is_cut(self, word: str) -> bool:
        return self.stem_of.get(word, word) != word

    def attempt(self, change: Change) -> bool:
        """Make the change if it shortens the description."""
        before = sum(self.length())
        undo = self.apply(change)
        if sum(self.length()) < before - _ROUNDING:
            return True
        self.apply(undo)
        return False

    def attempt_sharing(self, signature: Signature, parts: tuple[Signature, ...]) -> bool:
        """List the signature's stems under each of the parts instead, if that is shorter."""
        before = sum(self.length())
        stems = sorted(self.stems_in[signature])
        self._count(stems, -1)
        self.shared_out[signature] = parts
        self._count(stems, 1)
        if sum(self.length()) < before - _ROUNDING:
            return True
        self._count(stems, -1)
        del self.shared_out[signature]
        self._count(stems, 1)
        return False

    def apply(self, change: Change) -> Change:
        """Make the change, and return the one that undoes it."""
        undo = {word: self.stem_of.get(word) for word in change}
        stems = [s for s in dict.fromkeys((*change, *change.values(), *undo.values())) if s]
        self._count(stems, -1)
        for word, stem in change.items():
            if old := undo[word]:
                self._unlink(word, old)
            if stem:
                self._link(word, stem)
        self._count(stems, 1)
        return undo

    def _link(self, word: str, stem: str) -> None:
        suffix = word[len(stem) :]
        self.stem_of[word] = stem
        self.suffixes_of[stem] = tuple(sorted((*self.suffixes_of.get(stem, ()), suffix)))
        if used := self.uses.get(suffix, 0):
            self._log_uses += log2(1 + 1 / used)
        else:
            self._suffix_letters += len(suffix)
        self.uses[suffix] = used + 1

    def _unlink(self, word: str, stem: str) -> None:
        suffix = word[len(stem) :]
        del self.stem_of[word]
        suffixes = self.suffixes_of.pop(stem)
        if len(suffixes) > 1:
            at = suffixes.index(suffix)
            self.suffixes_of[stem] = suffixes[:at] + suffixes[at + 1 :]
        if used := self.uses[suffix] - 1:
            self.uses[suffix] = used
            self._log_uses -= log2(1 + 1 / used)
        else:
            self.uses.pop(suffix)
            self._suffix_letters -= len(suffix)

    def _count(self, stems: Iterable[str], sign: int) -> None:
        """Add the stems to the running sums and to their signatures, or take them out."""
        for stem in stems:
            suffixes = self.suffixes_of.get(stem)
            if not suffixes:
                continue
            signatures = self.shared_out.get(suffixes, (suffixes,))
            pointers = sign * len(signatures)
            if self.is_cut(stem):
                self._complex_words += sign * len(suffixes)
                self._complex_pointers += pointers
            else:
                log_size = log2(len(suffixes))
                self._simple += sign
                self._stem_letters += sign * len(stem)
                self._log_sizes += sign * log_size
                self._simple_pointers += pointers
                self._log_pointed += pointers * log_size
            for signature in signatures:
                members = self.stems_in.setdefault(signature, set())
                if len(members) == (sign < 0):  # the first to come, or the last to go
                    self._suffix_pointers += sign * len(signature) * log2(len(signature))
                members ^= {stem}
                if not members:
                    del self.stems_in[signature]


def _log(count: int) -> float:
    return log2(count) if count else 0.0
