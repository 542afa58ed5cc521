"""Vowel harmony, without knowing what a vowel is: letters of an ending that the stem picks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

FEWEST_CASES = 10
MOST_PAIRS = 8


@dataclass(frozen=True)
class Alternation:
    """`usual` or `other`, as the last telling letter of the stem has it."""

    usual: str
    other: str
    telling: dict[str, str]
    default: str

    def chosen(self, stem: str) -> str:
        return next((self.telling[c] for c in reversed(stem) if c in self.telling), self.default)

    @classmethod
    def learn(
        cls, pair: tuple[str, str], cases: Sequence[tuple[str, str, str]]
    ) -> Alternation | None:
        """None, unless the stem tells far better than always taking the commoner letter."""
        choices = [
            (stem, found[0])
            for stem, end, _ in cases
            if len(found := [c for c in pair if c in end]) == 1
        ]
        totals = Counter(choice for _, choice in choices)
        other, usual = sorted(pair, key=totals.__getitem__)
        if (fewer := totals[other]) < FEWEST_CASES:
            return None
        after: dict[str, Counter[str]] = defaultdict(Counter)
        for stem, choice in choices:
            for letter in set(stem[-6:]):
                after[letter][choice] += 1
        # A letter tells if stems that have it take one choice far less often than stems at large.
        shares = {usual: 1 - fewer / len(choices), other: fewer / len(choices)}
        telling = {
            letter: winner
            for letter, counts in after.items()
            for winner, loser in ((usual, other), (other, usual))
            if counts.total() >= 3
            and counts[loser] <= 0.3 * shares[loser] * counts.total()
            and counts.total() * shares[loser] >= 3
        }
        untold = Counter(choice for stem, choice in choices if not telling.keys() & set(stem))
        learnt = cls(usual, other, telling, max((usual, other), key=untold.__getitem__))
        errors = sum(learnt.chosen(stem) != choice for stem, choice in choices)
        return learnt if errors < fewer / 3 else None


@dataclass(frozen=True)
class Harmony:
    alternations: list[Alternation]

    @classmethod
    def learn(cls, cases: Sequence[tuple[str, str, str]]) -> Harmony:
        """From stems, endings and tags. Candidates part two endings of the same tags."""
        endings: dict[tuple[str, int], set[str]] = defaultdict(set)
        for _, end, tags in cases:
            endings[tags, len(end)].add(end)
        pairs = Counter[tuple[str, str]]()
        for group in (sorted(ends)[:50] for ends in endings.values()):
            for first, second in combinations(group, 2):
                differences = {(a, b) for a, b in zip(first, second, strict=True) if a != b}
                pairs.update(differences if len(differences) == 1 else ())
        found: list[Alternation] = []
        for pair, _ in pairs.most_common(MOST_PAIRS):
            taken = {letter for known in found for letter in (known.usual, known.other)}
            if not taken & set(pair) and (alternation := Alternation.learn(pair, cases)):
                found.append(alternation)
        return cls(found)

    def levelled(self, word: str) -> str:
        for alternation in self.alternations:
            word = word.replace(alternation.other, alternation.usual)
        return word

    def suited(self, ending: str, stem: str) -> str:
        for alternation in self.alternations:
            ending = ending.replace(alternation.usual, alternation.chosen(stem))
        return ending
