"""The default method: one setting for every language, prefixing or suffixing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Self

import numpy as np

from textropy.morphs.evidence import Evidence
from textropy.morphs.graphemes import may_cut
from textropy.morphs.lattice import Letters
from textropy.morphs.parents import Parents
from textropy.morphs.segmenter import LONGEST_WORD, Parse, Segmenter
from textropy.numerics.arrays import Ints
from textropy.progress import announce
from textropy.storage import Arrays

# Memory is bounded: the commonest words teach, and the others are cut a batch at a time.
MOST_TEACHERS = 100_000
BATCH = 140_000
SHORTEST_SECOND_STEM = 4
# A morph in this share of the words is an affix, even if it is also a word ("less").
AFFIX_SHARE = 0.002
# A word this common is cut only if it comes from another: "seem ed", but never "th e".
GRAMMATICAL_SHARE, FEWEST_FOR_GRAMMATICAL = 0.0005, 50

Morphs = tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]


class Auto(Segmenter):
    """The model is its word list: new words are judged by what those words have in common."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts

    @classmethod
    def learn(cls, words: Sequence[str], counts: Ints) -> Self:
        commonest = np.sort(np.lexsort((_scattered(len(words)), -counts))[:MOST_TEACHERS])
        return cls({words[i]: int(counts[i]) for i in commonest.tolist()})

    def parse(self, words: Sequence[str]) -> list[Parse]:
        if not self.counts:
            return [Parse.whole(word) for word in words]
        new = [word for word in words if word not in self.counts]
        found = dict(self._morphs)
        for start in range(0, len(new), BATCH):
            announce("Cutting words", start, len(new))
            batch = new[start : start + BATCH]
            cut = _cut([*self.counts, *batch], len(self.counts))
            found.update(zip(batch, cut[len(self.counts) :], strict=True))
        step, base = self._direction, self._parents.base
        often = max(GRAMMATICAL_SHARE * sum(self.counts.values()), FEWEST_FOR_GRAMMATICAL)

        def parsed(word: str) -> Parse:
            stem = base(word[::step], self._joints(found[word]))[::step]
            is_grammatical = stem == word and self.counts.get(word, 0) >= often
            return Parse.whole(word) if is_grammatical else Parse(*found[word], stem)

        return list(map(parsed, words))

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        counts = np.fromiter(self.counts.values(), np.int64)
        return {"words": list(self.counts)}, {"counts": counts}

    @classmethod
    def restored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        words, counts = fields["words"], arrays["counts"]
        if not all(isinstance(word, str) and 0 < len(word) <= LONGEST_WORD for word in words):
            raise ValueError("a stored word is empty or too long")
        if counts.shape != (len(words),) or counts.dtype.kind != "i" or (counts < 0).any():
            raise ValueError("the counts do not fit the words")
        return cls(dict(zip(words, counts.tolist(), strict=True)))

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        step, rows = self._direction, []
        for change, count in self._parents.used().most_common():
            parent, word = self._parents.examples[change]
            rows.append(
                {
                    "change": "edge" if change.kind == "final" else change.kind,
                    "from": change.old,
                    "to": change.new,
                    "affix": change.ending[::step],
                    "words": count,
                    "example": f"{parent[::step]} → {word[::step]}",
                }
            )
        return {"alternations": rows}

    @cached_property
    def _morphs(self) -> dict[str, Morphs]:
        words = list(self.counts)
        return dict(zip(words, _cut(words, len(words)), strict=True)) if words else {}

    @cached_property
    def _direction(self) -> int:
        """1 if the language inflects at the end of the word, -1 if at the start."""
        lead = sum(len(suffixes) - len(prefixes) for prefixes, _, suffixes in self._morphs.values())
        return 1 if lead >= 0 else -1

    @cached_property
    def _parents(self) -> Parents:
        step = self._direction
        return Parents(
            {word[::step]: count for word, count in self.counts.items()},
            {word[::step]: self._joints(morphs) for word, morphs in self._morphs.items()},
        )

    def _joints(self, morphs: Morphs) -> list[int]:
        """Where the affixes of the inflecting side begin, counted from the word's other end."""
        outer, stems, affixes = morphs[:: self._direction]
        if not affixes:
            return []
        sizes = map(len, affixes[:: self._direction][:-1])
        return list(accumulate(sizes, initial=len("".join(outer + stems))))


def _scattered(size: int) -> Ints:
    """An order for equally common words that favours no part of the alphabet."""
    return np.arange(size) * 2654435761 % 2**32


def _cut(words: Sequence[str], known: int) -> list[Morphs]:
    letters = Letters(words)
    evidence = Evidence(letters, known, may_cut(words))
    starts = np.flatnonzero(evidence.chosen() | (letters.before == 0))
    text = "".join(words)
    morphs = tuple(text[a:b] for a, b in pairwise([*starts.tolist(), len(text)]))
    sizes = np.diff(starts, append=len(text))
    word, firsts = letters.word[starts], np.flatnonzero(letters.before[starts] == 0)
    weight = np.add.reduceat(evidence.in_stem(), starts)
    tally, words_known = Counter(morphs[: np.searchsorted(word, known)]), set(words[:known])
    uses = np.array([tally[morph] for morph in morphs])
    is_word = np.array([morph in words_known for morph in morphs])
    # Long rare words are stems, and each word has a main one: long, rare and mostly stem.
    is_stem = is_word & (sizes >= SHORTEST_SECOND_STEM) & (uses < max(AFFIX_SHARE * known, 5))
    is_stem[np.lexsort((-weight / np.log(uses + 8), word))[firsts]] = True
    index = np.arange(len(starts))
    opens = np.minimum.reduceat(np.where(is_stem, index, len(index)), firsts)
    closes = np.maximum.reduceat(np.where(is_stem, index, -1), firsts) + 1
    edges = np.stack([firsts, opens, closes, np.append(firsts[1:], len(index))])
    return [
        (morphs[a:b], morphs[b:c], morphs[c:d]) for a, b, c, d in zip(*edges.tolist(), strict=True)
    ]
